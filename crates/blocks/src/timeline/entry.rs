//! All that can come into a player's timeline, and when.

use crate::{Edit, Input, Micros, Seat};

/// Something that a player did, or was told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TimelineEntry {
    /// A button's edge, or a pause.
    Input(Input),
    /// A change in Practice.
    Edit(Edit),
    /// An attack of so many rows arrives. Its wait starts at this moment.
    Garbage(u32),
    /// The round is decided.
    Verdict(Verdict),
}

/// How a round came out: see [`verdict`](crate::verdict).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Who took it.
    pub winner: Seat,
    /// Whether that wins the game.
    pub is_final: bool,
}

/// A point on one player's clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The instant.
    pub at: Micros,
    /// Whether timers that are due at that instant have still to fire. Only garbage and verdicts
    /// come then: on a shared clock, what player 1's timers do reaches player 2 first.
    pub is_before_timers: bool,
}
