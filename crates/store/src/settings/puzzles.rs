//! How far the player has got with the puzzles of one game.

use fourfive_common::{Label, Pick, Theme};
use serde::{Deserialize, Serialize};

use crate::Day;

/// The first results move a rating by up to the first figure, and late ones by up to the second.
const STEPS: [f32; 2] = [240.0, 32.0];
const RATINGS: [f32; 2] = [100.0, 3000.0];

/// How far the player has got with the puzzles of one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleRecord {
    /// By Elo, against the puzzles' own; 0 before the first.
    rating: u16,
    /// The puzzles that it rests on.
    pub tried: u32,
    /// The number of the last of them.
    last: u32,
    /// The most that were solved in one rush.
    pub best_rush: u16,
    /// The last day whose puzzle was solved.
    pub daily_solved: Day,
}

impl PuzzleRecord {
    /// There is none before the first puzzle.
    pub fn rating(self) -> Option<u16> {
        Some(self.rating).filter(|&rating| rating > 0)
    }

    /// The next puzzle of a player who is taken for `first_rating` until rated.
    pub fn next(self, theme: Option<Theme>, first_rating: u16) -> Pick {
        Pick::Near { rating: self.rating().unwrap_or(first_rating), theme, after: self.last }
    }

    /// Goes on past a puzzle, and leaves the rating as it is.
    pub fn pass(&mut self, label: Label) {
        self.last = label.number;
    }

    /// Notes the first try at a puzzle.
    pub fn rate(&mut self, label: Label, is_solved: bool, first_rating: u16) {
        let rating = f32::from(self.rating().unwrap_or(first_rating));
        let expected = 1.0 / (1.0 + 10f32.powf((f32::from(label.rating) - rating) / 400.0));
        let step = (STEPS[0] / (1.0 + self.tried as f32 / 4.0)).max(STEPS[1]);
        let rating = rating + step * (f32::from(is_solved) - expected);
        self.rating = rating.clamp(RATINGS[0], RATINGS[1]).round() as u16;
        self.tried = self.tried.saturating_add(1);
        self.pass(label);
    }

    /// The rating that rests on more, and the better of the rest.
    pub(super) fn merged(self, other: Self) -> Self {
        Self {
            best_rush: self.best_rush.max(other.best_rush),
            daily_solved: self.daily_solved.max(other.daily_solved),
            ..if other.tried > self.tried { other } else { self }
        }
    }
}

#[test]
fn the_rating_comes_to_where_half_the_puzzles_are_solved() {
    let mut record = PuzzleRecord::default();
    for _ in 0..40 {
        let Pick::Near { rating, .. } = record.next(None, 400) else { unreachable!() };
        record.rate(Label { number: 1, rating, theme: Theme::Vcf }, rating < 1200, 400);
    }
    assert!(record.rating().unwrap().abs_diff(1200) < 20, "{record:?}");
}
