//! Paints a board and its stones, in the player's chosen design.

use egui::epaint::RectShape;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, StrokeKind, TextureId, Vec2, pos2, vec2};
use fourfive_gomoku::{Board, Point, Side};

use super::Geometry;
use crate::art::{Art, Picture, SPRITE_SCALE, WHOLE};
use crate::context::View;
use crate::theme::{self, BoardLook};
use crate::widgets::whole_pixels;

/// A stone's width, in cells.
const STONE_WIDTH: f32 = 0.94;

pub(crate) struct BoardPainter<'a> {
    pub(super) painter: Painter,
    art: &'a mut Art,
    pub(super) look: BoardLook,
    pub(super) geometry: Geometry,
}

impl<'a> BoardPainter<'a> {
    pub(crate) fn new(painter: Painter, view: &'a mut View, geometry: Geometry) -> Self {
        Self {
            painter,
            look: theme::board_look(view.settings.gomoku.board),
            art: view.art,
            geometry,
        }
    }

    pub(super) fn with_look(self, look: BoardLook) -> Self {
        Self { look, ..self }
    }

    pub(crate) fn surface(&mut self, rect: Rect) {
        let mut shape = RectShape::filled(rect, theme::CONTROL_RADIUS, self.look.surface);
        if let Some(grain) = self.look.grain {
            shape = shape
                .with_texture(self.art.texture(self.painter.ctx(), Picture::Grain(grain)), WHOLE);
        }
        self.painter.add(shape);
    }

    /// A darker band round a whole board, with a lit inner edge, which gives it thickness.
    pub(super) fn frame(&self, rect: Rect) {
        if self.look.is_flat {
            return;
        }
        let width = whole_pixels(self.painter.ctx(), (rect.width() / 150.0).clamp(2.0, 6.0));
        let edges = [
            (rect, width, self.look.ink.gamma_multiply(0.38)),
            (rect.shrink(width), 1.0, Color32::from_white_alpha(45)),
        ];
        for (rect, width, ink) in edges {
            self.painter.rect_stroke(rect, theme::CONTROL_RADIUS, (width, ink), StrokeKind::Inside);
        }
    }

    /// The lines and the star points.
    pub(crate) fn grid(&self) {
        let (lines, cell, last) =
            (self.geometry.lines(), self.geometry.cell(), self.geometry.size().lines() - 1);
        let (thin, thick) = (self.line_width(), self.line_width() * 2.0);
        let ink = if self.look.is_flat { self.look.ink } else { self.look.ink.gamma_multiply(0.8) };
        let corner = self.ink_centre(lines.min) - Vec2::splat(thin / 2.0);
        let mut mesh = Mesh::default();
        for index in 0..=last {
            // The outer lines are thicker, and grow outwards.
            let width = if index == 0 || index == last { thick } else { thin };
            let offset = index as f32 * cell - if index == 0 { thin } else { 0.0 };
            let length = lines.width() + thick + thin;
            mesh.add_colored_rect(
                Rect::from_min_size(corner + vec2(offset, -thin), vec2(width, length)),
                ink,
            );
            mesh.add_colored_rect(
                Rect::from_min_size(corner + vec2(-thin, offset), vec2(length, width)),
                ink,
            );
        }
        self.painter.add(mesh);
        for star in self.geometry.size().star_points() {
            self.painter.circle_filled(
                self.centre(star),
                (cell * 0.1).min(6.0) + thin / 2.0,
                self.look.ink,
            );
        }
    }

