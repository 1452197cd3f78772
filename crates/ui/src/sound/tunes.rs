//! The three pieces of music, in numbered notation (jianpu).
//!
//! A digit is a degree of C major, `'` and `,` shift it by an octave, and `.` lets the last note ring.
//! Each sign is a quaver, and a bar has eight.

/// Which piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tune {
    /// Gentle, for everything between games.
    #[default]
    Menu,
    /// Driving, in A minor.
    Blocks,
    /// Slow and pentatonic, like a zither.
    Gomoku,
}

pub(super) struct Score {
    pub(super) beats_a_minute: f32,
    pub(super) melody: &'static str,
    /// The degree of each bar's root.
    pub(super) roots: [u8; 16],
    /// For each quaver, the scale steps above the root that the accompaniment plays, as a digit.
    pub(super) figure: &'static [u8; 8],
}

impl Tune {
    pub(super) fn score(self) -> Score {
        match self {
            Self::Menu => Score {
                beats_a_minute: 76.0,
                melody: "3 . 5 . 1' . 7 5   6 . . 3 5 . . .   4 . 6 . 1' . 6 4   5 . . 2 . . . . \
                         3 . 5 . 1' . 2' 3'   7 . . 5 3 . . .   6 . 1' 6 4 . 3 4   2 . . . 5 . . . \
                         1' . 7 6 3 . . 6   7 . 5 . 3 . . .   6 . 4 6 1' . 2' .   3' . . 1' 5 . . . \
                         4 . 6 . 2' . 1' 6   7 . 5 . 2 . 3 4   3 . . 5 1 . . .   . . . . . . . .",
                roots: [1, 6, 4, 5, 1, 3, 4, 5, 6, 3, 4, 1, 2, 5, 1, 1],
                figure: b"0.4.7.2.",
            },
            Self::Blocks => Score {
                beats_a_minute: 118.0,
                melody: "6 . 3 6 . 7 1' .   6 . 4 . 1' . 6 .   5 . 3 5 . 1' 3' .   2' . 7 . 5 . . . \
                         6 . 3 6 . 7 1' 3'   4' . 3' 1' . 6 . .   2' . 6 2' . 4' 3' 2'   3' . 7 . 3 . . . \
                         1' 1' . 6 4 . 6 .   2' 2' . 7 5 . 7 .   3' . 2' 1' . 7 6 .   3 . 6 . 1' . . . \
                         2' . 4' . 3' 2' 6 .   1' . 6 . 4 6 1' .   7 . 5 7 . 2' 7 5   6 . . . . . 3 5",
                roots: [6, 4, 1, 5, 6, 4, 2, 3, 4, 5, 6, 6, 2, 4, 5, 6],
                figure: b"04740472",
            },
            Self::Gomoku => Score {
                beats_a_minute: 58.0,
                melody: "6, . 3 . . . 2 3   5 . . . 3 . . .   2 . 1 2 . . 6, .   . . . . . . 5, 6, \
                         1 . . 3 5 . 6 .   5 . . 3 2 . . .   3 . 2 1 . 6, . .   . . . . . . . . \
                         6 . . . 1' . 6 5   3 . . . 5 . . .   6 . 5 3 2 . . 3   2 . . . . . . . \
                         1 . 2 . 3 . 5 .   2 . . 1 5, . . .   6, . 1 . 6, . . .   . . . . . . . .",
                roots: [6, 1, 2, 6, 1, 5, 6, 6, 6, 1, 2, 5, 1, 5, 6, 6],
                figure: b"0..4....",
            },
        }
    }
}

/// In semitones above middle C. Step 0 is that C.
pub(super) fn semitones(step: i32) -> i32 {
    [0, 2, 4, 5, 7, 9, 11][step.rem_euclid(7) as usize] + 12 * step.div_euclid(7)
}

/// The step of one sign of a melody, unless it is no note.
pub(super) fn step_of(sign: &str) -> Option<i32> {
    let degree = sign.chars().next()?.to_digit(8)? as i32;
    Some(degree - 1 + 7 * (i32::from(sign.ends_with('\'')) - i32::from(sign.ends_with(','))))
}
