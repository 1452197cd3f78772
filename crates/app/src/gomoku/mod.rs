//! The Gomoku screen: a controller that knows no egui, and the views that read it.

mod board_painter;
mod board_view;
mod controller;
mod designs;
mod geometry;
mod menus;
mod panel;
mod pointing;
mod questions;

use eframe::egui::{Rect, Ui, Vec2, pos2, vec2};

pub(crate) use board_painter::BoardPainter;
pub(crate) use controller::{Controller, Request};
pub(crate) use designs::design_picker;
pub(crate) use geometry::Geometry;
pub(crate) use menus::menus;

use crate::theme::{GOMOKU_PANEL_WIDTH, MARGIN};
use crate::view::View;
use crate::widgets::within;

pub(crate) fn show(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let (board, panel) = split(ui.max_rect());
    board_view::show(ui, view, board, controller);
    within(ui, panel, |ui| panel::show(ui, view, controller));
}

/// The largest square for the board, and the panel beside it, the two centred in `area`.
fn split(area: Rect) -> (Rect, Rect) {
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
