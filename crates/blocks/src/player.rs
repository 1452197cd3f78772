//! One player in time: a [`Well`], with held buttons, gravity and the lock delay acting on it.

use crate::event::Log;
use crate::lock_delay::LockDelay;
use crate::repeat::Repeater;
use crate::{Action, Button, Handling, Micros, Rules, Well};

/// One player's part of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub(crate) well: Well,
    pub(crate) motion: Motion,
    /// The shifts and turns pressed for this piece, and for the last.
    strokes: u32,
    pub(crate) strokes_for_last: u32,
    keys: u32,
    pub(crate) faults: u32,
    pub(crate) rounds_won: u16,
}

/// All that moves a piece as time passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Motion {
    handling: Handling,
    repeater: Repeater,
    /// Replaces the well's level for the speed of gravity. At 0 there is none.
    pub(crate) gravity: Option<u8>,
    pub(crate) locks_without_gravity: bool,
    /// Under the original rules it runs freely: no button, lock or new piece restarts it.
    fall_due: Option<Micros>,
    lock_delay: LockDelay,
    self_locked_at: Option<Micros>,
}

impl Player {
    pub(crate) fn new(well: Well, handling: Handling) -> Self {
        let motion = Motion {
            handling,
            repeater: Repeater::new(handling),
            gravity: None,
            locks_without_gravity: false,
            fall_due: None,
            lock_delay: LockDelay::NEW,
            self_locked_at: None,
        };
        Self::with(well, motion)
    }

    pub(crate) fn with(well: Well, motion: Motion) -> Self {
        Self { well, motion, strokes: 0, strokes_for_last: 0, keys: 0, faults: 0, rounds_won: 0 }
    }

    /// What the player sees.
    pub fn well(&self) -> &Well {
        &self.well
    }

    /// The buttons that are down, in the order pressed.
    pub fn held(&self) -> &[Button] {
        self.motion.repeater.held()
    }

    /// The presses made on pieces so far.
    pub fn keys(&self) -> u32 {
        self.keys
    }

    /// How many pieces were placed with more inputs than they need. Tucks and spins are not judged.
    pub fn finesse_faults(&self) -> u32 {
        self.faults
    }

    /// In Versus.
    pub fn rounds_won(&self) -> u16 {
        self.rounds_won
    }

    /// A new well, for the same hands.
    pub(crate) fn next_round(&mut self, well: Well) {
        (self.well, self.keys, self.faults) = (well, 0, 0);
    }

    pub(crate) fn begin(&mut self, log: &mut Log) {
        self.well.spawn(log);
        if !self.well.rules().is_modern() {
            self.motion.fall_due = self.fall_interval().map(|interval| log.now + interval);
        }
        self.greet_piece(log);
    }

    pub(crate) fn next_due(&self) -> Option<Micros> {
        let earlier =
            |a: Option<Micros>, b: Option<Micros>| a.zip(b).map(|(a, b)| a.min(b)).or(a).or(b);
        let motion = &self.motion;
        let locks = motion.gravity != Some(0) || motion.locks_without_gravity;
        let lock_due = motion.lock_delay.due().filter(|_| locks);
        earlier(earlier(motion.repeater.next_due(), motion.fall_due), lock_due)
    }

    /// Fires one timer that is due: a repeat, else gravity, else the lock.
    pub(crate) fn fire_timer(&mut self, log: &mut Log) {
        let now = log.now;
        if let Some(action) = self.motion.repeater.fire(now) {
            if !self.act(action, log) && action != Action::Down {
                self.motion.repeater.rest();
            }
        } else if self.motion.fall_due.is_some_and(|due| due <= now) {
            self.motion.fall_due = None;
            self.act(if self.is_soft_dropping() { Action::Down } else { Action::Tick }, log);
            if !self.well.rules().is_modern() {
                self.motion.fall_due = self.fall_interval().map(|interval| now + interval);
            }
        } else {
            self.motion.self_locked_at = Some(now);
            self.drop_piece(log);
        }
    }

    /// Locks the piece where it would land, for no points.
    pub(crate) fn drop_piece(&mut self, log: &mut Log) {
        self.well.fall(u8::MAX, 0);
        self.well.lock(log);
        self.piece_locked(log);
    }

    /// What `button` does here, if these rules have it.
    pub(crate) fn action_of(&self, button: Button) -> Option<Action> {
        let action = match button {
            Button::Left => Action::Left,
            Button::Right => Action::Right,
            Button::Clockwise => Action::Clockwise,
            Button::Anticlockwise => Action::Anticlockwise,
            Button::Half => Action::Half,
            Button::Down if self.well.rules() == Rules::Minimal => Action::Land,
            Button::Down => Action::Down,
            Button::Drop => Action::Drop,
            Button::Hold => Action::Hold,
        };
        self.well.actions().contains(&action).then_some(action)
    }

