//! How the game went, from left to right. A click goes to that move.

use eframe::egui::accesskit::Role;
use eframe::egui::{Mesh, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::Controller;
use crate::theme::{self, GAP, Palette};

const HEIGHT: f32 = 76.0;
const MARK_RADIUS: f32 = 4.0;

/// Returns the index of the move that was pointed at.
pub(super) fn show(ui: &mut Ui, controller: &Controller, name: &str) -> Option<usize> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    let (palette, painter, plot) = (Palette::of(ui), ui.painter(), rect.shrink(GAP));
    let (values, last) =
        (controller.graph(), controller.subject().len().saturating_sub(1).max(1) as f32);
    let across = |index: usize| plot.left() + plot.width() * index as f32 / last;
    let place = |index: usize| pos2(across(index), plot.bottom() - plot.height() * values[index]);
    painter.rect_filled(rect, theme::CONTROL_RADIUS, palette.page);
    painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, palette.outline));

    // No more points than there are pixels for.
    let stride = (last / plot.width()).ceil().max(1.0) as usize;
    let (line, mut area) =
        (Vec::from_iter((0..values.len()).step_by(stride).map(place)), Mesh::default());
    for (index, point) in (0..).zip(&line) {
        for top in [point.y, plot.bottom()] {
            area.colored_vertex(pos2(point.x, top), palette.accent.gamma_multiply(0.22));
        }
        if index > 0 {
            area.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            area.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    painter.add(area);
    line.array_windows()
        .for_each(|&ends| _ = painter.line_segment(ends, Stroke::new(1.5, palette.accent)));
    painter.vline(across(controller.cursor()), rect.y_range(), Stroke::new(1.5, palette.text));
    let marked = Vec::from_iter(
        controller.mistakes().into_iter().map(|mistake| controller.index_of(mistake)),
    );
    for &index in marked.iter().filter(|&&index| index < values.len()) {
        painter.circle(place(index), MARK_RADIUS, palette.warning, Stroke::new(1.0, palette.card));
    }

    // A click near a mistake means that one.
    let x = response.interact_pointer_pos()?.x;
    let near = marked.into_iter().filter(|&index| (across(index) - x).abs() <= MARK_RADIUS);
    let nearest = near.min_by(|&a, &b| (across(a) - x).abs().total_cmp(&(across(b) - x).abs()));
    Some(nearest.unwrap_or(((x - plot.left()) / plot.width() * last).round() as usize))
        .filter(|&index| index != controller.cursor())
}
