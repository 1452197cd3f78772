//! The settings one value at a time, so that a bad value costs only itself, and two writers that
//! change different values do not undo each other.

use serde::Deserialize;
use serde_json::Value;

use super::Settings;

/// These name a program or a file, or suit one screen.
const OF_ONE_DEVICE: [&str; 11] = [
    "/network/passes",
    "/network/key",
    "/network/last_room",
    "/network/hosted_room",
    "/network/reach",
    "/network/listed",
    "/blocks/outside_bot",
    "/blocks/background",
    "/gomoku/engines",
    "/display/scale",
    "/display/full_screen",
];

impl Settings {
    /// Every single setting, with its place as a pointer such as `/blocks/das_ms`.
    pub fn leaves(&self) -> Vec<(String, Value)> {
        fn below(pointer: String, tree: Value) -> Vec<(String, Value)> {
            let Value::Object(table) = tree else { return vec![(pointer, tree)] };
            let branches = table.into_iter();
            branches.flat_map(|(key, tree)| below(format!("{pointer}/{key}"), tree)).collect()
        }
        below(String::new(), self.tree())
    }

    /// Gives the setting at `pointer` that value, and says whether it fits there.
    pub fn set(&mut self, pointer: &str, value: Value) -> bool {
        let mut trial = self.tree();
        let Some(place) = trial.pointer_mut(pointer) else { return false };
        *place == value || {
            *place = value;
            Self::deserialize(&trial).map(|accepted| *self = accepted).is_ok()
        }
    }

    /// Those that mean the same on another device, as a tree.
    pub(crate) fn portable(&self) -> Value {
        let mut portable = Self::default();
        portable.merge(&self.tree());
        portable.tree()
    }

    /// Takes over each choice in `tree` that is not the default, and adds its progress to ours. What
    /// belongs to one device is left out, so a backup can never start a program.
    pub fn merge(&mut self, tree: &Value) {
        let ours = std::mem::take(&mut self.learning);
        let training = std::mem::take(&mut self.training);
        let rule_sets = std::mem::take(&mut self.blocks.rule_sets);
        for (pointer, default) in Self::default().leaves() {
            if let Some(value) = tree.pointer(&pointer).filter(|&value| *value != default)
                && !OF_ONE_DEVICE.contains(&pointer.as_str())
                && !seats_a_program(&pointer, value)
            {
                self.set(&pointer, value.clone());
            }
        }
        self.learning = ours.merged(&self.learning);
        self.training = training.merged(&self.training);
        let theirs = std::mem::replace(&mut self.blocks.rule_sets, rule_sets);
        self.blocks.add_rule_sets(theirs);
    }

    fn tree(&self) -> Value {
        serde_json::to_value(self).expect("settings are plain data")
    }
}

fn seats_a_program(pointer: &str, value: &Value) -> bool {
    let is_outside = |name: &str| name == "outside" || name.starts_with("engine:");
    matches!(pointer, "/gomoku/agents" | "/blocks/versus_players")
        && value.as_array().into_iter().flatten().filter_map(Value::as_str).any(is_outside)
}
