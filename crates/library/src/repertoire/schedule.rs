//! Spaced repetition, by Leitner's boxes: a right answer moves a position up one, and a wrong one to the first.

use serde::{Deserialize, Serialize};

const HOUR: i64 = 3600;
/// How long a position rests in each box.
const DAYS: [i64; 8] = [0, 1, 3, 7, 16, 35, 80, 180];
/// So that whoever trains each evening is not told to come back in an hour.
const EARLINESS: i64 = 6 * HOUR;

/// How well a position is known. Times are in seconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Memory {
    level: usize,
    pub(super) due: i64,
    pub(super) asked: i64,
}

impl Memory {
    /// A right answer before its time shows nothing new.
    pub(super) fn after(self, is_right: bool, now: i64) -> Self {
        let level = match is_right {
            true if now < self.due => return self,
            true => self.level.min(DAYS.len() - 2) + 1,
            false => 0,
        };
        Self { level, due: now + (DAYS[level] * 24 * HOUR - EARLINESS).max(0), asked: now }
    }
}
