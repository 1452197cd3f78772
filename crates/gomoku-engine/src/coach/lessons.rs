//! The course of Gomoku. Each step's words are `lesson-NAME` and `lesson-NAME-about`.

use super::Puzzle;

/// One step. Its place in [`LESSONS`] is stored, so new ones go at the end.
pub struct Lesson {
    /// For its words.
    pub name: &'static str,
    /// Whether one move that stops the other side's win will do. Otherwise it is played to the five.
    pub is_defence: bool,
    board: &'static str,
}

impl Lesson {
    /// Its position.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle::from_text(self.board).expect("a test plays every step")
    }
}

const fn win(name: &'static str, board: &'static str) -> Lesson {
    Lesson { name, is_defence: false, board }
}

const fn defend(name: &'static str, board: &'static str) -> Lesson {
    Lesson { name, is_defence: true, board }
}

/// In order.
#[rustfmt::skip]
pub static LESSONS: [Lesson; 30] = [
    win("five",              "1 freestyle 15 black f8g8h8i8 e8g9h9h7"),
    win("gap",               "1 freestyle 15 black f6g7i9j10 g6h7i8e5"),
    defend("block-four",     "1 freestyle 15 black e8g9h7h10 f8g8h8i8"),
    win("open-four",         "2 freestyle 15 black g8h8i8 g9h7j10"),
    defend("block-three",    "1 freestyle 15 black h9g7j6 g8h8i8"),
    win("double-three",      "3 freestyle 15 black f8g8h9h10 g9f7i11j7"),
    win("four-three",        "3 freestyle 15 black e8f8g8h9h10 d8g9f7i11j7"),
    win("forbidden",         "2 renju 15 white c3f8g8h9h10 d4e5f6k5"),

    win("split-three",       "2 freestyle 15 black f8g8i8 g9h7j10"),
    win("double-four",       "2 freestyle 15 black e8f8g8h9h10h11 d8h12g9f7i11j7"),
    win("one-line",          "2 freestyle 15 black e8g8i8k8 g9h7j10f6"),
    win("split-fork",        "3 freestyle 15 black e8g8h9h11 f9g6j10i7"),
    win("cross",             "3 freestyle 15 black f6g7i7j6 g6i6h7k9"),
    win("hidden",            "3 freestyle 15 black d8e8f8i9j10 c8g9h6k8e10"),
    win("vcf",               "4 freestyle 15 black b5b8c7c11d8e5e8g11 b11d5d6d11e7e11f8f11"),
    win("long-vcf",          "6 freestyle 15 black h7h9i7i8i10j9j11k8l8l12 g6i6i9j7j8j10j12k9k12l7"),
    win("vct",               "4 freestyle 15 black c7c9d8d10i14 b8d7e7f9h14"),
    win("long-vct",          "6 freestyle 15 black h10i9i10i11j8k9k14 i7i12j10j11k7k12l11"),

    defend("block-diagonal", "1 freestyle 15 black h7g9k8 g7h8i9"),
    defend("block-split",    "1 freestyle 15 black g9h7j10 f8g8i8"),
    defend("block-gap",      "1 freestyle 15 black g9h7i10f6 e8f8h8i8"),
    defend("stop-threes",    "1 freestyle 15 black g9f7i11j7 f8g8h9h10"),
    defend("stop-four-three", "1 freestyle 15 black d8g9f7i11j7 e8f8g8h9h10"),
    defend("right-end",      "1 freestyle 15 black g8g9h10i7 f8f9f10h11"),
    win("race",              "3 freestyle 15 black e8f8g8h9h10 d8c11d11e11k5"),

    win("exactly-five",      "1 standard 15 black d8e8f8h8i8c3c4c5c6 c2g9h7e10k9j5f12l7f4"),
    win("five-first",        "1 renju 15 black d8e8f8g8h9h10i9j10 c8g9f7i11k7e10l9g5"),
    win("trap-fours",        "2 renju 15 white c3e8f8g8h9h10h11 d4e5f6d8h12k5"),
    win("trap-six",          "2 renju 15 white h3e8f8g8i8j8g5j6 h4h5h6d8k8c12m12"),
    win("long-trap",         "3 renju 15 white k3k5l6m2m6n3 j4l4n4n5n6"),
];

#[test]
fn each_step_is_won_in_its_number_of_moves_or_can_be_held_and_a_corner_fails_it() {
    use super::shapes::with_stone;
    use crate::{Engine, Limits};
    let (mut engine, limits) = (Engine::new(4 << 20), Limits::nodes(100_000));
    for lesson in &LESSONS {
        let (Puzzle { position, moves }, name) = (lesson.puzzle(), lesson.name);
        let after = |point| with_stone(&position, position.turn(), point).unwrap();
        let corner = fourfive_gomoku::Point::from_name("o15").unwrap();
        let idle = engine.evaluation(&after(corner), &limits).score;
        if lesson.is_defence {
            let best = engine.evaluation(&position, &limits).best.unwrap();
            assert!(
                idle.is_win() && !engine.evaluation(&after(best), &limits).score.is_win(),
                "{name}"
            );
        } else {
            let win = engine.solution(&position, &Default::default());
            assert_eq!(win.map(|win| win.moves()), Some(moves), "{name}");
            assert!(moves == 1 || !idle.is_loss(), "{name}");
        }
    }
}
