//! How far the player has got with the lessons and the puzzles.

use fourfive_common::Habit;
use fourfive_gomoku_engine::Puzzle;
use serde::{Deserialize, Serialize};

use super::{Bounded, PuzzleRecord};
use crate::{Day, GameKind};

const MOST_MISSED_WINS: usize = 50;

/// How far the player has got with the lessons and the puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Learning {
    /// The step of the Blocks lesson to open next, from 0.
    pub blocks_step: Bounded<0, 99>,
    /// The same for Gomoku.
    pub gomoku_step: Bounded<0, 99>,
    /// The steps of the Blocks lesson that have been done.
    blocks_done: Vec<u8>,
    /// The same for Gomoku.
    gomoku_done: Vec<u8>,
    /// Where a puzzle rating starts.
    pub puzzle_grade: Bounded<1, 5>,
    /// The puzzles solved in a row at that grade or, if negative, failed. It shifts that start.
    pub puzzle_run: i8,
    /// How many Gomoku puzzles of each grade have been tried.
    pub puzzles_tried: [u32; Puzzle::GRADES as usize],
    /// How many were solved at the first try.
    pub puzzles_solved: u32,
    /// The player's own missed wins, as puzzles in text, in the order in which they come back.
    pub missed_wins: Vec<String>,
    /// Whether the last puzzle was one of those. They take turns with the others.
    pub last_was_own: bool,
    /// The rating and the records at the puzzles of Blocks.
    blocks_puzzles: PuzzleRecord,
    /// The same for Gomoku.
    gomoku_puzzles: PuzzleRecord,
    /// The last day whose Sprint was finished, and its best milliseconds.
    daily_sprint: (Day, u32),
    /// The habits whose drills have been begun.
    drills: Vec<Drilled>,
}

/// A habit as it stood when its drill was begun.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(String, i64, u32, u32)", into = "(String, i64, u32, u32)")]
pub struct Drilled {
    /// Its [name](Habit::name).
    pub habit: String,
    /// When, since 1970.
    pub at_ms: i64,
    /// How often it had shown.
    pub lapses: u32,
    /// And how often it could have.
    pub occasions: u32,
}

impl From<(String, i64, u32, u32)> for Drilled {
    fn from((habit, at_ms, lapses, occasions): (String, i64, u32, u32)) -> Self {
        Self { habit, at_ms, lapses, occasions }
    }
}

impl From<Drilled> for (String, i64, u32, u32) {
    fn from(it: Drilled) -> Self {
        (it.habit, it.at_ms, it.lapses, it.occasions)
    }
}

impl Learning {
    /// Those at the puzzles of `game`.
    pub fn puzzles(&self, game: GameKind) -> PuzzleRecord {
        if game == GameKind::Blocks { self.blocks_puzzles } else { self.gomoku_puzzles }
    }

    /// The same, to change.
    pub fn puzzles_mut(&mut self, game: GameKind) -> &mut PuzzleRecord {
        if game == GameKind::Blocks { &mut self.blocks_puzzles } else { &mut self.gomoku_puzzles }
    }

    /// What a player is taken for before their first rated puzzle.
    pub fn first_puzzle_rating(&self) -> u16 {
        let run = 50 * i16::from(self.puzzle_run.clamp(-2, 2));
        (100 + 300 * self.puzzle_grade.get()).saturating_add_signed(run)
    }

    /// The step at which the lesson of `game` opens.
    pub fn step(&self, game: GameKind) -> usize {
        if game == GameKind::Blocks { self.blocks_step } else { self.gomoku_step }.get().into()
    }

    /// Changes it.
    pub fn set_step(&mut self, game: GameKind, step: usize) {
        let own =
            if game == GameKind::Blocks { &mut self.blocks_step } else { &mut self.gomoku_step };
        *own = Bounded::clamped(step as u16);
    }

    /// The steps that have been done.
    pub fn steps_done(&self, game: GameKind) -> &[u8] {
        if game == GameKind::Blocks { &self.blocks_done } else { &self.gomoku_done }
    }

