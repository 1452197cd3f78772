//! The player's two ratings, worked out again whenever the history may have changed them.

use fourfive_progress::{Duel, Rating};
use fourfive_store::{Entry, GameKind, Page};

use super::Storage;
use crate::ticket::Ticket;

#[derive(Default)]
pub(crate) struct Ratings {
    by_game: [Option<Rating>; 2],
    /// The store's count of changes when they were asked for.
    asked_at: Option<u64>,
    coming: Option<Ticket<Page>>,
}

impl Ratings {
    pub(crate) fn of(&self, game: GameKind) -> Option<&Rating> {
        self.by_game[game as usize].as_ref()
    }

    pub(crate) fn is_fresh(&self) -> bool {
        self.asked_at.is_some() && self.coming.is_none()
    }

    /// A game that may be rated has ended, or has been taken up again.
    pub(crate) fn outdate(&mut self) {
        self.asked_at = None;
    }

    /// For the screen in front, if it shows them.
    pub(crate) fn update(&mut self, storage: &mut Storage) {
        if let Some(page) = self.coming.as_ref().and_then(Ticket::take) {
            self.coming = None;
            self.take(&page.entries);
        }
        let is_dropped = self.coming.as_ref().is_some_and(|ticket| !ticket.is_open());
        if self.asked_at.replace(storage.changes()) != self.asked_at || is_dropped {
            self.coming = Some(storage.list_finished());
        }
    }

    pub(crate) fn take(&mut self, history: &[Entry]) {
        for &game in GameKind::ALL {
            self.by_game[game as usize] = Rating::of(Duel::all(history, game));
        }
    }
}
