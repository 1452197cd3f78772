//! Small line drawings, for buttons and for marks on a board.

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};
use fourfive_gomoku::{Mark, Side};

use crate::theme;

#[derive(Clone, Copy)]
pub(crate) enum Icon {
    Cross,
    Circle,
    Square,
    Triangle,
    Letter,
    Eraser,
    Stone(Side),
    /// One stone of each colour.
    Stones,
    First,
    Previous,
    Next,
    Last,
    /// The sign of a list that drops down.
    Down,
    /// Down, as far as it goes.
    Drop,
    Turn {
        is_clockwise: bool,
    },
    Undo,
    Menu,
    Plus,
    Minus,
    Play,
    Pause,
    Question,
    Tick,
    Star,
    Speaker {
        is_on: bool,
    },
}

impl Icon {
    pub(crate) fn of_mark(mark: &Mark) -> Option<Self> {
        match mark {
            Mark::Circle => Some(Self::Circle),
            Mark::Square => Some(Self::Square),
            Mark::Triangle => Some(Self::Triangle),
            Mark::Cross => Some(Self::Cross),
            _ => None,
        }
    }

    /// Draws it about `radius` each way from `centre`.
    pub(crate) fn paint(self, painter: &Painter, centre: Pos2, radius: f32, ink: Color32) {
        let stroke = Stroke::new((radius * 0.3).max(1.5), ink);
        let at = |corners: &[(f32, f32)]| {
            corners.iter().map(|&corner| centre + Vec2::from(corner) * radius).collect()
        };
        let line = |corners: &[(f32, f32)]| _ = painter.line(at(corners), stroke);
        let outline =
            |corners: &[(f32, f32)]| _ = painter.add(Shape::closed_line(at(corners), stroke));
        let stone = |offset: Vec2, size: f32, side: Side| {
            let fill = theme::stone::ink_on(side.opponent());
            painter.circle(centre + offset * radius, size * radius, fill, Stroke::new(1.0, ink));
        };
        match self {
            Self::Cross => {
                line(&[(-1.0, -1.0), (1.0, 1.0)]);
                line(&[(-1.0, 1.0), (1.0, -1.0)]);
            }
            Self::Circle => _ = painter.circle_stroke(centre, radius, stroke),
            Self::Square => outline(&[(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]),
            Self::Triangle => outline(&[(0.0, -1.2), (1.15, 0.8), (-1.15, 0.8)]),
            Self::Letter => {
                line(&[(-1.0, 1.2), (0.0, -1.1), (1.0, 1.2)]);
                line(&[(-0.6, 0.4), (0.6, 0.4)]);
            }
            Self::Eraser => {
                outline(&[(0.4, -1.3), (1.4, -0.3), (-0.1, 1.2), (-0.7, 1.2), (-1.4, 0.5)]);
                line(&[(-0.6, -0.3), (0.4, 0.7)]);
            }
            Self::Stone(side) => stone(Vec2::ZERO, 1.4, side),
            Self::Stones => {
                stone(vec2(0.6, 0.6), 1.05, Side::White);
                stone(vec2(-0.6, -0.6), 1.05, Side::Black);
            }
            Self::First | Self::Previous | Self::Next | Self::Last => {
                let way = if matches!(self, Self::Next | Self::Last) { 1.0 } else { -1.0 };
                line(&[(-0.6 * way, -1.1), (0.5 * way, 0.0), (-0.6 * way, 1.1)]);
                if matches!(self, Self::First | Self::Last) {
                    line(&[(1.1 * way, -1.2), (1.1 * way, 1.2)]);
                }
            }
            Self::Play => {
                _ = painter.add(Shape::convex_polygon(
                    at(&[(-0.8, -1.2), (1.2, 0.0), (-0.8, 1.2)]),
                    ink,
                    Stroke::NONE,
                ))
            }
            Self::Pause => [-0.6, 0.6].into_iter().for_each(|x| line(&[(x, -1.2), (x, 1.2)])),
            Self::Speaker { is_on } => {
                outline(&[
                    (-1.6, -0.5),
                    (-0.9, -0.5),
                    (0.0, -1.3),
                    (0.0, 1.3),
                    (-0.9, 0.5),
                    (-1.6, 0.5),
                ]);
                if is_on {
                    line(&[(0.6, -0.5), (0.8, 0.0), (0.6, 0.5)]);
                    line(&[(1.15, -1.1), (1.55, -0.4), (1.55, 0.4), (1.15, 1.1)]);
                } else {
                    line(&[(0.6, -0.6), (1.8, 0.6)]);
                    line(&[(0.6, 0.6), (1.8, -0.6)]);
                }
            }
            Self::Drop => {
                line(&[(-1.0, -0.7), (0.0, 0.3), (1.0, -0.7)]);
                line(&[(-1.1, 1.0), (1.1, 1.0)]);
            }
            Self::Turn { is_clockwise } => {
                let way = if is_clockwise { 1.0 } else { -1.0 };
                let arc = (0..=16).map(|step| (0.6 + 0.31 * step as f32).sin_cos());
                line(&Vec::from_iter(arc.map(|(sin, cos)| (1.1 * way * cos, 1.1 * sin))));
                line(&[(1.05 * way, -1.4), (1.05 * way, -0.45), (0.1 * way, -0.45)]);
            }
            Self::Question => {
                line(&[
                    (-0.8, -0.7),
                    (-0.5, -1.3),
                    (0.5, -1.3),
                    (0.8, -0.7),
                    (0.0, 0.0),
                    (0.0, 0.6),
                ]);
                painter.circle_filled(centre + vec2(0.0, 1.3 * radius), stroke.width * 0.7, ink);
            }
            Self::Undo => {
                line(&[(-0.5, -1.3), (-1.3, -0.5), (-0.5, 0.3)]);
                line(&[(-1.3, -0.5), (0.6, -0.5), (1.3, 0.0), (1.3, 0.7), (0.6, 1.2), (-0.4, 1.2)]);
            }
            Self::Menu => [-1.1, 0.0, 1.1].into_iter().for_each(|y| line(&[(-1.5, y), (1.5, y)])),
            Self::Tick => line(&[(-1.1, 0.0), (-0.3, 0.8), (1.1, -0.9)]),
            Self::Star => {
                let corner = |step: u8| {
                    Vec2::angled((f32::from(step) / 5.0 - 0.5) * std::f32::consts::PI)
                        * [1.3, 0.6][usize::from(step % 2)]
                };
                outline(&Vec::from_iter((0..10).map(|step| corner(step).into())));
            }
            Self::Minus => line(&[(-1.1, 0.0), (1.1, 0.0)]),
            Self::Plus => {
                line(&[(-1.1, 0.0), (1.1, 0.0)]);
                line(&[(0.0, -1.1), (0.0, 1.1)]);
            }
            Self::Down => line(&[(-0.9, -0.45), (0.0, 0.45), (0.9, -0.45)]),
        }
    }
}