    /// Outside play, as in a countdown, the button is only held.
    pub(crate) fn press(
        &mut self,
        button: Button,
        action: Action,
        is_in_play: bool,
        log: &mut Log,
    ) {
        let repeats_down = action == Action::Down && !self.well.rules().is_modern();
        self.motion.repeater.press(button, repeats_down, log.now);
        if !is_in_play {
            return;
        }
        self.keys += 1;
        match action {
            // The drop was meant for the piece that has just locked by itself.
            Action::Drop if self.is_guarded(log.now) => return,
            Action::Down if !repeats_down => self.motion.fall_due = None,
            Action::Drop | Action::Hold | Action::Down => {}
            _ => self.strokes += 1,
        }
        self.act(action, log);
    }

    pub(crate) fn release(&mut self, button: Button, is_in_play: bool, log: &mut Log) {
        let was_soft_dropping = self.is_soft_dropping();
        self.motion.repeater.release(button, log.now);
        if is_in_play && was_soft_dropping != self.is_soft_dropping() {
            self.motion.fall_due = None;
            self.settle(false, log);
        }
    }

    /// Starts the timers afresh, for a piece that has just appeared or been put back.
    pub(crate) fn restart_piece(&mut self, log: &mut Log) {
        (self.motion.fall_due, self.motion.lock_delay, self.strokes) = (None, LockDelay::NEW, 0);
        self.motion.repeater.cut(log.now);
        self.settle(false, log);
    }

    /// Says whether the piece moved.
    fn act(&mut self, action: Action, log: &mut Log) -> bool {
        let pieces = self.well.pieces();
        let has_moved = self.well.apply(action, log);
        if self.well.pieces() != pieces {
            self.piece_locked(log);
        } else if action == Action::Hold && has_moved {
            self.greet_piece(log);
        } else {
            self.settle(has_moved && !matches!(action, Action::Down | Action::Tick), log);
        }
        has_moved
    }

    fn piece_locked(&mut self, log: &mut Log) {
        self.strokes_for_last = self.strokes;
        self.motion.repeater.piece_locked(log.now);
        self.greet_piece(log);
    }

    /// A hold, and then a turn, that is held as a piece appears applies to it.
    fn greet_piece(&mut self, log: &mut Log) {
        if !self.well.rules().is_modern() {
            return self.settle(false, log);
        }
        if self.motion.handling.carries_held {
            if self.held().contains(&Button::Hold) {
                self.well.apply(Action::Hold, log);
            }
            let turns = [Button::Clockwise, Button::Anticlockwise, Button::Half];
            let turn = self.held().iter().rev().find(|button| turns.contains(button));
            if let Some(action) = turn.and_then(|&button| self.action_of(button)) {
                self.well.apply(action, log);
            }
        }
        self.restart_piece(log);
    }

    /// Does all that takes no time, and sets the timers by where that leaves the piece.
    fn settle(&mut self, mut was_steered: bool, log: &mut Log) {
        self.motion.repeater.wake(log.now);
        let (interval, shift) = (self.fall_interval(), self.motion.repeater.constant_shift());
        loop {
            // A piece that falls at once drops into each gap that it is carried over.
            if interval == Some(Micros::ZERO) {
                self.well.fall(u8::MAX, self.is_soft_dropping().into());
            }
            if !shift.is_some_and(|shift| self.well.apply(shift, log)) {
                break;
            }
            was_steered = true;
        }
        if !self.well.rules().is_modern() {
            return;
        }
        let Some(row) = self.well.lowest_row() else { return };
        let is_grounded = self.well.is_grounded();
        self.motion.lock_delay.follow(row, is_grounded, was_steered, log.now);
        if !is_grounded && self.motion.fall_due.is_none() {
            self.motion.fall_due = interval.map(|interval| log.now + interval);
        }
    }

    fn is_guarded(&self, now: Micros) -> bool {
        let guard = Micros::from_millis(self.motion.handling.guard_millis.into());
        self.motion.self_locked_at.is_some_and(|at| now == at || now < at + guard)
    }

    fn is_soft_dropping(&self) -> bool {
        self.well.rules().is_modern() && self.held().contains(&Button::Down)
    }

    /// Zero is instant, and none is no gravity.
    fn fall_interval(&self) -> Option<Micros> {
        let level = self.motion.gravity.map_or(self.well.level(), u32::from);
        let interval = self.well.rules().fall_interval(level);
        if self.is_soft_dropping() {
            return Some(Micros(
                interval.0.checked_div(self.motion.handling.soft_drop_factor.into()).unwrap_or(0),
            ));
        }
        (self.motion.gravity != Some(0)).then_some(interval)
    }
}
