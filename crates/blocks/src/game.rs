//! The game in time: gravity, held buttons and pauses over a [`Well`], all of it recorded.

use alloc::vec::Vec;

use crate::queue::Queue;
use crate::repeat::Repeater;
use crate::{Action, Board, Button, Event, Input, Micros, Recording, Setup, Well};

/// A game being played.
///
/// The same set-up and the same inputs at the same times give the same game, however the time
/// between them is sliced into calls of [`advance`](Self::advance).
#[derive(Clone, Debug)]
pub struct Game {
    well: Well,
    repeater: Repeater,
    /// The gravity timer runs freely: no button, lock or new piece restarts it.
    fall_due: Micros,
    paused: bool,
    /// Also the clock: its length is the present instant.
    recording: Recording,
    events: Vec<Event>,
}

impl Game {
    /// A game at its first instant, with the first piece in the well.
    pub fn new(setup: Setup) -> Self {
        let rules = setup.mode.rules();
        let well = Well::new(rules, Board::default(), Queue::random(setup.seed));
        Self {
            fall_due: rules.fall_interval(well.level()),
            well,
            repeater: Repeater::new(setup.handling),
            paused: false,
            recording: Recording::new(setup),
            events: Vec::new(),
        }
    }

    /// The game as it stood at the end of `recording`, ready to be played on.
    pub fn replay(recording: &Recording) -> Self {
        let mut game = Self::new(recording.setup());
        for &(at, input) in recording.inputs() {
            game.advance(at - game.elapsed());
            game.input(input);
        }
        game.advance(recording.length() - game.elapsed());
        game
    }

    /// What the player sees.
    pub fn well(&self) -> &Well {
        &self.well
    }

    /// The game so far.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// The time played, which leaves out pauses and stops when the game ends.
    pub fn elapsed(&self) -> Micros {
        self.recording.length()
    }

    /// Whether time is stopped by [`Input::Pause`].
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// How long until something happens by itself; never, if the game is paused or over.
    /// A view can sleep for that long.
    pub fn quiet_for(&self) -> Option<Micros> {
        self.is_running().then(|| self.next_due() - self.elapsed())
    }

    /// Lets `span` pass, and returns what happened in it. A timer that falls due at its very end
    /// fires, and so comes before an input at the same instant.
    pub fn advance(&mut self, span: Micros) -> &[Event] {
        self.events.clear();
        let end = self.elapsed() + span;
        while self.is_running() {
            let due = self.next_due();
            self.recording.extend_to(due.min(end));
            if due > end {
                break;
            }
            self.fire_timer(due);
        }
        &self.events
    }

    /// Takes an input at the present instant, and returns what it caused. One that can have no
    /// effect, such as a press during a pause, is neither taken nor recorded.
    pub fn input(&mut self, input: Input) -> &[Event] {
        self.events.clear();
        let is_held = |button| self.repeater.held().contains(&button);
        match input {
            _ if self.well.is_over() => {}
            Input::Press(button) if !self.paused && !is_held(button) => self.press(button),
            Input::Release(button) if is_held(button) => self.release(button),
            Input::Pause if !self.paused => {
                while let Some(&button) = self.repeater.held().first() {
                    self.release(button);
                }
                self.paused = true;
                self.recording.push(input);
            }
            Input::Resume if self.paused => {
                self.paused = false;
                self.recording.push(input);
            }
            _ => {}
        }
        &self.events
    }

    fn is_running(&self) -> bool {
        !self.paused && !self.well.is_over()
    }

    fn next_due(&self) -> Micros {
        self.repeater.next_due().map_or(self.fall_due, |due| due.min(self.fall_due))
    }

    fn fire_timer(&mut self, now: Micros) {
        if let Some(action) = self.repeater.fire(now) {
            self.act(action);
        } else {
            self.act(Action::Tick);
            self.fall_due = now + self.well.rules().fall_interval(self.well.level());
        }
    }

    fn press(&mut self, button: Button) {
        let action = match button {
            Button::Left => Action::Left,
            Button::Right => Action::Right,
            Button::Clockwise => Action::Clockwise,
            Button::Down if self.well.rules().actions().contains(&Action::Down) => Action::Down,
            Button::Down => Action::Land,
        };
        self.recording.push(Input::Press(button));
        self.repeater.press(button, action, self.elapsed());
        self.act(action);
    }

    fn release(&mut self, button: Button) {
        self.recording.push(Input::Release(button));
        self.repeater.release(button, self.elapsed());
    }

    fn act(&mut self, action: Action) {
        let events_before = self.events.len();
        self.well.apply(action, &mut self.events);
        if self.events[events_before..].iter().any(|event| matches!(event, Event::Locked(_))) {
            self.repeater.piece_locked(self.elapsed());
        }
        if let Some(shift) = self.repeater.constant_shift() {
            while self.well.apply(shift, &mut self.events) {}
        }
    }
}
