//! What is known of every stored game without its moves. It is all in memory, since IndexedDB can
//! neither search nor count by category.

mod head;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, HashMap};

use fourfive_store::{Attempt, Entry, GameId, Overview, Page, Query, Summary, Tally};
use fourfive_text::{Language, Text};
use jiff::Timestamp;

pub use self::head::Head;

const MOST_OFFERS: usize = 8;

/// Deleted games too, until they are purged.
#[derive(Default)]
pub struct Catalogue {
    /// In the order of play.
    heads: BTreeMap<(Timestamp, i64), Head>,
    played_at: HashMap<GameId, Timestamp>,
    /// Each game's row in small letters, from the first search until it is next saved.
    words: (Option<Language>, HashMap<GameId, String>),
}

impl Catalogue {
    /// Adds a game, changes it or, with no head, removes it.
    pub fn set(&mut self, id: GameId, head: Option<Head>) {
        self.words.1.remove(&id);
        self.played_at.remove(&id).and_then(|at| self.heads.remove(&(at, id.0)));
        if let Some(head) = head {
            self.played_at.insert(id, head.stamp.played_at);
            self.heads.insert((head.stamp.played_at, id.0), head);
        }
    }

    /// Whether or not it is deleted.
    pub fn get(&self, id: GameId) -> Option<&Head> {
        self.heads.get(&(*self.played_at.get(&id)?, id.0))
    }

    /// Those that are not deleted, the oldest first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = (GameId, &Head)> {
        present(&self.heads)
    }

    /// The answer to `query`.
    pub fn page(&mut self, query: Query) -> Page {
        let (filter, wanted) = (&query.filter, query.filter.words.to_lowercase());
        let text = (!wanted.trim().is_empty()).then(|| Text::new(query.language));
        if self.words.0.replace(query.language) != Some(query.language) {
            self.words.1.clear();
        }
        let (mut total, mut entries) = (0, Vec::new());
        for (id, head) in present(&self.heads).rev() {
            let has_words = |text| {
                let row = self.words.1.entry(id);
                let row = row.or_insert_with(|| entry(id, head).words(text).to_lowercase());
                wanted.split_whitespace().all(|word| row.contains(word))
            };
            if filter.game.is_none_or(|game| game == head.summary.kind())
                && filter.finished.is_none_or(|finished| finished == head.finished)
                && text.as_ref().is_none_or(has_words)
            {
                entries.extend(query.rows.contains(&total).then(|| entry(id, head)));
                total += 1;
            }
        }
        Page { query, total, entries }
    }

    /// A game that `is_open` is not offered.
    pub fn overview(&self, is_open: impl Fn(GameId) -> bool) -> Overview {
        let mut overview = Overview::default();
        for (id, head) in self.games() {
            let (Summary::Blocks { category, .. }, Some(result)) = (&head.summary, head.result)
            else {
                continue;
            };
            let attempt = Attempt { id, result };
            overview.attempts.entry(*category).or_default().push(attempt);
            let tally =
                overview.tallies.entry(*category).or_insert(Tally { count: 0, best: attempt });
            tally.count += 1;
            if category.rank(result) >= category.rank(tally.best.result) {
                tally.best = attempt;
            }
        }
        for attempts in overview.attempts.values_mut() {
            attempts.drain(..attempts.len().saturating_sub(Overview::MOST_ATTEMPTS));
        }
        let is_open = &is_open;
        let on_offer = |is_empty| {
            self.games().rev().filter(move |&(id, head)| {
                !head.finished
                    && !head.stamp.given_up
                    && head.summary.is_empty() == is_empty
                    && !is_open(id)
            })
        };
        let offers = on_offer(false).chain(on_offer(true)).take(MOST_OFFERS);
        Overview { unfinished: offers.map(|(id, head)| entry(id, head)).collect(), ..overview }
    }
}

fn present(
    heads: &BTreeMap<(Timestamp, i64), Head>,
) -> impl DoubleEndedIterator<Item = (GameId, &Head)> {
    let kept = heads.iter().filter(|(_, head)| head.deleted_at.is_none());
    kept.map(|(&(_, id), head)| (GameId(id), head))
}

fn entry(id: GameId, head: &Head) -> Entry {
    let Head { stamp, finished, ref summary, .. } = *head;
    Entry {
        id,
        played_at: stamp.played_at,
        finished,
        is_retry: stamp.retry,
        summary: summary.clone(),
    }
}
