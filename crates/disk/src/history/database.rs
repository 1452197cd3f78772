//! The questions put to the history, and the changes made to it. Each change is one transaction.

use std::cell::RefCell;
use std::io;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use fourfive_store::{Entry, GameId, Leaving, Notice, Overview, Page, Query, SavedGame};
use fourfive_text::Language;
use jiff::Timestamp;
use rusqlite::ErrorCode::OperationInterrupted;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, OptionalExtension, Row, Transaction, TransactionBehavior, params};

use super::list::List;
use super::salvage::UNKNOWN_OWNER;
use super::{Fault, open, presence, results, rows};

/// Of SQLite's virtual machine: some tens of microseconds.
const STEPS_BETWEEN_LOOKS: i32 = 1000;
const MOST_OFFERS: usize = 8;
/// A deleted game stays in the file for this long, so that the deletion can be undone.
const GRACE_MILLIS: i64 = 24 * 60 * 60 * 1000;

/// A stored game as this copy last read or wrote it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Revision {
    pub(crate) id: GameId,
    pub(crate) played_at: Timestamp,
}

/// Says whether to break off the statement that is running. There is one only while a list is read.
type MustYield = Mutex<Option<Box<dyn Fn() -> bool + Send>>>;

pub(crate) struct Database {
    connection: Connection,
    locks: PathBuf,
    /// This copy's name as an owner of games, unless the disk takes no writes.
    writer: Option<String>,
    list: RefCell<List>,
    must_yield: Arc<MustYield>,
}

impl Database {
    pub(super) fn new(
        mut connection: Connection,
        locks: PathBuf,
        writer: Option<String>,
    ) -> Result<Self, Fault> {
        let must_yield = Arc::<MustYield>::default();
        let shared = Arc::clone(&must_yield);
        let ask = move || shared.lock().is_ok_and(|ask| ask.as_ref().is_some_and(|ask| ask()));
        connection.progress_handler(STEPS_BETWEEN_LOOKS, Some(ask))?;
        Ok(Self { connection, locks, writer, list: RefCell::default(), must_yield })
    }

    pub(super) fn connection(&self) -> &Connection {
        &self.connection
    }

    pub(super) fn into_connection(self) -> Connection {
        self.connection
    }

    pub(super) fn is_writable(&self) -> bool {
        self.writer.is_some()
    }

    /// Closes the file without writing to it.
    pub(super) fn abandon(self) {
        self.connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).ok();
    }

    /// Shows `visit` the games that `query` asks for, one at a time.
    pub(super) fn for_each(
        &self,
        query: &Query,
        notices: &mut Vec<Notice>,
        visit: impl FnMut(Entry) -> ControlFlow<()>,
    ) -> Result<(), Fault> {
        let mut list = self.list.borrow_mut();
        list.for_each(&self.connection, query, visit)?;
        list.tell(notices);
        Ok(())
    }

    /// There is none if `must_yield` has said so on the way.
    pub(crate) fn page(
        &self,
        query: &Query,
        notices: &mut Vec<Notice>,
        must_yield: impl Fn() -> bool + Send + 'static,
    ) -> Result<Option<Page>, Fault> {
        self.yielding(must_yield, |list| {
            let mut entries = Vec::new();
            list.for_each(&self.connection, query, |entry| {
                entries.push(entry);
                ControlFlow::Continue(())
            })?;
            let total = list.total(&self.connection, &query.filter)? as usize;
            list.tell(notices);
            Ok(Page { query: query.clone(), total, entries })
        })
    }

    /// Does the slow part of a first search ahead of it, and says whether it got to the end.
    pub(crate) fn prepare_search(
        &self,
        language: Language,
        must_yield: impl Fn() -> bool + Send + 'static,
    ) -> Result<bool, Fault> {
        let done =
            self.yielding(must_yield, |list| list.prepare_search(&self.connection, language));
        Ok(done?.is_some())
    }

    fn yielding<T>(
        &self,
        must_yield: impl Fn() -> bool + Send + 'static,
        read: impl FnOnce(&mut List) -> rusqlite::Result<T>,
    ) -> Result<Option<T>, Fault> {
        let set = |ask| *self.must_yield.lock().unwrap_or_else(PoisonError::into_inner) = ask;
        set(Some(Box::new(must_yield)));
        let answer = read(&mut self.list.borrow_mut());
        set(None);
        match answer {
            Err(error) if error.sqlite_error_code() == Some(OperationInterrupted) => Ok(None),
            answer => Ok(Some(answer?)),
        }
    }

    pub(crate) fn overview(&self, notices: &mut Vec<Notice>) -> Result<Overview, Fault> {
        Ok(Overview { unfinished: self.offers(notices)?, ..results::overview(&self.connection)? })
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
                 VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE SET began_at = coalesce(began_at, played_at),
                    played_at = ?2, finished = ?3, owner = ?4, variant = ?6, given_up = 0, deleted_at = NULL
                 RETURNING id",
            )?
            .query_row(
                params![id, at.as_millisecond(), game.game.is_finished(), me, kind, variant, game.is_retry],
                |row| row.get(0).map(GameId),
            )?;
        rows::write(&transaction, id, game, at)?;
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

    pub(super) fn begin(&self) -> Result<(&str, Transaction<'_>), Fault> {
        let me =
            self.writer.as_deref().ok_or(io::Error::from(io::ErrorKind::ReadOnlyFilesystem))?;
        let transaction =
            Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        self.list.borrow_mut().outdate();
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
    pub(super) fn take_over(&self, id: GameId, me: &str) -> rusqlite::Result<bool> {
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

    fn offers(&self, notices: &mut Vec<Notice>) -> Result<Vec<Entry>, Fault> {
        let mut query = self.connection.prepare(&on_offer())?;
        let (mut rows, mut real, mut empty) = (query.query([])?, Vec::new(), Vec::new());
        while real.len() < MOST_OFFERS
            && let Some(row) = rows.next()?
        {
            match rows::entry(row) {
                Some(entry) if entry.summary.is_empty() && empty.len() == MOST_OFFERS => {}
                Some(_) if self.is_open_somewhere(row) => {}
                Some(entry) if entry.summary.is_empty() => empty.push(entry),
                Some(entry) => real.push(entry),
                None => notices.push(Notice::GameUnreadable(GameId(row.get("id")?))),
            }
        }
        Ok(real.into_iter().chain(empty).take(MOST_OFFERS).collect())
    }
}

fn on_offer() -> String {
    rows::select("", &format!("AND finished = 0 AND given_up = 0 {}", rows::NEWEST_FIRST))
}

#[test]
fn games_that_were_given_up_are_not_passed_on_the_way_to_an_offer() {
    let plan = open::plan(&on_offer());
    assert!(plan.contains("games_on_offer") && !plan.contains("TEMP B-TREE"), "{plan}");
}
