//! Plays the music as it goes, so that it can follow the game within a beat. It allocates nothing,
//! since a sound device's own thread may run it.

use std::f32::consts::TAU;

use super::RATE;
use super::tunes::{Tune, semitones, step_of};

const VOICES: usize = 24;
const HERTZ_OF_MIDDLE_C: f32 = 261.63;
/// The volume takes this long from nothing to full.
const FADE_SECONDS: f32 = 0.25;
const ATTACK_SECONDS: f32 = 0.004;
const INAUDIBLE: f32 = 1e-4;

/// What the music is to be like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mood {
    /// What is played.
    pub tune: Tune,
    /// From 0 to 2. Each step is quicker, and has more beats.
    pub danger: u8,
}

/// One dying sine wave, as a point that spirals inwards. That takes no call to `sin`.
#[derive(Clone, Copy, Default)]
struct Voice {
    point: [f32; 2],
    turn: [f32; 2],
    age: f32,
}

/// The state of the music.
#[derive(Default)]
pub struct Band {
    voices: [Voice; VOICES],
    tune: Tune,
    quaver: usize,
    samples_to_next: usize,
    gain: f32,
}

impl Band {
    /// Writes the next samples. `wish` has the gain too. With none, the music fades out.
    pub fn fill(&mut self, wish: Option<(Mood, f32)>, mut output: &mut [f32]) {
        while !output.is_empty() {
            if self.samples_to_next == 0 {
                self.samples_to_next =
                    wish.map_or(output.len(), |(mood, _)| self.play_quaver(mood));
            }
            let now;
            (now, output) = output.split_at_mut(self.samples_to_next.min(output.len()));
            self.samples_to_next -= now.len();
            self.mix(now, wish.map_or(0.0, |(_, gain)| gain));
        }
    }

    /// Whether it has faded out.
    pub fn is_silent(&self) -> bool {
        self.gain == 0.0
    }

    fn mix(&mut self, output: &mut [f32], gain: f32) {
        let (attack, fade) =
            (1.0 / (ATTACK_SECONDS * RATE as f32), 1.0 / (FADE_SECONDS * RATE as f32));
        output.fill(0.0);
        for voice in self.voices.iter_mut().filter(|voice| voice.loudness() > INAUDIBLE) {
            let Voice { point: [mut x, mut y], turn: [cos, sin], mut age } = *voice;
            for sample in &mut *output {
                (x, y, age) = (x * cos - y * sin, x * sin + y * cos, (age + attack).min(1.0));
                *sample += y * age;
            }
            (voice.point, voice.age) = ([x, y], age);
        }
        for sample in output {
            self.gain += (gain - self.gain).clamp(-fade, fade);
            *sample *= self.gain;
        }
    }

    /// Strikes its notes, and says how many samples it lasts.
    fn play_quaver(&mut self, Mood { tune, danger }: Mood) -> usize {
        if std::mem::replace(&mut self.tune, tune) != tune {
            self.quaver = 0;
        }
        let (score, beat) = (tune.score(), self.quaver % 8);
        let root = i32::from(score.roots[self.quaver / 8] - 1);
        // A root above F goes down, so that the bass keeps to one octave.
        let root = if root > 3 { root - 7 } else { root };
        let (is_driving, ring) =
            (tune == Tune::Blocks, if tune == Tune::Blocks { 0.16 } else { 0.55 });
        if let Some(step) = score.melody.split_whitespace().nth(self.quaver).and_then(step_of) {
            self.strike(
                step + 7 * i32::from(tune == Tune::Gomoku),
                &[0.13, 0.04, 0.02],
                1.3 * ring,
            );
        }
        if let Some(above) = char::from(score.figure[beat]).to_digit(10) {
            self.strike(root + above as i32 - 7 * i32::from(!is_driving), &[0.055, 0.018], ring);
        }
        let pulse = (8 >> u32::from(danger.min(2) + u8::from(is_driving))) as usize;
        if beat % pulse == 0 {
            self.strike(root - 7, &[0.11, 0.04], 0.11 * pulse as f32);
        }
        // A tick off the beat, and at the worst a drum on it.
        if danger > 0 && beat % 2 == 1 {
            [5274.0, 7459.0].into_iter().for_each(|hertz| self.sound(hertz, 0.02, 0.018));
        } else if danger > 1 {
            self.sound(73.0, 0.16, 0.05);
        }
        self.quaver = (self.quaver + 1) % (8 * score.roots.len());
        let beats_a_minute = score.beats_a_minute * (1.0 + 0.12 * f32::from(danger));
        (30.0 * RATE as f32 / beats_a_minute) as usize
    }

    /// A note with the `levels` of its harmonics, of which the higher die sooner.
    fn strike(&mut self, step: i32, levels: &[f32], seconds: f32) {
        let hertz = HERTZ_OF_MIDDLE_C * (semitones(step) as f32 / 12.0).exp2();
        for (harmonic, &level) in (1u8..).map(f32::from).zip(levels) {
            self.sound(hertz * harmonic, level, seconds / harmonic);
        }
    }

    /// It takes the faintest voice, and dies to a third in `seconds`.
    fn sound(&mut self, hertz: f32, level: f32, seconds: f32) {
        let ((sin, cos), keep) =
            ((TAU * hertz / RATE as f32).sin_cos(), (-1.0 / (seconds * RATE as f32)).exp());
        let faintest = self.voices.iter_mut().min_by(|a, b| a.loudness().total_cmp(&b.loudness()));
        if let Some(voice) = faintest {
            *voice = Voice { point: [level, 0.0], turn: [cos * keep, sin * keep], age: 0.0 };
        }
    }
}

impl Voice {
    fn loudness(&self) -> f32 {
        self.point[0].hypot(self.point[1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TUNES: [Tune; 3] = [Tune::Menu, Tune::Blocks, Tune::Gomoku];

    fn play(band: &mut Band, wish: Option<(Mood, f32)>, seconds: usize) -> Vec<f32> {
        let mut samples = vec![f32::NAN; seconds * RATE as usize];
        samples.chunks_mut(700).for_each(|chunk| band.fill(wish, chunk));
        samples
    }

    #[test]
    fn every_melody_fills_its_bars() {
        for tune in TUNES {
            let signs = Vec::from_iter(tune.score().melody.split_whitespace());
            assert_eq!(signs.len(), 8 * 16, "{tune:?}");
            assert!(signs.iter().all(|&sign| sign == "." || step_of(sign).is_some()));
        }
    }

    #[test]
    fn danger_makes_each_tune_quicker_and_none_clips_or_clicks() {
        for tune in TUNES {
            let reached = [0, 1, 2].map(|danger| {
                let mut band = Band::default();
                let samples = play(&mut band, Some((Mood { tune, danger }, 1.0)), 8);
                let peak = samples.iter().fold(0.0, |peak, it| it.abs().max(peak));
                assert!((0.1..0.7).contains(&peak), "{tune:?} peaks at {peak}");
                assert!(samples.array_windows().all(|[a, b]| (a - b).abs() < 0.1));
                band.quaver
            });
            assert!(reached.is_sorted_by(|a, b| a < b), "{reached:?}");
        }
    }

    #[test]
    fn it_fades_out_when_it_is_no_longer_wanted() {
        let mut band = Band::default();
        play(&mut band, Some((Mood::default(), 1.0)), 1);
        let samples = play(&mut band, None, 1);
        assert!(samples[..100].iter().any(|&it| it != 0.0) && band.is_silent());
        assert!(samples[RATE as usize / 2..].iter().all(|&it| it == 0.0));
    }
}
