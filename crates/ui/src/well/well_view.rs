//! The well: its frame and its cells.

use egui::{Painter, Rect, Shape, Stroke, StrokeKind};
use fourfive_blocks::{Board, Cell, Rules, Seat, Well};

use super::{Grid, Play, effects, impact};
use crate::context::View;
use crate::theme::{self, Palette, Skin};

const WIDTH: i8 = Board::WIDTH as i8;
const HEIGHT: i8 = Board::WELL_HEIGHT as i8;
const DANGEROUS_HEIGHT: usize = 16;
const RIM_WIDTH: f32 = 3.0;

/// Minimal stands in a wall one cell thick.
pub(crate) fn has_wall(rules: Rules) -> bool {
    rules == Rules::MINIMAL
}

/// The well with whatever frames it.
pub(crate) fn outer_rect(grid: &Grid, rules: Rules) -> Rect {
    grid.rect().expand(if has_wall(rules) { grid.cell_size() } else { RIM_WIDTH })
}

pub(crate) fn paint(
    painter: &Painter,
    view: &View,
    grid: &Grid,
    play: &Play,
    is_over_picture: bool,
) {
    let well = play.game().well();
    if is_over_picture {
        grid.paint_floor(painter, theme::well::FLOOR_OVER_PICTURE);
    } else {
        let outer = outer_rect(grid, well.rules());
        painter.add(Palette::of(painter.ctx()).drop_shadow().as_shape(outer, 4));
        grid.paint_floor(painter, theme::well::FLOOR);
    }
    paint_frame(painter, grid, well.rules());
    paint_cells(painter, view, grid, well);
    effects::paint(painter, view, grid, well.rules(), play.recent(), Seat::One);
}

/// With a thin rim under any rules, and the modern rules' ghost and warning.
pub(crate) fn paint_plain(
    painter: &Painter,
    view: &View,
    grid: &Grid,
    well: &Well,
    has_ghost: bool,
) {
    grid.paint_floor(painter, theme::well::FLOOR);
    paint_frame(painter, grid, Rules::MODERN);
    if well.rules().has_attack() && threat(well) > DANGEROUS_HEIGHT && !well.is_over() {
        warn_of_height(painter, view, grid);
    }
    if let Some(((piece, _), ghost)) = well.active().zip(well.ghost())
        && well.rules().has_ghost()
        && has_ghost
    {
        let skin = view.piece_look(well.rules()).of(piece.kind);
        let edge = Stroke::new(1.5, skin.colour.gamma_multiply(0.8));
        grid.paint_phantom(painter, ghost, skin, 0.18, edge);
    }
    paint_cells(painter, view, grid, well);
    if let waiting @ 1.. = threat(well) - well.board().height() {
        impact::paint_incoming(painter, grid, waiting);
    }
}

/// The height of the stack, once all the garbage that waits has risen.
pub(super) fn threat(well: &Well) -> usize {
    well.board().height() + well.incoming().map(|(rows, _)| rows as usize).sum::<usize>()
}

fn paint_frame(painter: &Painter, grid: &Grid, rules: Rules) {
    if has_wall(rules) {
        let sides = (-1..=HEIGHT).flat_map(|y| [Cell::new(-1, y), Cell::new(WIDTH, y)]);
        let ends = (0..WIDTH).flat_map(|x| [Cell::new(x, -1), Cell::new(x, HEIGHT)]);
        grid.paint_tiles(
            painter,
            sides.chain(ends).map(|cell| (cell, Skin::plain(theme::well::WALL))),
        );
    } else {
        painter.rect_stroke(
            grid.rect(),
            2,
            Stroke::new(RIM_WIDTH, theme::well::RIM),
            StrokeKind::Outside,
        );
    }
}

fn paint_limit(painter: &Painter, grid: &Grid, rules: Rules) {
    if let Some(row) = rules.limit_row() {
        let limit = grid.row_rect(row as i8);
        let (stroke, dash) = (Stroke::new(1.5, theme::well::LIMIT), grid.cell_size() / 4.0);
        painter.extend(Shape::dashed_line(
            &[limit.left_bottom(), limit.right_bottom()],
            stroke,
            dash,
            dash,
        ));
    }
}

fn paint_cells(painter: &Painter, view: &View, grid: &Grid, well: &Well) {
    paint_limit(painter, grid, well.rules());
    let look = view.piece_look(well.rules());
    grid.paint_board(painter, look, well.board());
    if let Some((piece, cells)) = well.active() {
        grid.paint_tiles(painter, cells.map(|cell| (cell, look.of(piece.kind))));
    }
}

/// Pulses, if effects are on; the rim is thicker either way.
fn warn_of_height(painter: &Painter, view: &View, grid: &Grid) {
    let pulse =
        if view.settings.effects { (view.now.as_secs_f32() * 6.0).sin() * 0.2 } else { 0.2 };
    let stroke = Stroke::new(RIM_WIDTH + 1.0, theme::well::DANGER.gamma_multiply(0.8 + pulse));
    painter.rect_stroke(grid.rect(), 2, stroke, StrokeKind::Outside);
    let top = grid.rect().with_max_y(grid.row_rect(DANGEROUS_HEIGHT as i8).bottom());
    painter.rect_filled(top, 0, theme::well::DANGER.gamma_multiply(0.1));
}
