//! What happens in a game, for a view to show or sound.

use alloc::vec::Vec;

use crate::{Cell, Clear, Micros, Placement, Seat};

/// Something that happened in one player's well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A piece was dropped so many rows, and is about to lock.
    HardDropped(Placement, u8),
    /// A piece locked in these cells.
    Locked([Cell; 4]),
    /// The last lock cleared this row, numbered as it stood before any row fell.
    RowCleared(i8),
    /// The last lock cleared rows or was a spin, where the rules
    /// [judge clears](crate::Rules::judges_clears).
    Scored(Clear),
    /// So many rows of attack were left after cancelling, and are for the opponent.
    AttackSent(u32),
    /// So many rows of garbage rose.
    GarbageRose(u32),
    /// A piece was put here with more inputs than it needs.
    FinesseFault(Placement),
    /// The player topped out.
    Over,
}

/// Where a well reports to, and the instant at which it acts.
pub(crate) struct Log<'a> {
    pub(crate) seat: Seat,
    pub(crate) now: Micros,
    pub(crate) events: &'a mut Vec<(Seat, Event)>,
}

impl Log<'_> {
    pub(crate) fn note(&mut self, event: Event) {
        self.events.push((self.seat, event));
    }
}
