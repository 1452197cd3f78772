//! The things that keys can do, and which keys do them at first.

use std::collections::HashMap;
use std::sync::LazyLock;

use fourfive_blocks::{Button, Mode, Seat};
use keyboard_types::Code;
use serde::{Deserialize, Serialize};

/// Something that a key can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[expect(missing_docs, reason = "the names are the description")]
pub enum Control {
    /// A button of Blocks, in one of the sets of keys.
    Button(KeySet, Button),
    Pause,
    CursorLeft,
    CursorRight,
    CursorUp,
    CursorDown,
    Place,
    Restart,
    Undo,
    Redo,
}

/// Each set is bound apart from the others, so one key may mean something else in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum KeySet {
    /// For Classic and Minimal, which have four buttons.
    Original,
    /// For one player alone under the modern rules.
    Modern,
    /// For one of two players at a keyboard.
    Versus(Seat),
}

/// The buttons as players expect to see them listed.
const BUTTONS: [(Button, &str); 8] = [
    (Button::Left, "left"),
    (Button::Right, "right"),
    (Button::Down, "soft_drop"),
    (Button::Drop, "hard_drop"),
    (Button::Clockwise, "cw"),
    (Button::Anticlockwise, "ccw"),
    (Button::Half, "half"),
    (Button::Hold, "hold"),
];

impl Control {
    /// The controls of the original falling-block games.
    pub const BLOCKS: &[Self] = &[
        Self::Button(KeySet::Original, Button::Left),
        Self::Button(KeySet::Original, Button::Right),
        Self::Button(KeySet::Original, Button::Clockwise),
        Self::Button(KeySet::Original, Button::Down),
        Self::Pause,
    ];
    /// The controls of Gomoku.
    pub const GOMOKU: &[Self] =
        &[Self::CursorLeft, Self::CursorRight, Self::CursorUp, Self::CursorDown, Self::Place];

    /// The controls that work in `mode`.
    pub fn of_mode(mode: Mode) -> Vec<Self> {
        let buttons = BUTTONS.map(|(button, _)| button);
        let mut controls = match mode {
            _ if mode.is_original() => return Self::BLOCKS.to_vec(),
            Mode::Versus => Seat::BOTH
                .map(|seat| buttons.map(|button| Self::Button(KeySet::Versus(seat), button)))
                .concat(),
            _ => {
                [&buttons.map(|button| Self::Button(KeySet::Modern, button))[..], &[Self::Restart]]
                    .concat()
            }
        };
        controls.extend([Self::Undo, Self::Redo].into_iter().filter(|_| mode == Mode::Practice));
        controls.push(Self::Pause);
        controls
    }

    /// Whose button it is, and which, if it is one.
    pub fn button(self) -> Option<(Seat, Button)> {
        let Self::Button(set, button) = self else { return None };
        match set {
            KeySet::Original | KeySet::Modern => Some((Seat::One, button)),
            KeySet::Versus(seat) => Some((seat, button)),
        }
    }

    /// Its key in the settings file.
    pub fn name(self) -> String {
        let of = |button| {
            BUTTONS.iter().find(|&&(known, _)| known == button).map_or("", |&(_, name)| name)
        };
        let name = match self {
            Self::Button(KeySet::Original, Button::Clockwise) => "turn",
            Self::Button(KeySet::Original, Button::Down) => "down",
            Self::Button(KeySet::Original, button) => of(button),
            Self::Pause => "pause",
            Self::CursorLeft => "cursor_left",
            Self::CursorRight => "cursor_right",
            Self::CursorUp => "cursor_up",
            Self::CursorDown => "cursor_down",
            Self::Place => "place",
            Self::Restart => "restart",
            Self::Undo => "undo",
            Self::Redo => "redo",
            Self::Button(KeySet::Modern, button) => return format!("modern_{}", of(button)),
            Self::Button(KeySet::Versus(seat), button) => {
                return format!("player{}_{}", seat as u8 + 1, of(button));
            }
        };
        name.to_owned()
    }

