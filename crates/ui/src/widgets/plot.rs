//! What every plot shares: a panel, and egui_plot held still inside it.

use egui::{Rect, Response, Sense, Ui, UiBuilder, Vec2, vec2};
use egui_plot::{Line, Plot, PlotTransform, PlotUi};

use crate::theme::{self, GAP, Palette};

/// The background of a plot, as wide as there is room for.
pub(crate) fn panel(ui: &mut Ui, height: f32, sense: Sense) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
    ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, Palette::of(ui).page);
    response
}

/// Draws so that the values in `range` fill `area` of the panel. All input is left to the panel
/// and to the page around it.
pub(crate) fn show<'a>(
    ui: &mut Ui,
    panel: &Response,
    area: Rect,
    range: Rect,
    draw: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> PlotTransform {
    // The frame clips, so it is wider than the area: a line or a mark at the edge stays whole.
    let size = area.size().max(Vec2::splat(1.0));
    let frame = Rect::from_min_size(area.min, size).expand(GAP);
    let extent =
        Vec2::from(<[f32; 2]>::from(range.size()).map(|it| if it > 0.0 { it } else { 1.0 }));
    let margin = GAP * extent / size;
    let bounds = |axis: usize| {
        let (least, margin) = (f64::from(range.min[axis]), f64::from(margin[axis]));
        least - margin..=least + f64::from(extent[axis]) + margin
    };
    let (across, up) = (bounds(0), bounds(1));
    let plot = Plot::new(panel.id)
        .width(frame.width())
        .height(frame.height())
        .sense(Sense::hover())
        .allow_scroll(false)
        .allow_zoom(false)
        .show_x(false)
        .show_y(false)
        .show_axes(false)
        .show_grid(false)
        .show_background(false);
    let shown = plot.show(&mut ui.new_child(UiBuilder::new().max_rect(frame)), |plot| {
        plot.set_plot_bounds_x(across);
        plot.set_plot_bounds_y(up);
        draw(plot);
    });
    shown.transform
}

/// A line through about `most` of the points, of which the last is always one.
pub(crate) fn line(points: &[(f32, f32)], most: usize) -> Line<'static> {
    let thinned = points.iter().step_by(points.len().div_ceil(most.max(1)).max(1));
    let mut kept =
        Vec::from_iter(thinned.chain(points.last()).map(|&(x, y)| [x, y].map(f64::from)));
    kept.dedup();
    Line::new("", kept)
}

#[cfg(test)]
mod tests {
    use egui::pos2;
    use egui_kittest::Harness;
    use egui_plot::{PlotGeometry, PlotItem, PlotPoint};

    use super::*;

    #[test]
    fn a_long_line_is_thinned_and_keeps_both_ends() {
        let line = line(&Vec::from_iter((0..10_000).map(|x| (x as f32, 1.0))), 200);
        let PlotGeometry::Points(points) = line.geometry() else { panic!("a line has points") };
        assert_eq!((points.len(), points[0].x, points[200].x), (201, 0.0, 9999.0));
    }

    #[test]
    fn the_range_fills_the_area_and_a_single_value_lies_at_its_foot() {
        Harness::new_ui(|ui| {
            for most in [pos2(40.0, 9e7), pos2(2.5, 9e7), pos2(2.0, 8e7)] {
                let (panel, least) = (panel(ui, 80.0, Sense::hover()), pos2(2.0, 8e7));
                let area = panel.rect.shrink(GAP);
                let transform = show(ui, &panel, area, Rect::from_min_max(least, most), |_| {});
                let corner = if most == least { area.left_bottom() } else { area.right_top() };
                for (value, expected) in [(least, area.left_bottom()), (most, corner)] {
                    let place = transform.position_from_point(&PlotPoint::new(value.x, value.y));
                    assert!(place.distance(expected) < 0.1, "{value} is at {place}");
                }
            }
        });
    }
}
