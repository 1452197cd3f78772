//! Spins, and the points that a lock is worth.

use super::{Clear, course};
use crate::Kind;

/// Which locks are spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Spins {
    /// None are.
    None,
    /// A T that last moved by turning, with three solid cells diagonal to its centre.
    ThreeCornerT,
    /// The same, and any piece that has turned to where it cannot move is at least a mini.
    AllMini,
}

/// How a piece was twisted into its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Spin {
    /// It was not.
    None,
    /// A T with three solid corners, but not both beside its nose; or a piece that cannot move.
    Mini,
    /// A full T-spin.
    Full,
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
    /// 40, 100, 300 or 1,200, times one more than the level after the clear; and push-down points.
    Retro,
    /// 100 n² for n rows at once, times the section of the course, counted from 1.
    Course,
}

impl Scoring {
    /// Rules without levels pay as at their lowest.
    pub(crate) fn of_lock(self, rows: u32, clear: Option<Clear>, [before, after]: [u32; 2]) -> u64 {
        match self {
            Self::Squares => (10 * rows * rows).into(),
            Self::Rows => rows.into(),
            Self::Guideline => clear.map_or(0, Clear::score) * u64::from(before.max(1)),
            Self::Retro => [0, 40, 100, 300, 1200][rows.min(4) as usize] * u64::from(after + 1),
            Self::Course => u64::from(100 * rows * rows) * (course::section(before) + 1),
        }
    }

    pub(crate) fn pays_for_drops(self) -> bool {
        self == Self::Guideline
    }
}

impl Clear {
    /// The points at level 1, under [`Scoring::Guideline`].
    pub fn score(self) -> u64 {
        let lines = usize::from(self.lines);
        let base = match self.spin {
            Spin::None => [0, 100, 300, 500, 800][lines],
            Spin::Mini if self.kind == Kind::T => [100, 200, 400][lines.min(2)],
            Spin::Mini => [100, 200, 400, 800, 1600][lines],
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
}
