//! Every colour, size and typeface of the window.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{
    self, Color32, FontData, FontFamily, FontId, Margin, Shadow, Stroke, TextStyle, Vec2, vec2,
};
use fourfive_blocks::{Kind, Rules, Tile};
use fourfive_store::{BoardDesign, ThemeChoice};
use fourfive_text::fonts;

const fn rgb(hex: u32) -> Color32 {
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

const DARK: Palette = Palette {
    page: rgb(0x16191E),
    card: rgb(0x20242B),
    control: rgb(0x2D323B),
    hovered: rgb(0x3A414C),
    outline: rgb(0x323842),
    text: rgb(0xECEEF1),
    muted: rgb(0xA3ABB8),
    accent: rgb(0x4CC9A6),
    on_accent: rgb(0x07241C),
    warning: rgb(0xF5B35C),
    shadow: Color32::from_black_alpha(110),
};

const LIGHT: Palette = Palette {
    page: rgb(0xF1EEE7),
    card: rgb(0xFFFEFB),
    control: rgb(0xEDE9E0),
    hovered: rgb(0xE0DBCF),
    outline: rgb(0xDBD6CA),
    text: rgb(0x22262C),
    muted: rgb(0x5C626B),
    accent: rgb(0x0F7059),
    on_accent: rgb(0xFFFFFF),
    warning: rgb(0xA1440A),
    shadow: Color32::from_black_alpha(45),
};

impl Palette {
    pub(crate) fn of(ctx: &egui::Context) -> &'static Self {
        if ctx.theme() == egui::Theme::Dark { &DARK } else { &LIGHT }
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
pub(crate) const WINDOW_SIZE: Vec2 = vec2(1100.0, 760.0);
pub(crate) const SMALLEST_WINDOW: Vec2 = vec2(800.0, 600.0);
pub(crate) const GAP: f32 = 8.0;
pub(crate) const MARGIN: f32 = 16.0;
pub(crate) const PANEL_PADDING: f32 = 12.0;
pub(crate) const CONTROL_HEIGHT: f32 = 36.0;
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
pub(crate) const FIVE_SWEEP: Duration = Duration::from_millis(300);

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

pub(crate) fn tile_colour(rules: Rules, tile: Tile) -> Color32 {
    tile.kind().map_or(well::GREY, |kind| piece_colour(rules, kind))
}

/// The two original games colour the same shapes differently.
pub(crate) fn piece_colour(rules: Rules, kind: Kind) -> Color32 {
    let [red, orange, yellow, green, cyan, blue, magenta] =
        [0xE5484D, 0xF28C33, 0xF2CB3C, 0x4FBF5F, 0x38C3DC, 0x4374E8, 0xC555D2].map(rgb);
    let (classic, minimal) = match kind {
        Kind::I => (cyan, red),
        Kind::O => (yellow, orange),
        Kind::T => (magenta, yellow),
        Kind::L => (orange, cyan),
        Kind::J => (blue, green),
        Kind::S => (green, magenta),
        Kind::Z => (red, blue),
    };
    if rules == Rules::Minimal { minimal } else { classic }
}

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

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Grain {
    Wood,
    Cloud,
}

pub(crate) fn board_look(design: BoardDesign) -> BoardLook {
    let (surface, ink, mark, grain) = match design {
        BoardDesign::Wood => (0xEDC27E, 0x4A3212, 0xD0281E, Some(Grain::Wood)),
        BoardDesign::Jade => (0xA5CBB4, 0x1F4234, 0xC8321E, Some(Grain::Cloud)),
        BoardDesign::Paper => (0xF3E9D2, 0x96402F, 0x12688F, Some(Grain::Cloud)),
        BoardDesign::Contrast => (0xFFD94A, 0x000000, 0x0040F0, None),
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

pub(crate) mod icon {
    use super::{Color32, rgb};

    pub(crate) const TILE: [Color32; 2] = [rgb(0x22A283), rgb(0x0C5A48)];
    pub(crate) const BLOCK: Color32 = rgb(0xF6C453);
}

/// Enlarges everything in a large window, in steps, so that text stays in proportion to the board.
pub(crate) fn fit_to_window(ctx: &egui::Context) {
    let unzoomed = ctx.content_rect().size() * ctx.zoom_factor();
    let zoom = ((unzoomed / WINDOW_SIZE).min_elem() * 4.0 + 0.01).floor() / 4.0;
    ctx.set_zoom_factor(zoom.clamp(1.0, 4.0));
}

pub(crate) fn choose(ctx: &egui::Context, choice: ThemeChoice) {
    ctx.set_theme(match choice {
        ThemeChoice::System => egui::ThemePreference::System,
        ThemeChoice::Light => egui::ThemePreference::Light,
        ThemeChoice::Dark => egui::ThemePreference::Dark,
    });
}

pub(crate) fn install(ctx: &egui::Context) {
    ctx.set_fonts(font_definitions());
    ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, &DARK));
    ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, &LIGHT));
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
    });
}

