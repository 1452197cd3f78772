//! The questions put to the history, and the changes made to it. Each change is one transaction.

use std::io;
use std::path::PathBuf;

use jiff::Timestamp;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, OptionalExtension, Row, Transaction, TransactionBehavior, params};

use super::salvage::UNKNOWN_OWNER;
use super::{Entry, Fault, GameId, Overview, SavedGame, open, presence, rows};
use crate::{Leaving, Notice};

const NEWEST_FIRST: &str = "ORDER BY played_at DESC, id DESC";
const MOST_OFFERS: usize = 8;
/// A deleted game stays in the file for this long, so that the deletion can be undone.
const GRACE_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// A stored game as this copy last read or wrote it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Revision {
    pub(crate) id: GameId,
    pub(crate) played_at: Timestamp,
}

pub(crate) struct Database {
    connection: Connection,
    locks: PathBuf,
    /// This copy's name as an owner of games, unless the disk takes no writes.
    writer: Option<String>,
}

impl Database {
    pub(super) fn new(connection: Connection, locks: PathBuf, writer: Option<String>) -> Self {
        Self { connection, locks, writer }
    }

    pub(super) fn is_writable(&self) -> bool {
        self.writer.is_some()
    }

    /// Closes the file without writing to it.
    pub(super) fn abandon(self) {
        self.connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).ok();
    }

    pub(crate) fn entries(&self, notices: &mut Vec<Notice>) -> Result<Vec<Entry>, Fault> {
        self.select("", usize::MAX, |_| true, notices)
    }

    pub(crate) fn overview(&self, notices: &mut Vec<Notice>) -> Result<Overview, Fault> {
        let is_free = |row: &Row| !self.is_open_somewhere(row);
        let unfinished =
            self.select("AND finished = 0 AND NOT given_up", MOST_OFFERS, is_free, notices)?;
        let mut overview = Overview { unfinished, ..Overview::default() };
        let mut query = self.connection.prepare(
            "SELECT id, mode, goal, level, kicks, result FROM blocks_games CROSS JOIN games USING (id)
             WHERE result IS NOT NULL AND deleted_at IS NULL ORDER BY played_at, id",
        )?;
        for attempt in query.query_map([], |row| Ok(rows::attempt(row)))? {
            if let Some((category, attempt)) = attempt? {
                overview.attempts.entry(category).or_default().push(attempt);
            }
        }
        Ok(overview)
    }

    /// Stores `game` over `old` if this copy may still write there, and otherwise as a new game,
    /// so that it never overwrites another copy's play. Returns where it went.
    pub(crate) fn save(
        &self,
        old: Option<Revision>,
        game: &SavedGame,
        at: Timestamp,
    ) -> Result<Revision, Fault> {
        let (me, transaction) = self.begin()?;
        let id = match old {
            Some(old) if self.may_follow(old, me)? => Some(old.id.0),
            _ => None,
        };
        let [kind, variant] = rows::kind(&game.game.summary());
        let id = transaction
            .prepare_cached(
                "INSERT INTO games (id, played_at, finished, owner, game, variant, retry)
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
                 SET played_at = ?2, finished = ?3, owner = ?4, variant = ?6, given_up = 0, deleted_at = NULL
                 RETURNING id",
            )?
            .query_row(
                params![id, at.as_millisecond(), game.game.is_finished(), me, kind, variant, game.is_retry],
                |row| row.get(0).map(GameId),
            )?;
        rows::write(&transaction, id, game)?;
        transaction.commit()?;
        Ok(Revision { id, played_at: at })
    }

    /// Whether the game is there as it was.
    pub(crate) fn holds(&self, stored: Option<Revision>) -> Result<bool, Fault> {
        let Some(Revision { id, played_at }) = stored else { return Ok(false) };
        let question = "SELECT 1 FROM games WHERE id = ? AND played_at = ?";
        Ok(self.connection.prepare_cached(question)?.exists([id.0, played_at.as_millisecond()])?)
    }

    /// Makes the game this copy's, and says whether it could.
    pub(crate) fn claim(&self, id: GameId) -> Result<bool, Fault> {
        let (me, transaction) = self.begin()?;
        let claimed = self.take_over(id, me)?;
        transaction.commit()?;
        Ok(claimed)
    }

    /// Lets go of a game, unless another copy has it by now.
    pub(crate) fn release(&self, id: GameId, leaving: Leaving) -> Result<(), Fault> {
        let (me, transaction) = self.begin()?;
        if self.take_over(id, me)? {
            let given_up = leaving == Leaving::ForGood;
            transaction.execute(
                "UPDATE games SET owner = NULL, given_up = ? WHERE id = ?",
                params![given_up, id.0],
            )?;
        }
        Ok(transaction.commit()?)
    }

    /// Hides a game or brings it back, and says whether it could: another copy may have it open.
    pub(crate) fn set_deleted(&self, id: GameId, is_deleted: bool) -> Result<bool, Fault> {
        let (me, transaction) = self.begin()?;
        let is_ours = self.take_over(id, me)?;
        if is_ours {
            let at = is_deleted.then(|| Timestamp::now().as_millisecond());
            transaction.execute(
                "UPDATE games SET owner = NULL, deleted_at = ? WHERE id = ?",
                params![at, id.0],
            )?;
        }
        transaction.commit()?;
        Ok(is_ours)
    }

    pub(crate) fn load(
        &self,
        id: GameId,
        notices: &mut Vec<Notice>,
    ) -> Result<Option<(SavedGame, Revision)>, Fault> {
        let read = |row: &Row| {
            Some((rows::game(row)?, Revision { id, played_at: rows::entry(row)?.played_at }))
        };
        let game = self
            .connection
            .query_row(&rows::select(", *", "AND id = ?"), [id.0], |row| Ok(read(row)))
            .optional()?;
        notices.extend(matches!(game, Some(None)).then_some(Notice::GameUnreadable(id)));
        Ok(game.flatten())
    }

    pub(super) fn purge(&self) -> Result<(), Fault> {
        let (_, transaction) = self.begin()?;
        transaction.execute(
            "DELETE FROM games WHERE deleted_at < ?",
            [Timestamp::now().as_millisecond() - GRACE_MILLIS],
        )?;
        Ok(transaction.commit()?)
    }

    fn begin(&self) -> Result<(&str, Transaction<'_>), Fault> {
        let me =
            self.writer.as_deref().ok_or(io::Error::from(io::ErrorKind::ReadOnlyFilesystem))?;
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        // A later version may have migrated the file since it was opened.
        open::version(&transaction)?;
        Ok((me, transaction))
    }

    /// Whether the id of `old` is vacant, or names that same game and no other copy has played on.
    /// After a salvage it may be either, or even name another game.
    fn may_follow(&self, old: Revision, me: &str) -> rusqlite::Result<bool> {
        let question =
            "SELECT owner, owner IS ?1, owner IS ?2 OR played_at = ?3 FROM games WHERE id = ?4";
        let verdict = self.connection.prepare_cached(question)?.query_row(
            params![me, UNKNOWN_OWNER, old.played_at.as_millisecond(), old.id.0],
            |row| Ok(row.get(1)? || (row.get(2)? && !self.is_open_somewhere(row))),
        );
        Ok(verdict.optional()?.unwrap_or(true))
    }

    /// Within a transaction: marks the game as ours, unless it is gone or another copy has it.
    fn take_over(&self, id: GameId, me: &str) -> rusqlite::Result<bool> {
        let is_free = |row: &Row| Ok(row.get::<_, bool>("mine")? || !self.is_open_somewhere(row));
        let question = "SELECT owner, owner IS ? AS mine FROM games WHERE id = ?";
        let free = self
            .connection
            .prepare_cached(question)?
            .query_row(params![me, id.0], is_free)
            .optional()?
            == Some(true);
        if free {
            self.connection
                .prepare_cached("UPDATE games SET owner = ? WHERE id = ?")?
                .execute(params![me, id.0])?;
        }
        Ok(free)
    }

    fn is_open_somewhere(&self, row: &Row) -> bool {
        row.get::<_, String>("owner").is_ok_and(|owner| presence::is_running(&self.locks, &owner))
    }

    fn select(
        &self,
        condition: &str,
        most: usize,
        is_wanted: impl Fn(&Row) -> bool,
        notices: &mut Vec<Notice>,
    ) -> Result<Vec<Entry>, Fault> {
        let mut query =
            self.connection.prepare(&rows::select("", &format!("{condition} {NEWEST_FIRST}")))?;
        let mut rows = query.query([])?;
        let mut entries = Vec::new();
        while entries.len() < most
            && let Some(row) = rows.next()?
        {
            match rows::entry(row) {
                Some(entry) => entries.extend(is_wanted(row).then_some(entry)),
                None => notices.push(Notice::GameUnreadable(GameId(row.get("id")?))),
            }
        }
        Ok(entries)
    }
}
