//! A timed run of puzzles that grow harder.

use std::time::Duration;

/// How a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rush {
    /// So far.
    pub solved: u16,
    /// Likewise.
    pub missed: u16,
    /// On its clock.
    pub left: Duration,
}

impl Rush {
    /// So many end it.
    pub const MISSES: u16 = 3;
    /// Before the first puzzle.
    pub const START: Self = Self { solved: 0, missed: 0, left: Duration::from_mins(3) };

    /// That of the next puzzle.
    pub fn rating(self) -> u16 {
        self.solved.saturating_mul(60).saturating_add(350)
    }

    /// Whether the time or the misses are used up.
    pub fn is_over(self) -> bool {
        self.left.is_zero() || self.missed >= Self::MISSES
    }
}
