//! The course of [`Levels::Course`](crate::Levels::Course): ten sections of a hundred levels.

use crate::Micros;

/// Where the course, and a Marathon on it, ends.
pub const LAST_LEVEL: u32 = 999;

/// From 0 to 9.
pub(super) fn section(level: u32) -> u64 {
    (level.min(LAST_LEVEL) / 100).into()
}

pub(super) fn after_lock(level: u32, rows: u32) -> u32 {
    let is_stopped = level % 100 == 99 || level == LAST_LEVEL - 1;
    (level + u32::from(!is_stopped) + rows).min(LAST_LEVEL)
}

/// To a quarter in the last section.
pub(super) fn shrink_wait(wait: Micros, level: u32) -> Micros {
    Micros::from_millis(wait.as_millis() * (12 - section(level)) / 12)
}

/// To a half in the last section.
pub(super) fn shrink_lock_delay(millis: u16, level: u32) -> u16 {
    (u64::from(millis) * (18 - section(level)) / 18) as u16
}

/// What a score on the course is worth. The whole course in singles makes about 1 dan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// From 10, the lowest, to 1.
    Kyu(u8),
    /// From 1 to 9, the highest.
    Dan(u8),
}

impl Grade {
    /// The nth grade above the lowest takes 1,500 n² points.
    pub fn of(score: u64) -> Self {
        match (score / 1500).isqrt().min(18) as u8 {
            steps @ ..10 => Self::Kyu(10 - steps),
            steps => Self::Dan(steps - 9),
        }
    }
}
