//! How the window sounds and how easy it is to see.

use serde::{Deserialize, Serialize};

use super::Bounded;

/// The sound effects and the music.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SoundSettings {
    /// Silence, which keeps the volume for later.
    pub mute: bool,
    /// Of the effects, in percent.
    pub volume: Bounded<0, 100>,
    /// The same of the music.
    pub music: Bounded<0, 100>,
    /// Whether a phone vibrates.
    pub vibration: bool,
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self {
            mute: false,
            volume: Bounded::clamped(70),
            music: Bounded::clamped(50),
            vibration: true,
        }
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
    /// How their cells are drawn.
    pub skin: BlockSkin,
}

impl Default for DisplaySettings {
    fn default() -> Self {
        Self {
            scale: Bounded::clamped(0),
            full_screen: false,
            patterns: false,
            colour_blind: false,
            skin: BlockSkin::Bevel,
        }
    }
}

/// A look for the cells of Blocks. All have the same colours and patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BlockSkin {
    /// Raised, and lit from the top left.
    Bevel,
    /// Plain, with cut corners.
    Flat,
    /// Glossy.
    Glass,
    /// A bright rim round a dim middle.
    Neon,
}

impl BlockSkin {
    /// Each, with its name.
    pub const ALL: [(Self, &str); 4] = [
        (Self::Bevel, "bevel"),
        (Self::Flat, "flat"),
        (Self::Glass, "glass"),
        (Self::Neon, "neon"),
    ];
}
