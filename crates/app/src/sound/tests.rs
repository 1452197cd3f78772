//! The sounds as the device would get them.

use fourfive_gomoku::Side;

use super::{Clips, Cue, Mixer, RATE};

fn all_cues() -> Vec<Cue> {
    use Cue::*;
    let plain = [
        Shift,
        Turn,
        Hold,
        Lock,
        HardDrop,
        Spin,
        PerfectClear,
        Garbage,
        LevelUp,
        Tick,
        Go,
        Refusal,
        Win,
        Loss,
        Draw,
    ];
    [&plain[..], &[1, 2, 3, 4].map(Clear), &Side::BOTH.map(Stone)].concat()
}

/// Two seconds at full volume, in buffers of that length.
fn record(cues: &[Cue], buffer: usize) -> Vec<f32> {
    let (mut clips, mut mixer) = (Clips::default(), Mixer::new());
    cues.iter().for_each(|&cue| mixer.start(clips.of(cue), 1.0));
    let mut samples = vec![f32::NAN; 2 * RATE as usize];
    samples.chunks_mut(buffer).for_each(|buffer| mixer.fill(buffer));
    samples
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn each_cue_is_audible_unlike_the_others_and_has_no_click_at_either_end() {
    let (mut clips, mut heard) = (Clips::default(), Vec::new());
    for cue in all_cues() {
        let clip = clips.of(cue);
        assert!((0.04..0.6).contains(&peak(&clip)), "{cue:?} peaks at {}", peak(&clip));
        assert!(peak(&[clip[0], clip[clip.len() - 1]]) < 1e-4, "{cue:?}");
        assert!(!heard.contains(&clip), "{cue:?}");
        heard.push(clip);
    }
}

#[test]
fn nothing_clips_even_if_everything_sounds_at_once() {
    for din in [all_cues(), vec![Cue::Garbage; 100]] {
        let samples = record(&din, 480);
        assert!((0.7..0.901).contains(&peak(&samples)), "{}", peak(&samples));
        assert_eq!(peak(&samples[samples.len() - 100..]), 0.0, "silence follows");
    }
}

#[test]
fn the_size_of_the_buffer_changes_nothing() {
    let cues = [Cue::HardDrop, Cue::Clear(4), Cue::Win];
    assert_eq!(record(&cues, 7), record(&cues, 4096));
}
