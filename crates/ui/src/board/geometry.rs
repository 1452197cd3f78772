//! Where the points of a board are on the screen, and which point a place on the screen means.

use egui::emath::GuiRounding;
use egui::{Context, Pos2, Rect, Vec2, vec2};
use fourfive_gomoku::{Point, Size};

use crate::widgets::whole_pixels;

/// Lines are a whole number of pixels apart, so all are equally sharp.
#[derive(Clone, Copy)]
pub(crate) struct Geometry {
    size: Size,
    /// From the first line to the last, both ways.
    lines: Rect,
    cell: f32,
}

impl Geometry {
    /// The board that fills the square `room`, with a border for edge stones and coordinates.
    pub(crate) fn fitting(ctx: &Context, room: Rect, size: Size) -> Self {
        let labels = 2.0 * Self::label_room(room.width());
        Self::with_cell(ctx, room.center(), size, (room.width() - labels) / size.lines() as f32)
    }

    pub(crate) fn with_cell(ctx: &Context, centre: Pos2, size: Size, cell: f32) -> Self {
        let cell = whole_pixels(ctx, cell);
        let span = Vec2::splat(cell * (size.lines() - 1) as f32);
        let corner = (centre - span / 2.0).round_to_pixels(ctx.pixels_per_point());
        Self { size, lines: Rect::from_min_size(corner, span), cell }
    }

    /// The width of the strip for coordinates on a board that is `side` wide.
    pub(crate) fn label_room(side: f32) -> f32 {
        (side * 0.032).max((side * 0.048).clamp(16.0, 19.0))
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn cell(&self) -> f32 {
        self.cell
    }

    pub(crate) fn lines(&self) -> Rect {
        self.lines
    }

    pub(crate) fn centre_of(&self, point: Point) -> Pos2 {
        self.lines.left_bottom() + vec2(point.column() as f32, -point.row() as f32) * self.cell
    }

    pub(crate) fn cell_of(&self, point: Point) -> Rect {
        Rect::from_center_size(self.centre_of(point), Vec2::splat(self.cell))
    }

    /// The nearest point, from up to half a cell outside the outer lines.
    pub(crate) fn point_at(&self, place: Pos2) -> Option<Point> {
        let steps = (place - self.lines.left_bottom()) / self.cell;
        Point::new(steps.x.round() as i32, -steps.y.round() as i32)
            .filter(|&point| self.size.contains(point))
    }
}
