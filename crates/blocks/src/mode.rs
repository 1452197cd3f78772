//! What is decided before a game begins.

use crate::{Handling, Rules};

/// A way to play: a rule set and an aim. Best scores are kept for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// [`Rules::Classic`], until the well is full.
    Classic,
    /// [`Rules::Accelerating`], until the well is full.
    Accelerating,
    /// [`Rules::Minimal`], until the well is full.
    Minimal,
}

impl Mode {
    /// Every mode. A recording names its mode by its place here, so new ones go at the end.
    pub const ALL: &[Self] = &[Self::Classic, Self::Accelerating, Self::Minimal];

    /// The name on the command line and in the history.
    pub const fn name(self) -> &'static str {
        self.rules().name()
    }

    /// The mode with that [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.name() == name)
    }

    /// The rules that the mode is played under.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Classic => Rules::Classic,
            Self::Accelerating => Rules::Accelerating,
            Self::Minimal => Rules::Minimal,
        }
    }
}

/// Everything but the player's inputs that decides how a game goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// What is played.
    pub mode: Mode,
    /// Decides the order of the pieces.
    pub seed: u64,
    /// How held buttons repeat.
    pub handling: Handling,
}

impl Setup {
    /// A game of `mode` with the usual handling.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self { mode, seed, handling: Handling::default() }
    }
}
