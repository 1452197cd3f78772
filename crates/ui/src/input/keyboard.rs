//! Key presses as the games see them, and what each key is called on screen.

use std::time::Duration;

use fourfive_text::{Text, tr};
use keyboard_types::Code;

/// A key going down or coming up. The system's repeats are left out: the games time their own.
#[derive(Clone, Copy, Debug)]
pub struct KeyEvent {
    /// The key's place on the keyboard, whatever the layout, Caps Lock or input method.
    pub code: Code,
    /// Whether it goes down.
    pub pressed: bool,
    /// What the key types under the present layout.
    pub typed: Option<char>,
    /// Whether Ctrl, Alt or the system's own key is held, which makes a letter a shortcut.
    pub is_shortcut: bool,
    /// When it arrived, counted from the start of the program.
    pub at: Duration,
}

impl KeyEvent {
    /// The Latin letter or digit that the key stands for. The layout decides if it has one there,
    /// and otherwise, as on a Cyrillic keyboard, the key's place.
    pub(crate) fn letter_or_digit(&self) -> Option<char> {
        let by_layout = self.typed.filter(char::is_ascii_alphanumeric);
        let mark = by_layout.or_else(|| printed_mark(self.code))?;
        (!self.is_shortcut).then_some(mark.to_ascii_lowercase())
    }
}

/// The letter or digit on this key of a US keyboard.
///
/// keyboard-types tells nothing of a key but its W3C name, such as `KeyA`, so it is cut from that.
pub(crate) fn printed_mark(code: Code) -> Option<char> {
    let name = code.to_string();
    ["Key", "Digit"].into_iter().find_map(|prefix| name.strip_prefix(prefix))?.parse().ok()
}

/// What a keycap shows.
pub(crate) fn key_name(code: Code, text: &Text) -> String {
    let symbol = match code {
        Code::ArrowLeft => "←",
        Code::ArrowRight => "→",
        Code::ArrowUp => "↑",
        Code::ArrowDown => "↓",
        Code::Backquote => "`",
        Code::Backslash => "\\",
        Code::BracketLeft => "[",
        Code::BracketRight => "]",
        Code::Comma => ",",
        Code::Equal => "=",
        Code::Minus => "-",
        Code::Period => ".",
        Code::Quote => "'",
        Code::Semicolon => ";",
        Code::Slash => "/",
        Code::Space => return tr!(text, "key-space"),
        Code::Enter => return tr!(text, "key-enter"),
        _ => return spelt_name(code, text),
    };
    symbol.to_owned()
}

fn spelt_name(code: Code, text: &Text) -> String {
    let name = code.to_string().replace("Control", "Ctrl");
    if let Some(mark) = printed_mark(code) {
        mark.to_string()
    } else if let Some(key) = name.strip_prefix("Numpad") {
        tr!(text, "key-numpad", key = key)
    } else if let Some(key) = name.strip_suffix("Left") {
        tr!(text, "key-left", key = key)
    } else if let Some(key) = name.strip_suffix("Right") {
        tr!(text, "key-right", key = key)
    } else {
        name
    }
}

pub(crate) fn is_enter(code: Code) -> bool {
    matches!(code, Code::Enter | Code::NumpadEnter)
}

pub(crate) fn is_arrow(code: Code) -> bool {
    matches!(code, Code::ArrowLeft | Code::ArrowRight | Code::ArrowUp | Code::ArrowDown)
}

/// The keys that work a focused widget or move on from it.
pub(crate) fn is_navigation(code: Code) -> bool {
    matches!(code, Code::Tab | Code::Space) || is_enter(code) || is_arrow(code)
}
