//! Rebinding keys, and showing where they clash.

use eframe::egui::accesskit::Role;
use eframe::egui::{Ui, WidgetInfo};
use fourfive_store::{Control, KeyBindings};
use fourfive_text::{Describe, Text, tr};
use keyboard_types::Code;

use super::row;
use crate::command::Command;
use crate::keyboard::{key_name, printed_mark};
use crate::view::View;
use crate::widgets::{Button, caption, warning};

/// How many keys each control is offered. The settings file may give it more.
pub(crate) const KEYS_SHOWN: usize = 2;

/// One of a control's keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct KeySlot {
    pub(crate) control: Control,
    pub(crate) index: usize,
}

/// The id of the message that names `control`.
pub(crate) fn control_message(control: Control) -> &'static str {
    match control {
        Control::Left => "control-left",
        Control::Right => "control-right",
        Control::Turn => "control-turn",
        Control::Down => "control-down",
        Control::Pause => "pause",
        Control::CursorLeft => "control-cursor-left",
        Control::CursorRight => "control-cursor-right",
        Control::CursorUp => "control-cursor-up",
        Control::CursorDown => "control-cursor-down",
        Control::Restart => "restart",
        Control::Undo => "control-undo",
        Control::Redo => "control-redo",
        Control::Modern(button) | Control::Versus(_, button) => match button {
            fourfive_blocks::Button::Left => "control-left",
            fourfive_blocks::Button::Right => "control-right",
            fourfive_blocks::Button::Down => "control-soft-drop",
            fourfive_blocks::Button::Drop => "control-hard-drop",
            fourfive_blocks::Button::Clockwise => "control-clockwise",
            fourfive_blocks::Button::Anticlockwise => "control-anticlockwise",
            fourfive_blocks::Button::Half => "control-half",
            _ => "hold",
        },
        _ => "control-place",
    }
}

/// With whose it is, where there are two players.
fn control_name(control: Control, text: &Text) -> String {
    let name = tr!(text, control_message(control));
    let Control::Versus(seat, _) = control else { return name };
    format!("{} · {name}", seat.describe(text))
}

/// The keys of one game's `controls`.
pub(super) fn show(ui: &mut Ui, view: &mut View, controls: &[Control], capturing: Option<KeySlot>) {
    let text = view.text;
    ui.separator();
    caption(ui, tr!(text, "keys-note"));
    for &control in controls {
        row(ui, control_name(control, text), |ui| {
            ui.columns(KEYS_SHOWN, |columns| {
                for (index, ui) in columns.iter_mut().enumerate() {
                    let slot = KeySlot { control, index };
                    key_button(ui, view, slot, capturing == Some(slot));
                }
            });
            if capturing.is_some_and(|slot| slot.control == control) {
                caption(ui, tr!(text, "keys-capture-note"));
            }
            for &key in view.settings.keys.keys(control) {
                clashes(view, key, control, controls).for_each(|clash| drop(warning(ui, clash)));
            }
        });
    }
    row(ui, String::new(), |ui| {
        if ui.add(Button::new(tr!(text, "keys-reset"))).clicked() {
            view.change_settings(|settings| settings.keys.reset(controls));
        }
    });
}

fn key_button(ui: &mut Ui, view: &mut View, slot: KeySlot, is_capturing: bool) {
    let text = view.text;
    let name = match view.settings.keys.keys(slot.control).get(slot.index) {
        _ if is_capturing => tr!(text, "keys-press"),
        Some(&key) => key_name(key, text),
        None => "—".to_owned(),
    };
    let response = ui.add(Button::new(&name).wide().chosen(is_capturing));
    let spoken = || format!("{}: {name}", control_name(slot.control, text));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, spoken()));
    view.send_if(response.clicked(), Command::CaptureKey((!is_capturing).then_some(slot)));
}

/// What else `key` does in the same game.
fn clashes(
    view: &View,
    key: Code,
    control: Control,
    among: &[Control],
) -> impl Iterator<Item = String> {
    let (text, bindings): (_, &KeyBindings) = (view.text, &view.settings.keys);
    let others = bindings
        .controls(key, among)
        .filter(move |&other| other != control)
        .map(|other| control_name(other, text));
    let typing = (among == Control::GOMOKU && printed_mark(key).is_some())
        .then(|| tr!(text, "control-typing"));
    others
        .chain(typing)
        .map(move |other| tr!(text, "keys-clash", key = key_name(key, text), other = other))
}
