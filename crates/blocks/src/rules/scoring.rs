//! What a lock is worth: spins, score and attack.

/// Which locks are spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Spins {
    /// None are.
    None,
    /// A T that last moved by turning, with three solid cells diagonal to its centre.
    ThreeCornerT,
}

/// An attack table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Attack {
    /// Clears make no garbage.
    None,
    /// [`Clear::attack`].
    Guideline,
}

impl Attack {
    pub(crate) fn of(self, clear: Clear) -> u32 {
        match self {
            Self::None => 0,
            Self::Guideline => clear.attack(),
        }
    }
}

/// A score table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Scoring {
    /// 10 n² for n rows at once.
    Squares,
    /// One for each row.
    Rows,
    /// [`Clear::score`] times the level, and 1 a row for a soft drop or 2 for a hard one.
    Guideline,
}

impl Scoring {
    /// `level` is that before the clear. Rules without levels pay as at level 1.
    pub(crate) fn of_lock(self, rows: u32, clear: Option<Clear>, level: u32) -> u64 {
        match self {
            Self::Squares => (10 * rows * rows).into(),
            Self::Rows => rows.into(),
            Self::Guideline => clear.map_or(0, Clear::score) * u64::from(level.max(1)),
        }
    }

    pub(crate) fn pays_for_drops(self) -> bool {
        match self {
            Self::Squares | Self::Rows => false,
            Self::Guideline => true,
        }
    }
}

/// How a T was twisted into its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Spin {
    /// It was not, or the piece is no T.
    None,
    /// Three corners are solid, but not both of those beside its nose.
    Mini,
    /// A full T-spin.
    Full,
}

/// A lock that cleared rows or was a spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clear {
    /// From 0 to 4.
    pub lines: u8,
    /// Whether it was a spin.
    pub spin: Spin,
    /// Whether it is a difficult clear, and so was the clear before.
    pub is_back_to_back: bool,
    /// How many pieces directly before this one also cleared.
    pub combo: u32,
    /// Whether the board is left empty.
    pub is_perfect: bool,
}

impl Clear {
    /// The points at level 1, under [`Scoring::Guideline`].
    pub fn score(self) -> u64 {
        let lines = usize::from(self.lines);
        let base = match self.spin {
            Spin::None => [0, 100, 300, 500, 800][lines],
            Spin::Mini => [100, 200, 400][lines.min(2)],
            Spin::Full => [400, 800, 1200, 1600][lines.min(3)],
        };
        let perfect = match lines {
            _ if !self.is_perfect => 0,
            4 if self.is_back_to_back => 3200,
            _ => [0, 800, 1200, 1800, 2000][lines],
        };
        (if self.is_back_to_back { base * 3 / 2 } else { base })
            + 50 * u64::from(self.combo)
            + perfect
    }

    /// The rows of garbage that it makes under [`Attack::Guideline`].
    #[inline]
    pub fn attack(self) -> u32 {
        const FOR_COMBO: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
        let lines = u32::from(self.lines);
        let base = match self.spin {
            _ if self.is_perfect => return 10,
            Spin::Full => 2 * lines,
            _ if lines == 4 => 4,
            Spin::None | Spin::Mini => lines.saturating_sub(1),
        };
        base + u32::from(self.is_back_to_back) + FOR_COMBO[self.combo.min(11) as usize]
    }
}

/// What one clear leaves for the next to build on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chains {
    /// How many of the last pieces have each cleared a row.
    pub clears_in_a_row: u32,
    /// Whether the last clear was four lines or a spin.
    pub last_was_difficult: bool,
}

impl Chains {
    /// Call for every lock, whether it clears or not.
    #[inline]
    pub fn judge(&mut self, lines: u8, spin: Spin, is_perfect: bool) -> Option<Clear> {
        let mut clear = Clear { lines, spin, is_back_to_back: false, combo: 0, is_perfect };
        if lines == 0 {
            self.clears_in_a_row = 0;
            return (spin != Spin::None).then_some(clear);
        }
        let is_difficult = lines == 4 || spin != Spin::None;
        (clear.combo, clear.is_back_to_back) =
            (self.clears_in_a_row, is_difficult && self.last_was_difficult);
        *self = Self {
            clears_in_a_row: self.clears_in_a_row.saturating_add(1),
            last_was_difficult: is_difficult,
        };
        Some(clear)
    }
}
