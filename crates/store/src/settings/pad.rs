//! The buttons of a gamepad, and what they do at first.

use fourfive_blocks::Button;
use serde::{Deserialize, Serialize};

use super::{Bindable, Control, KeySet};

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
            // Each player has a whole pad, and so the buttons of a player alone.
            Control::Button(KeySet::Versus(_), _) => return None,
            Control::Button(KeySet::Original, Button::Clockwise) => vec![South, East],
            Control::CursorLeft | Control::Button(_, Button::Left) => vec![Left],
            Control::CursorRight | Control::Button(_, Button::Right) => vec![Right],
            Control::CursorDown | Control::Button(_, Button::Down) => vec![Down],
            Control::CursorUp | Control::Button(_, Button::Drop) => vec![Up],
            Control::Place | Control::Button(_, Button::Anticlockwise) => vec![South],
            Control::Button(_, Button::Clockwise) => vec![East],
            Control::Button(_, Button::Half) => vec![North],
            Control::Button(_, Button::Hold) => vec![LeftShoulder, RightShoulder],
            Control::Pause => vec![Start],
            Control::Restart => vec![Select],
            Control::Undo => vec![LeftTrigger],
            Control::Redo => vec![RightTrigger],
        })
    }
}
