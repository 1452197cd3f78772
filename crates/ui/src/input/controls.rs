//! What works a game's controls, and what the controls are called.

use fourfive_store::{Control, PadButton, Settings};
use keyboard_types::Code;

use super::PadId;

/// How many keys each control is offered. The settings file may give it more.
pub(crate) const KEYS_SHOWN: usize = 2;

/// What is holding a control down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Key(Code),
    Pad(PadId, PadButton),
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
            fourfive_blocks::Button::Hold => "hold",
        },
        Control::Place => "control-place",
    }
}
