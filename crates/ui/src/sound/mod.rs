//! Sound effects and music, all made by this code. Screens leave [`Cue`]s, and the host plays them.

mod band;
mod score;
mod synth;
#[cfg(test)]
mod tests;
mod tunes;

use fourfive_gomoku::Side;
use fourfive_store::SoundSettings;

pub use self::band::{Band, Mood};
pub use self::tunes::Tune;

/// Samples a second.
pub const RATE: u32 = 48_000;

/// Something that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "most are named for what they tell")]
pub enum Cue {
    Shift,
    Turn,
    Hold,
    Lock,
    HardDrop,
    /// So many rows at once.
    Clear(u8),
    /// A combo of that length, up to [`Cue::HIGHEST_COMBO`].
    Combo(u8),
    Spin,
    PerfectClear,
    Garbage,
    LevelUp,
    /// A beat of a countdown, or one of a clock's last seconds.
    Tick,
    Go,
    Stone(Side),
    Refusal,
    Win,
    Loss,
    Draw,
}

impl Cue {
    /// A longer combo sounds no higher.
    pub const HIGHEST_COMBO: u8 = 12;

    /// In milliseconds, for those that a hand should feel.
    pub(crate) fn vibration(self) -> Option<u16> {
        match self {
            Self::HardDrop | Self::Stone(_) => Some(8),
            Self::Clear(rows) => Some(12 * u16::from(rows)),
            Self::Refusal | Self::Spin => Some(30),
            Self::Garbage | Self::PerfectClear | Self::Win | Self::Loss => Some(70),
            _ => None,
        }
    }

    /// Every one that sounds different.
    pub fn all() -> Vec<Self> {
        use Cue::*;
        let blocks = [Shift, Turn, Hold, Lock, HardDrop, Spin, PerfectClear, Garbage, LevelUp];
        let shared = [Tick, Go, Refusal, Win, Loss, Draw];
        let combos = Vec::from_iter((1..=Self::HIGHEST_COMBO).map(Combo));
        [&blocks[..], &shared, &combos, &[1, 2, 3, 4].map(Clear), &Side::BOTH.map(Stone)].concat()
    }
}

/// What a cue sounds like at full volume: one channel, at [`RATE`].
pub fn samples(cue: Cue) -> Vec<f32> {
    synth::render(&score::notes(cue))
}

/// What is still to be played. Each cue is held once: twice in one frame would only be louder.
#[derive(Debug, Default)]
pub(crate) struct Cues(Vec<Cue>);

impl Cues {
    pub(crate) fn add(&mut self, cue: Cue) {
        if !self.0.contains(&cue) {
            self.0.push(cue);
        }
    }

    pub(crate) fn add_if(&mut self, has_happened: bool, cue: Cue) {
        if has_happened {
            self.add(cue);
        }
    }

    pub(crate) fn take(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.0)
    }
}

/// From 0 to 1. The square makes equal steps of the slider sound about equal.
pub(crate) fn gain(percent: u16, settings: &SoundSettings) -> f32 {
    if settings.mute { 0.0 } else { (f32::from(percent) / 100.0).powi(2) }
}