    /// Adds one.
    pub fn note_step_done(&mut self, game: GameKind, step: u8) {
        let own =
            if game == GameKind::Blocks { &mut self.blocks_done } else { &mut self.gomoku_done };
        own.extend((!own.contains(&step)).then_some(step));
    }

    /// The best milliseconds at the Sprint of `day`.
    pub fn daily_sprint(&self, day: Day) -> Option<u32> {
        Some(self.daily_sprint.1).filter(|&millis| self.daily_sprint.0 == day && millis > 0)
    }

    /// Keeps a time at it, if that is the best of the latest day.
    pub fn note_daily_sprint(&mut self, day: Day, millis: u32) {
        if day >= self.daily_sprint.0 && self.daily_sprint(day).is_none_or(|best| millis < best) {
            self.daily_sprint = (day, millis);
        }
    }

    /// How `habit` stood, if its drill has been begun.
    pub fn drilled(&self, habit: Habit) -> Option<&Drilled> {
        self.drills.iter().find(|it| it.habit == habit.name())
    }

    /// Only the first time counts, or more practice would put the verdict off.
    pub fn note_drill(&mut self, drilled: Drilled) {
        if self.drills.iter().all(|it| it.habit != drilled.habit) {
            self.drills.push(drilled);
        }
    }

    /// One of the player's own missed wins, if it is their turn.
    pub fn own_puzzle(&self) -> Option<Puzzle> {
        self.missed_wins
            .iter()
            .find_map(|text| Puzzle::from_text(text))
            .filter(|_| !self.last_was_own)
    }

    /// Counts the first try at a Gomoku puzzle. One of the player's own comes back until it is solved.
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
        for side in [&self, other] {
            for &game in GameKind::ALL {
                *merged.puzzles_mut(game) = merged.puzzles(game).merged(side.puzzles(game));
                side.steps_done(game).iter().for_each(|&step| merged.note_step_done(game, step));
            }
            merged.note_daily_sprint(side.daily_sprint.0, side.daily_sprint.1);
            side.drills.iter().for_each(|drilled| merged.note_drill(drilled.clone()));
        }
        merged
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
            blocks_done: Vec::new(),
            gomoku_done: Vec::new(),
            blocks_puzzles: PuzzleRecord::default(),
            gomoku_puzzles: PuzzleRecord::default(),
            daily_sprint: Default::default(),
            drills: Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn play(learning: &mut Learning, is_solved: bool) -> bool {
        let own = learning.own_puzzle();
        let other = Puzzle::from_text("1 freestyle 15 black h8i8j8k8 a1").unwrap();
        learning.record(own.as_ref().unwrap_or(&other), own.is_some(), is_solved);
        own.is_some()
    }

    #[test]
    fn a_merge_keeps_the_progress_of_both() {
        let (mut ours, mut theirs) = (Learning::default(), Learning::default());
        ours.note_step_done(GameKind::Blocks, 3);
        theirs.note_step_done(GameKind::Blocks, 4);
        ours.note_daily_sprint(Day(9), 50_000);
        theirs.note_daily_sprint(Day(9), 60_000);
        theirs.puzzles_mut(GameKind::Gomoku).best_rush = 12;
        let merged = ours.merged(&theirs);
        assert_eq!(merged.steps_done(GameKind::Blocks), [3, 4]);
        assert_eq!(
            (merged.daily_sprint(Day(9)), merged.daily_sprint(Day(10))),
            (Some(50_000), None)
        );
        assert_eq!(merged.puzzles(GameKind::Gomoku).best_rush, 12);
    }

    #[test]
    fn a_missed_win_takes_turns_with_the_others_until_it_is_solved() {
        let mut learning = Learning::default();
        let own = Puzzle::from_text("1 freestyle 19 white a1 h8i8j8k8").unwrap();
        (0..2).for_each(|_| learning.add_missed_win(&own));
        let were_own =
            [false, true, true, true, true].map(|is_solved| play(&mut learning, is_solved));
        assert_eq!(were_own, [true, false, true, false, false]);
    }
}
