//! The attacks of Survival, which come from nobody.

use crate::random::Random;
use crate::{Goal, Micros, Setup};

const LARGEST_ATTACK: usize = 4;

/// Each attack takes as long to come as its rows do at the chosen rate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pressure {
    per_row: Micros,
    rows: u32,
    due: Micros,
    random: Random,
}

impl Pressure {
    pub(super) fn of(setup: &Setup) -> Option<Self> {
        let mut pressure = Self {
            per_row: Micros::from_millis((60_000 / u64::from(setup.goal.max(1))).max(100)),
            rows: 0,
            due: Micros::from_millis(setup.countdown_millis.into()),
            // Neither the pieces' sequence nor the holes'.
            random: Random::new(setup.seed.rotate_left(32) ^ 1),
        };
        pressure.fire();
        (setup.mode.goal() == Goal::Pressure).then_some(pressure)
    }

    pub(super) fn due(&self) -> Micros {
        self.due
    }

    /// Returns the rows of the attack that is due, and draws the next.
    pub(super) fn fire(&mut self) -> u32 {
        let next = 1 + self.random.below(LARGEST_ATTACK) as u32;
        self.due = self.due + Micros(self.per_row.0 * u64::from(next));
        core::mem::replace(&mut self.rows, next)
    }
}
