//! What tests may see of the app.

use std::any::Any;
use std::time::Duration;

use fourfive_store::Settings;

use super::App;
use crate::route::Place;
use crate::screens::{
    BlocksScreen, DrillScreen, GomokuScreen, QuizScreen, ReplayScreen, StudyScreen,
};

impl App {
    /// The foremost open screen of that type.
    fn screen<S: Any>(&self) -> Option<&S> {
        self.router.screens().find_map(|(_, screen)| (screen as &dyn Any).downcast_ref())
    }

    pub(crate) fn blocks(&self) -> Option<&BlocksScreen> {
        self.screen()
    }

    pub(crate) fn gomoku(&self) -> Option<&GomokuScreen> {
        self.screen()
    }

    pub(crate) fn studied(&self) -> Option<&StudyScreen> {
        self.screen()
    }

    pub(crate) fn watched(&self) -> Option<&ReplayScreen> {
        self.screen()
    }

    pub(crate) fn quizzed(&self) -> Option<&QuizScreen> {
        self.screen()
    }

    pub(crate) fn drilled(&self) -> Option<&DrillScreen> {
        self.screen()
    }

    pub(crate) fn has_background(&self) -> bool {
        self.cx.around.background.is_some()
    }

    pub(crate) fn title(&self) -> &str {
        &self.window.title
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    /// None while a menu or a dialog lies over it.
    pub(crate) fn bare_screen(&self) -> Option<Place> {
        (!self.is_covered()).then(|| self.router.place())
    }

    pub(crate) fn is_awaiting(&self) -> bool {
        matches!(self.awaited, Some(super::Awaited::Prepared(..)))
    }

    pub(crate) fn hosted(&self) -> Option<fourfive_protocol::Address> {
        self.cx.network.hosting.as_ref()?.address()
    }

    /// Waits until the store has done all that it was asked.
    pub(crate) fn wait_for_store(&mut self) {
        self.cx.storage.store.settle(Duration::from_secs(30));
        self.cx.storage.store.flush(Duration::from_secs(30));
    }
}
