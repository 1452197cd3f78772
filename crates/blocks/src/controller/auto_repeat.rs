//! DAS and ARR: which buttons are held, and when each will act again.

use alloc::vec::Vec;

use crate::{Action, Button, Handling, Micros};

/// The wait before a held Down repeats. It is long enough that a tap moves exactly one row.
const DOWN_DAS: Micros = Micros::from_millis(150);
const DOWN_ARR: Micros = Micros::from_millis(35);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct AutoRepeat {
    das: Micros,
    arr: Micros,
    das_cut: Micros,
    /// In the order pressed, since the last direction pressed wins.
    held: Vec<Button>,
    shift: Shift,
    down_due: Option<Micros>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Shift {
    Idle,
    /// DAS ends at this instant.
    Charging(Micros),
    Repeating(Micros),
    /// The same, but blocked. No repeat can succeed until the piece changes, so none is timed.
    Resting(Micros),
    /// DAS has passed and ARR is 0: the piece stays pressed against the wall.
    Constant,
}

impl AutoRepeat {
    pub(crate) fn new(handling: Handling) -> Self {
        Self {
            das: Micros::from_millis(handling.das_millis.into()),
            arr: Micros::from_millis(handling.arr_millis.into()),
            das_cut: Micros::from_millis(handling.das_cut_millis.into()),
            held: Vec::new(),
            shift: Shift::Idle,
            down_due: None,
        }
    }

    pub(crate) fn held(&self) -> &[Button] {
        &self.held
    }

    /// Down repeats only where soft drop is a step.
    pub(crate) fn press(&mut self, button: Button, repeats_down: bool, now: Micros) {
        self.held.push(button);
        match button {
            Button::Left | Button::Right => self.shift = Shift::Charging(now + self.das),
            Button::Down if repeats_down => self.down_due = Some(now + DOWN_DAS),
            _ => {}
        }
    }

    pub(crate) fn release(&mut self, button: Button, now: Micros) {
        let before = self.direction();
        self.held.retain(|&held| held != button);
        match self.direction() {
            None => self.shift = Shift::Idle,
            // The other direction is still held, and takes over after a fresh DAS.
            after if after != before => self.shift = Shift::Charging(now + self.das),
            _ => {}
        }
        if button == Button::Down {
            self.down_due = None;
        }
    }

    /// Makes a held Down wait again, so that it does not rush a piece the player has not seen.
    pub(crate) fn piece_locked(&mut self, now: Micros) {
        self.down_due = self.down_due.map(|_| now + DOWN_DAS);
    }

    /// Call when a repeat has failed.
    pub(crate) fn rest(&mut self) {
        if let Shift::Repeating(due) = self.shift {
            self.shift = Shift::Resting(due);
        }
    }

    /// Call when the piece may have changed. The repeats go on in step, as if none had been skipped.
    pub(crate) fn wake(&mut self, now: Micros) {
        if let Shift::Resting(due) = self.shift {
            let skipped = (now + Micros(1) - due).0.div_ceil(self.arr.0.max(1));
            self.shift = Shift::Repeating(due + Micros(skipped * self.arr.0));
        }
    }

    /// Pauses a charged shift, for a piece that has just appeared.
    pub(crate) fn cut(&mut self, now: Micros) {
        self.wake(now);
        self.shift = match self.shift {
            Shift::Charging(due) if due > now => return,
            Shift::Constant if self.das_cut == Micros::ZERO => return,
            Shift::Idle | Shift::Resting(_) => return,
            Shift::Charging(due) | Shift::Repeating(due) => {
                Shift::Repeating(due.max(now + self.das_cut))
            }
            Shift::Constant => Shift::Repeating(now + self.das_cut),
        };
    }

    pub(crate) fn next_due(&self) -> Option<Micros> {
        let shift_due = match self.shift {
            Shift::Charging(due) | Shift::Repeating(due) => Some(due),
            Shift::Idle | Shift::Resting(_) | Shift::Constant => None,
        };
        shift_due.into_iter().chain(self.down_due).min()
    }

    /// The action that falls due at `now`, a shift before a drop. Its timer starts again.
    pub(crate) fn fire(&mut self, now: Micros) -> Option<Action> {
        if matches!(self.shift, Shift::Charging(due) | Shift::Repeating(due) if due <= now) {
            let constant = self.arr == Micros::ZERO;
            self.shift = if constant { Shift::Constant } else { Shift::Repeating(now + self.arr) };
            self.direction()
        } else if self.down_due.is_some_and(|due| due <= now) {
            self.down_due = Some(now + DOWN_ARR);
            Some(Action::Down)
        } else {
            None
        }
    }

    /// The shift to repeat for as long as it succeeds, if ARR is 0 and DAS has passed.
    pub(crate) fn constant_shift(&self) -> Option<Action> {
        self.direction().filter(|_| self.shift == Shift::Constant)
    }

    pub(crate) fn direction(&self) -> Option<Action> {
        self.held.iter().rev().find_map(|button| match button {
            Button::Left => Some(Action::Left),
            Button::Right => Some(Action::Right),
            _ => None,
        })
    }
}
