//! A bot's plan, drawn on the well and in words.

use egui::{Align2, Painter, Stroke};
use fourfive_blocks::{Board, Rules, Spin};
use fourfive_blocks_bot::Step;
use fourfive_text::{Text, tr};

use super::Grid;
use crate::context::View;
use crate::theme;

/// Each piece where it is to go, with its number. The first stands out.
pub(crate) fn paint_plan(painter: &Painter, view: &View, grid: &Grid, steps: &[Step]) {
    let is_in_view = |(_, step): &(usize, &Step)| {
        step.cells.iter().all(|cell| cell.y <= Board::WELL_HEIGHT as i8)
    };
    for (index, step) in steps.iter().enumerate().filter(is_in_view).rev() {
        // Its number takes the place of a pattern.
        let colour = view.piece_look(Rules::MODERN).of(step.mv.kind()).colour;
        let (strength, edge) = match index {
            0 => (0.5, Stroke::new(2.5, theme::well::FLASH)),
            _ => (0.16, Stroke::new(1.0, colour)),
        };
        grid.paint_phantom(painter, step.cells, theme::Skin::plain(colour), strength, edge);
        let font = theme::bold((grid.cell_size() * 0.6).round());
        let middle = grid.cell_rect(step.cells[1]).center();
        painter.text(middle, Align2::CENTER_CENTER, index + 1, font, theme::well::FLASH);
    }
}

/// One step in words.
pub(crate) fn instruction(step: &Step, text: &Text) -> String {
    let id = match (step.holds, step.mv.spin) {
        (false, Spin::None) => "help-place",
        (true, Spin::None) => "help-hold-and-place",
        (false, _) => "help-spin",
        (true, _) => "help-hold-and-spin",
    };
    tr!(text, id, piece = step.mv.kind().letter().to_string())
}
