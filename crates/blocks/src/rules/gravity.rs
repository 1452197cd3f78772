//! How fast pieces fall, and when that changes.

use super::{course, frames};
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
    /// From 48 frames at level 0 to one from level 29.
    Retro,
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
            Self::Retro => frames::instant_of(self.frames(level)),
        }
    }

    /// The same in whole frames, and at least one.
    pub(crate) fn frames(self, level: u32) -> u64 {
        match (self, level) {
            (Self::Retro, ..10) => [48, 43, 38, 33, 28, 23, 18, 13, 8, 6][level as usize],
            (Self::Retro, ..13) => 5,
            (Self::Retro, ..16) => 4,
            (Self::Retro, ..19) => 3,
            (Self::Retro, ..29) => 2,
            (Self::Retro, _) => 1,
            _ => frames::frame_at(self.interval(level)).max(1),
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
    /// The same from 0, but the higher the start, the later the first rise.
    Retro,
    /// From 0 to [999](crate::LAST_LEVEL), by one for each piece and each line. Only a line passes the
    /// last level of a hundred, and each hundred shortens the delays.
    Course,
}

impl Levels {
    /// The levels from which a player can choose to start.
    pub fn choices(self) -> Option<core::ops::RangeInclusive<u8>> {
        match self {
            Self::None | Self::ByScore | Self::Course => None,
            Self::ByLines => Some(1..=20),
            Self::Retro => Some(0..=29),
        }
    }

    pub(crate) fn first(self, chosen: u8) -> u32 {
        match self {
            Self::None | Self::Course => 0,
            Self::ByScore => 1,
            Self::ByLines => chosen.max(1).into(),
            Self::Retro => chosen.into(),
        }
    }

    /// `lines` include the `rows` that the lock cleared.
    pub(crate) fn after_lock(
        self,
        level: u32,
        chosen: u8,
        score: u64,
        lines: u32,
        rows: u32,
    ) -> u32 {
        match self {
            Self::None => level,
            Self::ByScore => level + u32::from(score > 50 * u64::from(level)),
            Self::ByLines => self.first(chosen) + lines / 10,
            Self::Retro => {
                let first = self.first(chosen);
                let first_rise = (10 * first + 10).min((10 * first).saturating_sub(50).max(100));
                first + (lines + 10).saturating_sub(first_rise) / 10
            }
            Self::Course => course::after_lock(level, rows),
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
