//! The sounds as they are made.

use super::{Cue, samples};

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn each_cue_is_audible_unlike_the_others_and_has_no_click_at_either_end() {
    let mut heard = Vec::new();
    for cue in Cue::all() {
        let clip = samples(cue);
        assert!((0.04..0.6).contains(&peak(&clip)), "{cue:?} peaks at {}", peak(&clip));
        assert!(peak(&[clip[0], clip[clip.len() - 1]]) < 1e-4, "{cue:?}");
        assert!(!heard.contains(&clip), "{cue:?}");
        heard.push(clip);
    }
}
