//! The colours of the Gomoku board and of what lies on it.

use egui::Color32;
use fourfive_store::BoardDesign;

use super::rgb;

/// The colours of one Gomoku board design.
pub(crate) struct BoardLook {
    pub(crate) surface: Color32,
    /// Lines, star points and coordinates.
    pub(crate) ink: Color32,
    /// The cursor and the winning five.
    pub(crate) mark: Color32,
    pub(crate) grain: Option<Grain>,
    /// Whether stones are plain outlined discs, with no shading.
    pub(crate) is_flat: bool,
}

impl BoardLook {
    /// For the coordinates of the point that is pointed at.
    pub(crate) fn pointed_ink(&self) -> Color32 {
        self.mark.lerp_to_gamma(Color32::BLACK, 0.35)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Grain {
    Wood,
    Cloud,
}

pub(crate) fn board_look(design: BoardDesign) -> BoardLook {
    let (surface, ink, mark, grain) = match design {
        BoardDesign::Jade => (0xA5CBB4, 0x1F4234, 0xA32010, Some(Grain::Cloud)),
        BoardDesign::Paper => (0xF3E9D2, 0x8A3727, 0x12688F, Some(Grain::Cloud)),
        BoardDesign::Contrast => (0xFFD94A, 0x000000, 0x0040F0, None),
        _ => (0xEDC27E, 0x4A3212, 0xB01C12, Some(Grain::Wood)),
    };
    BoardLook {
        surface: rgb(surface),
        ink: rgb(ink),
        mark: rgb(mark),
        grain,
        is_flat: grain.is_none(),
    }
}

/// The engine's marks, on every board design.
pub(crate) mod advice {
    use super::{Color32, rgb};

    pub(crate) const BEST: Color32 = rgb(0x0B6E57);
    pub(crate) const OTHER: Color32 = rgb(0xD9F2E9);
    pub(crate) const INK: Color32 = rgb(0x08382D);
    pub(crate) const DRAW: Color32 = rgb(0x9AA0A6);
    pub(crate) const LOST: Color32 = rgb(0x8C1D18);
}

pub(crate) mod stone {
    use super::{Color32, rgb};

    /// From the lit side to the far rim.
    pub(crate) const BLACK: [Color32; 2] = [rgb(0x5C6068), rgb(0x0B0C0F)];
    pub(crate) const WHITE: [Color32; 2] = [rgb(0xFFFFFF), rgb(0xC3C1BB)];

    /// A colour that shows on a stone of `side`.
    pub(crate) fn ink_on(side: fourfive_gomoku::Side) -> Color32 {
        if side == fourfive_gomoku::Side::Black { WHITE[0] } else { BLACK[1] }
    }
}
