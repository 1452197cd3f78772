//! The bests of Gomoku, which has no score.

use fourfive_common::Level;
use fourfive_gomoku::Rule;
use fourfive_store::{Entry, GameId, Summary};

use crate::Duel;

/// The first rated win over the highest level that has been beaten under one rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BestWin {
    /// That rule.
    pub rule: Rule,
    /// That level.
    pub level: Level,
    /// The game.
    pub id: GameId,
}

impl BestWin {
    /// From `games`, which has the newest first.
    pub(crate) fn all<'a>(games: impl Iterator<Item = &'a Entry>) -> Vec<Self> {
        let wins = Vec::from_iter(games.filter_map(|entry| {
            let Summary::Gomoku { rule, .. } = entry.summary else { return None };
            let duel = Duel::of(entry).filter(|duel| duel.won > duel.lost)?;
            Some(Self { rule, level: duel.level, id: entry.id })
        }));
        let best =
            |&rule| wins.iter().filter(|it| it.rule == rule).max_by_key(|it| it.level).copied();
        Rule::ALL.iter().filter_map(best).collect()
    }
}
