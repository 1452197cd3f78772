//! What steers the pieces of a [`Well`] as time passes: held buttons, gravity and the lock delay.

mod auto_repeat;
mod frames;
mod lock_delay;

use alloc::vec::Vec;

use self::auto_repeat::AutoRepeat;
use self::frames::Frames;
use self::lock_delay::LockDelay;
use crate::event::Log;
use crate::{Action, Button, Handling, InitialActions, LockRule, Micros, SoftDrop, Timing, Well};

/// A well with its timers. It has no clock: each call is told the time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Controller {
    pub(crate) well: Well,
    pub(crate) timers: Timers,
    /// The shifts and turns pressed for this piece, and for the last.
    inputs: u32,
    pub(crate) inputs_for_last: u32,
    pub(crate) keys: u32,
    pub(crate) faults: u32,
}

/// All that moves a piece as time passes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Timers {
    handling: Handling,
    auto_repeat: AutoRepeat,
    /// The held buttons that went down while there was no piece to act on.
    buffered: Vec<Button>,
    /// Replaces the well's level for the speed of gravity. At 0 there is none.
    pub(crate) gravity: Option<u8>,
    pub(crate) locks_without_gravity: bool,
    /// Without a lock delay it runs freely: no lock or new piece restarts it.
    fall_due: Option<Micros>,
    lock_delay: LockDelay,
    /// The end of ARE.
    spawn_due: Option<Micros>,
    self_locked_at: Option<Micros>,
    /// These take the place of the repeats, `fall_due` and the lock delay, under [`Timing::Frames`].
    frames: Frames,
}

impl Controller {
    pub(crate) fn new(well: Well, handling: Handling) -> Self {
        let timers = Timers {
            handling,
            auto_repeat: AutoRepeat::new(handling),
            buffered: Vec::new(),
            gravity: None,
            locks_without_gravity: false,
            fall_due: None,
            lock_delay: LockDelay::NEW,
            spawn_due: None,
            self_locked_at: None,
            frames: Frames::default(),
        };
        Self::with(well, timers)
    }

    pub(crate) fn with(well: Well, timers: Timers) -> Self {
        Self { well, timers, inputs: 0, inputs_for_last: 0, keys: 0, faults: 0 }
    }

    /// The buttons that are down, in the order pressed.
    pub(crate) fn held(&self) -> &[Button] {
        self.timers.auto_repeat.held()
    }

    /// A new well, for the same hands.
    pub(crate) fn next_round(&mut self, well: Well) {
        (self.well, self.keys, self.faults) = (well, 0, 0);
    }

    pub(crate) fn begin(&mut self, log: &mut Log) {
        self.well.spawn(log);
        self.timers.fall_due = None;
        self.piece_spawned(log);
        self.timers.frames.hold_first_piece();
    }

    fn counts_frames(&self) -> bool {
        self.well.rules().timing == Timing::Frames
    }

    /// When a button that goes down `now` acts.
    pub(crate) fn heeds_at(&self, now: Micros) -> Micros {
        if self.counts_frames() { frames::next_after(now) } else { now }
    }

    /// That of a level, or none at 0.
    pub(crate) fn set_gravity(&mut self, level: u8) {
        (self.timers.gravity, self.timers.fall_due) = (Some(level), None);
    }

    pub(crate) fn next_due(&self) -> Option<Micros> {
        let earlier =
            |a: Option<Micros>, b: Option<Micros>| a.zip(b).map(|(a, b)| a.min(b)).or(a).or(b);
        let timers = &self.timers;
        if self.counts_frames() {
            return timers.spawn_due.or_else(|| self.next_frame_due());
        }
        let locks = timers.gravity != Some(0) || timers.locks_without_gravity;
        let lock_due = timers.lock_delay.due().filter(|_| locks);
        earlier(
            earlier(timers.auto_repeat.next_due(), timers.fall_due),
            timers.spawn_due.or(lock_due),
        )
    }

