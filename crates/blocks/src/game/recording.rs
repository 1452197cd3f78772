//! A game as its set-up and what was done when.

use alloc::vec::Vec;

use crate::timeline::TimelineEntry;
use crate::{Board, Edit, Input, Micros, Seat, Setup, State, Verdict};

/// One thing that a player did, or was told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Entry {
    /// A button's edge, or a pause.
    Input(Seat, Input),
    /// A change in Practice.
    Edit(Edit),
    /// An attack from a [remote well](Setup::has_remote_wells).
    Garbage {
        /// None, if it was cancelled on its way.
        rows: u32,
        /// The column that they leave open, from 0.
        hole: u8,
    },
    /// A round against remote wells is decided. Seat two stands for all of them.
    Verdict(Verdict),
}

impl Entry {
    /// Brings `state` to the instant `at` and does this again. Says whether that was possible.
    pub(crate) fn repeat(&self, at: Micros, state: &mut State) -> bool {
        state.events.clear();
        state.advance_to(at);
        state.now() == at && self.apply(state)
    }

    /// Says whether it was taken.
    pub(crate) fn apply(&self, state: &mut State) -> bool {
        match *self {
            Self::Input(seat, input) => state.input(seat, input),
            Self::Edit(ref edit) => state.edit(edit),
            Self::Garbage { rows, hole } => {
                usize::from(hole) < Board::WIDTH
                    && state.tell(&TimelineEntry::Garbage(rows, Some(hole)))
            }
            Self::Verdict(verdict) => state.tell(&TimelineEntry::Verdict(verdict)),
        }
    }
}

/// All that is needed to play a game again: see [`Game::replay`](crate::Game::replay).
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Recording {
    setup: Setup,
    entries: Vec<(Micros, Entry)>,
    length: Micros,
}

/// Why some bytes are not a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RecordingError {
    /// They do not begin as one does.
    #[error("that is no replay")]
    NotAReplay,
    /// There are more than [`Recording::MOST_BYTES`].
    #[error("the replay is too large")]
    TooLarge,
    /// They fail their checksum, or hold something that no replay does.
    #[error("the replay is damaged")]
    Damaged,
    /// They end too early.
    #[error("the replay is cut short")]
    CutShort,
    /// They are well formed, but the inputs do not lead to the result that they state.
    #[error("the replay has been altered")]
    Altered,
    /// They were written by a later version.
    #[error("the replay is from a newer version")]
    Newer,
}

impl Recording {
    /// The limit on a replay's size. A day of very fast play comes to about half of it.
    pub const MOST_BYTES: usize = 8 << 20;

    pub(crate) fn new(setup: Setup) -> Self {
        Self { setup, entries: Vec::new(), length: Micros::ZERO }
    }

    /// Reads a replay and checks its checksum, without playing it through.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordingError> {
        Ok(super::format::read(bytes)?.0)
    }

    /// How the game began.
    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// The same game, credited to other players.
    pub fn played_by(self, agents: [crate::Agent; 2]) -> Self {
        Self { setup: Setup { agents, ..self.setup }, ..self }
    }

    /// Each entry with its time, in order.
    pub fn entries(&self) -> &[(Micros, Entry)] {
        &self.entries
    }

    /// The time played.
    pub fn length(&self) -> Micros {
        self.length
    }

    /// Plays it all on a new `state`. Says whether every entry was possible at its time.
    pub(super) fn repeat(&self, state: &mut State) -> bool {
        let mut is_faithful = true;
        for (at, entry) in &self.entries {
            is_faithful &= entry.repeat(*at, state);
        }
        state.advance_to(self.length);
        is_faithful && state.now() == self.length
    }

    pub(crate) fn extend_to(&mut self, length: Micros) {
        self.length = length;
    }

    /// Makes Practice lock without gravity from its first piece to the end of the recording. If it is
    /// played on from there, it does so like a new game.
    pub(crate) fn lock_without_gravity(&mut self) {
        let began = Micros::from_millis(self.setup.countdown_millis.into());
        let edit = |locks| Entry::Edit(Edit::LockWithoutGravity(locks));
        if began <= self.length {
            self.entries
                .insert(self.entries.partition_point(|(at, _)| *at < began), (began, edit(true)));
            if self.length < State::LONGEST {
                self.push(edit(false));
            }
        }
    }

    pub(crate) fn push(&mut self, entry: Entry) {
        self.entries.push((self.length, entry));
    }
}
