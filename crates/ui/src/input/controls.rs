//! What works a game's controls, and what the controls are called.

use fourfive_blocks::Button;
use fourfive_store::{Control, KeySet, PadButton, Settings};
use keyboard_types::Code;

use super::PadId;

/// How many keys each control is offered. The settings file may give it more.
pub(crate) const KEYS_SHOWN: usize = 2;

/// What is holding a control down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Key(Code),
    Pad(PadId, PadButton),
    Finger(egui::TouchId),
}

/// The keypad's Enter stands in for the main one unless it has a use of its own.
pub(crate) fn control_of_key(
    settings: &Settings,
    code: Code,
    among: &[Control],
) -> Option<Control> {
    let bound = |code| settings.keys.controls(code, among).next();
    bound(code).or_else(|| bound(Code::Enter).filter(|_| code == Code::NumpadEnter))
}

/// The id of the message that names `control`.
pub(crate) fn control_message(control: Control) -> &'static str {
    match control {
        Control::Button(KeySet::Original, Button::Clockwise) => "control-turn",
        Control::Button(KeySet::Original, Button::Down) => "control-down",
        Control::Pause => "pause",
        Control::CursorLeft => "control-cursor-left",
        Control::CursorRight => "control-cursor-right",
        Control::CursorUp => "control-cursor-up",
        Control::CursorDown => "control-cursor-down",
        Control::Restart => "restart",
        Control::Undo => "control-undo",
        Control::Redo => "control-redo",
        Control::Button(_, button) => match button {
            Button::Left => "control-left",
            Button::Right => "control-right",
            Button::Down => "control-soft-drop",
            Button::Drop => "control-hard-drop",
            Button::Clockwise => "control-clockwise",
            Button::Anticlockwise => "control-anticlockwise",
            Button::Half => "control-half",
            Button::Hold => "hold",
        },
        Control::Place => "control-place",
    }
}
