//! From notes to samples.

use std::f32::consts::TAU;

use super::RATE;

/// A sound that starts or stops at once has a click.
const ATTACK_SECONDS: f32 = 0.0015;

#[derive(Clone, Copy)]
pub(super) enum Timbre {
    /// A struck bar, whose overtones die first.
    Chime,
    /// A drum, whose pitch sinks by an octave.
    Thud,
    /// Two hard things meeting: overtones that are no multiples of the pitch, and a little noise.
    Knock,
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    pub(super) timbre: Timbre,
    pub(super) hertz: f32,
    /// In seconds, like `lasts`.
    pub(super) begins: f32,
    pub(super) lasts: f32,
    /// The greatest sample, about.
    pub(super) level: f32,
}

impl Note {
    /// The sample at `time` seconds into the note. `noise` is from -1 to 1.
    fn at(self, time: f32, noise: f32) -> f32 {
        let (turns, left) = (self.hertz * time, 1.0 - time / self.lasts);
        let partial = |ratio: f32| (TAU * turns * ratio).sin();
        let wave = match self.timbre {
            Timbre::Chime => {
                0.72 * partial(1.0)
                    + 0.2 * left.powi(2) * partial(2.0)
                    + 0.08 * left.powi(8) * partial(4.0)
            }
            Timbre::Thud => partial(0.75 + 0.25 * left),
            Timbre::Knock => {
                0.45 * partial(1.0)
                    + 0.25 * left.powi(2) * partial(1.59)
                    + 0.15 * left.powi(4) * partial(2.65)
                    + 0.3 * left.powi(10) * noise
            }
        };
        self.level * wave * (time / ATTACK_SECONDS).min(1.0) * left.powi(3)
    }
}

pub(super) fn render(notes: &[Note]) -> Vec<f32> {
    let samples_in = |seconds: f32| (seconds * RATE as f32) as usize;
    let (mut samples, mut noise) = (Vec::new(), fastrand::Rng::with_seed(0));
    for note in notes {
        let (first, count) = (samples_in(note.begins), samples_in(note.lasts));
        samples.resize(samples.len().max(first + count), 0.0);
        for (index, sample) in samples[first..][..count].iter_mut().enumerate() {
            *sample += note.at(index as f32 / RATE as f32, 2.0 * noise.f32() - 1.0);
        }
    }
    samples
}
