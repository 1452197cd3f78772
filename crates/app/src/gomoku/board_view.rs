//! The board of a game in play: what is on it, and what a click on it asks for.

use eframe::egui::accesskit::Role;
use eframe::egui::{Id, Rect, Sense, Ui, WidgetInfo};
use fourfive_gomoku::Board;
use fourfive_text::{Describe, Text, tr};

use super::{BoardPainter, Controller, Geometry, Request};
use crate::command::Command;
use crate::theme::{self, Palette};
use crate::view::View;

pub(super) fn show(ui: &mut Ui, view: &mut View, rect: Rect, controller: &Controller) {
    let (game, text) = (controller.game(), view.text);
    let position = game.position();
    let geometry = Geometry::fitting(ui, rect, position.size());
    let response = ui.interact(rect, Id::unique("gomoku board"), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!(text, "gomoku-board")));
    if ui.has_accesskit_node(response.id) {
        name_points(ui, text, &geometry, position.board());
    }

    // The click that closes a menu is not a move.
    let takes_stones = controller.is_in_play() && !view.is_covered;
    let clicked = response.interact_pointer_pos().filter(|_| response.clicked() && takes_stones);
    if let Some(point) = clicked.and_then(|place| geometry.point_at(place)) {
        view.send(Command::Gomoku(Request::Click(point)));
    }
    let hovered = response.hover_pos().and_then(|place| geometry.point_at(place));
    let cursor = controller.pointing().cursor().filter(|_| takes_stones);
    let pointed = cursor.or(hovered).filter(|_| takes_stones);

    let last = game.last_point();
    let since_placed = |lasts| controller.placed_at().and_then(|at| view.effect(ui, at, lasts));
    let settling = last.zip(since_placed(theme::STONE_SETTLE));
    let fives = last.map(|point| position.fives_through(point)).unwrap_or_default();
    let sweep = if fives.is_empty() { None } else { since_placed(theme::FIVE_SWEEP) };

    ui.painter().add(Palette::of(ui).drop_shadow().as_shape(rect, theme::CONTROL_RADIUS));
    let mut board = BoardPainter::new(ui.painter().clone(), view, geometry);
    board.surface(rect);
    board.grid();
    board.coordinates(rect, pointed);
    board.stones(position.board(), settling);
    fives.iter().for_each(|row| board.five(row, sweep.unwrap_or(1.0)));
    if let Some(point) = last {
        board.last_move_mark(point, position.turn().opponent());
    }
    if let Some(point) = pointed.filter(|&point| position.board().is_vacant(point)) {
        board.ghost(point, position.turn());
    }
    if let Some(point) = cursor {
        board.cursor(point);
    }
}

/// Tells a screen reader what is on each point.
fn name_points(ui: &Ui, text: &Text, geometry: &Geometry, board: &Board) {
    for point in board.size().points() {
        ui.interact(geometry.cell_of(point), Id::unique(point), Sense::hover()).widget_info(|| {
            let name = board
                .stone(point)
                .map_or(point.to_string(), |side| format!("{point} {}", side.describe(text)));
            WidgetInfo::labeled(Role::Cell, true, name)
        });
    }
}
