//! Adding up whatever is sounding, with rodio's mixer and limiter.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::mixer::{self, Mixer};
use rodio::source::LimitSettings;
use rodio::{ChannelCount, SampleRate, Source};

use fourfive_ui::sound::{self, Band, Cue, Mood};

const MONO: ChannelCount = ChannelCount::MIN;
const RATE: SampleRate = SampleRate::new(sound::RATE).unwrap();

/// Each cue's samples, made when it is first heard.
#[derive(Default)]
pub(super) struct Clips(HashMap<Cue, SamplesBuffer>);

impl Clips {
    pub(super) fn of(&mut self, cue: Cue) -> SamplesBuffer {
        let render = || SamplesBuffer::new(MONO, RATE, sound::samples(cue));
        self.0.entry(cue).or_insert_with(render).clone()
    }
}

/// The music that is wanted, with its gain. Clones share it.
#[derive(Clone, Default)]
pub(super) struct Wish(Arc<Mutex<Option<(Mood, f32)>>>);

impl Wish {
    pub(super) fn get(&self) -> Option<(Mood, f32)> {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn replace(&self, new: Option<(Mood, f32)>) -> Option<(Mood, f32)> {
        std::mem::replace(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner), new)
    }
}

/// The band as a source that never ends, which also keeps the mixer from ending.
struct Music {
    band: Band,
    wish: Wish,
    block: [f32; 256],
    taken: usize,
}

impl Iterator for Music {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.taken == 0 {
            self.band.fill(self.wish.get(), &mut self.block);
        }
        let sample = self.block[self.taken];
        self.taken = (self.taken + 1) % self.block.len();
        Some(sample)
    }
}

impl Source for Music {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        MONO
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// Where clips are put in, and what writes their sum and the music into each of the device's buffers.
pub(super) fn new(wish: Wish) -> (Mixer, impl FnMut(&mut [f32]) + Send + 'static) {
    let (input, sum) = mixer::mixer(MONO, RATE);
    input.add(Music { band: Band::default(), wish, block: [0.0; 256], taken: 0 });
    // The ceiling leaves room for the system's own resampling, and the knee begins above the
    // loudest single cue. With any attack time, the start of a knock would get through.
    let ceiling =
        LimitSettings::new().with_threshold(-1.0).with_knee_width(6.5).with_attack(Duration::ZERO);
    let mut sum = sum.limit(ceiling);
    (input, move |buffer: &mut [f32]| buffer.fill_with(|| sum.next().unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample.abs()).max_by(f32::total_cmp).unwrap()
    }

    /// Two seconds at full volume.
    fn record(cues: &[Cue]) -> Vec<f32> {
        let (mut clips, (mixer, mut fill)) = (Clips::default(), new(Wish::default()));
        let mut samples = vec![f32::NAN; 2 * sound::RATE as usize];
        // The device asks before there is anything to play.
        fill(&mut samples[..480]);
        cues.iter().for_each(|&cue| mixer.add(clips.of(cue)));
        samples.chunks_mut(480).for_each(fill);
        samples
    }

    #[test]
    fn a_cue_alone_is_heard_as_it_was_made() {
        for cue in Cue::all() {
            let (made, heard) = (sound::samples(cue), record(&[cue]));
            let errors = Vec::from_iter(made.iter().zip(heard).map(|(made, heard)| made - heard));
            assert!(peak(&errors) < 1e-6, "{cue:?} is off by {}", peak(&errors));
        }
    }

    #[test]
    fn the_music_is_heard_from_when_it_is_wished_for() {
        let (wish, mut samples) = (Wish::default(), vec![f32::NAN; sound::RATE as usize]);
        let (_mixer, mut fill) = new(wish.clone());
        fill(&mut samples);
        assert_eq!(peak(&samples), 0.0);
        wish.replace(Some((Mood::default(), 1.0)));
        fill(&mut samples);
        assert!(peak(&samples) > 0.05);
    }

    #[test]
    fn nothing_clips_even_if_everything_sounds_at_once() {
        for din in [Cue::all(), vec![Cue::Garbage; 100]] {
            let samples = record(&din);
            assert!((0.7..0.9).contains(&peak(&samples)), "{}", peak(&samples));
            assert_eq!(peak(&samples[samples.len() - 100..]), 0.0, "silence follows");
        }
    }
}
