//! The Gomoku lesson. Each step's words are `lesson-NAME` and `lesson-NAME-about`.

use fourfive_gomoku_engine::Puzzle;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    /// Win by force, right through to the five.
    Win,
    /// Make one move after which the other side cannot.
    Defend,
}

pub(super) struct Step {
    pub(super) name: &'static str,
    pub(super) goal: Goal,
    /// As a puzzle is written.
    board: &'static str,
}

impl Step {
    pub(super) fn puzzle(&self) -> Puzzle {
        Puzzle::from_text(self.board).expect("a test plays every step")
    }
}

#[rustfmt::skip]
pub(super) const STEPS: [Step; 8] = [
    Step { name: "five",         goal: Goal::Win,    board: "1 freestyle 15 black f8g8h8i8 e8g9h9h7" },
    Step { name: "gap",          goal: Goal::Win,    board: "1 freestyle 15 black f6g7i9j10 g6h7i8e5" },
    Step { name: "block-four",   goal: Goal::Defend, board: "1 freestyle 15 black e8g9h7h10 f8g8h8i8" },
    Step { name: "open-four",    goal: Goal::Win,    board: "2 freestyle 15 black g8h8i8 g9h7j10" },
    Step { name: "block-three",  goal: Goal::Defend, board: "1 freestyle 15 black h9g7j6 g8h8i8" },
    Step { name: "double-three", goal: Goal::Win,    board: "3 freestyle 15 black f8g8h9h10 g9f7i11j7" },
    Step { name: "four-three",   goal: Goal::Win,    board: "3 freestyle 15 black e8f8g8h9h10 d8g9f7i11j7" },
    Step { name: "forbidden",    goal: Goal::Win,    board: "2 renju 15 white c3f8g8h9h10 d4e5f6k5" },
];
