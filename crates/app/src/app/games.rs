//! The games that this window has open, one of each kind at the most, and their place in storage.
//!
//! A game stays open behind the home screen, so it can be continued even if the disk has failed.

use std::time::Duration;

use fourfive_store::{AnyGame, Category, Leaving, Overview, SavedGame, Slot, Store, Summary};
use fourfive_text::Text;

use super::Screen;
use crate::command::Offer;
use crate::{blocks, gomoku};

#[derive(Default)]
pub(super) struct Games {
    blocks: Option<(Slot, blocks::Controller)>,
    gomoku: Option<(Slot, gomoku::Controller)>,
    /// From the games closed in this run, which storage may not have taken.
    results: Vec<(Category, u64)>,
    /// The small well in the settings, which is never saved.
    pub(super) trial: Option<blocks::Controller>,
}

impl Games {
    pub(super) fn blocks(&self) -> Option<&blocks::Controller> {
        self.blocks.as_ref().map(|(_, controller)| controller)
    }

    pub(super) fn blocks_mut(&mut self) -> Option<&mut blocks::Controller> {
        self.blocks.as_mut().map(|(_, controller)| controller)
    }

    /// The open falling-block game, and the trial well.
    pub(super) fn wells(&mut self) -> impl Iterator<Item = &mut blocks::Controller> {
        self.blocks.iter_mut().map(|(_, controller)| controller).chain(&mut self.trial)
    }

    pub(super) fn gomoku(&self) -> Option<&gomoku::Controller> {
        self.gomoku.as_ref().map(|(_, controller)| controller)
    }

    pub(super) fn gomoku_mut(&mut self) -> Option<&mut gomoku::Controller> {
        self.gomoku.as_mut().map(|(_, controller)| controller)
    }

    pub(super) fn open_blocks(
        &mut self,
        store: &Store,
        slot: Slot,
        controller: blocks::Controller,
    ) {
        // New game asks no question, so a game that has come to something can be taken up again.
        // A timed one could set no record then, and is left for good.
        let has_score = self
            .blocks()
            .is_some_and(|old| old.game().well().score() > 0 && !old.mode().is_timed());
        self.close_blocks(store, if has_score { Leaving::ForNow } else { Leaving::ForGood });
        self.blocks = Some((slot, controller));
    }

    pub(super) fn open_gomoku(
        &mut self,
        store: &Store,
        slot: Slot,
        controller: gomoku::Controller,
        old: Leaving,
    ) {
        self.close_gomoku(store, old);
        self.gomoku = Some((slot, controller));
    }

    /// Opens a game that storage has handed over, and returns its screen.
    pub(super) fn adopt(
        &mut self,
        store: &Store,
        slot: Slot,
        SavedGame { game, is_retry }: SavedGame,
        now: Duration,
    ) -> Screen {
        match game {
            AnyGame::Blocks(game) => {
                self.close_blocks(store, Leaving::ForNow);
                self.blocks = Some((slot, blocks::Controller::new(*game, now)));
                self.blocks_mut().into_iter().for_each(|open| open.is_retry = is_retry);
                Screen::Blocks
            }
            AnyGame::Gomoku(game) => {
                self.open_gomoku(
                    store,
                    slot,
                    gomoku::Controller::new(*game, true, now),
                    Leaving::ForNow,
                );
                self.gomoku_mut().into_iter().for_each(|open| open.is_retry = is_retry);
                Screen::Gomoku
            }
        }
    }

    pub(super) fn close_blocks(&mut self, store: &Store, leaving: Leaving) {
        self.pause_blocks();
        self.save(store);
        let Some((slot, controller)) = self.blocks.take() else { return };
        store.close(slot, leaving);
        self.results.extend(
            controller
                .ranked_result()
                .map(|result| (Category::of(controller.game().state().setup()), result)),
        );
    }

    pub(super) fn close_gomoku(&mut self, store: &Store, leaving: Leaving) {
        if let Some(controller) = self.gomoku_mut() {
            controller.set_shown(false);
        }
        self.save(store);
        if let Some((slot, controller)) = self.gomoku.take() {
            store.close(slot, if controller.is_under_way() { leaving } else { Leaving::ForGood });
        }
    }

