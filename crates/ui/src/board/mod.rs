//! The Gomoku board and all that goes with it, for every screen that shows one.

mod aim;
mod board_marks;
mod board_painter;
pub(crate) mod board_view;
mod choices;
mod designs;
pub(crate) mod duty;
mod geometry;
mod mood;
pub(crate) mod players;
mod pointing;
mod proof;
mod remark;
mod statistics;
pub(crate) mod status;
pub(crate) mod terms_form;

use egui::{Rect, Ui, Vec2, pos2, vec2};

pub(crate) use board_painter::BoardPainter;
pub(crate) use choices::{board_menu_items, copy_moves, rule_choices, size_choices};
pub(crate) use designs::design_picker;
pub(crate) use geometry::Geometry;
pub(crate) use mood::mood;
pub(crate) use pointing::{Pointed, Pointing};
pub(crate) use proof::{Proof, add_line};
pub(crate) use remark::Remark;
pub(crate) use statistics::result_shares;

use crate::theme::{self, Form, GAP, GOMOKU_PANEL_WIDTH};

/// Under a board, a panel has room for its first card and a line of buttons.
const LOWEST_PANEL: f32 = 150.0;
const WIDEST_COMPACT_PANEL: f32 = 420.0;
const WIDEST_PANEL: f32 = 360.0;

/// The largest square for the board, and the panel beside it or under it, the two centred.
pub(crate) fn split(ui: &Ui) -> (Rect, Rect) {
    split_up_to(ui, GOMOKU_PANEL_WIDTH)
}

/// The same for a panel of lists, which takes some of the room that the board cannot use.
pub(crate) fn split_widely(ui: &Ui) -> (Rect, Rect) {
    split_up_to(ui, WIDEST_PANEL)
}

fn split_up_to(ui: &Ui, widest_panel: f32) -> (Rect, Rect) {
    let (form, edge) = (Form::of(ui), theme::edge(ui));
    let area = ui.max_rect().shrink(edge);
    if form == Form::Tall {
        // Every point of width counts on a board of 19 lines.
        let side = (area.width() + edge).min(area.height() - LOWEST_PANEL).max(1.0);
        let top = area.top() - edge / 2.0;
        let board = Rect::from_min_size(pos2(area.center().x - side / 2.0, top), Vec2::splat(side));
        return (board, area.with_min_y(board.bottom() + GAP));
    }
    let side = area.height().min(area.width() - edge - GOMOKU_PANEL_WIDTH).max(1.0);
    let width = match form {
        Form::Low => (area.width() - edge - side).min(WIDEST_COMPACT_PANEL),
        _ => (area.width() - edge - side).clamp(GOMOKU_PANEL_WIDTH, widest_panel),
    };
    let left = area.center().x - (side + edge + width) / 2.0;
    let board = Rect::from_min_size(pos2(left, area.center().y - side / 2.0), Vec2::splat(side));
    (board, Rect::from_min_size(pos2(board.right() + edge, area.top()), vec2(width, area.height())))
}
