//! Which keys and buttons do what. A key is a place on the keyboard, whatever is printed there.

use std::collections::BTreeMap;

use keyboard_types::Code;
use serde::{Deserialize, Serialize};

use super::{Control, KeyPreset};

/// A key of a keyboard or of a gamepad.
pub trait Bindable: Copy + PartialEq {
    /// Those that work `control` at first, or None if this device cannot be bound to it.
    fn defaults(control: Control) -> Option<Vec<Self>>;
}

impl Bindable for Code {
    fn defaults(control: Control) -> Option<Vec<Self>> {
        Some(control.default_keys())
    }
}

/// The keys of every control, on one kind of device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bindings<K>(BTreeMap<Control, Vec<K>>);

impl<K: Bindable> Bindings<K> {
    /// The keys bound to `control`.
    pub fn keys(&self, control: Control) -> &[K] {
        self.0.get(&control).map_or(&[], Vec::as_slice)
    }

    /// The controls `among` one game's that `key` is bound to. More than one is a clash, in which
    /// only the first acts.
    pub fn controls(&self, key: K, among: &[Control]) -> impl Iterator<Item = Control> {
        among.iter().copied().filter(move |&control| self.keys(control).contains(&key))
    }

    /// Gives `controls` their default keys again.
    pub fn reset(&mut self, controls: &[Control]) {
        self.0
            .extend(controls.iter().filter_map(|&control| Some((control, K::defaults(control)?))));
    }

    /// Makes `key` the control's key at `index`, or one more if it has none there.
    /// With no key, removes that one.
    pub fn bind(&mut self, control: Control, index: usize, key: Option<K>) {
        let keys = self.0.entry(control).or_default();
        if index < keys.len() {
            keys.remove(index);
        }
        if let Some(key) = key.filter(|key| !keys.contains(key)) {
            keys.insert(index.min(keys.len()), key);
        }
    }

    /// Leaves the control with `key` alone, or with none.
    pub fn bind_only(&mut self, control: Control, key: Option<K>) {
        self.0.insert(control, Vec::from_iter(key));
    }
}

impl Bindings<Code> {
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
}

impl<K: Bindable> Default for Bindings<K> {
    fn default() -> Self {
        let mut bindings = Self(BTreeMap::new());
        bindings.reset(&Control::all());
        bindings
    }
}
