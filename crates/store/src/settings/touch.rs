//! Playing Blocks with fingers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Bounded, Control};

/// Across and down, in thousandths of the room for the game.
pub type TouchPlace = [Bounded<0, 1000>; 2];

/// The buttons on a touch screen. Gestures work on the well with or without them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TouchSettings {
    /// Whether there are any.
    pub buttons: bool,
    /// Those that the player has moved, on a screen that is held upright.
    #[serde(with = "as_list")]
    pub portrait: BTreeMap<Control, TouchPlace>,
    /// The same on its side.
    #[serde(with = "as_list")]
    pub landscape: BTreeMap<Control, TouchPlace>,
}

impl Default for TouchSettings {
    fn default() -> Self {
        Self { buttons: true, portrait: BTreeMap::new(), landscape: BTreeMap::new() }
    }
}

/// As a table, each button would be a setting, and one that has no default is not read.
mod as_list {
    use serde::{Deserializer, Serializer};

    use super::*;

    type Places = BTreeMap<Control, TouchPlace>;

    pub(super) fn serialize<S: Serializer>(places: &Places, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(places.iter().map(|(control, [x, y])| (control, x, y)))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Places, D::Error> {
        Ok(Vec::deserialize(from)?.into_iter().map(|(control, x, y)| (control, [x, y])).collect())
    }
}
