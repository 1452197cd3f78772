//! Every game out of the history, and a backup's games into it.

use fourfive_library::OwnGame;
use fourfive_store::{
    BackupWriter, GameId, Kinship, Notice, PackedGame, Relatives, SavedGame, Stamp,
};
use jiff::Timestamp;
use rusqlite::{Row, params};

use super::{Database, Fault, rows};

const BEGAN_AT: &str = "coalesce(began_at, played_at)";

impl Database {
    /// Oldest first. A game that makes no sense is named in `notices`.
    pub(crate) fn pack_all(&self, notices: &mut Vec<Notice>) -> Result<BackupWriter, Fault> {
        let question = rows::select(&format!(", {BEGAN_AT} AS began, *"), "ORDER BY played_at, id");
        let mut question = self.connection().prepare(&question)?;
        let (mut games, mut writer) = (question.query([])?, BackupWriter::default());
        while let Some(row) = games.next()? {
            match stamp(row).zip(rows::game(row)) {
                Some((stamp, saved)) => writer.add(stamp, PackedGame::new(&saved.game)),
                None => notices.push(Notice::GameUnreadable(GameId(row.get("id")?))),
            }
        }
        Ok(writer)
    }

    /// Those that the library counts as the player's own.
    pub(crate) fn finished_gomoku(&self) -> Result<Vec<OwnGame>, Fault> {
        let mut question = self.connection().prepare(
            "SELECT id, played_at FROM games JOIN gomoku_games USING (id)
             WHERE deleted_at IS NULL AND game = 'gomoku' AND finished AND NOT retry
               AND 'person' IN (agent_1, agent_2)
             ORDER BY played_at, id",
        )?;
        let games = question
            .query_map([], |row| Ok(OwnGame { id: row.get(0)?, played_at: row.get(1)? }))?;
        Ok(games.collect::<Result<_, _>>()?)
    }

    pub(crate) fn relatives(&self) -> Result<Relatives, Fault> {
        let question = format!(
            "SELECT {BEGAN_AT}, id FROM games WHERE deleted_at IS NULL ORDER BY played_at, id"
        );
        let mut question = self.connection().prepare(&question)?;
        let games = question.query_map([], |row| {
            let began_at = Timestamp::from_millisecond(row.get(0)?).unwrap_or_default();
            Ok((began_at, GameId(row.get(1)?)))
        })?;
        Ok(games.collect::<Result<_, _>>()?)
    }

    /// Merges `games` in one transaction. For each that is written, says whether it is new.
    pub(crate) fn merge(
        &self,
        games: &[(Stamp, SavedGame)],
        relatives: &mut Relatives,
    ) -> Result<Vec<bool>, Fault> {
        let ((me, transaction), mut written) = (self.begin()?, Vec::new());
        for (stamp, theirs) in games {
            let replaced = match self.recognise(*stamp, theirs, relatives)? {
                Some((_, Kinship::Known)) => continue,
                // A game that is open somewhere is not changed under its player.
                Some((id, _)) => self.take_over(id, me)?.then_some(id.0),
                None => None,
            };
            let [kind, variant] = rows::kind(&theirs.game.summary());
            let [began_at, played_at] =
                [stamp.began_at, stamp.played_at].map(|at| at.as_millisecond());
            let finished = theirs.game.is_finished();
            let id = transaction
                .prepare_cached(
                    "INSERT INTO games (id, played_at, finished, given_up, game, variant, retry, began_at)
                     VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
                     ON CONFLICT DO UPDATE
                     SET played_at = ?2, finished = ?3, given_up = ?4, began_at = ?8, owner = NULL
                     RETURNING id",
                )?
                .query_row(
                    params![replaced, played_at, finished, stamp.given_up, kind, variant, stamp.retry, began_at],
                    |row| row.get(0).map(GameId),
                )?;
            rows::write(&transaction, id, theirs, stamp.played_at)?;
            written.push(replaced.is_none());
        }
        transaction.commit()?;
        Ok(written)
    }

    fn recognise(
        &self,
        stamp: Stamp,
        theirs: &SavedGame,
        relatives: &mut Relatives,
    ) -> Result<Option<(GameId, Kinship)>, Fault> {
        let mut kin = Vec::new();
        for id in relatives.of(stamp.began_at) {
            let ours = self.load(id, &mut Vec::new())?;
            kin.extend(ours.map(|(ours, _)| (id, Kinship::of(&theirs.game, &ours.game))));
        }
        Ok(relatives.choose(stamp.began_at, kin))
    }
}

fn stamp(row: &Row) -> Option<Stamp> {
    let instant = |name| Timestamp::from_millisecond(rows::column(row, name)?).ok();
    Some(Stamp {
        began_at: instant("began")?,
        played_at: instant("played_at")?,
        given_up: rows::column(row, "given_up")?,
        retry: rows::column(row, "retry")?,
    })
}
