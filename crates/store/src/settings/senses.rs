//! How the window sounds and how easy it is to see.

use serde::{Deserialize, Serialize};

use super::Bounded;

/// The sound effects.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoundSettings {
    /// Silence, which keeps the volume for later.
    pub mute: bool,
    /// In percent.
    pub volume: Bounded<0, 100>,
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self { mute: false, volume: Bounded::clamped(70) }
    }
}

/// The size of the window's contents, and the look of the pieces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DisplaySettings {
    /// The size of text and controls in percent, or 0 to follow the size of the window.
    pub scale: Bounded<0, 400>,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    /// Whether each kind of piece has a pattern of its own.
    pub patterns: bool,
    /// Whether pieces have colours that stay apart under colour blindness.
    pub colour_blind: bool,
}

impl Default for DisplaySettings {
    fn default() -> Self {
        Self {
            scale: Bounded::clamped(0),
            full_screen: false,
            patterns: false,
            colour_blind: false,
        }
    }
}
