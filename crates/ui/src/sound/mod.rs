//! Sound effects, all made by this code. Screens leave [`Cue`]s, and the host plays them.

mod score;
mod synth;
#[cfg(test)]
mod tests;

use fourfive_gomoku::Side;
use fourfive_store::SoundSettings;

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
    /// Every one that sounds different.
    pub fn all() -> Vec<Self> {
        use Cue::*;
        let blocks = [Shift, Turn, Hold, Lock, HardDrop, Spin, PerfectClear, Garbage, LevelUp];
        let shared = [Tick, Go, Refusal, Win, Loss, Draw];
        [&blocks[..], &shared, &[1, 2, 3, 4].map(Clear), &Side::BOTH.map(Stone)].concat()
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
pub(crate) fn gain(settings: &SoundSettings) -> f32 {
    if settings.mute { 0.0 } else { (f32::from(settings.volume.get()) / 100.0).powi(2) }
}
