//! Keys and gamepads as a host reports them, and as the games see them.

mod controls;
mod gamepad;
mod keyboard;

pub(crate) use self::controls::{KEYS_SHOWN, Source, control_message, control_of_key};
pub(crate) use self::gamepad::{Pad, PadPress, button_name};
pub use self::gamepad::{PadChange, PadEvent, PadId};
pub use self::keyboard::KeyEvent;
pub(crate) use self::keyboard::{is_arrow, is_enter, is_navigation, key_name, printed_mark};
