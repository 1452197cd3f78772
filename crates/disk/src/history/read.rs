//! Reading the history on the caller's own thread, as a command does.

use std::ops::ControlFlow;

use fourfive_store::{Entry, GameId, Notice, Overview, Query, SavedGame};
use jiff::Timestamp;

use super::{Access, Database, Fault, HistoryFile};
use crate::Folders;

/// The games that a query asks for, however many: no more than one is in memory at a time.
pub struct Listing {
    file: HistoryFile,
    query: Query,
}

impl Listing {
    /// Shows `visit` each game, newest first, until it has had enough.
    pub fn for_each(
        &mut self,
        mut visit: impl FnMut(Entry) -> ControlFlow<()>,
    ) -> Result<(), Notice> {
        // To begin again after a salvage would show games twice.
        let Some(database) = self.file.opened() else { return Ok(()) };
        let done = database.for_each(&self.query, &mut Vec::new(), &mut visit);
        done.map_err(|fault| fault.while_reading(self.file.path()))
    }

    /// One whole game of the same history.
    pub fn game(
        &mut self,
        id: GameId,
        notices: &mut Vec<Notice>,
    ) -> Result<Option<SavedGame>, Notice> {
        Ok(read(&mut self.file, notices, |database, notices| database.load(id, notices))?
            .map(|it| it.0))
    }

    /// Its bests.
    pub fn overview(&mut self, notices: &mut Vec<Notice>) -> Result<Overview, Notice> {
        read(&mut self.file, notices, Database::overview)
    }
}

/// Reads the games of `query` once through, so that any damage is repaired before one is shown.
/// Faults that leave an answer go to `notices`.
pub fn read_history(
    folders: &Folders,
    query: Query,
    notices: &mut Vec<Notice>,
) -> Result<Listing, Notice> {
    let mut file = HistoryFile::new(folders.history_file());
    read(&mut file, notices, |database, notices| {
        database.for_each(&query, notices, |_| ControlFlow::Continue(()))
    })?;
    Ok(Listing { file, query })
}

/// One whole game and when it was last played, if there is one with that id.
pub fn read_game(
    folders: &Folders,
    id: GameId,
    notices: &mut Vec<Notice>,
) -> Result<Option<(SavedGame, Timestamp)>, Notice> {
    let mut file = HistoryFile::new(folders.history_file());
    Ok(read(&mut file, notices, |database, notices| database.load(id, notices))?
        .map(|(game, stored)| (game, stored.played_at)))
}

/// Where there is no history, none is created, and the answer is the empty one.
pub(crate) fn read<T: Default>(
    file: &mut HistoryFile,
    notices: &mut Vec<Notice>,
    question: impl Fn(&Database, &mut Vec<Notice>) -> Result<T, Fault>,
) -> Result<T, Notice> {
    if file.is_absent() {
        return Ok(T::default());
    }
    let mut answer = file.run(Access::Read, notices, &question);
    // Damage to part of a page can read as senseless games, and may hide others.
    let is_senseless = |notice: &Notice| matches!(notice, Notice::GameUnreadable(_));
    if notices.iter().any(is_senseless) {
        notices.retain(|notice| !is_senseless(notice));
        file.suspect();
        answer = file.run(Access::Read, notices, &question);
    }
    answer.map_err(|fault| fault.while_reading(file.path()))
}
