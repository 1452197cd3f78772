//! Rebinding keys and gamepad buttons, and showing where they clash.

use egui::accesskit::Role;
use egui::{Ui, WidgetInfo};
use fourfive_store::{Bindable, Bindings, Control, KeyPreset, KeySet, PadButton, Settings};
use fourfive_text::{Describe, Text, tr};

use super::form::row;
use super::{Message, SettingsView};
use crate::context::View;
use crate::input::{KEYS_SHOWN, button_name, control_message, key_name, printed_mark};
use crate::theme;
use crate::widgets::{Button, caption, warning};

/// One of a control's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct KeySlot {
    pub(super) control: Control,
    pub(super) device: Device,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Device {
    /// On the keyboard, by index.
    Key(usize),
    /// All its buttons on a gamepad.
    Pad,
}

/// A whole set of keys, in place of those that are bound.
pub(super) enum NewKeys {
    Preset(KeyPreset),
    Defaults(Vec<Control>),
}

impl NewKeys {
    pub(super) fn apply(&self, settings: &mut Settings) {
        match self {
            Self::Preset(preset) => settings.keys.apply(*preset),
            Self::Defaults(controls) => {
                settings.keys.reset(controls);
                settings.pad.reset(controls);
            }
        }
    }

    /// Whether they would erase keys that no preset brings back.
    pub(super) fn would_erase(&self, settings: &Settings) -> bool {
        let mut after = settings.clone();
        self.apply(&mut after);
        settings.keys.preset().into_iter().for_each(|preset| after.keys.apply(preset));
        after != *settings
    }
}

/// With whose it is, where there are two players.
fn control_name(control: Control, text: &Text) -> String {
    let name = tr!(text, control_message(control));
    let Control::Button(KeySet::Versus(seat), _) = control else { return name };
    format!("{} · {name}", seat.describe(text))
}

/// The keys of one game's `controls`.
pub(super) fn show(
    ui: &mut Ui,
    view: &mut SettingsView,
    controls: &[Control],
    capturing: Option<KeySlot>,
) {
    let text = view.text;
    ui.separator();
    caption(ui, tr!(text, "keys-note"));
    let has_pad = controls.iter().all(|&control| PadButton::defaults(control).is_some());
    let devices =
        Vec::from_iter((0..KEYS_SHOWN).map(Device::Key).chain(has_pad.then_some(Device::Pad)));
    row(ui, String::new(), |ui| {
        ui.add_space(theme::edge(ui));
        ui.columns(devices.len(), |columns| {
            for (ui, &device) in columns.iter_mut().zip(&devices) {
                let device = match device {
                    Device::Key(0) => "keyboard",
                    Device::Key(_) => "spare-key",
                    Device::Pad => "gamepad",
                };
                ui.vertical_centered(|ui| caption(ui, tr!(text, device)));
            }
        });
    });
    for &control in controls {
        row(ui, control_name(control, text), |ui| {
            ui.columns(devices.len(), |columns| {
                for (ui, &device) in columns.iter_mut().zip(&devices) {
                    let slot = KeySlot { control, device };
                    key_button(ui, view, slot, capturing == Some(slot));
                }
            });
            if capturing.is_some_and(|slot| slot.control == control) {
                caption(ui, tr!(text, "keys-capture-note"));
            }
            all_clashes(view, control, controls)
                .into_iter()
                .for_each(|clash| _ = warning(ui, clash));
        });
    }
    row(ui, String::new(), |ui| {
        if ui.add(Button::new(tr!(text, "keys-reset"))).clicked() {
            view.tell(Message::Replace(NewKeys::Defaults(controls.to_vec())));
        }
    });
}

fn key_button(ui: &mut Ui, view: &mut SettingsView, slot: KeySlot, is_capturing: bool) {
    let (text, settings, control) = (view.text, view.settings, slot.control);
    let name = match slot.device {
        Device::Pad if is_capturing => tr!(text, "pad-press"),
        Device::Key(_) if is_capturing => tr!(text, "keys-press"),
        Device::Pad => {
            Vec::from_iter(settings.pad.keys(control).iter().copied().map(button_name)).join(", ")
        }
        Device::Key(index) => {
            settings.keys.keys(control).get(index).map_or(String::new(), |&key| key_name(key, text))
        }
    };
    let name = if name.is_empty() { "—" } else { &name };
    let response = ui.add(Button::new(name).wide().chosen(is_capturing));
    let spoken = || match (slot.device, control_name(control, text)) {
        (Device::Pad, control) => format!("{control} · {}: {name}", tr!(text, "gamepad")),
        (_, control) => format!("{control}: {name}"),
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, spoken()));
    view.tell_if(response.clicked(), Message::Capture((!is_capturing).then_some(slot)));
}

/// What else the control's keys and buttons do in the same game, as sentences.
fn all_clashes(view: &View, control: Control, among: &[Control]) -> Vec<String> {
    let (text, settings) = (view.text, view.settings);
    let named = |other| control_name(other, text);
    let keys = clashes(&settings.keys, control, among).map(|(key, other)| (key, named(other)));
    let typing = (settings.keys.keys(control).iter())
        .filter(|&&key| among == Control::GOMOKU && printed_mark(key).is_some())
        .map(|&key| (key, tr!(text, "control-typing")));
    let keys = keys.chain(typing).map(|(key, other)| (key_name(key, text), other));
    let buttons = clashes(&settings.pad, control, among)
        .map(|(button, other)| (tr!(text, "pad-button", name = button_name(button)), named(other)));
    keys.chain(buttons)
        .map(|(key, other)| tr!(text, "keys-clash", key = key, other = other))
        .collect()
}

fn clashes<K: Bindable>(
    bindings: &Bindings<K>,
    control: Control,
    among: &[Control],
) -> impl Iterator<Item = (K, Control)> {
    let uses = move |&key: &K| bindings.controls(key, among).map(move |other| (key, other));
    bindings.keys(control).iter().flat_map(uses).filter(move |&(_, other)| other != control)
}