    /// Fires one timer that is due: a spawn, else a repeat, else gravity, else the lock.
    pub(crate) fn fire_timer(&mut self, log: &mut Log) {
        let now = log.now;
        if self.timers.spawn_due.take_if(|due| *due <= now).is_some() {
            self.well.spawn(log);
            self.piece_spawned(log);
        } else if self.counts_frames() {
            self.play_frame(log);
        } else if let Some(action) = self.timers.auto_repeat.fire(now) {
            if !self.act(action, log) && action != Action::Down {
                self.timers.auto_repeat.rest();
            }
        } else if self.timers.fall_due.is_some_and(|due| due <= now) {
            self.timers.fall_due = None;
            self.act(if self.is_soft_dropping() { Action::Down } else { Action::Tick }, log);
        } else {
            self.timers.self_locked_at = Some(now);
            self.drop_piece(log);
        }
    }

    /// Does at once the steps down that come by `end`, while nothing else can happen. It leaves things
    /// as firing each of those timers would, and makes a replay quick to verify.
    pub(crate) fn coast(&mut self, end: Micros) {
        if self.counts_frames() {
            return self.coast_frames(end);
        }
        let Some(due) = self.timers.fall_due.filter(|&due| due < end) else { return };
        let repeats = &self.timers.auto_repeat;
        let is_adrift = repeats.direction().is_none() && self.timers.lock_delay.due().is_none();
        if !is_adrift || !self.well.rules().has_lock_delay() {
            return;
        }
        // Margin time changes it from step to step.
        let is_steady =
            |step: &Micros| repeats.next_due().is_none() && self.fall_interval(end) == Some(*step);
        let Some(step) = self.fall_interval(due).filter(is_steady) else { return };
        // The last step is left to its timer, which sets the others by where the piece has got to.
        let steps = (end - due).0.checked_div(step.0).unwrap_or(0);
        let rows = steps.min(self.well.room_below().saturating_sub(1).into());
        self.well.fall(rows as u8, self.is_soft_dropping().into());
        self.timers.fall_due = Some(due + Micros(rows * step.0));
    }

    /// Locks the piece where it would land, for no points.
    pub(crate) fn drop_piece(&mut self, log: &mut Log) {
        self.well.fall(u8::MAX, 0);
        self.well.lock(log);
        self.piece_locked(log);
    }

    /// What `button` does here, if these rules have it.
    pub(crate) fn action_of(&self, button: Button) -> Option<Action> {
        self.well.rules().action_of(button, self.well.setup().kicks)
    }

    /// Outside play, as in a countdown, the button is only held.
    pub(crate) fn press(
        &mut self,
        button: Button,
        action: Action,
        is_in_play: bool,
        log: &mut Log,
    ) {
        let repeats_down = action == Action::Down && self.well.rules().soft_drop == SoftDrop::Step;
        if self.counts_frames() {
            self.note_edge(button, is_in_play, log.now);
        }
        self.timers.auto_repeat.press(button, repeats_down, log.now);
        if !is_in_play || self.well.active().is_none() {
            self.timers.buffered.push(button);
        }
        if !is_in_play {
            return;
        }
        self.keys += 1;
        match action {
            _ if self.counts_frames() => return,
            // The drop was meant for the piece that has just locked by itself.
            Action::Drop if self.is_guarded(log.now) => return,
            Action::Down if !repeats_down => self.timers.fall_due = None,
            Action::Drop | Action::Hold | Action::Down | Action::Land | Action::Tick => {}
            Action::Left
            | Action::Right
            | Action::Clockwise
            | Action::Anticlockwise
            | Action::Half => self.inputs += 1,
        }
        self.act(action, log);
    }

    pub(crate) fn release(&mut self, button: Button, is_in_play: bool, log: &mut Log) {
        let was_soft_dropping = self.is_soft_dropping();
        if self.counts_frames() {
            self.note_edge(button, false, log.now);
        }
        self.timers.auto_repeat.release(button, log.now);
        self.timers.buffered.retain(|&buffered| buffered != button);
        if is_in_play && was_soft_dropping != self.is_soft_dropping() {
            self.timers.fall_due = None;
            self.settle(false, log);
        }
    }

