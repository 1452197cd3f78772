//! How long a grounded piece may still be moved, under [`LockRule::MoveReset`].

use crate::{LockRule, Micros};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct LockDelay {
    lowest_row: i8,
    row: i8,
    is_grounded: bool,
    restarts: u8,
    /// From the first touch at this depth. It runs on in the air, or a piece could hop for ever.
    deadline: Option<Micros>,
}

impl LockDelay {
    /// For a piece that has not been seen yet.
    pub(crate) const NEW: Self =
        Self { lowest_row: i8::MAX, row: i8::MAX, is_grounded: false, restarts: 0, deadline: None };

    /// Follows the piece to `row`, that of its lowest cell. `was_steered` means by a shift or a turn.
    pub(crate) fn follow(
        &mut self,
        row: i8,
        is_grounded: bool,
        was_steered: bool,
        rule: LockRule,
        now: Micros,
    ) {
        let LockRule::MoveReset { millis, resets } = rule else { return };
        let delay = Micros::from_millis(millis.into()).max(LockRule::SOONEST);
        // Kicks that lift a piece count as touches, since they too can hold it up.
        let touches = is_grounded || row > self.row;
        if row < self.lowest_row {
            *self = Self { lowest_row: row, ..Self::NEW };
        }
        let may_restart = self.restarts < resets;
        match self.deadline {
            None if touches => self.deadline = Some(now + delay),
            Some(_) if may_restart && was_steered && (touches || self.is_grounded) => {
                self.restarts += 1;
                self.deadline = Some(now + delay);
            }
            Some(_) if may_restart && is_grounded && !self.is_grounded => {
                self.deadline = Some(now + delay)
            }
            _ => {}
        }
        let is_overdue = self.deadline.is_some_and(|deadline| deadline <= now);
        (self.row, self.is_grounded) = (row, is_grounded || touches && is_overdue);
    }

    /// When the piece locks if nothing else happens. That may be in the past.
    pub(crate) fn due(&self) -> Option<Micros> {
        self.deadline.filter(|_| self.is_grounded)
    }
}
