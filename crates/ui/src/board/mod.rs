//! The Gomoku board and all that goes with it, for every screen that shows one.

mod board_marks;
mod board_painter;
pub(crate) mod board_view;
mod choices;
mod designs;
mod geometry;
mod pointing;
mod proof;
mod remark;
pub(crate) mod status;

use egui::{Rect, Vec2, pos2, vec2};

pub(crate) use board_painter::BoardPainter;
pub(crate) use choices::{board_menu_items, copy_moves, rule_choices, size_choices};
pub(crate) use designs::design_picker;
pub(crate) use geometry::Geometry;
pub(crate) use pointing::{Pointed, Pointing};
pub(crate) use proof::{Proof, add_line};
pub(crate) use remark::Remark;

use crate::theme::{GOMOKU_PANEL_WIDTH, MARGIN};

/// The largest square for the board, and the panel beside it, the two centred in `area`.
pub(crate) fn split(area: Rect) -> (Rect, Rect) {
    let area = area.shrink(MARGIN);
    let beside = MARGIN + GOMOKU_PANEL_WIDTH;
    let side = area.height().min(area.width() - beside).max(1.0);
    let left = area.center().x - (side + beside) / 2.0;
    let board = Rect::from_min_size(pos2(left, area.center().y - side / 2.0), Vec2::splat(side));
    let panel = Rect::from_min_size(
        pos2(board.right() + MARGIN, area.top()),
        vec2(GOMOKU_PANEL_WIDTH, area.height()),
    );
    (board, panel)
}
