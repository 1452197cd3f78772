//! The host's store, with its latest overview, and with tickets for its answers.

use fourfive_store::{Category, GameId, Overview, Page, Query, Reply, SavedGame, Store};
use jiff::Timestamp;

use crate::ticket::{Stub, Ticket};

pub(crate) struct Storage {
    pub(crate) store: Box<dyn Store>,
    overview: Overview,
    overviews_seen: u64,
    /// From the games closed in this run, which the store may not have taken.
    results: Vec<(Category, u64)>,
    look_ups: Vec<(GameId, Stub<(SavedGame, Timestamp)>)>,
    queries: Vec<(Query, Stub<Page>)>,
    /// The deletions that can be undone, the latest last.
    deleted: Vec<GameId>,
    changes: u64,
}

impl Storage {
    pub(crate) fn new(store: Box<dyn Store>) -> Self {
        let (overview, overviews_seen, results, look_ups, queries, deleted) = Default::default();
        Self { store, overview, overviews_seen, results, look_ups, queries, deleted, changes: 0 }
    }

    pub(crate) fn overview(&self) -> &Overview {
        &self.overview
    }

    /// Rises whenever a new overview comes.
    pub(crate) fn overviews_seen(&self) -> u64 {
        self.overviews_seen
    }

    pub(crate) fn note_result(&mut self, category: Category, result: u64) {
        self.results.push((category, result));
    }

    pub(crate) fn best(&self, category: Category) -> Option<u64> {
        let recent = self.results.iter().filter(|(played, _)| *played == category);
        let stored = self.overview.best(category).map(|best| best.result);
        recent.map(|&(_, result)| result).chain(stored).max_by_key(|&result| category.rank(result))
    }

    /// Asks for a copy of a stored game, with when it was last played.
    pub(crate) fn look_up(&mut self, id: GameId) -> Ticket<(SavedGame, Timestamp)> {
        let (ticket, stub) = Ticket::new();
        self.look_ups.retain(|(_, stub)| stub.is_wanted());
        self.look_ups.push((id, stub));
        self.store.look_up(id);
        ticket
    }

    /// Asks for a page of the history.
    pub(crate) fn list(&mut self, query: Query) -> Ticket<Page> {
        let (ticket, stub) = Ticket::new();
        // Only the latest is sure of an answer, so the others' tickets are closed.
        self.queries.retain(|(asked, stub)| *asked == query && stub.is_wanted());
        self.queries.push((query.clone(), stub));
        self.store.list(query);
        ticket
    }

    /// Asks for all that progress is derived from.
    pub(crate) fn list_finished(&mut self) -> Ticket<Page> {
        self.list(Query::all_finished())
    }

    /// How many deletions can be undone.
    pub(crate) fn deletions(&self) -> usize {
        self.deleted.len()
    }

    /// Rises whenever a list of the history may have changed without the screens' doing.
    pub(crate) fn changes(&self) -> u64 {
        self.changes
    }

    /// Games have come in by another way than this store.
    pub(crate) fn note_change(&mut self) {
        self.changes += 1;
        self.store.refresh();
    }

    pub(crate) fn undo_deletion(&mut self) {
        self.deleted.pop().into_iter().for_each(|id| self.store.restore(id));
    }

    /// Takes in the store's replies, up to the next that the app must act on.
    pub(crate) fn reply(&mut self) -> Option<Reply> {
        loop {
            match self.store.reply()? {
                Reply::Overview(overview) => {
                    (self.overview, self.overviews_seen) = (overview, self.overviews_seen + 1);
                }
                Reply::Found(id, game, at) => {
                    let asked = self.look_ups.extract_if(.., |(wanted, _)| *wanted == id);
                    asked.for_each(|(_, stub)| stub.answer((game.clone(), at)));
                }
                Reply::Page(page) => {
                    let asked = self.queries.extract_if(.., |(query, _)| *query == page.query);
                    asked.for_each(|(_, stub)| stub.answer(page.clone()));
                }
                reply @ Reply::Deleted(id, _) => {
                    self.deleted.push(id);
                    self.changes += 1;
                    self.results.clear(); // It may have been a best.
                    return Some(reply);
                }
                reply @ (Reply::Restored(_) | Reply::Mended(_) | Reply::Changed) => {
                    self.changes += 1;
                    return Some(reply);
                }
                reply => return Some(reply),
            }
        }
    }
}
