//! A small line chart.

use eframe::egui::{Align2, Pos2, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};

use crate::theme::{self, GAP, Palette};

/// More points than this could not be told apart.
const MOST_POINTS: usize = 200;

pub(crate) struct Series {
    /// Shown if there are two.
    pub(crate) name: String,
    pub(crate) points: Vec<(f32, f32)>,
}

/// The first series is solid and a second is dashed. `spell` names the highest and lowest values.
pub(crate) fn chart(ui: &mut Ui, height: f32, all: &[Series], spell: impl Fn(f32) -> String) {
    let (palette, font) = (Palette::of(ui), theme::regular(theme::SMALL));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, palette.page);
    let points =
        Vec::from_iter(all.iter().flat_map(|series| &series.points).map(|&(x, y)| pos2(x, y)));
    if points.is_empty() {
        return;
    }
    let (range, mut inner, painter) = (Rect::from_points(&points), rect.shrink(GAP), ui.painter());
    let ink = |index| if index == 0 { palette.accent } else { palette.muted };
    let mut pen = inner.right_bottom();
    for (index, series) in all.iter().enumerate().rev().filter(|_| all.len() > 1) {
        let name = format!("{} {}", if index == 0 { "—" } else { "- -" }, series.name);
        let written = painter.text(pen, Align2::RIGHT_BOTTOM, name, font.clone(), ink(index));
        (pen.x, inner.max.y) = (written.left() - 2.0 * GAP, written.top());
    }
    let top = painter.text(
        inner.left_top(),
        Align2::LEFT_TOP,
        spell(range.max.y),
        font.clone(),
        palette.muted,
    );
    let bottom = painter.text(
        inner.left_bottom(),
        Align2::LEFT_BOTTOM,
        spell(range.min.y),
        font.clone(),
        palette.muted,
    );
    let plot = inner.with_min_x(top.right().max(bottom.right()) + GAP);
    let place = |&(x, y): &(f32, f32)| {
        let share = (pos2(x, y) - range.min) / range.size().max(vec2(1.0, 1.0));
        plot.lerp_inside(vec2(share.x, 1.0 - share.y))
    };
    for (index, series) in all.iter().enumerate().rev() {
        let thinned =
            series.points.iter().step_by(series.points.len().div_ceil(MOST_POINTS).max(1));
        let mut line: Vec<Pos2> = thinned.chain(series.points.last()).map(place).collect();
        line.dedup();
        match index {
            0 => _ = painter.line(line, Stroke::new(2.0, ink(index))),
            _ => painter.extend(Shape::dashed_line(&line, Stroke::new(1.5, ink(index)), 4.0, 3.0)),
        }
    }
}
