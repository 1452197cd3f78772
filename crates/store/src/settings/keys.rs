//! Which keys do what. A key is a place on the keyboard, whatever the layout prints there.

use std::collections::BTreeMap;

use keyboard_types::Code;
use serde::{Deserialize, Serialize};

use super::{Control, KeyPreset};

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

    /// Gives the modern rules the keys of `preset`.
    pub fn apply(&mut self, preset: KeyPreset) {
        self.0.extend(preset.bindings());
    }

    /// The preset that the keys of the modern rules are, if any.
    pub fn preset(&self) -> Option<KeyPreset> {
        let is_applied = |preset: &KeyPreset| {
            preset.bindings().all(|(control, keys)| self.keys(control) == keys)
        };
        KeyPreset::ALL.iter().copied().find(is_applied)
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
        bindings.reset(&Control::all());
        bindings
    }
}
