//! How one player's keys act over time in the falling-block games.

use fourfive_blocks::{Handling, InitialActions};
use serde::{Deserialize, Serialize};

use super::Bounded;

/// A [`Handling`], as the settings file spells it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandlingSettings {
    /// The wait before a held shift repeats.
    pub das_ms: Bounded<0, 500>,
    /// The gap between repeats.
    pub arr_ms: Bounded<0, 200>,
    /// How many times faster than gravity a soft drop is; 0 is instant.
    pub soft_drop_factor: Bounded<0, 40>,
    /// The pause of a repeating shift when a piece appears.
    pub das_cut_ms: Bounded<0, 300>,
    /// How long a hard drop is ignored after a piece has locked by itself.
    pub guard_ms: Bounded<0, 300>,
    /// Whether a turn or hold that is pressed before a piece appears applies to it.
    pub(super) initial_actions: bool,
    /// Whether one that is still held applies to each later piece too. It outranks the other.
    pub(super) carry_held: bool,
}

impl HandlingSettings {
    /// IRS and IHS.
    pub fn initial_actions(self) -> InitialActions {
        match self {
            Self { carry_held: true, .. } => InitialActions::EveryPiece,
            Self { initial_actions: true, .. } => InitialActions::Once,
            _ => InitialActions::Off,
        }
    }

    /// Chooses them.
    pub fn set_initial_actions(&mut self, choice: InitialActions) {
        self.initial_actions = choice != InitialActions::Off;
        self.carry_held = choice == InitialActions::EveryPiece;
    }
}

impl From<HandlingSettings> for Handling {
    fn from(settings: HandlingSettings) -> Self {
        Self {
            das_millis: settings.das_ms.get(),
            arr_millis: settings.arr_ms.get(),
            soft_drop_factor: settings.soft_drop_factor.get(),
            das_cut_millis: settings.das_cut_ms.get(),
            guard_millis: settings.guard_ms.get(),
            initial_actions: settings.initial_actions(),
        }
    }
}

impl Default for HandlingSettings {
    fn default() -> Self {
        let usual = Handling::default();
        Self {
            das_ms: Bounded::clamped(usual.das_millis),
            arr_ms: Bounded::clamped(usual.arr_millis),
            soft_drop_factor: Bounded::clamped(usual.soft_drop_factor),
            das_cut_ms: Bounded::clamped(usual.das_cut_millis),
            guard_ms: Bounded::clamped(usual.guard_millis),
            initial_actions: usual.initial_actions != InitialActions::Off,
            carry_held: usual.initial_actions == InitialActions::EveryPiece,
        }
    }
}
