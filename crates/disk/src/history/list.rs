//! The games that pass a filter, newest first: counted and paged by the database.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use fourfive_store::{Entry, Filter, GameId, Notice, Query};
use fourfive_text::Language;
use rusqlite::Connection;

use super::rows;
use super::search::{self, Search};

/// What one connection has learnt by listing.
#[derive(Default)]
pub(super) struct List {
    search: Search,
    /// Games that were found to make no sense. They take no place in a list, nor in its count.
    senseless: BTreeSet<i64>,
    told: BTreeSet<i64>,
}

impl List {
    /// This copy is about to change the history.
    pub(super) fn outdate(&mut self) {
        self.search.outdate();
    }

    pub(super) fn prepare_search(
        &mut self,
        connection: &Connection,
        language: Language,
    ) -> rusqlite::Result<()> {
        self.search.catch_up(connection, language, &mut self.senseless)
    }

    /// Shows `visit` the games in the rows of `query`, one at a time.
    pub(super) fn for_each(
        &mut self,
        connection: &Connection,
        query: &Query,
        mut visit: impl FnMut(Entry) -> ControlFlow<()>,
    ) -> rusqlite::Result<()> {
        if has_words(&query.filter) {
            self.prepare_search(connection, query.language)?;
            search::seek(connection, &query.filter.words)?;
        }
        let mut ids = connection.prepare(&self.ids(&query.filter))?;
        let mut ids = ids.query([i64::try_from(query.rows.start).unwrap_or(i64::MAX)])?;
        let mut game = connection.prepare_cached(&rows::select("", "AND id = ?"))?;
        let mut left = query.rows.len();
        while left > 0
            && let Some(row) = ids.next()?
        {
            let id = row.get(0)?;
            let entry = game.query([id])?.next()?.map(rows::entry);
            match entry {
                Some(Some(entry)) => left = if visit(entry).is_break() { 0 } else { left - 1 },
                Some(None) => _ = self.senseless.insert(id),
                // Another copy has just deleted it.
                None => {}
            }
        }
        Ok(())
    }

    /// How many games pass the filter of the query that [`Self::for_each`] was last given.
    pub(super) fn total(&self, connection: &Connection, filter: &Filter) -> rusqlite::Result<u32> {
        connection.query_row(&self.count(filter), [], |row| row.get(0))
    }

    /// Names each senseless game, once.
    pub(super) fn tell(&mut self, notices: &mut Vec<Notice>) {
        let untold = self.senseless.iter().filter(|&&id| self.told.insert(id));
        notices.extend(untold.map(|&id| Notice::GameUnreadable(GameId(id))));
    }

    /// Only ids are skipped over, which an index holds, so a page far down costs little more.
    fn ids(&self, filter: &Filter) -> String {
        format!("SELECT id FROM {} {} LIMIT -1 OFFSET ?", self.passing(filter), rows::NEWEST_FIRST)
    }

    fn count(&self, filter: &Filter) -> String {
        format!("SELECT count(*) FROM {}", self.passing(filter))
    }

    fn passing(&self, filter: &Filter) -> String {
        let source =
            if has_words(filter) { search::MATCHES } else { "games WHERE deleted_at IS NULL" };
        let senseless = Vec::from_iter(self.senseless.iter().map(i64::to_string)).join(", ");
        let conditions = [
            Some(source.to_owned()),
            filter.game.map(|game| format!("game = '{}'", game.name())),
            filter.finished.map(|finished| format!("finished = {}", u8::from(finished))),
            (!senseless.is_empty()).then(|| format!("id NOT IN ({senseless})")),
        ];
        Vec::from_iter(conditions.into_iter().flatten()).join(" AND ")
    }
}

fn has_words(filter: &Filter) -> bool {
    !filter.words.trim().is_empty()
}

#[test]
fn no_filter_sorts_or_reads_the_games_themselves() {
    for game in [None, Some(fourfive_store::GameKind::Blocks)] {
        for finished in [None, Some(false)] {
            for (words, due) in [("", "INDEX games_"), ("ann", "SCAN shown")] {
                let (list, filter) =
                    (List::default(), Filter { game, finished, words: words.into() });
                for plan in
                    [list.ids(&filter), list.count(&filter)].map(|it| super::open::plan(&it))
                {
                    assert!(plan.contains(due) && !plan.contains("TEMP B-TREE"), "{plan}");
                    assert!(!plan.contains("SCAN games") && !plan.contains("_games"), "{plan}");
                }
            }
        }
    }
}
