//! What drawing code is handed: things to read, and a place to say what was clicked.

use std::ops::{Deref, DerefMut};
use std::time::Duration;

use fourfive_blocks::Rules;
use fourfive_store::{Control, Day, Settings};
use fourfive_text::Text;

use super::{Library, Ratings, Storage, Surroundings};
use crate::art::Art;
use crate::input::{button_name, key_name};
use crate::route::Command;
use crate::theme::{self, PieceLook};

pub(crate) struct View<'a> {
    pub(crate) text: &'a Text,
    pub(crate) settings: &'a Settings,
    pub(crate) storage: &'a Storage,
    pub(crate) ratings: &'a Ratings,
    pub(crate) today: Day,
    pub(crate) library: &'a Library,
    pub(crate) around: &'a Surroundings,
    pub(crate) art: &'a mut Art,
    pub(crate) now: Duration,
    /// As in [`Surroundings`].
    pub(crate) is_covered: bool,
    pub(crate) commands: Vec<Command>,
    pub(super) new_settings: Option<Box<Settings>>,
}

/// A [`View`] that also takes the messages of one screen.
pub(crate) struct ScreenView<'a, M> {
    view: View<'a>,
    pub(crate) messages: Vec<M>,
}

impl<'a, M> ScreenView<'a, M> {
    pub(super) fn new(view: View<'a>) -> Self {
        Self { view, messages: Vec::new() }
    }

    pub(super) fn into_parts(self) -> (View<'a>, Vec<M>) {
        (self.view, self.messages)
    }

    pub(crate) fn tell(&mut self, message: M) {
        self.messages.push(message);
    }

    pub(crate) fn tell_if(&mut self, clicked: bool, message: M) {
        self.messages.extend(clicked.then_some(message));
    }
}

impl<'a, M> Deref for ScreenView<'a, M> {
    type Target = View<'a>;

    fn deref(&self) -> &View<'a> {
        &self.view
    }
}

impl<M> DerefMut for ScreenView<'_, M> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.view
    }
}

impl View<'_> {
    pub(crate) fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    pub(crate) fn send_if(&mut self, clicked: bool, command: impl Into<Command>) {
        self.commands.extend(clicked.then(|| command.into()));
    }

    /// The change takes effect once the screen is laid out.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(self.new_settings.get_or_insert_with(|| self.settings.clone().into()));
    }

    pub(crate) fn piece_look(&self, rules: Rules) -> PieceLook {
        PieceLook::new(rules, &self.settings.display)
    }

    /// What works `control`, on the device that the player has in hand.
    pub(crate) fn key_names(&self, control: Control, most: usize) -> Vec<String> {
        let (buttons, keys) = (self.settings.pad.keys(control), self.settings.keys.keys(control));
        if self.around.has_pad_in_hand && !buttons.is_empty() {
            return buttons.iter().take(most).map(|&button| button_name(button).into()).collect();
        }
        keys.iter().take(most).map(|&key| key_name(key, self.text)).collect()
    }

    /// How strongly to show words that `began`, while they last. They fade only if effects are on.
    pub(crate) fn words(&self, ctx: &egui::Context, began: Duration) -> Option<f32> {
        let left = (began + theme::CALLOUT).checked_sub(self.now)?;
        ctx.request_repaint_after(left + Duration::from_millis(1));
        let progress = self.effect(ctx, began, theme::CALLOUT).unwrap_or(0.0);
        Some((4.0 * (1.0 - progress)).min(1.0))
    }

    /// How far, from 0 to 1, an effect that `began` has got, while it lasts and effects are on.
    /// Asking keeps frames coming until it is done.
    pub(crate) fn effect(
        &self,
        ctx: &egui::Context,
        began: Duration,
        lasts: Duration,
    ) -> Option<f32> {
        let progress = self.now.saturating_sub(began).div_duration_f32(lasts);
        let is_running = self.settings.effects && progress < 1.0;
        if is_running {
            // Not zero, which would ask for two frames. The host holds this to the display's rate.
            ctx.request_repaint_after(Duration::from_millis(1));
        }
        is_running.then_some(progress)
    }
}
