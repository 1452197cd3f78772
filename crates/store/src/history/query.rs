//! Asking for part of the history.

use std::ops::Range;

use fourfive_text::Language;

use super::Entry;

/// One of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    /// Falling blocks.
    Blocks,
    /// Five in a row.
    Gomoku,
}

impl GameKind {
    /// Both.
    pub const ALL: &[Self] = &[Self::Blocks, Self::Gomoku];

    /// Its name in files and on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Blocks => "blocks",
            Self::Gomoku => "gomoku",
        }
    }
}

/// Which games are wanted. The default lets all through.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Only those of this game.
    pub game: Option<GameKind>,
    /// Only finished games, or only unfinished ones.
    pub finished: Option<bool>,
    /// Each must be found, in capitals or not, somewhere in the game's [`Entry::words`].
    pub words: String,
}

/// Some of the games that pass a filter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    /// Which games.
    pub filter: Filter,
    /// The language of the rows in which the filter's words are sought.
    pub language: Language,
    /// Their places in the list, in which the most recently played is at 0.
    pub rows: Range<usize>,
}

impl Query {
    /// Every game that has ended.
    pub fn all_finished() -> Self {
        let filter = Filter { finished: Some(true), ..Filter::default() };
        Self { filter, language: Language::English, rows: 0..usize::MAX }
    }
}

/// The answer to a [`Query`].
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// What was asked.
    pub query: Query,
    /// How many games pass the filter.
    pub total: usize,
    /// Those in the query's rows; fewer where the list ends.
    pub entries: Vec<Entry>,
}