    /// Some more than once.
    pub(super) fn all() -> Vec<Self> {
        [Self::BLOCKS, Self::GOMOKU, &Self::of_mode(Mode::Practice), &Self::of_mode(Mode::Versus)]
            .concat()
    }

    pub(super) fn default_keys(self) -> Vec<Code> {
        use Code::*;
        match self {
            Self::Button(KeySet::Original, button) => pick(
                [
                    &[ArrowLeft, KeyA],
                    &[ArrowRight, KeyD],
                    &[ArrowDown, KeyS],
                    &[],
                    &[ArrowUp, KeyW],
                    &[],
                    &[],
                    &[],
                ],
                button,
            ),
            Self::Pause => vec![Enter, KeyP],
            Self::CursorLeft => vec![ArrowLeft],
            Self::CursorRight => vec![ArrowRight],
            Self::CursorUp => vec![ArrowUp],
            Self::CursorDown => vec![ArrowDown],
            Self::Place => vec![Enter, Space],
            Self::Restart => vec![KeyR, F4],
            Self::Undo => vec![KeyU],
            Self::Redo => vec![KeyY],
            Self::Button(KeySet::Modern, button) => KeyPreset::Arrows.keys(button),
            Self::Button(KeySet::Versus(Seat::One), button) => pick(
                [&[KeyA], &[KeyD], &[KeyS], &[KeyW], &[KeyV], &[KeyC], &[KeyB], &[ShiftLeft]],
                button,
            ),
            Self::Button(KeySet::Versus(Seat::Two), button) => pick(
                [
                    &[ArrowLeft],
                    &[ArrowRight],
                    &[ArrowDown],
                    &[ArrowUp],
                    &[Period],
                    &[Comma],
                    &[Slash],
                    &[ShiftRight],
                ],
                button,
            ),
        }
    }
}

impl From<Control> for String {
    fn from(control: Control) -> Self {
        control.name()
    }
}

impl TryFrom<String> for Control {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        static NAMED: LazyLock<HashMap<String, Control>> = LazyLock::new(|| {
            Control::all().into_iter().map(|control| (control.name(), control)).collect()
        });
        NAMED.get(&name).copied().ok_or("unknown control")
    }
}

/// A whole set of keys for one player under the modern rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPreset {
    /// The right hand moves with the arrows, as in most games.
    Arrows,
    /// The left hand moves, and the arrows turn.
    Wasd,
    /// The number pad alone.
    Numpad,
}

impl KeyPreset {
    /// Every preset.
    pub const ALL: &[Self] = &[Self::Arrows, Self::Wasd, Self::Numpad];

    /// Each control that it sets, with its keys.
    pub(super) fn bindings(self) -> impl Iterator<Item = (Control, Vec<Code>)> {
        BUTTONS
            .into_iter()
            .map(move |(button, _)| (Control::Button(KeySet::Modern, button), self.keys(button)))
    }

    fn keys(self, button: Button) -> Vec<Code> {
        use Code::*;
        let keys: [&[Code]; 8] = match self {
            Self::Arrows => [
                &[ArrowLeft],
                &[ArrowRight],
                &[ArrowDown],
                &[Space],
                &[ArrowUp, KeyX],
                &[KeyZ, ControlLeft],
                &[KeyA],
                &[KeyC, ShiftLeft],
            ],
            Self::Wasd => [
                &[KeyA],
                &[KeyD],
                &[KeyW],
                &[KeyS, Space],
                &[ArrowRight],
                &[ArrowLeft],
                &[ArrowUp],
                &[ShiftLeft],
            ],
            Self::Numpad => [
                &[Numpad4],
                &[Numpad6],
                &[Numpad2],
                &[Numpad8],
                &[Numpad5, Numpad9],
                &[Numpad7, Numpad3],
                &[Numpad1],
                &[Numpad0],
            ],
        };
        pick(keys, button)
    }
}

/// `keys` are in the order of [`BUTTONS`].
fn pick(keys: [&[Code]; 8], button: Button) -> Vec<Code> {
    BUTTONS
        .iter()
        .zip(keys)
        .filter(|&(&(known, _), _)| known == button)
        .flat_map(|(_, keys)| keys.to_vec())
        .collect()
}