    /// The screen of the game in `slot`.
    pub(super) fn screen_of(&self, slot: Slot) -> Screen {
        if self.blocks.as_ref().is_some_and(|&(open, _)| open == slot) {
            Screen::Blocks
        } else {
            Screen::Gomoku
        }
    }

    /// Follows a deletion from the history. The game may have been an open one, or a best.
    pub(super) fn forget(&mut self, slot: Option<Slot>) {
        self.blocks.take_if(|&mut (open, _)| Some(open) == slot);
        self.gomoku.take_if(|&mut (open, _)| Some(open) == slot);
        self.results.clear();
    }

    pub(super) fn close_all(&mut self, store: &Store) {
        self.close_blocks(store, Leaving::ForNow);
        self.close_gomoku(store, Leaving::ForNow);
    }

    pub(super) fn pause_blocks(&mut self) {
        if let Some(controller) = self.blocks_mut() {
            controller.set_paused(true);
        }
    }

    pub(super) fn advance_to(&mut self, now: Duration) {
        self.wells().for_each(|controller| controller.advance_to(now));
        if let Some(controller) = self.gomoku_mut() {
            controller.advance_to(now);
        }
    }

    pub(super) fn mark_drawn(&mut self, now: Duration) {
        self.wells().for_each(|controller| controller.mark_drawn(now));
    }

    /// Stops whichever games the player cannot see or reach. A menu stops no Gomoku clock, since
    /// the players can go on thinking behind it.
    pub(super) fn set_shown(&mut self, shown: Option<Screen>, is_menu_open: bool) {
        if let Some(controller) = self.blocks_mut() {
            controller.set_covered(shown != Some(Screen::Blocks) || is_menu_open);
        }
        if let Some(controller) = self.gomoku_mut() {
            controller.set_shown(shown == Some(Screen::Gomoku));
        }
    }

    /// When something will next change by itself.
    pub(super) fn wake_at(&self) -> Option<Duration> {
        let blocks =
            self.blocks().into_iter().chain(&self.trial).filter_map(blocks::Controller::wake_at);
        blocks.chain(self.gomoku().and_then(gomoku::Controller::wake_at)).min()
    }

    /// Hands storage whatever is due to be saved.
    pub(super) fn save(&mut self, store: &Store) {
        let blocks = self
            .blocks
            .as_mut()
            .and_then(|(slot, controller)| Some((*slot, controller.take_save()?)));
        let gomoku = self
            .gomoku
            .as_mut()
            .and_then(|(slot, controller)| Some((*slot, controller.take_save()?)));
        for (slot, game) in blocks.into_iter().chain(gomoku) {
            store.save(slot, game);
        }
    }

    /// The games that can be continued: the open ones, then the stored.
    pub(super) fn offers(&self, overview: &Overview, text: &Text) -> Vec<(Offer, [String; 2])> {
        let words = |game: Summary| [game.title(text), game.progress(text)];
        let blocks = self.blocks().filter(|controller| !controller.is_over());
        let gomoku = self.gomoku().filter(|controller| controller.is_under_way());
        let blocks = blocks.map(|open| (Offer::OpenBlocks, words(Summary::of_blocks(open.game()))));
        let gomoku =
            gomoku.map(|open| (Offer::OpenGomoku, words(Summary::of_gomoku(open.contest()))));
        let stored = (overview.unfinished.iter())
            .map(|game| (Offer::Stored(game.id), [game.title(text), game.summary.progress(text)]));
        blocks.into_iter().chain(gomoku).chain(stored).collect()
    }

    /// The best result in `category`.
    pub(super) fn best(&self, category: Category, overview: &Overview) -> Option<u64> {
        let recent = self
            .results
            .iter()
            .filter(|(played, _)| *played == category)
            .map(|&(_, result)| result);
        recent
            .chain(overview.best(category).map(|best| best.result))
            .max_by_key(|&result| category.rank(result))
    }
}
