//! A grid of cells on the screen: the well, a preview, or a picture of either.

use egui::emath::GuiRounding;
use egui::{Color32, Context, Mesh, Painter, Pos2, Rect, Stroke, Vec2, pos2, vec2};
use fourfive_blocks::{Board, Cell};

use crate::art::{add_pattern, add_tile};
use crate::theme::{self, PieceLook, Skin};
use crate::widgets::whole_pixels;

/// Every edge lies on a whole pixel, so the grid is sharp at any scale.
#[derive(Clone, Copy)]
pub(crate) struct Grid {
    rect: Rect,
    cell: f32,
    pixel: f32,
}

impl Grid {
    /// `shape` columns and rows of about `cell` points each, around `centre`.
    pub(crate) fn new(ctx: &Context, centre: Pos2, shape: Vec2, cell: f32) -> Self {
        let cell = whole_pixels(ctx, cell);
        let corner = (centre - shape * cell / 2.0).round_to_pixels(ctx.pixels_per_point());
        Self {
            rect: Rect::from_min_size(corner, shape * cell),
            cell,
            pixel: 1.0 / ctx.pixels_per_point(),
        }
    }

    /// By so many cells, to the nearest pixel.
    pub(super) fn shifted(self, by: Vec2) -> Self {
        Self {
            rect: self.rect.translate((by * self.cell / self.pixel).round() * self.pixel),
            ..self
        }
    }

    pub(crate) fn rect(&self) -> Rect {
        self.rect
    }

    pub(crate) fn cell_size(&self) -> f32 {
        self.cell
    }

    /// Row 0 is at the bottom. The cell may lie outside the grid, as a wall does.
    pub(crate) fn cell_rect(&self, cell: Cell) -> Rect {
        let corner =
            self.rect.left_bottom() + vec2(cell.x.into(), -f32::from(cell.y + 1)) * self.cell;
        Rect::from_min_size(corner, Vec2::splat(self.cell))
    }

    pub(crate) fn row_rect(&self, y: i8) -> Rect {
        Rect::from_x_y_ranges(self.rect.x_range(), self.cell_rect(Cell::new(0, y)).y_range())
    }

    /// The cell under `place`, which is taken to be at most one cell outside the grid.
    pub(crate) fn cell_at(&self, place: Pos2) -> Cell {
        let offset =
            (self.rect.expand(self.cell / 2.0).clamp(place) - self.rect.left_bottom()) / self.cell;
        Cell::new(offset.x.floor() as i8, (-offset.y).floor() as i8)
    }

    /// The edge of a piece, with no lines between its cells.
    pub(crate) fn outline(&self, painter: &Painter, cells: impl AsRef<[Cell]>, stroke: Stroke) {
        let cells = cells.as_ref();
        for &cell in cells {
            let rect = self.cell_rect(cell);
            let corners =
                [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
            for (side, (x, y)) in [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().enumerate() {
                if !cells.contains(&(cell + Cell::new(x, y))) {
                    painter.line_segment([corners[side], corners[(side + 1) % 4]], stroke);
                }
            }
        }
    }

    /// A piece that is not there, such as the ghost: a wash of its colour, its pattern, and an edge.
    pub(crate) fn paint_phantom(
        &self,
        painter: &Painter,
        cells: impl AsRef<[Cell]>,
        skin: Skin,
        strength: f32,
        edge: Stroke,
    ) {
        let mut mesh = Mesh::default();
        for rect in cells.as_ref().iter().map(|&cell| self.cell_rect(cell)) {
            mesh.add_colored_rect(rect, skin.colour.gamma_multiply(strength));
            if let Some(kind) = skin.pattern {
                add_pattern(&mut mesh, rect, kind, skin.colour, self.pixel);
            }
        }
        painter.add(mesh);
        self.outline(painter, cells, edge);
    }

    pub(crate) fn paint_floor(&self, painter: &Painter, colour: Color32) {
        let mut mesh = Mesh::default();
        mesh.add_colored_rect(self.rect, colour);
        let shape = (self.rect.size() / self.cell).round();
        // Each line takes the last pixel of a cell, which tiles leave free.
        let edge = |from: f32, index: i32| from + index as f32 * self.cell - self.pixel;
        for x in (1..shape.x as i32).map(|column| edge(self.rect.left(), column)) {
            let line =
                Rect::from_min_size(pos2(x, self.rect.top()), vec2(self.pixel, self.rect.height()));
            mesh.add_colored_rect(line, theme::well::GRID);
        }
        for y in (1..shape.y as i32).map(|row| edge(self.rect.top(), row)) {
            let line =
                Rect::from_min_size(pos2(self.rect.left(), y), vec2(self.rect.width(), self.pixel));
            mesh.add_colored_rect(line, theme::well::GRID);
        }
        painter.add(mesh);
    }

    pub(crate) fn paint_tiles(
        &self,
        painter: &Painter,
        tiles: impl IntoIterator<Item = (Cell, Skin)>,
    ) {
        let mut mesh = Mesh::default();
        for (cell, skin) in tiles {
            add_tile(&mut mesh, self.cell_rect(cell), skin, self.pixel);
        }
        painter.add(mesh);
    }

    pub(crate) fn paint_board(&self, painter: &Painter, look: PieceLook, board: &Board) {
        self.paint_tiles(painter, board.tiles().map(|(cell, tile)| (cell, look.of_tile(tile))));
    }
}
