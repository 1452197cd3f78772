//! A small line chart.

use egui::{Align2, Rect, Sense, Ui, pos2};
use egui_plot::LineStyle;

use super::plot;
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
    let panel = plot::panel(ui, height, Sense::hover());
    let points =
        Vec::from_iter(all.iter().flat_map(|series| &series.points).map(|&(x, y)| pos2(x, y)));
    if points.is_empty() {
        return;
    }
    let (range, mut inner) = (Rect::from_points(&points), panel.rect.shrink(GAP));
    let painter = ui.painter();
    let ink = |index| if index == 0 { palette.accent } else { palette.muted };
    // egui_plot's own legend is made of check boxes, each of which Tab would stop at.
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
    let area = inner.with_min_x(top.right().max(bottom.right()) + GAP);
    plot::show(ui, &panel, area, range, |plot| {
        for (index, series) in all.iter().enumerate().rev() {
            let line = plot::line(&series.points, MOST_POINTS).color(ink(index));
            plot.line(match index {
                0 => line.width(2.0),
                _ => line.width(1.5).style(LineStyle::Dashed { length: 4.0 }),
            });
        }
    });
}
