//! Handing the theme to egui.

use std::sync::Arc;

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{FontData, FontFamily, Margin, Stroke, TextStyle, Vec2, vec2};
use fourfive_store::ThemeChoice;
use fourfive_text::fonts;

use super::{
    BODY, CARD_RADIUS, CONTROL_RADIUS, DARK, GAP, HEADING, LIGHT, Palette, SMALL, WINDOW_SIZE,
    bold, regular,
};

/// Scales everything to `percent` or, at 0, in steps with the window, so that text stays in
/// proportion to the board. No screen is laid out for less than a small phone, so the scale is less
/// if it must be.
pub(crate) fn fit_to_window(ctx: &egui::Context, percent: u16) {
    const LEAST_ZOOM: f32 = 0.5;
    const SMALLEST_PHONE: [Vec2; 2] = [vec2(360.0, 500.0), vec2(600.0, 290.0)];
    let unzoomed = ctx.content_rect().size() * ctx.zoom_factor();
    let fitting =
        |size: Vec2, steps: f32| ((unzoomed / size).min_elem() * steps + 0.02).floor() / steps;
    let wanted = match percent {
        0 => fitting(WINDOW_SIZE, 4.0).clamp(1.0, 4.0),
        _ => f32::from(percent) / 100.0,
    };
    let [upright, sideways] = SMALLEST_PHONE.map(|size| fitting(size, 20.0));
    ctx.set_zoom_factor(wanted.min(upright.max(sideways)).max(LEAST_ZOOM));
}

pub(crate) fn choose(ctx: &egui::Context, choice: ThemeChoice) {
    ctx.set_theme(match choice {
        ThemeChoice::Light => egui::ThemePreference::Light,
        ThemeChoice::Dark => egui::ThemePreference::Dark,
        _ => egui::ThemePreference::System,
    });
}

/// Gives egui our fonts, and our style in both themes.
pub fn install(ctx: &egui::Context) {
    ctx.set_fonts(font_definitions());
    ctx.style_mut_of(egui::Theme::Dark, |style| restyle(style, &DARK));
    ctx.style_mut_of(egui::Theme::Light, |style| restyle(style, &LIGHT));
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
    });
}

/// Adds a font that the program was built without, behind the others.
pub fn add_font(ctx: &egui::Context, name: &str, data: Vec<u8>) {
    let priority = FontPriority::Lowest;
    let families =
        families_of(name).into_iter().map(|family| InsertFontFamily { family, priority });
    ctx.add_font(FontInsert::new(name, FontData::from_owned(data), families.collect()));
}

fn families_of(font: &str) -> Vec<FontFamily> {
    match font.ends_with("-bold") {
        true => vec![bold(BODY).family],
        false => vec![FontFamily::Proportional, FontFamily::Monospace],
    }
}

fn font_definitions() -> egui::FontDefinitions {
    let mut definitions = egui::FontDefinitions::empty();
    for &(name, data) in fonts::EMBEDDED {
        definitions.font_data.insert(name.into(), Arc::new(FontData::from_static(data)));
        for family in families_of(name) {
            definitions.families.entry(family).or_default().push(name.into());
        }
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
