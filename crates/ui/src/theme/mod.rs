//! Every colour, size and typeface of the window.

mod board;
mod form;
mod pieces;
mod style;
#[cfg(test)]
mod tests;

use std::time::Duration;

use egui::{Color32, FontFamily, FontId, Shadow, Vec2, vec2};

pub(crate) use self::board::{BoardLook, Grain, advice, board_look, stone};
pub(crate) use self::form::{Form, control_height, edge, is_compact, size_for_fingers, target};
pub(crate) use self::pieces::{PieceLook, Skin};
pub use self::style::{add_font, install};
pub(crate) use self::style::{choose, fit_to_window};

pub(crate) const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// The colours that differ between the light theme and the dark.
pub(crate) struct Palette {
    pub(crate) page: Color32,
    pub(crate) card: Color32,
    pub(crate) control: Color32,
    pub(crate) hovered: Color32,
    pub(crate) outline: Color32,
    pub(crate) text: Color32,
    pub(crate) muted: Color32,
    pub(crate) accent: Color32,
    pub(crate) on_accent: Color32,
    pub(crate) warning: Color32,
    pub(crate) shadow: Color32,
}

pub(crate) const DARK: Palette = Palette {
    page: rgb(0x16191E),
    card: rgb(0x20242B),
    control: rgb(0x2D323B),
    hovered: rgb(0x3A414C),
    outline: rgb(0x323842),
    text: rgb(0xECEEF1),
    muted: rgb(0xADB5C1),
    accent: rgb(0x4CC9A6),
    on_accent: rgb(0x07241C),
    warning: rgb(0xF5B35C),
    shadow: Color32::from_black_alpha(110),
};

const LIGHT: Palette = Palette {
    page: rgb(0xF1EEE7),
    card: rgb(0xFFFEFB),
    control: rgb(0xE8E3D8),
    hovered: rgb(0xE0DBCF),
    outline: rgb(0xDBD6CA),
    text: rgb(0x22262C),
    muted: rgb(0x555B64),
    accent: rgb(0x0C6A54),
    on_accent: rgb(0xFFFFFF),
    warning: rgb(0xA1440A),
    shadow: Color32::from_black_alpha(45),
};

impl Palette {
    pub(crate) fn of(ctx: &egui::Context) -> &'static Self {
        if ctx.theme() == egui::Theme::Dark { &DARK } else { &LIGHT }
    }

    /// The fill of a choice that is in force, or of a card with good news.
    pub(crate) fn chosen(&self) -> Color32 {
        self.card.lerp_to_gamma(self.accent, 0.16)
    }

    /// `fill`, made to catch the eye. Only the full ink can be read on it.
    pub(crate) fn tinted(&self, fill: Color32) -> Color32 {
        fill.lerp_to_gamma(self.accent, 0.2)
    }

    pub(crate) fn hovered_accent(&self) -> Color32 {
        self.accent.lerp_to_gamma(self.text, 0.2)
    }

    pub(crate) fn drop_shadow(&self) -> Shadow {
        Shadow { offset: [0, 4], blur: 18, spread: 0, color: self.shadow }
    }
}

/// Dims whatever lies behind a dialog or a pause mark.
pub(crate) const VEIL: Color32 = Color32::from_black_alpha(150);

/// Dims the points on which an opening rule allows no stone.
pub(crate) const ZONE_SHADE: Color32 = Color32::from_black_alpha(85);
/// Marks a point that Renju forbids.
pub(crate) const FORBIDDEN: Color32 = rgb(0xC9261C);

// Sizes, in points.
/// Of a new window, in points.
pub const WINDOW_SIZE: Vec2 = vec2(1100.0, 760.0);
/// A window can be made as narrow as a phone, or as low.
pub const SMALLEST_WINDOW: Vec2 = vec2(360.0, 360.0);
/// Every wide layout fits into this.
pub(crate) const SMALLEST_WIDE: Vec2 = vec2(800.0, 600.0);
/// Between neighbouring controls.
pub const GAP: f32 = 8.0;
pub(crate) const MARGIN: f32 = 16.0;
pub(crate) const PANEL_PADDING: f32 = 12.0;
pub(crate) const CONTROL_RADIUS: u8 = 8;
pub(crate) const CARD_RADIUS: u8 = 12;
pub(crate) const MENU_BAR_HEIGHT: f32 = 44.0;
pub(crate) const MENU_WIDTH: f32 = 200.0;
pub(crate) const DIALOG_WIDTH: f32 = 380.0;
pub(crate) const PAGE_WIDTH: f32 = 900.0;
pub(crate) const BLOCKS_PANEL_WIDTH: f32 = 176.0;
/// The room for a hint and its plan in words.
pub(crate) const HELP_HEIGHT: f32 = 64.0;
pub(crate) const PRACTICE_PANEL_WIDTH: f32 = 240.0;
pub(crate) const GOMOKU_PANEL_WIDTH: f32 = 256.0;

// The type scale.
pub(crate) const SMALL: f32 = 13.0;
pub(crate) const BODY: f32 = 15.0;
pub(crate) const HEADING: f32 = 21.0;
pub(crate) const TITLE: f32 = 34.0;

// How long effects last.
pub(crate) const LOCK_FLASH: Duration = Duration::from_millis(140);
pub(crate) const DROP_TRAIL: Duration = Duration::from_millis(180);
pub(crate) const CALLOUT: Duration = Duration::from_millis(1300);
pub(crate) const ROW_CLEAR: Duration = Duration::from_millis(260);
pub(crate) const STONE_SETTLE: Duration = Duration::from_millis(110);
pub(crate) const FIVE_SWEEP: Duration = Duration::from_millis(550);

pub(crate) fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// The well is dark in both themes, since all seven colours must stand out on it.
pub(crate) mod well {
    use super::{Color32, rgb};

    pub(crate) const FLOOR: Color32 = rgb(0x0D0F13);
    pub(crate) const FLOOR_OVER_PICTURE: Color32 = Color32::from_black_alpha(150);
    pub(crate) const GRID: Color32 = Color32::from_rgba_premultiplied(20, 21, 24, 24);
    pub(crate) const RIM: Color32 = rgb(0x3B424E);
    pub(crate) const WALL: Color32 = rgb(0xC4C8CE);
    pub(crate) const GREY: Color32 = rgb(0x767C86);
    pub(crate) const LIMIT: Color32 = rgb(0xA8474B);
    pub(crate) const DANGER: Color32 = rgb(0xF0453A);
    pub(crate) const GOLD: Color32 = rgb(0xFFD866);
    pub(crate) const FLASH: Color32 = Color32::WHITE;
}

pub(crate) mod icon {
    use super::{Color32, rgb};

    pub(crate) const TILE: [Color32; 2] = [rgb(0x22A283), rgb(0x0C5A48)];
    pub(crate) const BLOCK: Color32 = rgb(0xF6C453);
}
