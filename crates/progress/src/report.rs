//! All that is said of the player's progress in one game, but for the rating.

use std::collections::HashMap;

use fourfive_common::Habit;
use fourfive_store::{Day, Entry, GameId, GameKind, Learning};
use jiff::Timestamp;

use crate::{Achievement, BestWin, Change, Diagnosis, Examined, Feats, Trend, diagnose};

/// The same for the window and the command line.
#[derive(Clone, Debug)]
pub struct Report {
    /// The habits.
    pub diagnosis: Diagnosis,
    /// One for each habit that has been drilled.
    pub changes: Vec<Change>,
    /// Each with when it was first earned.
    pub achievements: Vec<(Achievement, Option<Timestamp>)>,
    /// Blocks has none.
    pub best_wins: Vec<BestWin>,
    /// Gomoku's have no points.
    pub trends: [(Trend, Vec<(Day, f32)>); 3],
}

impl Report {
    /// `history` has the finished games, the newest first.
    pub fn new(
        game: GameKind,
        history: &[Entry],
        feats: &HashMap<GameId, Feats>,
        examined: &[Examined],
        learning: &Learning,
    ) -> Self {
        let habits = Habit::ALL
            .into_iter()
            .filter(|habit| habit.is_of_blocks() == (game == GameKind::Blocks));
        let earned = |achievement: Achievement| {
            (
                achievement,
                achievement.earned_in(history, |entry| feats.get(&entry.id)).map(|it| it.played_at),
            )
        };
        let own = history.iter().filter(|entry| entry.summary.kind() == game);
        let with_feats = own.clone().filter_map(|entry| Some((entry, feats.get(&entry.id)?)));
        Self {
            diagnosis: diagnose(examined),
            changes: habits
                .filter_map(|it| Some(Change::of(it, learning.drilled(it)?, examined)))
                .collect(),
            achievements: Achievement::ALL
                .into_iter()
                .filter(|it| it.game() == game)
                .map(earned)
                .collect(),
            best_wins: BestWin::all(own.clone()),
            trends: Trend::ALL.map(|trend| (trend, trend.points(with_feats.clone()))),
        }
    }
}
