//! Steering by frames, as the NES does it: in each, a shift, then a turn, then a fall.
//!
//! Most frames change nothing but a counter. Those are never played, and are counted when the next
//! one that matters comes.

use alloc::vec::Vec;

use super::Controller;
use crate::event::Log;
use crate::rules::frames::{frame_at, instant_of};
use crate::{Action, Button, Micros, Scoring};

/// A held shift acts when its counter reaches this. A blocked one sets the counter to it.
const DAS: u64 = 16;
const ARR: u64 = 6;
/// The frames for a row while Down is held.
const PUSH: u64 = 2;
/// The first piece of a game hangs for so many frames, unless Down is pressed.
const FIRST_WAIT: u64 = 96;
const MOST_PRESSES: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Frames {
    /// The last frame that is counted in `das`.
    at: u64,
    /// It stands still between two pieces, so that a charge carries over.
    das: u64,
    /// Whether the held shift has failed, and will go on failing until something changes.
    is_blocked: bool,
    fell_at: u64,
    hangs_until: u64,
    push_due: Option<u64>,
    rows_pushed: u64,
    /// Those that no frame has seen yet. So a tap counts even if it is shorter than a frame.
    presses: Vec<Button>,
}

impl Frames {
    /// For a new piece, which Down pushes only after a fresh press.
    pub(super) fn restart(&mut self, now: Micros) {
        let (at, mut presses) = (frame_at(now), core::mem::take(&mut self.presses));
        presses.clear();
        *self = Self { at, fell_at: at, das: self.das, presses, ..Self::default() };
    }

    pub(super) fn hold_first_piece(&mut self) {
        self.hangs_until = self.at + FIRST_WAIT;
    }

    fn take_press(&mut self, among: &[Button]) -> Option<Button> {
        let index = self.presses.iter().position(|button| among.contains(button))?;
        Some(self.presses.remove(index))
    }

    fn stop_pushing(&mut self) {
        (self.push_due, self.rows_pushed) = (None, 0);
    }
}

/// When the next frame is played.
pub(super) fn next_after(now: Micros) -> Micros {
    instant_of(frame_at(now) + 1)
}

impl Controller {
    /// Call just before `button` goes down or comes up.
    pub(super) fn note_edge(&mut self, button: Button, is_press: bool, now: Micros) {
        self.count_up_to(frame_at(now));
        let frames = &mut self.timers.frames;
        frames.is_blocked = false;
        if is_press && self.well.active().is_some() && frames.presses.len() < MOST_PRESSES {
            frames.presses.push(button);
        } else if button == Button::Down {
            frames.stop_pushing();
        }
    }

    pub(super) fn next_frame_due(&self) -> Option<Micros> {
        self.well.active()?;
        let frames = &self.timers.frames;
        let mut due = if frames.presses.is_empty() { self.gravity_due() } else { Some(0) };
        let shift_due = self.is_charging().then(|| frames.at + DAS.saturating_sub(frames.das));
        for other in [frames.push_due, shift_due].into_iter().flatten() {
            due = Some(due.map_or(other, |due| due.min(other)));
        }
        Some(instant_of(due?.max(frames.at + 1)))
    }

    pub(super) fn play_frame(&mut self, log: &mut Log) {
        let frame = frame_at(log.now);
        self.count_up_to(frame - 1);
        self.timers.frames.at = frame;
        if let Some(button) = self.timers.frames.take_press(&[Button::Drop, Button::Hold]) {
            self.act_on(button, log);
            return;
        }
        let tap = self.timers.frames.take_press(&[Button::Left, Button::Right]);
        if !self.held().contains(&Button::Down) {
            self.shift(tap, log);
        }
        let turns = [Button::Clockwise, Button::Anticlockwise, Button::Half];
        if self.timers.frames.take_press(&turns).is_some_and(|turn| self.act_on(turn, log)) {
            self.timers.frames.is_blocked = false;
        }
        self.fall(frame, tap.is_some() || self.timers.auto_repeat.direction().is_some(), log);
    }

