//! Which keys do what. A key is a place on the keyboard, whatever the layout prints there.

use std::collections::BTreeMap;

use keyboard_types::Code;
use serde::{Deserialize, Serialize};

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names are the description")]
pub enum Control {
    Left,
    Right,
    Turn,
    Down,
    Pause,
    CursorLeft,
    CursorRight,
    CursorUp,
    CursorDown,
    Place,
}

impl Control {
    /// The controls of the falling-block games.
    pub const BLOCKS: &[Self] = &[Self::Left, Self::Right, Self::Turn, Self::Down, Self::Pause];
    /// The controls of Gomoku.
    pub const GOMOKU: &[Self] =
        &[Self::CursorLeft, Self::CursorRight, Self::CursorUp, Self::CursorDown, Self::Place];

    fn default_keys(self) -> Vec<Code> {
        match self {
            Self::Left => vec![Code::ArrowLeft, Code::KeyA],
            Self::Right => vec![Code::ArrowRight, Code::KeyD],
            Self::Turn => vec![Code::ArrowUp, Code::KeyW],
            Self::Down => vec![Code::ArrowDown, Code::KeyS],
            Self::Pause => vec![Code::Enter, Code::KeyP],
            Self::CursorLeft => vec![Code::ArrowLeft],
            Self::CursorRight => vec![Code::ArrowRight],
            Self::CursorUp => vec![Code::ArrowUp],
            Self::CursorDown => vec![Code::ArrowDown],
            Self::Place => vec![Code::Enter, Code::Space],
        }
    }
}

/// The keys of every control.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyBindings(BTreeMap<Control, Vec<Code>>);

impl KeyBindings {
    /// The keys bound to `control`.
    pub fn keys(&self, control: Control) -> &[Code] {
        self.0.get(&control).map_or(&[], Vec::as_slice)
    }

    /// The controls `among` one game's that `key` is bound to. More than one is a clash, in which
    /// only the first acts.
    pub fn controls(&self, key: Code, among: &[Control]) -> impl Iterator<Item = Control> {
        among.iter().copied().filter(move |&control| self.keys(control).contains(&key))
    }

    /// Gives `controls` their default keys again.
    pub fn reset(&mut self, controls: &[Control]) {
        self.0.extend(controls.iter().map(|&control| (control, control.default_keys())));
    }

    /// Makes `key` the control's key at `index`, or one more if it has none there.
    /// With no key, removes that one.
    pub fn bind(&mut self, control: Control, index: usize, key: Option<Code>) {
        let keys = self.0.entry(control).or_default();
        if index < keys.len() {
            keys.remove(index);
        }
        if let Some(key) = key.filter(|key| !keys.contains(key)) {
            keys.insert(index.min(keys.len()), key);
        }
    }
}

impl Default for KeyBindings {
    fn default() -> Self {
        let mut bindings = Self(BTreeMap::new());
        bindings.reset(&[Control::BLOCKS, Control::GOMOKU].concat());
        bindings
    }
}
