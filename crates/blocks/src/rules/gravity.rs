//! How fast pieces fall, and when that changes.

use crate::Micros;

/// The time that a row takes, by level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Gravity {
    /// The same at every level.
    Constant {
        /// 0 is instant, or 20G.
        millis: u16,
    },
    /// 500 ms at level 1, then divided by 1.5 and rounded down, to a floor of 16.
    Geometric,
    /// (0.8 - 0.007 n) to the power of n seconds, for n one less than the level. Instant from 19.
    Guideline,
}

impl Gravity {
    pub(super) fn interval(self, level: u32) -> Micros {
        const GUIDELINE_MICROS: [u64; 19] = [
            1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882,
            64_152, 42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 0,
        ];
        const GEOMETRIC_MILLIS: [u64; 10] = [500, 333, 222, 148, 98, 65, 43, 28, 18, 16];
        match self {
            Self::Constant { millis } => Micros::from_millis(millis.into()),
            Self::Geometric => {
                Micros::from_millis(GEOMETRIC_MILLIS[level.clamp(1, 10) as usize - 1])
            }
            Self::Guideline => Micros(GUIDELINE_MICROS[level.clamp(1, 19) as usize - 1]),
        }
    }
}

/// When the level rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Levels {
    /// It is 0 throughout.
    None,
    /// From 1, by one at each lock that leaves the score above 50 times the level.
    ByScore,
    /// From the level that the player chose, every ten lines.
    ByLines,
}

impl Levels {
    pub(crate) fn first(self, chosen: u8) -> u32 {
        match self {
            Self::None => 0,
            Self::ByScore => 1,
            Self::ByLines => chosen.max(1).into(),
        }
    }

    pub(crate) fn after_lock(self, level: u32, chosen: u8, score: u64, lines: u32) -> u32 {
        match self {
            Self::None => level,
            Self::ByScore => level + u32::from(score > 50 * u64::from(level)),
            Self::ByLines => self.first(chosen) + lines / 10,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_geometric_level_divides_the_interval_by_one_and_a_half() {
        let mut expected = 500;
        for level in 1..40 {
            assert_eq!(Gravity::Geometric.interval(level).as_millis(), expected);
            expected = (expected * 2 / 3).max(16);
        }
    }
}