fn font_definitions() -> egui::FontDefinitions {
    let mut definitions = egui::FontDefinitions::empty();
    let files = [
        ("latin", fonts::LATIN),
        ("latin-bold", fonts::LATIN_BOLD),
        ("chinese", fonts::CHINESE),
        ("chinese-bold", fonts::CHINESE_BOLD),
    ];
    for (name, data) in files {
        definitions.font_data.insert(name.into(), Arc::new(FontData::from_static(data)));
    }
    let families = [
        (FontFamily::Proportional, ["latin", "chinese"]),
        (FontFamily::Monospace, ["latin", "chinese"]),
        (bold(BODY).family, ["latin-bold", "chinese-bold"]),
    ];
    for (family, names) in families {
        definitions.families.insert(family, names.map(String::from).into());
    }
    definitions
}

fn restyle(style: &mut egui::Style, palette: &Palette) {
    style.text_styles = [
        (TextStyle::Small, regular(SMALL)),
        (TextStyle::Body, regular(BODY)),
        (TextStyle::Button, regular(BODY)),
        (TextStyle::Monospace, regular(BODY)),
        (TextStyle::Heading, bold(HEADING)),
    ]
    .into();
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = Vec2::splat(GAP);
    spacing.button_padding = vec2(12.0, 6.0);
    spacing.menu_margin = Margin::same(6);
    spacing.extra_text_line_spacing = 2.0;
    spacing.slider_width = 200.0;
    spacing.slider_rail_height = 6.0;
    spacing.scroll = egui::style::ScrollStyle {
        foreground_color: true,
        dormant_handle_opacity: 0.35,
        ..egui::style::ScrollStyle::thin()
    };

    let visuals = &mut style.visuals;
    let outline = Stroke::new(1.0, palette.outline);
    visuals.panel_fill = palette.page;
    visuals.window_fill = palette.card;
    visuals.window_stroke = outline;
    visuals.popup_shadow = palette.drop_shadow();
    visuals.menu_corner_radius = CARD_RADIUS.into();
    visuals.extreme_bg_color = palette.page;
    visuals.weak_text_color = Some(palette.muted);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.selection.bg_fill = palette.accent.gamma_multiply(0.45);
    visuals.selection.stroke = Stroke::new(1.5, palette.text);
    visuals.text_cursor.stroke.color = palette.accent;
    visuals.text_cursor.blink = false; // A blinking cursor would never let the window rest.

    let widgets = &mut visuals.widgets;
    for (state, fill, stroke) in [
        (&mut widgets.noninteractive, palette.card, outline),
        (&mut widgets.inactive, palette.control, outline),
        (&mut widgets.hovered, palette.hovered, outline),
        (&mut widgets.open, palette.hovered, outline),
        (&mut widgets.active, palette.hovered, Stroke::new(2.0, palette.accent)),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.bg_stroke) = (fill, fill, stroke);
        state.fg_stroke = Stroke::new(1.0, palette.text);
        state.corner_radius = CONTROL_RADIUS.into();
        state.expansion = 0.0;
    }
}
