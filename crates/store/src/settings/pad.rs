//! The buttons of a gamepad, and what they do at first.

use fourfive_blocks::Button;
use serde::{Deserialize, Serialize};

use super::{Bindable, Control};

/// A button by its place on the pad, whatever its maker prints there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names are the description")]
pub enum PadButton {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start,
}

impl Bindable for PadButton {
    fn defaults(control: Control) -> Option<Vec<Self>> {
        use PadButton::*;
        Some(match control {
            Control::Left | Control::CursorLeft | Control::Modern(Button::Left) => vec![Left],
            Control::Right | Control::CursorRight | Control::Modern(Button::Right) => vec![Right],
            Control::Down | Control::CursorDown | Control::Modern(Button::Down) => vec![Down],
            Control::CursorUp | Control::Modern(Button::Drop) => vec![Up],
            Control::Place | Control::Modern(Button::Anticlockwise) => vec![South],
            Control::Modern(Button::Clockwise) => vec![East],
            Control::Modern(Button::Half) => vec![North],
            Control::Modern(_) => vec![LeftShoulder, RightShoulder],
            Control::Turn => vec![South, East],
            Control::Pause => vec![Start],
            Control::Restart => vec![Select],
            Control::Undo => vec![LeftTrigger],
            Control::Redo => vec![RightTrigger],
            // Each player has a whole pad, and so the buttons of a player alone.
            Control::Versus(..) => return None,
        })
    }
}
