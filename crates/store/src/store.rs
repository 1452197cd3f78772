//! The screens' handle on storage: requests go in, and replies come back later.

use std::time::Duration;

use jiff::Timestamp;

use crate::{Draft, GameId, Notice, Overview, Page, Query, SavedGame, Settings, Trouble};

/// A game that this copy has open. Every save to one slot is the same game in the history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(pub u64);

/// How an unfinished game is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    /// It will be offered again.
    ForNow,
    /// It stays in the history, but is not offered.
    ForGood,
}

/// What a store has to say.
#[derive(Debug)]
pub enum Reply {
    /// The answer to [`Store::refresh`].
    Overview(Overview),
    /// The answer to [`Store::resume`]. The game is this copy's until the slot is closed.
    Resumed(Slot, SavedGame),
    /// The answer to [`Store::resume`] for a game that this copy has open already.
    AlreadyOpen(Slot),
    /// The answer to [`Store::list`].
    Page(Page),
    /// The answer to [`Store::look_up`], with when it was last played.
    Found(GameId, SavedGame, Timestamp),
    /// A game was deleted. If this copy had it open, its slot is no more.
    Deleted(GameId, Option<Slot>),
    /// The answer to [`Store::recover_draft`], if there is one. It is this copy's from now on.
    Draft(Slot, Box<Draft>),
    /// A deletion was undone.
    Restored(GameId),
    /// Games have come or gone by another hand.
    Changed,
    /// Something went wrong.
    Notice(Notice),
    /// Another copy has taken over or deleted the game in this slot, which is no more.
    TakenAway(Slot),
    /// What a notice told of has passed.
    Mended(Trouble),
}

/// Saves and loads in the order asked, without making the caller wait. A change that fails is kept and
/// tried again.
pub trait Store {
    /// The next reply, if one has come.
    fn reply(&self) -> Option<Reply>;

    /// Stores the values that differ from the last ones stored.
    fn save_settings(&self, settings: &Settings);

    /// A slot for a new game. The history learns of it at its first save.
    fn new_slot(&mut self) -> Slot;

    /// Stores the present state of the game in `slot`.
    fn save(&self, slot: Slot, game: SavedGame);

    /// Lets go of the game in `slot`.
    fn close(&self, slot: Slot, leaving: Leaving);

    /// Asks for a stored game, to play on.
    fn resume(&mut self, id: GameId);

    /// Stops offering a stored game.
    fn give_up(&self, id: GameId);

    /// Asks for a copy of a stored game, to look at.
    fn look_up(&self, id: GameId);

    /// Deletes a game. For a day, [`restore`](Self::restore) can bring it back.
    fn delete(&self, id: GameId);

    /// Undoes a deletion.
    fn restore(&self, id: GameId);

    /// Keeps the study board in `slot`, in place of any earlier state of it.
    fn keep_draft(&self, slot: Slot, draft: Draft);

    /// Forgets it.
    fn discard_draft(&self, slot: Slot);

    /// Asks for the newest study board that was left with unsaved changes.
    fn recover_draft(&mut self);

    /// Says whether every game and every draft would be there at the next start, after waiting at
    /// most `most`.
    fn flush(&self, most: Duration) -> bool;

    /// Asks for a [`Page`] of the history. Only the latest query is sure of an answer, which may come
    /// after those of later requests: no save waits for it.
    fn list(&self, query: Query);

    /// Asks for a fresh [`Overview`].
    fn refresh(&self);

    /// Waits until each Gomoku move and each finished game that was saved is on the disk, or has
    /// been refused. A disk that hangs is waited for once, and then not until it has caught up.
    fn wait_for_moves(&self) -> Result<(), Notice>;

    /// Waits until all that was asked so far has been tried, but no longer than `most`.
    fn settle(&self, most: Duration);
}
