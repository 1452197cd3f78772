//! The notes of each cue. The tunes keep to C major, so that any two can sound together, and what
//! is heard most often is shortest and quietest.

use fourfive_gomoku::Side;

use super::Cue;
use super::synth::{Note, Timbre};

// In semitones above the C an octave over middle C.
const C: i8 = 0;
const D: i8 = 2;
const E: i8 = 4;
const F: i8 = 5;
const G: i8 = 7;
const A: i8 = 9;
const OCTAVE: i8 = 12;
const HERTZ_OF_C: f32 = 523.25;

pub(super) fn notes(cue: Cue) -> Vec<Note> {
    let knock =
        |hertz, lasts, level| Note { timbre: Timbre::Knock, hertz, begins: 0.0, lasts, level };
    let thud = |hertz, lasts, level| Note { timbre: Timbre::Thud, ..knock(hertz, lasts, level) };
    match cue {
        Cue::Shift => vec![knock(900.0, 0.025, 0.09)],
        Cue::Turn => vec![knock(1400.0, 0.045, 0.12)],
        Cue::Hold => tune(&[G - OCTAVE, D], 0.035, 0.1, 0.13),
        Cue::Lock => vec![knock(420.0, 0.06, 0.17)],
        Cue::HardDrop => vec![thud(190.0, 0.13, 0.28)],
        Cue::Clear(rows) => {
            let chord = [C, E, G, C + OCTAVE, E + OCTAVE];
            let rows = usize::from(rows.min(4));
            tune(&chord[..=rows], 0.045, 0.22 + 0.06 * rows as f32, 0.2)
        }
        Cue::Combo(length) => {
            tune(&[super::tunes::semitones(i32::from(length) + 3) as i8], 0.0, 0.26, 0.2)
        }
        Cue::Spin => tune(&[A + OCTAVE, G + OCTAVE, A + OCTAVE], 0.04, 0.18, 0.11),
        Cue::PerfectClear => {
            let run = [C, D, E, G, A, C + OCTAVE].map(|pitch| pitch + OCTAVE);
            tune(&run, 0.07, 0.55, 0.13)
        }
        Cue::Garbage => vec![thud(120.0, 0.28, 0.3), knock(210.0, 0.12, 0.14)],
        Cue::LevelUp => tune(&[G, C + OCTAVE, G + OCTAVE], 0.09, 0.35, 0.14),
        Cue::Tick => tune(&[G], 0.0, 0.13, 0.22),
        Cue::Go => tune(&[C + OCTAVE], 0.0, 0.4, 0.27),
        // The stone, and the board under it. The ear can tell whose move it was.
        Cue::Stone(side) => {
            let hertz = if side == Side::Black { 1650.0 } else { 1950.0 };
            vec![knock(hertz, 0.05, 0.34), knock(hertz / 4.6, 0.1, 0.2)]
        }
        Cue::Refusal => tune(&[E - OCTAVE, C - OCTAVE], 0.075, 0.13, 0.24),
        Cue::Win => tune(&[C, E, G, C + OCTAVE, G, C + OCTAVE], 0.1, 0.6, 0.2),
        Cue::Loss => tune(&[A, F, E, D].map(|pitch| pitch - OCTAVE), 0.15, 0.6, 0.24),
        Cue::Draw => tune(&[G, D, G], 0.14, 0.45, 0.2),
    }
}

/// Chimes that follow each other by `gap` seconds.
fn tune(pitches: &[i8], gap: f32, lasts: f32, level: f32) -> Vec<Note> {
    let note = |(index, &pitch): (usize, &i8)| Note {
        timbre: Timbre::Chime,
        hertz: HERTZ_OF_C * (f32::from(pitch) / f32::from(OCTAVE)).exp2(),
        begins: gap * index as f32,
        lasts,
        level,
    };
    pitches.iter().enumerate().map(note).collect()
}
