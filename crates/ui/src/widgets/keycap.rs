//! A line of keycaps, each group followed by what it does.

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::{Rect, Sense, Shape, Ui, WidgetInfo, pos2, vec2};

use crate::theme::{self, Palette};

const CAP_HEIGHT: f32 = 22.0;
const CAP_PADDING: f32 = 6.0;
const CAP_GAP: f32 = 3.0;

/// Draws `groups` of key names and their meaning, centred in `rect`.
pub(crate) fn key_legend(ui: &Ui, rect: Rect, groups: &[(Vec<String>, String)]) {
    let palette = Palette::of(ui);
    let lay_out = |text: &String, colour| {
        ui.painter().layout_no_wrap(text.clone(), theme::regular(theme::SMALL), colour)
    };
    let mut shapes = Vec::new();
    let mut pen = theme::MARGIN;
    for (keys, meaning) in groups {
        for key in keys {
            let galley = lay_out(key, palette.text);
            let width = (galley.size().x + 2.0 * CAP_PADDING).max(CAP_HEIGHT);
            let cap = Rect::from_min_size(pos2(pen, -CAP_HEIGHT / 2.0), vec2(width, CAP_HEIGHT));
            shapes.push(Shape::rect_filled(cap, 5, palette.hovered));
            shapes.push(Shape::galley(cap.center() - galley.size() / 2.0, galley, palette.text));
            pen += width + CAP_GAP;
        }
        let galley = lay_out(meaning, palette.muted);
        let size = galley.size();
        shapes.push(Shape::galley(pos2(pen + CAP_GAP, -size.y / 2.0), galley, palette.muted));
        pen += CAP_GAP + size.x + theme::MARGIN;
    }

    let strip = Rect::from_center_size(rect.center(), vec2(pen, rect.height()));
    ui.painter().rect_filled(strip, theme::CONTROL_RADIUS, palette.page);
    let origin = strip.left_center().round_to_pixels(ui.pixels_per_point()).to_vec2();
    shapes.iter_mut().for_each(|shape| shape.translate(origin));
    ui.painter().extend(shapes);
    ui.interact(strip, ui.scope_id().with("key legend"), Sense::hover()).widget_info(|| {
        let spoken: Vec<String> =
            groups.iter().map(|(keys, meaning)| format!("{} {meaning}", keys.join(" "))).collect();
        WidgetInfo::labeled(Role::Label, true, spoken.join(", "))
    });
}
