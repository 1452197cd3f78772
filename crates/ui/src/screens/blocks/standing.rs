//! What a game is measured against: the games before it in its category.

use fourfive_blocks::{Micros, Playhead, Replay, State};
use fourfive_jobs::{Answer, Job};
use fourfive_store::{AnyGame, Category, GameId, SavedGame};

use crate::context::Context;
use crate::ticket::{Ticket, redeem};

#[derive(Default)]
pub(super) struct Standing {
    pub(super) best: Option<u64>,
    /// The latest results, oldest first.
    pub(super) results: Vec<u64>,
    /// The best game itself.
    pub(super) best_run: Option<Replay>,
    /// In a race: that game after as long as this one has been played.
    pub(super) rival: Option<Playhead>,
    best_id: Option<GameId>,
    overview_seen: Option<u64>,
    fetching: Option<Ticket<(SavedGame, jiff::Timestamp)>>,
    indexing: Option<Ticket<Answer>>,
}

impl Standing {
    /// Follows the store's overview. Once the game is over, that would hold the game itself.
    pub(super) fn update(&mut self, state: &State, cx: &mut Context) {
        let seen = Some(cx.storage.overviews_seen());
        if !state.is_over() && std::mem::replace(&mut self.overview_seen, seen) != seen {
            self.take_overview(Category::of(state.setup()), cx);
        }
        if let Some((SavedGame { game: AnyGame::Blocks(game), .. }, _)) = redeem(&mut self.fetching)
        {
            self.indexing = Some(cx.engines.start(Job::Index(*game)));
        }
        if let Some(Answer::Indexed(_, replay)) = redeem(&mut self.indexing) {
            self.best_run = Some(replay);
        }
        let is_raced = state.setup().mode.is_race() && cx.settings.blocks.race_ghost;
        self.rival = self.best_run.as_ref().filter(|_| is_raced).map(|best| {
            let began = Micros::from_millis(best.recording().setup().countdown_millis.into());
            let mut rival = self.rival.take().unwrap_or_else(|| best.seek(began));
            best.play_to(&mut rival, began + state.time_played(), |_, _| {});
            rival
        });
    }

    fn take_overview(&mut self, category: Category, cx: &mut Context) {
        let overview = cx.storage.overview();
        let attempts = overview.attempts.get(&category).into_iter().flatten();
        self.results = attempts.map(|attempt| attempt.result).collect();
        self.best = cx.storage.best(category);
        // The original games have no chart and no pace.
        let best_id =
            overview.best(category).map(|best| best.id).filter(|_| !category.mode.is_original());
        if std::mem::replace(&mut self.best_id, best_id) != best_id {
            (self.best_run, self.rival, self.indexing) = (None, None, None);
            self.fetching = best_id.map(|id| cx.storage.look_up(id));
        }
    }
}
