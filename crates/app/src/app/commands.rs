//! Carrying out what views and keys ask for.

use std::hash::{BuildHasher, RandomState};

use eframe::egui::ViewportCommand;
use fourfive_blocks::{Mode, Setup};
use fourfive_gomoku::{Position, Rule, Size};
use fourfive_store::{Leaving, Settings};
use fourfive_text::Text;

use super::{App, Screen};
use crate::command::{Command, Offer};
use crate::{blocks, gomoku, theme};

impl App {
    pub(super) fn apply(&mut self, command: Command) {
        match command {
            Command::Home => self.go_home(),
            Command::Back => self.go_back(),
            Command::OpenSettings => {
                self.games.pause_blocks();
                self.in_settings = true;
            }
            Command::Quit => self.ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Show(dialog) => self.dialog = Some(dialog),
            Command::CloseDialog => self.dialog = None,
            Command::DismissNotice(index) => self.notices.dismiss(index),
            Command::ChangeSettings(settings) => self.change_settings(*settings),
            Command::ChooseLanguage(language) => {
                (self.settings.language, self.has_unsaved_settings) = (language, true);
                self.text = Text::new(language.resolve());
            }
            Command::CaptureKey(slot) => self.capturing = slot,
            Command::ChoosePicture => self.choose_picture(),
            Command::Continue(Offer::OpenBlocks) => self.screen = Screen::Blocks,
            Command::Continue(Offer::OpenGomoku) => self.screen = Screen::Gomoku,
            Command::Continue(Offer::Stored(id)) => {
                self.store.resume(id);
                self.store.refresh();
            }
            Command::GiveUp(offer) => self.give_up(offer),
            Command::StartBlocks(mode) => self.start_blocks(mode, None),
            Command::PauseBlocks(is_paused) => {
                if let Some(controller) = self.games.blocks_mut() {
                    controller.set_paused(is_paused);
                }
            }
            Command::SetUpGomoku => self.new_gomoku(false),
            Command::StartGomoku => self.new_gomoku(true),
            Command::Gomoku(request) => {
                if let Some(controller) = self.games.gomoku_mut() {
                    controller.handle(request, self.now);
                }
            }
        }
    }

    pub(super) fn change_settings(&mut self, settings: Settings) {
        self.settings = settings;
        self.has_unsaved_settings = true;
        theme::choose(&self.ctx, self.settings.theme);
        if self.settings.blocks.background.is_empty() {
            self.background = None;
        }
    }

    pub(super) fn start_blocks(&mut self, mode: Mode, seed: Option<u64>) {
        // The standard library seeds each hasher from the system, which is entropy enough here.
        let mut setup = Setup::new(mode, seed.unwrap_or_else(|| RandomState::new().hash_one(())));
        setup.handling = self.settings.blocks.handling();
        let controller = blocks::Controller::new(fourfive_blocks::Game::new(setup), self.now);
        let slot = self.store.new_slot();
        self.games.open_blocks(&self.store, slot, controller);
        self.screen = Screen::Blocks;
    }

    pub(super) fn open_gomoku(&mut self, rule: Rule, size: Size, is_started: bool) {
        // On its own screen the player has agreed to drop the old game; from home they have not.
        let old = if self.screen == Screen::Gomoku { Leaving::ForGood } else { Leaving::ForNow };
        let controller = gomoku::Controller::new(
            fourfive_gomoku::Game::new(Position::new(rule, size)),
            is_started,
        );
        let slot = self.store.new_slot();
        self.games.open_gomoku(&self.store, slot, controller, old);
        self.screen = Screen::Gomoku;
    }

    fn new_gomoku(&mut self, is_started: bool) {
        let shown = self
            .games
            .gomoku()
            .filter(|_| self.screen == Screen::Gomoku)
            .map(|old| old.game().position());
        let (rule, size) = shown
            .map_or((Rule::Freestyle, Size::GO), |position| (position.rule(), position.size()));
        self.open_gomoku(rule, size, is_started);
    }

    fn go_home(&mut self) {
        self.games.pause_blocks();
        if self.games.blocks().is_some_and(blocks::Controller::is_over) {
            self.games.close_blocks(&self.store, Leaving::ForGood);
        }
        (self.screen, self.in_settings, self.capturing) = (Screen::Home, false, None);
        self.store.refresh();
    }

    fn go_back(&mut self) {
        if self.in_settings {
            (self.in_settings, self.capturing) = (false, None);
        } else if self.games.blocks().is_some_and(blocks::Controller::is_running) {
            self.games.pause_blocks();
        } else if !self
            .games
            .gomoku_mut()
            .is_some_and(|controller| controller.pointing_mut().cancel_typing())
        {
            self.go_home();
        }
    }

    fn give_up(&mut self, offer: Offer) {
        match offer {
            Offer::OpenBlocks => self.games.close_blocks(&self.store, Leaving::ForGood),
            Offer::OpenGomoku => self.games.close_gomoku(&self.store, Leaving::ForGood),
            Offer::Stored(id) => self.store.give_up(id),
        }
        self.store.refresh();
    }
}
