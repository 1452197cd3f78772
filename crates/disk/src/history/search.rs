//! The text of every game's row, kept for words to be sought in.
//!
//! What a row shows depends on the language and the time zone, so it has no place in the history
//! itself. It goes into a temporary table, which SQLite moves to a nameless file once it outgrows
//! the cache. Each game is put into words once, and again only after it has been played on.

use std::collections::BTreeSet;

use fourfive_text::{Language, Text};
use jiff::tz::TimeZone;
use rusqlite::{Connection, Row, params};

use super::rows;

pub(super) const TABLES: &str = "
    DROP TABLE IF EXISTS temp.shown;
    CREATE TEMP TABLE shown (
        played_at INTEGER, id INTEGER, game TEXT, finished INTEGER, text TEXT,
        PRIMARY KEY (played_at DESC, id DESC)
    ) WITHOUT ROWID;
    CREATE TEMP TABLE IF NOT EXISTS words (word TEXT)";
/// The games whose rows have every word. `instr` knows no patterns, so a word is only ever text.
pub(super) const MATCHES: &str =
    "shown WHERE NOT EXISTS (SELECT 1 FROM words WHERE instr(text, word) = 0)";
const FORGET_CHANGED: &str = "DELETE FROM shown WHERE NOT EXISTS (SELECT 1 FROM games
    WHERE games.id = shown.id AND games.played_at = shown.played_at AND deleted_at IS NULL)";
/// So many games are added at a time, and an interruption loses the work on no more.
const BATCH: usize = 256;

#[derive(Default)]
pub(super) struct Search {
    /// In which language and zone the table is written, if there is one.
    written_in: Option<(Language, TimeZone)>,
    /// SQLite's count of other copies' commits when the table was last whole.
    whole_at: Option<i64>,
}

fn next_batch() -> String {
    let missing = format!(
        "AND (played_at, id) < (?, ?) AND NOT EXISTS (SELECT 1 FROM shown
         WHERE shown.played_at = games.played_at AND shown.id = games.id) {} LIMIT {BATCH}",
        rows::NEWEST_FIRST
    );
    rows::select("", &missing)
}

impl Search {
    /// This copy is about to change the history.
    pub(super) fn outdate(&mut self) {
        self.whole_at = None;
    }

    /// Brings the table up to date. The ids of games that make no sense go to `senseless`.
    pub(super) fn catch_up(
        &mut self,
        connection: &Connection,
        language: Language,
        senseless: &mut BTreeSet<i64>,
    ) -> rusqlite::Result<()> {
        let wanted = Some((language, TimeZone::system()));
        if self.written_in != wanted {
            *self = Self::default();
            connection.execute_batch(TABLES)?;
            self.written_in = wanted;
        }
        let now = Some(connection.pragma_query_value(None, "data_version", |row| row.get(0))?);
        if self.whole_at != now {
            connection.execute(FORGET_CHANGED, [])?;
            let (text, mut after) = (Text::new(language), Some([i64::MAX; 2]));
            while let Some(place) = after {
                after = add_batch(connection, place, &text, senseless)?;
            }
            self.whole_at = now;
        }
        Ok(())
    }
}

/// Adds missing games from those listed after a time and an id, and returns the last one's, if any.
fn add_batch(
    connection: &Connection,
    after: [i64; 2],
    text: &Text,
    senseless: &mut BTreeSet<i64>,
) -> rusqlite::Result<Option<[i64; 2]>> {
    let read = |row: &Row| Ok(([row.get(1)?, row.get(0)?], rows::entry(row)));
    let mut question = connection.prepare_cached(&next_batch())?;
    let batch = question.query_map(after, read)?.collect::<Result<Vec<([i64; 2], _)>, _>>()?;
    let transaction = connection.unchecked_transaction()?;
    let mut insert = connection.prepare_cached("REPLACE INTO shown VALUES (?, ?, ?, ?, ?)")?;
    for ([played_at, id], entry) in &batch {
        let Some(entry) = entry else {
            senseless.insert(*id);
            continue;
        };
        let (game, shown) = (entry.summary.kind().name(), entry.words(text));
        insert.execute(params![played_at, id, game, entry.finished, shown.to_lowercase()])?;
    }
    transaction.commit()?;
    Ok(batch.last().map(|&(place, _)| place))
}

/// Makes `words` the ones that [`MATCHES`] seeks.
pub(super) fn seek(connection: &Connection, words: &str) -> rusqlite::Result<()> {
    connection.execute("DELETE FROM words", [])?;
    let mut insert = connection.prepare_cached("INSERT INTO words VALUES (?)")?;
    for word in BTreeSet::from_iter(words.to_lowercase().split_whitespace()) {
        insert.execute([word])?;
    }
    Ok(())
}

#[test]
fn a_batch_goes_on_where_the_last_one_ended() {
    let plan = super::open::plan(&next_batch());
    assert!(plan.contains("games_by_time (deleted_at=? AND played_at<?)"), "{plan}");
    assert!(!plan.contains("SCAN") && !plan.contains("TEMP B-TREE"), "{plan}");
}
