//! What tests may see of the app.

use std::time::Duration;

use fourfive_store::Settings;

use super::{App, Screen};
use crate::{drill, replay, study};

impl App {
    pub(crate) fn blocks(&self) -> Option<&crate::blocks::Controller> {
        self.games.blocks()
    }

    pub(crate) fn gomoku(&self) -> Option<&crate::gomoku::Controller> {
        self.games.gomoku()
    }

    pub(crate) fn studied(&self) -> Option<&study::Controller> {
        self.study.as_ref()
    }

    pub(crate) fn watched(&self) -> Option<&replay::Controller> {
        self.replay.as_ref()
    }

    pub(crate) fn drilled(&self) -> Option<&drill::Controller> {
        self.drill.as_ref()
    }

    pub(crate) fn has_background(&self) -> bool {
        self.background.is_some()
    }

    pub(crate) fn title(&self) -> &str {
        &self.window.title
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// None while a menu, a dialog or the settings lie over it.
    pub(crate) fn bare_screen(&self) -> Option<Screen> {
        self.shown().filter(|_| !self.is_menu_open)
    }

    pub(crate) fn wants_file(&self) -> bool {
        self.wanted_file.is_some()
    }

    /// Waits for the threads that work for the window.
    pub(crate) fn wait_for_workers(&mut self) {
        self.store.settle(Duration::from_secs(30));
        self.store.flush_drafts(Duration::from_secs(30));
        self.errands.wait();
    }
}