    /// [`coast`](Self::coast), by frames.
    pub(super) fn coast_frames(&mut self, end: Micros) {
        let frames = &self.timers.frames;
        if !frames.presses.is_empty() || self.timers.auto_repeat.direction().is_some() {
            return;
        }
        let (first, step) = match (frames.push_due, self.gravity_due().zip(self.frames_per_row())) {
            (Some(due), gravity)
                if gravity.is_none_or(|(own, step)| own >= due && step >= PUSH) =>
            {
                (due, PUSH)
            }
            (None, Some((due, step))) => (due.max(frames.at + 1), step),
            _ => return,
        };
        let Some(spare) = frame_at(end).checked_sub(first) else { return };
        let rows = u64::from(self.well.fall((spare / step + 1).min(u8::MAX.into()) as u8, 0));
        if rows > 0 {
            let (frames, last) = (&mut self.timers.frames, first + (rows - 1) * step);
            (frames.at, frames.fell_at, frames.is_blocked) = (last, last, false);
            if let Some(due) = &mut frames.push_due {
                (*due, frames.rows_pushed) = (last + PUSH, frames.rows_pushed + rows);
            }
        }
    }

    fn shift(&mut self, tap: Option<Button>, log: &mut Log) {
        let has_moved = match (tap, self.timers.auto_repeat.direction()) {
            (Some(tap), _) => {
                self.timers.frames.das = 0;
                self.act_on(tap, log)
            }
            (None, Some(held)) if self.timers.frames.das + 1 >= DAS => {
                self.timers.frames.das = DAS - ARR;
                self.act(held, log)
            }
            (None, Some(_)) => return self.timers.frames.das += 1,
            (None, None) => return,
        };
        // A tap that is over says nothing of a shift that is held the other way.
        self.timers.frames.is_blocked = !has_moved && tap.is_none();
        if !has_moved {
            self.timers.frames.das = DAS;
        }
    }

    fn fall(&mut self, frame: u64, is_sideways: bool, log: &mut Log) {
        let is_down = self.held().contains(&Button::Down);
        let frames = &mut self.timers.frames;
        if frames.take_press(&[Button::Down]).is_some() {
            frames.hangs_until = 0;
            frames.push_due = is_down.then_some(frame + PUSH);
        }
        if is_sideways {
            frames.stop_pushing();
        }
        if frames.push_due == Some(frame) {
            (frames.push_due, frames.rows_pushed) = (Some(frame + PUSH), frames.rows_pushed + 1);
        } else if self.gravity_due().is_none_or(|due| due > frame) {
            return;
        }
        (self.timers.frames.fell_at, self.timers.frames.is_blocked) = (frame, false);
        if self.well.rules().scoring == Scoring::Retro && self.well.is_grounded() {
            self.well.add_points(self.timers.frames.rows_pushed.saturating_sub(1));
        }
        self.act(Action::Tick, log);
    }

    fn act_on(&mut self, button: Button, log: &mut Log) -> bool {
        self.action_of(button).is_some_and(|action| self.act(action, log))
    }

    fn is_charging(&self) -> bool {
        self.timers.auto_repeat.direction().is_some()
            && !self.timers.frames.is_blocked
            && !self.held().contains(&Button::Down)
            && self.well.active().is_some()
    }

    fn count_up_to(&mut self, frame: u64) {
        if self.is_charging() {
            self.timers.frames.das += frame.saturating_sub(self.timers.frames.at);
        }
        self.timers.frames.at = self.timers.frames.at.max(frame);
    }

    fn gravity_due(&self) -> Option<u64> {
        let frames = &self.timers.frames;
        Some((frames.fell_at + self.frames_per_row()?).max(frames.hangs_until + 1))
    }

    /// None without gravity.
    fn frames_per_row(&self) -> Option<u64> {
        let level = match self.timers.gravity {
            Some(0) => return None,
            Some(level) => level.into(),
            None => self.well.level(),
        };
        Some(self.well.rules().gravity.frames(level))
    }
}
