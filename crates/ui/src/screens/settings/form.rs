//! The parts that the settings screen is made of.

use std::ops::RangeInclusive;

use egui::{Align, Layout, Slider, SliderClamping, Ui, vec2};
use fourfive_store::Settings;
use fourfive_text::tr;

use crate::context::View;
use crate::theme::{self, GAP};
use crate::widgets::{NUMBER_WIDTH, card, choice, focus_ring, number_field_with_units};

const NAME_WIDTH: f32 = 190.0;
/// With less room beside a name, they go under it.
const NARROWEST_CONTROLS: f32 = 330.0;

pub(super) fn section(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    ui.add_space(GAP);
    card(ui, |ui| {
        ui.heading(title);
        contents(ui);
    });
}

/// A setting's name, with its controls.
pub(super) fn row(ui: &mut Ui, name: String, controls: impl FnOnce(&mut Ui)) {
    if ui.available_width() < NAME_WIDTH + NARROWEST_CONTROLS {
        let name = (!name.is_empty()).then(|| ui.label(name).id);
        match name {
            Some(name) => ui.label_inputs_by(name, controls),
            None => controls(ui),
        }
        return ui.add_space(GAP / 2.0);
    }
    ui.horizontal_top(|ui| {
        let size = vec2(NAME_WIDTH, theme::control_height(ui));
        let name = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.label(name).id
        });
        ui.vertical(|ui| ui.label_inputs_by(name.inner, controls));
    });
}

pub(super) fn switch(
    ui: &mut Ui,
    view: &mut View,
    id: &str,
    is_on: bool,
    set: fn(&mut Settings, bool),
) {
    let text = view.text;
    row(ui, tr!(text, id), |ui| {
        if let Some(is_on) =
            choice(ui, is_on, &[(true, tr!(text, "on")), (false, tr!(text, "off"))])
        {
            view.change_settings(|settings| set(settings, is_on));
        }
    });
}

/// Returns its new value, if it was moved or typed. A typed one may be below `range`, and between steps.
pub(super) fn slider(
    ui: &mut Ui,
    value: u16,
    range: RangeInclusive<u16>,
    step: u16,
    spell: impl Fn(u16) -> String,
) -> Option<u16> {
    slider_with_units(ui, value, range, step, spell, |_| 1.0)
}

/// The same. What is typed is multiplied by the `unit` that is found in it.
pub(super) fn slider_with_units(
    ui: &mut Ui,
    value: u16,
    range: RangeInclusive<u16>,
    step: u16,
    spell: impl Fn(u16) -> String,
    unit: impl Fn(&str) -> f64,
) -> Option<u16> {
    let mut moved = value;
    let size = vec2(ui.available_width(), theme::control_height(ui));
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.spacing_mut().interact_size.y = theme::target(ui, ui.spacing().interact_size.y);
        ui.spacing_mut().slider_width =
            ui.available_width() - NUMBER_WIDTH - ui.spacing().item_spacing.x;
        let slider = Slider::new(&mut moved, range.clone())
            .step_by(step.into())
            .clamping(SliderClamping::Edits);
        let slider = ui.add(slider.show_value(false).smart_aim(false));
        focus_ring(ui, &slider);
        let spell = |number: usize| spell(number as u16);
        let (_, typed) =
            number_field_with_units(ui, moved.into(), 0..=(*range.end()).into(), spell, unit);
        moved = typed.map_or(moved, |typed| typed as u16);
    });
    (moved != value).then_some(moved)
}
