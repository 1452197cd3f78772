//! The questions put to the history, and the changes made to it. Each change is one transaction.

use std::io;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, Transaction, TransactionBehavior, params};

use super::presence::{self, Presence};
use super::{Entry, Fault, GameId, Overview, SavedGame, open, rows};
use crate::disk::set_aside;
use crate::folders::{locks_beside, take_turn};
use crate::{Leaving, Notice};

const NEWEST_FIRST: &str = "ORDER BY played_at DESC, id DESC";
const MOST_OFFERS: usize = 8;
/// A deleted game stays in the file for this long, so that the deletion can be undone.
const GRACE_MILLIS: i64 = 24 * 60 * 60 * 1000;

pub(crate) struct Database {
    connection: Connection,
    locks: PathBuf,
    /// This copy's claim on the games that it has open, or why the disk takes no writes.
    presence: io::Result<Presence>,
}

impl Database {
    /// Opens the file, read-only if need be. A damaged one is set aside for a new one.
    pub(crate) fn open(file: &Path, notices: &mut Vec<Notice>) -> Result<Self, Fault> {
        let locks = locks_beside(file);
        let writable = take_turn(file).map_err(Fault::Disk).and_then(|_turn| {
            let connection = match open::for_writing(file) {
                Err(Fault::Damaged) => {
                    let aside = set_aside(file, open::COMPANIONS).map_err(Fault::Stuck)?;
                    notices.push(Notice::SetAside { file: file.to_owned(), aside });
                    open::for_writing(file)
                }
                opened => opened,
            };
            Ok((connection?, Presence::announce(&locks)))
        });
        let (connection, presence) = match writable {
            Err(Fault::Disk(cause)) if file.is_file() => match open::for_reading(file) {
                Err(Fault::Damaged) => return Err(Fault::Stuck(cause)),
                opened => (opened?, Err(cause)),
            },
            opened => opened?,
        };
        let database = Self { connection, locks, presence };
        database.purge().ok(); // A disk that refuses this is reported at the first save.
        Ok(database)
    }

    /// This copy's name as an owner of games, if it can write.
    pub(crate) fn writer(&self) -> Result<&str, Fault> {
        let copied =
            |cause: &io::Error| Fault::Disk(io::Error::new(cause.kind(), cause.to_string()));
        self.presence.as_ref().map(Presence::name).map_err(copied)
    }

    pub(crate) fn entries(&self, notices: &mut Vec<Notice>) -> Result<Vec<Entry>, Fault> {
        self.select("", usize::MAX, |_| true, notices)
    }

    pub(crate) fn overview(&self, notices: &mut Vec<Notice>) -> Result<Overview, Fault> {
        let is_free = |row: &Row| !self.is_open_somewhere(row);
        let unfinished =
            self.select("AND NOT finished AND NOT given_up", MOST_OFFERS, is_free, notices)?;
        let mut overview = Overview { unfinished, ..Overview::default() };
        let mut query = self.connection.prepare(
            "SELECT id, mode, goal, figure FROM blocks_games JOIN games USING (id)
             WHERE figure IS NOT NULL AND deleted_at IS NULL ORDER BY played_at",
        )?;
        for attempt in query.query_map([], |row| Ok(rows::attempt(row)))? {
            if let Some((course, attempt)) = attempt? {
                overview.attempts.entry(course).or_default().push(attempt);
            }
        }
        Ok(overview)
    }

    /// Stores `game` under `id` if this copy may still write there, and otherwise as a new game,
    /// so that it never overwrites another copy's play. Returns where it went.
    pub(crate) fn save(
        &self,
        id: Option<GameId>,
        game: &SavedGame,
        at: Timestamp,
    ) -> Result<GameId, Fault> {
        let (me, transaction) = self.begin()?;
        let id = match id {
            Some(id) if self.take_over(id, me)? => id,
            _ => {
                transaction.execute(
                    "INSERT INTO games (played_at, finished, owner) VALUES (0, 0, ?)",
                    [me],
                )?;
                GameId(transaction.last_insert_rowid())
            }
        };
        transaction.prepare_cached("UPDATE games SET played_at = ?, finished = ?, given_up = 0, deleted_at = NULL WHERE id = ?")?.execute(
            params![at.as_millisecond(), game.is_finished(), id.0],
        )?;
        rows::write(&transaction, id, game)?;
        transaction.commit()?;
        Ok(id)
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
    ) -> Result<Option<SavedGame>, Fault> {
        let game = self
            .connection
            .query_row(&rows::select(", *", "AND id = ?"), [id.0], |row| Ok(rows::game(row)))
            .optional()?;
        notices.extend(matches!(game, Some(None)).then_some(Notice::GameUnreadable(id)));
        Ok(game.flatten())
    }

    fn purge(&self) -> Result<(), Fault> {
        let (_, transaction) = self.begin()?;
        transaction.execute(
            "DELETE FROM games WHERE deleted_at < ?",
            [Timestamp::now().as_millisecond() - GRACE_MILLIS],
        )?;
        Ok(transaction.commit()?)
    }

    fn begin(&self) -> Result<(&str, Transaction<'_>), Fault> {
        let me = self.writer()?;
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        // A later version may have migrated the file since it was opened.
        open::version(&transaction)?;
        Ok((me, transaction))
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
