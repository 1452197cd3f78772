//! A library of Gomoku games: collections, an index of their positions, the player's repertoire, and
//! analysis that is remembered.
//!
//! It is the same on every host. All that it asks of one is a [`Backend`]: rows of bytes under keys,
//! the player's files and their own games. Its methods are `async` because a browser's store is; on
//! a desktop nothing ever waits. A screen sends it a [`Job`], and a command calls the [`Library`].
//! `docs/library.md` describes what is stored.

mod analyses;
mod backend;
mod backup;
mod fault;
mod games;
mod import;
mod job;
mod repertoire;
mod rows;

pub use analyses::Remembered;
pub use backend::{Backend, Change, OwnGame, Source};
pub use backup::Entry;
pub use fault::{Fault, Part};
pub use games::{
    Collection, Continuation, Explored, GameId, Listed, Order, Overview, Page, Query, Scope, Tally,
};
pub use import::{EXTENSIONS, Flaw, Import, Progress, Rejection, is_archive};
pub use job::{Answer, Job};
pub use repertoire::{Card, Departure, Edit, Line, Repertoire, Stored};

/// One view of a store. It keeps what it has read, and notices what others have written.
pub struct Library<B> {
    backend: B,
    shelves: games::Shelves,
}

impl<B: Backend> Library<B> {
    /// Reads nothing yet.
    pub fn new(backend: B) -> Self {
        Self { backend, shelves: Default::default() }
    }
}
