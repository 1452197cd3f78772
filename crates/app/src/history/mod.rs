//! The history screen: what it lists, and which of that the filter lets through.

mod screen;

use fourfive_store::{Entry, GameId, Summary};
use fourfive_text::Text;

pub(crate) use screen::show;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    #[default]
    Both,
    Blocks,
    Gomoku,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Filter {
    kind: Kind,
    /// Only finished games, or only unfinished ones.
    finished: Option<bool>,
    /// Each must be found somewhere in what the game's row shows.
    words: String,
}

#[derive(Default)]
pub(crate) struct Listing {
    /// There are none until storage has answered.
    entries: Option<Vec<Entry>>,
    /// Each entry's row in small letters, made at the first search.
    searchable: Vec<String>,
    filter: Filter,
    /// The entries that pass the filter, by index.
    shown: Vec<usize>,
    /// The deletions that can be undone, the latest last.
    deleted: Vec<GameId>,
}

impl Listing {
    pub(crate) fn set_entries(&mut self, entries: Vec<Entry>, text: &Text) {
        self.entries = Some(entries);
        self.refresh(text);
    }

    pub(crate) fn set_filter(&mut self, filter: Filter, text: &Text) {
        self.filter = filter;
        self.apply_filter(text);
    }

    /// Call when the entries or the language have changed.
    pub(crate) fn refresh(&mut self, text: &Text) {
        self.searchable.clear();
        self.apply_filter(text);
    }

    pub(crate) fn note_deleted(&mut self, id: GameId, text: &Text) {
        self.deleted.push(id);
        self.entries.iter_mut().for_each(|entries| entries.retain(|entry| entry.id != id));
        self.refresh(text);
    }

    pub(crate) fn take_last_deleted(&mut self) -> Option<GameId> {
        self.deleted.pop()
    }

    fn apply_filter(&mut self, text: &Text) {
        let (entries, words) =
            (self.entries.as_deref().unwrap_or_default(), self.filter.words.to_lowercase());
        if !words.trim().is_empty() && self.searchable.is_empty() {
            self.searchable =
                entries.iter().map(|entry| lines(entry, text).join(" ").to_lowercase()).collect();
        }
        let passes = |&index: &usize| {
            let entry = &entries[index];
            let kind = if matches!(entry.summary, Summary::Blocks { .. }) {
                Kind::Blocks
            } else {
                Kind::Gomoku
            };
            [Kind::Both, kind].contains(&self.filter.kind)
                && self.filter.finished.is_none_or(|finished| finished == entry.finished)
                && words.split_whitespace().all(|word| self.searchable[index].contains(word))
        };
        self.shown = (0..entries.len()).filter(passes).collect();
    }
}

/// The two lines of a game's row.
fn lines(entry: &Entry, text: &Text) -> [String; 2] {
    let summary = &entry.summary;
    let title = summary
        .players(text)
        .map_or(entry.title(text), |players| format!("{} · {players}", entry.title(text)));
    [title, format!("{} · {} · {}", entry.local_time(), summary.progress(text), entry.result(text))]
}
