//! Falling-block games on their way in and out: starting one, replays, and fumen.

use std::path::PathBuf;

use fourfive_blocks::{Agent, Edit, Fumen, Game, Mode, Scene, Seat, State, Timeline};
use fourfive_store::{Category, GameId, REPLAY_EXTENSION, read_replay, write_replay};
use fourfive_text::tr;

use super::errands::Wanted;
use super::{App, Screen};
use crate::command::{Command, Purpose};
use crate::file_chooser::FileQuery;
use crate::{blocks, replay};

impl App {
    pub(super) fn start_blocks(&mut self, mode: Mode, seed: Option<u64>, agents: [Agent; 2]) {
        let mut controller = self.new_blocks(mode, seed, agents);
        if let Some(old) = self.games.blocks().filter(|old| old.mode() == mode) {
            controller.keep_holding(old);
        }
        let slot = self.store.new_slot();
        self.games.open_blocks(&self.store, slot, controller);
        self.show(Screen::Blocks);
    }

    pub(super) fn new_blocks(
        &self,
        mode: Mode,
        seed: Option<u64>,
        agents: [Agent; 2],
    ) -> blocks::Controller {
        let seed = seed.unwrap_or_else(crate::seed::fresh);
        blocks::Controller::new(
            Game::new(self.settings.blocks.setup_with(mode, seed, agents)),
            self.now,
        )
    }

    /// Asks for the best game in the open one's category, to measure it against.
    pub(super) fn fetch_best_run(&mut self) {
        let Some(controller) = self.games.blocks().filter(|_| self.screen == Screen::Blocks) else {
            return;
        };
        let category = Category::of(controller.game().state().setup());
        let best = self
            .overview
            .best(category)
            .map(|best| best.id)
            .filter(|_| category.mode.rules().is_modern());
        self.best_run.take_if(|(id, _)| Some(*id) != best);
        if let Some(id) = best.filter(|_| self.best_run.is_none()) {
            self.apply(Command::LookUp(id, Purpose::Compare));
        }
    }

    pub(super) fn use_blocks(&mut self, id: GameId, game: Game, purpose: Purpose) {
        match purpose {
            Purpose::Open => self.watch(game),
            Purpose::Export => self.save_replay(game),
            Purpose::Review => self.review_blocks(game),
            Purpose::Compare => self.errands.run(move || {
                let timeline = Timeline::new(game.recording().clone());
                move |app: &mut Self| app.best_run = Some((id, timeline))
            }),
        }
    }

    pub(super) fn watch(&mut self, game: Game) {
        self.errands.run_latest(move || {
            let controller = replay::Controller::new(game);
            move |app: &mut Self| {
                app.replay = Some(controller);
                app.show(Screen::Replay);
            }
        });
    }

    pub(super) fn open_replay(&mut self, path: PathBuf) {
        self.errands.run_latest(move || {
            let game = read_replay(&path);
            move |app: &mut Self| match game {
                Ok(game) => app.watch(game),
                Err(fault) => app.notify(fault),
            }
        });
    }

    pub(super) fn save_replay(&mut self, game: Game) {
        let new_name = Some(format!("{}.{REPLAY_EXTENSION}", game.state().setup().mode.name()));
        let query = FileQuery {
            title: tr!(self.text, "replay-title"),
            extensions: vec![REPLAY_EXTENSION],
            new_name,
        };
        self.choose_file(query, Wanted::ReplayDestination(game.into()));
    }

    pub(super) fn write_replay(&mut self, path: PathBuf, game: Game) {
        self.errands.run(move || {
            let written = write_replay(&path, &game);
            move |app: &mut Self| match written {
                Ok(()) => app
                    .notices
                    .confirm(tr!(app.text, "saved-to", file = path.display().to_string()), app.now),
                Err(fault) => app.notify(fault),
            }
        });
    }

    /// The game on screen, be it played or watched.
    pub(super) fn shown_game(&self) -> Option<&Game> {
        match self.screen {
            Screen::Replay => self.replay.as_ref().map(replay::Controller::game),
            _ => self.games.blocks().map(blocks::Controller::game),
        }
    }

    /// That game at the instant that is shown.
    fn shown_state(&self) -> Option<&State> {
        match self.screen {
            Screen::Replay => self.replay.as_ref().map(replay::Controller::state),
            _ => self.shown_game().map(Game::state),
        }
    }

    fn shown_scene(&self, seat: Seat) -> Option<Scene> {
        Some(self.shown_state()?.players().get(seat as usize)?.well().scene())
    }

    pub(super) fn practise_replay(&mut self, seat: Seat) {
        if let Some(scene) = self.shown_scene(seat) {
            self.apply(Command::StartBlocks(Mode::Practice));
            self.apply(Command::Blocks(blocks::Request::Edit(Edit::Load(scene.into()))));
        }
    }

    pub(super) fn copy_board(&mut self, seat: Seat) {
        match self.shown_scene(seat).map(|scene| Fumen::of_scene(&scene)) {
            Some(Ok(fumen)) => self.copy_fumen(&fumen),
            Some(Err(fault)) => self.notify(fault),
            None => {}
        }
    }

    pub(super) fn copy_game(&mut self, seat: Seat) {
        let Some((game, state)) = self.shown_game().zip(self.shown_state()) else { return };
        let timeline = Timeline::new(game.recording().clone());
        if let Some(export) = Fumen::of_game(&timeline, seat, Some(state.round())) {
            self.copy_fumen(&export.fumen);
            export.losses.into_iter().for_each(|loss| self.notify(loss));
        }
    }

    fn copy_fumen(&mut self, fumen: &Fumen) {
        self.ctx.copy_text(fumen.to_string());
        self.notices.confirm(tr!(self.text, "fumen-copied"), self.now);
    }

    /// In the open game if that is Practice, and otherwise in a new one.
    pub(super) fn open_fumen(&mut self, fumen: Fumen) {
        if self.screen != Screen::Blocks
            || self
                .games
                .blocks()
                .is_none_or(|open| open.mode() != Mode::Practice || open.exercise().is_some())
        {
            self.apply(Command::StartBlocks(Mode::Practice));
        }
        self.apply(Command::Blocks(blocks::Request::Fumen(fumen)));
    }
}
