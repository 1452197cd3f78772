//! Adding up whatever is sounding.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Cue, score, synth};

const MOST_VOICES: usize = 24;
/// Louder sums are bent towards the ceiling, which leaves room for the system's own resampling.
const KNEE: f32 = 0.6;
const CEILING: f32 = 0.9;

/// Each cue's samples, made when it is first heard.
#[derive(Default)]
pub(crate) struct Clips(HashMap<Cue, Arc<[f32]>>);

impl Clips {
    pub(crate) fn of(&mut self, cue: Cue) -> Arc<[f32]> {
        Arc::clone(self.0.entry(cue).or_insert_with(|| synth::render(&score::notes(cue)).into()))
    }
}

struct Voice {
    clip: Arc<[f32]>,
    played: usize,
    gain: f32,
}

/// It runs on the device's thread, and so never allocates or waits once it is made.
pub(crate) struct Mixer(Vec<Voice>);

impl Mixer {
    pub(crate) fn new() -> Self {
        Self(Vec::with_capacity(MOST_VOICES))
    }

    /// In a din, one more sound would not be missed.
    pub(crate) fn start(&mut self, clip: Arc<[f32]>, gain: f32) {
        if self.0.len() < MOST_VOICES {
            self.0.push(Voice { clip, played: 0, gain });
        }
    }

    /// Writes the next samples.
    pub(crate) fn fill(&mut self, output: &mut [f32]) {
        output.fill(0.0);
        self.0.retain_mut(|voice| {
            for (sum, sample) in output.iter_mut().zip(&voice.clip[voice.played..]) {
                *sum += sample * voice.gain;
            }
            voice.played += output.len();
            voice.played < voice.clip.len()
        });
        for sum in output.iter_mut().filter(|sum| sum.abs() > KNEE) {
            let room = CEILING - KNEE;
            *sum = (KNEE + room * ((sum.abs() - KNEE) / room).tanh()).copysign(*sum);
        }
    }
}
