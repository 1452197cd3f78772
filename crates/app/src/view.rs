//! What every view is handed: things to read, and a place to leave commands.

use std::time::Duration;

use fourfive_blocks::Rules;
use fourfive_store::{Control, Settings};
use fourfive_text::Text;

use crate::art::Art;
use crate::command::Command;
use crate::gamepad::button_name;
use crate::keyboard::key_name;
use crate::theme::PieceLook;

pub(crate) struct View<'a> {
    pub(crate) text: &'a Text,
    pub(crate) settings: &'a Settings,
    pub(crate) art: &'a mut Art,
    pub(crate) now: Duration,
    /// Whether a menu or a dialog lay over the screen when this frame began.
    pub(crate) is_covered: bool,
    /// Whether a gamepad was touched since the keyboard was.
    pub(crate) has_pad_in_hand: bool,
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

    pub(crate) fn piece_look(&self, rules: Rules) -> PieceLook {
        PieceLook::new(rules, &self.settings.display)
    }

    /// What works `control`, on the device that the player has in hand.
    pub(crate) fn key_names(&self, control: Control, most: usize) -> Vec<String> {
        let (buttons, keys) = (self.settings.pad.keys(control), self.settings.keys.keys(control));
        if self.has_pad_in_hand && !buttons.is_empty() {
            return buttons.iter().take(most).map(|&button| button_name(button).into()).collect();
        }
        keys.iter().take(most).map(|&key| key_name(key, self.text)).collect()
    }

    /// How strongly to show words that `began`, while they last. They fade only if effects are on.
    pub(crate) fn words(&self, ctx: &eframe::egui::Context, began: Duration) -> Option<f32> {
        let left = (began + crate::theme::CALLOUT).checked_sub(self.now)?;
        ctx.request_repaint_after(left + Duration::from_millis(1));
        let progress = self.effect(ctx, began, crate::theme::CALLOUT).unwrap_or(0.0);
        Some((4.0 * (1.0 - progress)).min(1.0))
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
