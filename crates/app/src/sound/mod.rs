//! Sound effects, all made by this code. Controllers leave [`Cue`]s, and the shell plays them.

mod mixer;
mod score;
mod synth;
#[cfg(test)]
mod tests;

use fourfive_gomoku::Side;
use fourfive_store::SoundSettings;

pub(crate) use self::mixer::{Clips, Mixer};

/// Samples a second.
pub(crate) const RATE: u32 = 48_000;

/// Something that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cue {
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