    /// Starts the timers afresh, for a piece that has just appeared or been put back.
    pub(crate) fn restart_piece(&mut self, log: &mut Log) {
        if self.well.rules().has_lock_delay() {
            self.timers.fall_due = None;
        }
        (self.timers.lock_delay, self.inputs) = (LockDelay::NEW, 0);
        self.timers.spawn_due = self.well.entry_delay().map(|delay| log.now + delay);
        if self.counts_frames() {
            return self.timers.frames.restart(log.now);
        }
        // Rules that heed no held button at a spawn do not cut DAS there either.
        if self.well.rules().initial_actions {
            self.timers.auto_repeat.cut(log.now);
        }
        self.settle(false, log);
    }

    /// Says whether the piece moved.
    fn act(&mut self, action: Action, log: &mut Log) -> bool {
        let pieces = self.well.pieces();
        let has_moved = self.well.apply(action, log);
        if self.well.pieces() != pieces {
            self.piece_locked(log);
        } else if action == Action::Hold && has_moved {
            self.piece_spawned(log);
        } else {
            self.settle(
                has_moved && !matches!(action, Action::Down | Action::Land | Action::Tick),
                log,
            );
        }
        has_moved
    }

    fn piece_locked(&mut self, log: &mut Log) {
        self.inputs_for_last = self.inputs;
        self.timers.auto_repeat.piece_locked(log.now);
        self.piece_spawned(log);
    }

    /// IHS and IRS: a hold, and then a turn.
    fn piece_spawned(&mut self, log: &mut Log) {
        if self.well.active().is_some() {
            let buffered = core::mem::take(&mut self.timers.buffered);
            let buttons = match self.timers.handling.initial_actions {
                _ if !self.well.rules().initial_actions => Vec::new(),
                InitialActions::Off => Vec::new(),
                InitialActions::EveryPiece => self.held().to_vec(),
                InitialActions::Once => buffered,
            };
            let turns = [Button::Clockwise, Button::Anticlockwise, Button::Half];
            let hold = buttons.iter().find(|&&button| button == Button::Hold);
            let turn = buttons.iter().rfind(|button| turns.contains(button));
            for &button in hold.into_iter().chain(turn) {
                if let Some(action) = self.action_of(button) {
                    self.well.apply(action, log);
                }
            }
        }
        self.restart_piece(log);
    }

    /// Does all that takes no time, and sets the timers by where that leaves the piece.
    fn settle(&mut self, mut was_steered: bool, log: &mut Log) {
        if self.counts_frames() {
            return;
        }
        self.timers.auto_repeat.wake(log.now);
        let (interval, shift) =
            (self.fall_interval(log.now), self.timers.auto_repeat.constant_shift());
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
        if !self.well.rules().has_lock_delay() {
            let beat = interval.map(|interval| log.now + interval.max(LockRule::SOONEST));
            self.timers.fall_due = self.timers.fall_due.or(beat);
            return;
        }
        let Some(row) = self.well.lowest_row() else { return };
        let is_grounded = self.well.is_grounded();
        self.timers.lock_delay.follow(
            row,
            is_grounded,
            was_steered,
            self.well.rules().lock_at(self.well.level()),
            log.now,
        );
        if !is_grounded && self.timers.fall_due.is_none() {
            self.timers.fall_due = interval.map(|interval| log.now + interval);
        }
    }

    fn is_guarded(&self, now: Micros) -> bool {
        let guard = Micros::from_millis(self.timers.handling.guard_millis.into());
        self.timers.self_locked_at.is_some_and(|at| now == at || now < at + guard)
    }

    fn is_soft_dropping(&self) -> bool {
        self.well.rules().soft_drop == SoftDrop::Factor && self.held().contains(&Button::Down)
    }

    /// Zero is instant, and none is no gravity.
    fn fall_interval(&self, now: Micros) -> Option<Micros> {
        let interval = match self.timers.gravity {
            Some(level) => self.well.rules().fall_interval(level.into()),
            None => self.well.fall_interval(now),
        };
        if self.is_soft_dropping() {
            return Some(Micros(
                interval.0.checked_div(self.timers.handling.soft_drop_factor.into()).unwrap_or(0),
            ));
        }
        (self.timers.gravity != Some(0)).then_some(interval)
    }
}