    /// Letters above and below, and numbers on both sides, on a board that fills `rect`.
    /// Those of the `pointed` point are bold.
    pub(super) fn coordinates(&self, rect: Rect, pointed: Option<Point>) {
        let stones = self.geometry.lines().expand(self.geometry.cell() / 2.0);
        let strip = stones.expand((stones.left() - rect.left()) * 0.45);
        let size = (Geometry::label_room(rect.width()) * 0.56).round();
        let write = |places: [Pos2; 2], name: String, is_pointed: bool| {
            let (font, ink) = if is_pointed {
                (theme::bold(size), self.look.pointed_ink())
            } else {
                (theme::regular(size), self.look.ink)
            };
            let galley = self.painter.layout_no_wrap(name, font, ink);
            self.painter.extend(
                places.map(|place| Shape::galley(place - galley.size() / 2.0, galley.clone(), ink)),
            );
        };
        for point in (0..self.geometry.size().lines()).filter_map(|index| Point::new(index, index))
        {
            let Pos2 { x, y } = self.centre(point);
            let in_column = pointed.is_some_and(|pointed| pointed.column() == point.column());
            let in_row = pointed.is_some_and(|pointed| pointed.row() == point.row());
            write(
                [pos2(x, strip.top()), pos2(x, strip.bottom())],
                point.letter().to_string(),
                in_column,
            );
            write(
                [pos2(strip.left(), y), pos2(strip.right(), y)],
                (point.row() + 1).to_string(),
                in_row,
            );
        }
    }

    /// Every stone. A `settling` one, with its progress from 0 to 1, is still a little raised.
    pub(crate) fn stones(&mut self, board: &Board, settling: Option<(Point, f32)>) {
        for side in Side::BOTH {
            let mut mesh = Mesh::with_texture(self.sprite(side));
            for (point, _) in board.stones().filter(|&(_, stone)| stone == side) {
                let raised = settling
                    .filter(|&(last, _)| last == point)
                    .map_or(0.0, |(_, progress)| 1.0 - progress);
                mesh.add_rect_with_uv(
                    self.sprite_rect(point)
                        .translate(self.misplacement(point))
                        .scale_from_center(1.0 + 0.16 * raised),
                    WHOLE,
                    Color32::WHITE,
                );
            }
            self.painter.add(mesh);
        }
    }

    /// A stone that is not there yet.
    pub(super) fn ghost(&mut self, point: Point, side: Side) {
        self.veiled_stone(point, side, 0.5);
    }

    pub(super) fn veiled_stone(&mut self, point: Point, side: Side, opacity: f32) {
        let sprite = self.sprite(side);
        self.painter.image(
            sprite,
            self.sprite_rect(point),
            WHOLE,
            Color32::WHITE.gamma_multiply(opacity),
        );
    }

    /// On a large board a stone lies up to a pixel off its point, as one that a hand has put down.
    fn misplacement(&self, point: Point) -> Vec2 {
        let per_point = self.painter.pixels_per_point();
        let (column, row) = (point.column(), point.row());
        let steps = [column * 7 + row * row * 5, column * column * 4 + row * 11]
            .map(|it| (it / 2 % 3 - 1) as f32);
        let is_large = !self.look.is_flat && self.geometry.cell() * per_point >= 40.0;
        if is_large { Vec2::from(steps) / per_point } else { Vec2::ZERO }
    }

    fn line_width(&self) -> f32 {
        whole_pixels(self.painter.ctx(), (self.geometry.cell() / 30.0).min(2.0))
    }

    /// A line of an odd number of pixels has its middle half a pixel off the pixel grid.
    fn ink_centre(&self, place: Pos2) -> Pos2 {
        let pixel = 1.0 / self.painter.pixels_per_point();
        place + Vec2::splat((self.line_width() / pixel).round() % 2.0 * pixel / 2.0)
    }

    pub(super) fn centre(&self, point: Point) -> Pos2 {
        self.ink_centre(self.geometry.centre_of(point))
    }

    /// Odd or even like the width of a line, so that a sprite lies on whole pixels and stays sharp.
    fn sprite_pixels(&self) -> usize {
        let in_pixels = |length: f32| (length * self.painter.pixels_per_point()).round() as usize;
        in_pixels(self.geometry.cell() * STONE_WIDTH * SPRITE_SCALE) / 2 * 2
            + in_pixels(self.line_width()) % 2
    }

    fn sprite_rect(&self, point: Point) -> Rect {
        let width = self.sprite_pixels() as f32 / self.painter.pixels_per_point();
        Rect::from_center_size(self.centre(point), Vec2::splat(width))
    }

    fn sprite(&mut self, side: Side) -> TextureId {
        let picture = Picture::Stone {
            side,
            is_flat: self.look.is_flat,
            pixels: self.sprite_pixels().max(1),
        };
        self.art.texture(self.painter.ctx(), picture)
    }
}
