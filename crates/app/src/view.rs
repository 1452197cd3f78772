//! What every view is handed: things to read, and a place to leave commands.

use std::time::Duration;

use fourfive_store::Settings;
use fourfive_text::Text;

use crate::art::Art;
use crate::command::Command;

pub(crate) struct View<'a> {
    pub(crate) text: &'a Text,
    pub(crate) settings: &'a Settings,
    pub(crate) art: &'a mut Art,
    pub(crate) now: Duration,
    /// Whether a menu or a dialog lay over the screen when this frame began.
    pub(crate) is_covered: bool,
    pub(crate) commands: Vec<Command>,
}

impl View<'_> {
    pub(crate) fn send(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub(crate) fn send_if(&mut self, clicked: bool, command: Command) {
        self.commands.extend(clicked.then_some(command));
    }

    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = Box::new(self.settings.clone());
        change(&mut settings);
        self.send(Command::ChangeSettings(settings));
    }

    /// How far, from 0 to 1, an effect that `began` has got, while it lasts and effects are on.
    /// Asking keeps frames coming until it is done.
    pub(crate) fn effect(
        &self,
        ctx: &eframe::egui::Context,
        began: Duration,
        lasts: Duration,
    ) -> Option<f32> {
        let progress = self.now.saturating_sub(began).div_duration_f32(lasts);
        let is_running = self.settings.effects && progress < 1.0;
        if is_running {
            // Not zero, which would ask for two frames. The shell holds this to the display's rate.
            ctx.request_repaint_after(Duration::from_millis(1));
        }
        is_running.then_some(progress)
    }
}
