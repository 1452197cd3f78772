//! How the game went, from left to right. A click goes to that move.

use egui::accesskit::Role;
use egui::{Rect, Sense, Ui, WidgetInfo, pos2};
use egui_plot::{HLine, Points, VLine};

use super::ReviewScreen;
use crate::theme::{GAP, Palette};
use crate::widgets::plot;

const HEIGHT: f32 = 76.0;
const MARK_RADIUS: f32 = 4.0;

/// Returns the index of the move that was pointed at.
pub(super) fn show(ui: &mut Ui, screen: &ReviewScreen, name: &str) -> Option<usize> {
    let panel = plot::panel(ui, HEIGHT, Sense::CLICK | Sense::DRAG);
    panel.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    let (palette, area, values) = (Palette::of(ui), panel.rect.shrink(GAP), screen.graph());
    let last = screen.subject().len().saturating_sub(1).max(1) as f32;
    let marked =
        Vec::from_iter(screen.mistakes().into_iter().map(|mistake| screen.index_of(mistake)));

    let range = Rect::from_min_max(pos2(0.0, 0.0), pos2(last, 1.0));
    let transform = plot::show(ui, &panel, area, range, |plot| {
        plot.hline(HLine::new("", 0.5).stroke((1.0, palette.outline)));
        let points = Vec::from_iter(values.iter().enumerate().map(|(x, &y)| (x as f32, y)));
        // No more points than there are pixels for.
        let line = plot::line(&points, area.width() as usize);
        plot.line(line.stroke((1.5, palette.accent)).fill(0.0).fill_alpha(0.22));
        plot.vline(VLine::new("", screen.cursor() as f64).stroke((1.5, palette.text)));
        let place = |&index: &usize| Some([index as f64, f64::from(*values.get(index)?)]);
        let marks = Vec::from_iter(marked.iter().filter_map(place));
        // A rim sets each mark off from the line.
        plot.points(Points::new("", marks.clone()).radius(MARK_RADIUS + 1.0).color(palette.card));
        plot.points(Points::new("", marks).radius(MARK_RADIUS).color(palette.warning));
    });

    // A click near a mistake means that one.
    let pointer = panel.interact_pointer_pos()?;
    let distance = |index: usize| (transform.position_from_point_x(index as f64) - pointer.x).abs();
    let near = marked.into_iter().filter(|&index| distance(index) <= MARK_RADIUS);
    let nearest = near.min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    Some(nearest.unwrap_or(transform.value_from_position(pointer).x.round() as usize))
        .filter(|&index| index != screen.cursor())
}
