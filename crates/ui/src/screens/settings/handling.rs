//! How the falling-block games respond to keys, with a small well to try it in.

use egui::{Sense, Ui, vec2};
use fourfive_blocks::{Kicks, Seat};
use fourfive_store::{BlocksSettings, Bounded};
use fourfive_text::tr;

use super::form::{row, slider, switch};
use super::{Message, SettingsView};
use crate::context::View;
use crate::well::Play;
use crate::well::field::{self, Field};
use crate::widgets::{Button, caption, choice};

const TRIAL_HEIGHT: f32 = 250.0;
/// The soft drop's slider goes one past the highest factor, and that is instant.
const INSTANT: u16 = 41;

pub(super) fn show(ui: &mut Ui, view: &mut SettingsView, trial: Option<&Play>) {
    let (text, options) = (view.text, &view.settings.blocks);
    milliseconds(ui, view, "repeat-delay", options.das_ms, |blocks, value| blocks.das_ms = value);
    milliseconds(ui, view, "repeat-gap", options.arr_ms, |blocks, value| blocks.arr_ms = value);
    row(ui, tr!(text, "soft-drop-factor"), |ui| {
        let factor =
            Some(options.soft_drop_factor.get()).filter(|&factor| factor > 0).unwrap_or(INSTANT);
        let spell =
            |factor| if factor == INSTANT { tr!(text, "instant") } else { format!("{factor}×") };
        if let Some(factor) = slider(ui, factor, 1, INSTANT, spell) {
            view.change_settings(|settings| {
                settings.blocks.soft_drop_factor = Bounded::clamped(factor % INSTANT)
            });
        }
    });
    milliseconds(ui, view, "das-cut", options.das_cut_ms, |blocks, value| {
        blocks.das_cut_ms = value
    });
    milliseconds(ui, view, "misdrop-guard", options.guard_ms, |blocks, value| {
        blocks.guard_ms = value
    });
    row(ui, String::new(), |ui| {
        caption(ui, tr!(text, "repeat-note"));
        let button =
            Button::new(tr!(text, if trial.is_some() { "trial-stop" } else { "trial-start" }));
        view.tell_if(ui.add(button).clicked(), Message::TryHandling(trial.is_none()));
        if let Some(trial) = trial {
            let (room, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), TRIAL_HEIGHT), Sense::hover());
            if trial.game().recording().entries().len() <= 1 && !ui.clip_rect().contains_rect(room)
            {
                response.scroll_to_me(None);
            }
            let field = Field {
                state: trial.game().state(),
                seat: Seat::One,
                recent: trial.recent(),
                more_figures: None,
                has_ghost: view.settings.blocks.ghost,
            };
            field::show(ui, view, room, &field);
        }
    });
    row(ui, tr!(text, "kicks"), |ui| {
        if let Some(kicks) = choice(
            ui,
            options.kicks,
            &[(Kicks::Srs, "SRS".into()), (Kicks::SrsPlus, tr!(text, "kicks-plus"))],
        ) {
            view.change_settings(|settings| settings.blocks.kicks = kicks);
        }
    });
    switch(ui, view, "carry-held", options.carry_held, |settings, is_on| {
        settings.blocks.carry_held = is_on
    });
    switch(ui, view, "ghost", options.ghost, |settings, is_on| settings.blocks.ghost = is_on);
    switch(ui, view, "countdown", options.countdown, |settings, is_on| {
        settings.blocks.countdown = is_on
    });
}

fn milliseconds<const MAX: u16>(
    ui: &mut Ui,
    view: &mut View,
    id: &str,
    value: Bounded<0, MAX>,
    set: fn(&mut BlocksSettings, Bounded<0, MAX>),
) {
    let text = view.text;
    row(ui, tr!(text, id), |ui| {
        if let Some(millis) =
            slider(ui, value.get(), 0, MAX, |millis| tr!(text, "milliseconds", count = millis))
        {
            view.change_settings(|settings| set(&mut settings.blocks, Bounded::clamped(millis)));
        }
    });
}
