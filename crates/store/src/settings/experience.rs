//! The one question of the first start, and what each answer sets.

use fourfive_blocks::{Agent, Level};

use super::{Bounded, HandlingSettings, Settings};

/// How well the player knows such games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experience {
    /// Not at all.
    New,
    /// They have played now and then.
    Casual,
    /// They play to win.
    Strong,
}

impl Experience {
    /// Each, with its name.
    pub const ALL: [(Self, &str); 3] =
        [(Self::New, "new"), (Self::Casual, "casual"), (Self::Strong, "strong")];
}

impl Settings {
    /// Takes the answer, or none if the question was skipped. A handling of the player's own stays.
    pub fn welcome(&mut self, answer: Option<Experience>) {
        self.welcomed = true;
        let usual = HandlingSettings::default();
        let handling = |das, arr, soft_drop| HandlingSettings {
            das_ms: Bounded::clamped(das),
            arr_ms: Bounded::clamped(arr),
            soft_drop_factor: Bounded::clamped(soft_drop),
            ..usual
        };
        let (gomoku, blocks, puzzle_grade, handling) = match answer {
            None => return,
            Some(Experience::New) => (1, 1, 1, handling(200, 50, 10)),
            Some(Experience::Casual) => (3, 2, 2, usual),
            Some(Experience::Strong) => (5, 4, 4, handling(117, 17, 40)),
        };
        self.gomoku.set_level(Level::ALL[gomoku - 1]);
        self.blocks.versus_players = [Agent::Person, Agent::Computer(Level::ALL[blocks - 1])];
        if self.learning.puzzles_tried == [0; 5] {
            self.learning.puzzle_grade = Bounded::clamped(puzzle_grade);
        }
        if self.blocks.handling == usual {
            self.blocks.handling = handling;
        }
    }
}
