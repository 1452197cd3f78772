//! A game being played: a [`State`], and the record of all that led to it.

mod format;
mod recording;
mod remote;
mod round;
mod state;

use alloc::vec::Vec;

pub use self::recording::{Entry, Recording, RecordingError};
pub use self::round::{Performance, Round};
pub use self::state::State;
use crate::{Edit, Event, Input, Micros, Seat, Setup, Well};

/// A game being played.
///
/// The same set-up and the same inputs at the same times give the same game, however the time
/// between them is sliced into calls of [`advance`](Self::advance).
#[derive(Clone, Debug)]
pub struct Game {
    state: State,
    recording: Recording,
}

impl Game {
    /// A game at its first instant.
    pub fn new(setup: Setup) -> Self {
        Self { state: State::new(setup), recording: Recording::new(setup) }
    }

    /// The game as it stood at the end of `recording`, ready to be played on.
    pub fn replay(recording: &Recording) -> Self {
        Self::take_up(recording.clone()).0
    }

    /// Plays a replay through, and checks that it comes to the result that it states.
    /// It may be from this or any earlier release.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordingError> {
        let (recording, result) = format::read(bytes)?;
        let (game, is_faithful) = Self::take_up(recording);
        let is_sound = is_faithful && result.is_true_of(&game.state);
        is_sound.then_some(game).ok_or(RecordingError::Altered)
    }

    /// The game as a replay: the form in which it is stored and shared.
    pub fn to_bytes(&self) -> Vec<u8> {
        format::write(&self.recording, format::digest(&self.state))
    }

    /// Also says whether every entry was possible at its time.
    fn take_up(recording: Recording) -> (Self, bool) {
        let mut state = State::new(recording.setup());
        let is_faithful = recording.repeat(&mut state);
        (Self { state, recording }, is_faithful)
    }

    /// The game at this instant.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The first player's well.
    pub fn well(&self) -> &Well {
        self.state.well()
    }

    /// The game so far.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// How long until something happens by itself; never, if the game is paused or over.
    /// A view can sleep for that long.
    pub fn quiet_for(&self) -> Option<Micros> {
        self.state.next_due().map(|due| due - self.state.now())
    }

    /// Lets `span` pass, and returns what happened in it. A timer that falls due at its very end
    /// fires, and so comes before an input at the same instant.
    pub fn advance(&mut self, span: Micros) -> &[(Seat, Event)] {
        self.state.events.clear();
        self.state.advance_to(self.state.now() + span);
        self.recording.extend_to(self.state.now());
        &self.state.events
    }

    /// [`input_from`](Self::input_from) the first player.
    pub fn input(&mut self, input: Input) -> &[(Seat, Event)] {
        self.input_from(Seat::One, input)
    }

    /// Takes an input at the present instant, and returns what it caused. One that can have no
    /// effect, such as a press during a pause, is neither taken nor recorded.
    pub fn input_from(&mut self, seat: Seat, input: Input) -> &[(Seat, Event)] {
        self.state.events.clear();
        if input == Input::Pause {
            for seat in self.state.seats() {
                let held = self.state.players()[seat as usize].held().to_vec();
                held.into_iter().for_each(|button| self.take(seat, Input::Release(button)));
            }
        }
        self.take(seat, input);
        &self.state.events
    }

    /// In Practice, makes `edit` if the state [allows](State::allows) it.
    pub fn edit(&mut self, edit: Edit) {
        self.record(Entry::Edit(edit));
    }

    fn take(&mut self, seat: Seat, input: Input) {
        self.record(Entry::Input(seat, input));
    }

    /// Says whether it was taken.
    fn record(&mut self, entry: Entry) -> bool {
        entry.apply(&mut self.state).then(|| self.recording.push(entry)).is_some()
    }
}
