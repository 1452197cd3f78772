//! The ways in which one puzzle follows another, in either game.

use std::time::Duration;

use fourfive_common::{Label, Pick, Theme};
use fourfive_progress::Rush;
use fourfive_store::{Day, GameKind, Learning};
use fourfive_text::{Text, clock_face, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Series {
    /// Near the player's puzzle rating, which each first try moves.
    Rated,
    /// The same of one theme. To know the theme is a hint, so the rating stays.
    Themed(Theme),
    /// Only one.
    Daily(Day),
    Rush(Rush),
}

impl Series {
    pub(crate) fn pick(self, game: GameKind, learning: &Learning, seed: u64) -> Pick {
        let near = |theme| learning.puzzles(game).next(theme, learning.first_puzzle_rating());
        match self {
            Self::Rated => near(None),
            Self::Themed(theme) => near(Some(theme)),
            Self::Daily(day) => Pick::Daily(day.0),
            // From a place in the list by chance, so that no two runs are alike.
            Self::Rush(rush) => Pick::Any { rating: rush.rating(), seed: seed as u32 },
        }
    }

    pub(crate) fn note_first_try(
        &mut self,
        game: GameKind,
        label: Label,
        is_solved: bool,
        learning: &mut Learning,
    ) {
        let (first_rating, record) = (learning.first_puzzle_rating(), learning.puzzles_mut(game));
        match self {
            Self::Rated => record.rate(label, is_solved, first_rating),
            Self::Themed(_) => record.pass(label),
            Self::Rush(rush) if !rush.is_over() => {
                *if is_solved { &mut rush.solved } else { &mut rush.missed } += 1;
                record.best_rush = record.best_rush.max(rush.solved);
            }
            Self::Daily(_) | Self::Rush(_) => {}
        }
    }

    /// The day's puzzle is done however many tries it took.
    pub(crate) fn note_solved(self, game: GameKind, learning: &mut Learning) {
        if let Self::Daily(day) = self {
            learning.puzzles_mut(game).daily_solved = day;
        }
    }

    pub(crate) fn rush(self) -> Option<Rush> {
        if let Self::Rush(rush) = self { Some(rush) } else { None }
    }

    /// Runs a rush's clock, and says when it will next show another second.
    pub(crate) fn spend(&mut self, span: Duration) -> Option<Duration> {
        let Self::Rush(rush) = self else { return None };
        if !rush.is_over() {
            rush.left = rush.left.saturating_sub(span);
        }
        (!rush.is_over()).then(|| Duration::from_millis(u64::from(rush.left.subsec_millis()) + 1))
    }

    /// What it is, and how it stands.
    pub(crate) fn headline(self, game: GameKind, learning: &Learning, text: &Text) -> String {
        match self {
            Self::Rated => match learning.puzzles(game).rating() {
                Some(rating) => tr!(text, "puzzle-your-rating", rating = rating),
                None => tr!(text, "puzzles-rated"),
            },
            Self::Themed(theme) => theme_name(theme, text),
            Self::Daily(day) => tr!(text, "puzzle-of-day", date = day.to_string()),
            Self::Rush(rush) if rush.is_over() => {
                tr!(text, "rush-over", count = rush.solved, best = learning.puzzles(game).best_rush)
            }
            Self::Rush(rush) => tr!(
                text,
                "rush-standing",
                time = clock_face(rush.left),
                count = rush.solved,
                missed = rush.missed,
                most = Rush::MISSES
            ),
        }
    }
}

pub(crate) fn theme_name(theme: Theme, text: &Text) -> String {
    tr!(text, &format!("theme-{}", theme.name()))
}
