//! The garbage that a clear makes.

use super::{Clear, Spin};

/// A factor of one, in millionths.
const WHOLE: u64 = 1_000_000;

/// An attack table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Attack {
    /// Clears make no garbage.
    None,
    /// [`Clear::attack`].
    Guideline,
    /// A combo multiplies, and a long back-to-back is sent when it breaks. A player's first pieces
    /// cancel double.
    League,
}

impl Attack {
    /// The rows that `clear` makes.
    #[inline]
    pub fn of(self, clear: Clear) -> u32 {
        match self {
            Self::Guideline => clear.attack(),
            Self::None | Self::League => self.parts(clear, WHOLE).into_iter().sum(),
        }
    }

    /// The same as attacks of their own, each with its hole, in the order in which they leave. Most
    /// are empty.
    pub fn each_of(self, clear: Clear) -> [u32; 5] {
        self.parts(clear, WHOLE)
    }

    /// The same, where margin time has come to `factor`.
    pub(crate) fn parts(self, clear: Clear, factor: u64) -> [u32; 5] {
        let scaled = |thousandths: u64| (thousandths.saturating_mul(factor) / 1000 / WHOLE) as u32;
        let whole = |rows: u32| scaled(1000 * u64::from(rows));
        match self {
            Self::None => [0; 5],
            Self::Guideline => [whole(clear.attack()), 0, 0, 0, 0],
            Self::League => {
                let is_special = clear.spin != Spin::None || clear.lines == 4;
                let own = scaled(multiplied(clear)) + u32::from(is_special && clear.clears_garbage);
                let surge = whole(clear.surge.into());
                let third = (surge + 1) / 3;
                [third, third, surge - 2 * third, own, whole(5 * u32::from(clear.is_perfect))]
            }
        }
    }

    /// Whether an attack by a player's piece of that number, from 1, can cancel twice its rows.
    pub(crate) fn is_in_opening(self, piece: u32) -> bool {
        self == Self::League && piece <= 14
    }
}

/// In thousandths of a row, since margin time multiplies it before it is rounded down.
fn multiplied(clear: Clear) -> u64 {
    /// ln(1 + 1.25 combo), from a combo of 2. No board has the cells for its next whole number.
    const LEAST: [u16; 44] = [
        0, 0, 1252, 1558, 1791, 1981, 2140, 2277, 2397, 2505, 2602, 2691, 2772, 2847, 2917, 2983,
        3044, 3102, 3157, 3208, 3258, 3305, 3349, 3392, 3433, 3473, 3511, 3548, 3583, 3617, 3650,
        3682, 3713, 3743, 3772, 3801, 3828, 3855, 3881, 3907, 3931, 3956, 3979, 4002,
    ];
    let by_lines = match clear.spin {
        Spin::None => [0, 0, 1, 2, 4],
        Spin::Mini => [0, 0, 1, 2, 10],
        Spin::Full => [0, 2, 4, 6, 10],
    };
    let rows = by_lines[usize::from(clear.lines)] + u64::from(clear.is_back_to_back);
    let least = LEAST[(clear.combo as usize).min(LEAST.len() - 1)];
    (rows * 250 * (4 + u64::from(clear.combo))).max(least.into())
}

impl Clear {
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
