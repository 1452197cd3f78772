//! The well: its frame, its cells, and the effects that play over them.

use eframe::egui::{Painter, Rect, Shape, Stroke, StrokeKind, vec2};
use fourfive_blocks::{Board, Cell, Event, Rules, Well};

use super::{Controller, Grid};
use crate::theme::{self, Palette};
use crate::view::View;

const WIDTH: i8 = Board::WIDTH as i8;
const HEIGHT: i8 = Board::WELL_HEIGHT as i8;
const RIM_WIDTH: f32 = 3.0;

/// Minimal stands in a wall one cell thick.
pub(super) fn has_wall(rules: Rules) -> bool {
    rules == Rules::Minimal
}

/// The well with whatever frames it.
pub(super) fn outer_rect(grid: &Grid, rules: Rules) -> Rect {
    grid.rect().expand(if has_wall(rules) { grid.cell_size() } else { RIM_WIDTH })
}

pub(super) fn paint(
    painter: &Painter,
    view: &View,
    grid: &Grid,
    controller: &Controller,
    is_over_picture: bool,
) {
    let well = controller.game().well();
    if is_over_picture {
        grid.paint_floor(painter, theme::well::FLOOR_OVER_PICTURE);
    } else {
        let outer = outer_rect(grid, well.rules());
        painter.add(Palette::of(painter.ctx()).drop_shadow().as_shape(outer, 4));
        grid.paint_floor(painter, theme::well::FLOOR);
    }
    paint_frame(painter, grid, well.rules());
    paint_cells(painter, grid, well);
    paint_effects(painter, view, grid, controller);
}

fn paint_frame(painter: &Painter, grid: &Grid, rules: Rules) {
    if has_wall(rules) {
        let sides = (-1..=HEIGHT).flat_map(|y| [Cell::new(-1, y), Cell::new(WIDTH, y)]);
        let ends = (0..WIDTH).flat_map(|x| [Cell::new(x, -1), Cell::new(x, HEIGHT)]);
        grid.paint_tiles(painter, sides.chain(ends).map(|cell| (cell, theme::well::WALL)));
    } else {
        painter.rect_stroke(
            grid.rect(),
            2,
            Stroke::new(RIM_WIDTH, theme::well::RIM),
            StrokeKind::Outside,
        );
    }
    if let Some(row) = rules.limit_row() {
        let limit = row_rect(grid, row as i8);
        let (stroke, dash) = (Stroke::new(1.5, theme::well::LIMIT), grid.cell_size() / 4.0);
        painter.extend(Shape::dashed_line(
            &[limit.left_bottom(), limit.right_bottom()],
            stroke,
            dash,
            dash,
        ));
    }
}

fn paint_cells(painter: &Painter, grid: &Grid, well: &Well) {
    grid.paint_board(painter, well.rules(), well.board());
    if let Some((piece, cells)) = well.active() {
        grid.paint_tiles(
            painter,
            cells.map(|cell| (cell, theme::piece_colour(well.rules(), piece.kind))),
        );
    }
}

fn paint_effects(painter: &Painter, view: &View, grid: &Grid, controller: &Controller) {
    let events = controller.recent_events();
    for (index, &(at, event)) in events.iter().enumerate() {
        // After a clear the locked cells have moved, and the clear is show enough.
        let clear_follows = matches!(events.get(index + 1), Some((_, Event::RowCleared(_))));
        match event {
            Event::Locked(cells) if !clear_follows => {
                let Some(progress) = view.effect(painter.ctx(), at, theme::LOCK_FLASH) else {
                    continue;
                };
                let flash = theme::well::FLASH.gamma_multiply(0.6 * (1.0 - progress));
                painter
                    .extend(cells.map(|cell| Shape::rect_filled(grid.cell_rect(cell), 0, flash)));
            }
            Event::RowCleared(y) => {
                let Some(progress) = view.effect(painter.ctx(), at, theme::ROW_CLEAR) else {
                    continue;
                };
                let band = row_rect(grid, y)
                    .shrink2(vec2(0.0, grid.cell_size() / 2.0 * progress * progress));
                painter.rect_filled(
                    band,
                    0,
                    theme::well::FLASH.gamma_multiply(0.9 * (1.0 - progress)),
                );
            }
            _ => {}
        }
    }
}

fn row_rect(grid: &Grid, y: i8) -> Rect {
    grid.cell_rect(Cell::new(0, y)).union(grid.cell_rect(Cell::new(WIDTH - 1, y)))
}
