//! How each kind of falling piece looks.

use egui::Color32;
use fourfive_blocks::{Kind, Rules, Tile};
use fourfive_store::{BlockSkin, DisplaySettings};

use super::{rgb, well};

/// Red, orange, yellow, green, cyan, blue and magenta.
const USUAL: [u32; 7] = [0xE5484D, 0xF28C33, 0xF2CB3C, 0x4FBF5F, 0x38C3DC, 0x4374E8, 0xC555D2];
/// The same hues, spread out in lightness, which every eye sees.
const COLOUR_BLIND: [u32; 7] =
    [0xD4362A, 0xF69A22, 0xFAF589, 0x36D393, 0xBDF0F4, 0x384CFF, 0xD18EE4];

/// What one cell is painted with.
#[derive(Clone, Copy)]
pub(crate) struct Skin {
    pub(crate) colour: Color32,
    pub(crate) style: BlockSkin,
    /// The kind whose pattern it bears.
    pub(crate) pattern: Option<Kind>,
}

impl Skin {
    pub(crate) const fn plain(colour: Color32) -> Self {
        Self { colour, style: BlockSkin::Bevel, pattern: None }
    }

    /// For the pattern.
    pub(crate) fn ink(self) -> Color32 {
        const DARKEST_UNDER_BLACK: f32 = 0.48;
        if self.style == BlockSkin::Neon || self.colour.intensity() < DARKEST_UNDER_BLACK {
            well::FLASH
        } else {
            well::FLOOR
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct PieceLook {
    rules: Rules,
    is_colour_blind: bool,
    has_patterns: bool,
    style: BlockSkin,
}

impl PieceLook {
    pub(crate) fn new(rules: Rules, display: &DisplaySettings) -> Self {
        Self {
            rules,
            is_colour_blind: display.colour_blind,
            has_patterns: display.patterns,
            style: display.skin,
        }
    }

    pub(crate) fn of_tile(self, tile: Tile) -> Skin {
        tile.kind()
            .map_or(Skin { style: self.style, ..Skin::plain(well::GREY) }, |kind| self.of(kind))
    }

    pub(crate) fn of(self, kind: Kind) -> Skin {
        let [red, orange, yellow, green, cyan, blue, magenta] =
            if self.is_colour_blind { COLOUR_BLIND } else { USUAL }.map(rgb);
        // The two original games colour the same shapes differently.
        let (classic, minimal) = match kind {
            Kind::I => (cyan, red),
            Kind::O => (yellow, orange),
            Kind::T => (magenta, yellow),
            Kind::L => (orange, cyan),
            Kind::J => (blue, green),
            Kind::S => (green, magenta),
            Kind::Z => (red, blue),
        };
        let colour = if self.rules == Rules::MINIMAL { minimal } else { classic };
        Skin { colour, style: self.style, pattern: self.has_patterns.then_some(kind) }
    }
}
