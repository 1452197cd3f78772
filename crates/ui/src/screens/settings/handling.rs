//! How the falling-block games respond to keys, with a small well to try it in.

use egui::{Sense, Ui, vec2};
use fourfive_blocks::{InitialActions, Kicks, Seat};
use fourfive_store::Bounded;
use fourfive_text::tr;

use super::form::{row, slider, slider_with_units, switch};
use super::{Message, SettingsView};
use crate::context::View;
use crate::well::Play;
use crate::well::field::{self, Field};
use crate::widgets::{Button, caption, choice, columns_or_rows};

const NARROWEST_HALF: f32 = 300.0;
/// Other games count handling in sixtieths of a second.
const FRAME_MILLIS: f64 = 1000.0 / 60.0;
/// The soft drop's slider goes one past the highest factor, and that is instant.
const INSTANT: u16 = 41;

/// The rows of one player's handling.
pub(super) fn rows(ui: &mut Ui, view: &mut View, seat: Seat) {
    let (text, blocks) = (view.text, &view.settings.blocks);
    let old = [blocks.handling, blocks.player2][seat as usize];
    let mut new = old;
    duration(ui, view, "repeat-delay", &mut new.das_ms);
    duration(ui, view, "repeat-gap", &mut new.arr_ms);
    row(ui, tr!(text, "soft-drop-factor"), |ui| {
        let factor =
            Some(old.soft_drop_factor.get()).filter(|&factor| factor > 0).unwrap_or(INSTANT);
        let spell = |factor| {
            if factor % INSTANT == 0 { tr!(text, "instant") } else { format!("{factor}×") }
        };
        if let Some(factor) = slider(ui, factor, 1..=INSTANT, 1, spell) {
            new.soft_drop_factor = Bounded::clamped(factor % INSTANT);
        }
    });
    duration(ui, view, "das-cut", &mut new.das_cut_ms);
    duration(ui, view, "misdrop-guard", &mut new.guard_ms);
    row(ui, tr!(text, "initial-actions"), |ui| {
        let choices = [
            (InitialActions::Once, "initial-once"),
            (InitialActions::EveryPiece, "initial-every"),
            (InitialActions::Off, "off"),
        ];
        let chosen =
            choice(ui, old.initial_actions(), &choices.map(|(it, id)| (it, tr!(text, id))));
        chosen.into_iter().for_each(|chosen| new.set_initial_actions(chosen));
        caption(ui, tr!(text, "initial-actions-note"));
    });
    if new != old {
        view.change_settings(|settings| {
            *[&mut settings.blocks.handling, &mut settings.blocks.player2][seat as usize] = new
        });
    }
}

pub(super) fn show(ui: &mut Ui, view: &mut SettingsView, trial: Option<&Play>) {
    let (text, options) = (view.text, &view.settings.blocks);
    row(ui, tr!(text, "handling-unit"), |ui| {
        let units = [(false, "handling-milliseconds"), (true, "handling-frames")];
        if let Some(is_frames) =
            choice(ui, options.handling_in_frames, &units.map(|(it, id)| (it, tr!(text, id))))
        {
            view.change_settings(|settings| settings.blocks.handling_in_frames = is_frames);
        }
    });
    let parts = 1 + usize::from(trial.is_some());
    columns_or_rows(ui, parts, NARROWEST_HALF, |ui, part| match trial {
        Some(trial) if part == 1 => trial_well(ui, view, trial),
        _ => rows(ui, view, Seat::One),
    });
    row(ui, String::new(), |ui| {
        let button =
            Button::new(tr!(text, if trial.is_some() { "trial-stop" } else { "trial-start" }));
        view.tell_if(ui.add(button).clicked(), Message::TryHandling(trial.is_none()));
        caption(ui, tr!(text, "repeat-note"));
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
    switch(ui, view, "ghost", options.ghost, |settings, is_on| settings.blocks.ghost = is_on);
    switch(ui, view, "countdown", options.countdown, |settings, is_on| {
        settings.blocks.countdown = is_on
    });
    switch(ui, view, "race-ghost", options.race_ghost, |settings, is_on| {
        settings.blocks.race_ghost = is_on
    });
}

fn trial_well(ui: &mut Ui, view: &View, trial: &Play) {
    let size = vec2(ui.available_width(), field::height_for(ui, ui.available_width()));
    let (room, response) = ui.allocate_exact_size(size, Sense::hover());
    if trial.game().recording().entries().len() <= 1 && !ui.clip_rect().contains_rect(room) {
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

/// It is kept in milliseconds. A number that is typed is in the unit shown, unless it names the other.
fn duration<const MAX: u16>(ui: &mut Ui, view: &View, id: &str, value: &mut Bounded<0, MAX>) {
    let (text, shows_frames) = (view.text, view.settings.blocks.handling_in_frames);
    row(ui, tr!(text, id), |ui| {
        let spell = |millis| match shows_frames {
            true => tr!(text, "frames", count = format!("{:.1}", f64::from(millis) / FRAME_MILLIS)),
            false => tr!(text, "milliseconds", count = millis),
        };
        let unit = |typed: &str| {
            let is_frames = typed.contains(['f', 'F', '帧'])
                || shows_frames && !typed.contains(['s', 'S', '毫']);
            if is_frames { FRAME_MILLIS } else { 1.0 }
        };
        *value = slider_with_units(ui, value.get(), 0..=MAX, 1, spell, unit)
            .map_or(*value, Bounded::clamped);
    });
}
