//! How far the player has got with the lessons and the puzzles.

use fourfive_gomoku_engine::Puzzle;
use serde::{Deserialize, Serialize};

use super::Bounded;

/// So many puzzles solved in a row raise the grade, and so many failed lower it.
const RUN_TO_RISE: i8 = 3;
const RUN_TO_FALL: i8 = -2;
const MOST_MISSED_WINS: usize = 50;

/// How far the player has got with the lessons and the puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learning {
    /// The step of the Blocks lesson to open next, from 0.
    pub blocks_step: Bounded<0, 99>,
    /// The same for Gomoku.
    pub gomoku_step: Bounded<0, 99>,
    /// The grade of the next puzzle.
    pub puzzle_grade: Bounded<1, 5>,
    /// The puzzles solved in a row at that grade or, if negative, failed.
    pub puzzle_run: i8,
    /// How many of each grade have been tried.
    pub puzzles_tried: [u32; Puzzle::GRADES as usize],
    /// How many were solved at the first try.
    pub puzzles_solved: u32,
    /// The player's own missed wins, as puzzles in text, in the order in which they come back.
    pub missed_wins: Vec<String>,
    /// Whether the last puzzle was one of those. They take turns with the others.
    pub last_was_own: bool,
}

impl Learning {
    /// The puzzle to set now, and whether it is from the player's own games.
    pub fn next_puzzle(&self) -> Option<(Puzzle, bool)> {
        let own = self
            .missed_wins
            .iter()
            .find_map(|text| Puzzle::from_text(text))
            .filter(|_| !self.last_was_own);
        own.map(|puzzle| (puzzle, true)).or_else(|| {
            let grade = self.puzzle_grade.get() as u8;
            let graded =
                Vec::from_iter(Puzzle::built_in().filter(|puzzle| puzzle.grade() == grade));
            let tried = self.puzzles_tried[usize::from(grade) - 1] as usize;
            Some((graded[tried.checked_rem(graded.len())?].clone(), false))
        })
    }

    /// Notes the first try at a puzzle. One of the player's own comes back until it is solved.
    pub fn record(&mut self, puzzle: &Puzzle, is_own: bool, is_solved: bool) {
        self.puzzles_solved = self.puzzles_solved.saturating_add(is_solved.into());
        self.last_was_own = is_own;
        if is_own {
            self.missed_wins.retain(|text| Puzzle::from_text(text).as_ref() != Some(puzzle));
            self.missed_wins.extend((!is_solved).then(|| puzzle.to_string()));
            return;
        }
        let tried = &mut self.puzzles_tried[usize::from(puzzle.grade()) - 1];
        *tried = tried.wrapping_add(1);
        let run = if is_solved {
            self.puzzle_run.max(0).saturating_add(1)
        } else {
            self.puzzle_run.min(0).saturating_sub(1)
        };
        let grade =
            self.puzzle_grade.get() + u16::from(run >= RUN_TO_RISE) - u16::from(run <= RUN_TO_FALL);
        self.puzzle_run = if (RUN_TO_FALL + 1..RUN_TO_RISE).contains(&run) { run } else { 0 };
        self.puzzle_grade = Bounded::clamped(grade);
    }

    /// The further of each, and the missed wins of both.
    pub(super) fn merged(self, other: &Self) -> Self {
        let tried = |it: &Self| it.puzzles_tried.iter().map(|&count| u64::from(count)).sum::<u64>();
        let is_behind = tried(other) > tried(&self) || self == Self::default();
        let mut merged = if is_behind { other } else { &self }.clone();
        let further = |a: Bounded<0, 99>, b: Bounded<0, 99>| Bounded::clamped(a.get().max(b.get()));
        merged.blocks_step = further(self.blocks_step, other.blocks_step);
        merged.gomoku_step = further(self.gomoku_step, other.gomoku_step);
        let new = other.missed_wins.iter().filter(|win| !self.missed_wins.contains(win));
        merged.missed_wins =
            self.missed_wins.iter().chain(new).take(MOST_MISSED_WINS).cloned().collect();
        merged
    }

    /// Makes the next puzzle one of `grade`, and not one of the player's own.
    pub fn choose_grade(&mut self, grade: u8) {
        (self.puzzle_grade, self.puzzle_run) = (Bounded::clamped(grade.into()), 0);
        self.last_was_own = true;
    }

    /// Keeps a win that the player missed, in place of the oldest if there are many.
    pub fn add_missed_win(&mut self, puzzle: &Puzzle) {
        let text = puzzle.to_string();
        if !self.missed_wins.contains(&text) {
            self.missed_wins.push(text);
            self.missed_wins.drain(..self.missed_wins.len().saturating_sub(MOST_MISSED_WINS));
        }
    }
}

impl Default for Learning {
    fn default() -> Self {
        Self {
            blocks_step: Bounded::clamped(0),
            gomoku_step: Bounded::clamped(0),
            puzzle_grade: Bounded::clamped(1),
            puzzle_run: 0,
            puzzles_tried: Default::default(),
            puzzles_solved: 0,
            missed_wins: Vec::new(),
            last_was_own: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(learning: &mut Learning, is_solved: bool) -> (Puzzle, bool) {
        let (puzzle, is_own) = learning.next_puzzle().unwrap();
        learning.record(&puzzle, is_own, is_solved);
        (puzzle, is_own)
    }

    #[test]
    fn the_grade_follows_the_results() {
        let mut learning = Learning::default();
        let results = "-- +++ +-+++ -- +".chars().filter(|&mark| mark != ' ');
        let grades = String::from_iter(
            results.map(|mark| play(&mut learning, mark == '+').0.grade().to_string()),
        );
        assert_eq!(grades, "11 111 22222 33 2".replace(' ', ""));
    }

    #[test]
    fn a_missed_win_takes_turns_with_the_others_until_it_is_solved() {
        let mut learning = Learning::default();
        let own = Puzzle::from_text("1 freestyle 19 white a1 h8i8j8k8").unwrap();
        (0..2).for_each(|_| learning.add_missed_win(&own));
        let were_own =
            [false, true, true, true, true].map(|is_solved| play(&mut learning, is_solved).1);
        assert_eq!(were_own, [true, false, true, false, false]);
    }
}
