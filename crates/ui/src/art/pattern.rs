//! A mark for each kind of piece, for those who cannot tell the colours apart.

use egui::{Color32, Mesh, Rect, vec2};
use fourfive_blocks::Kind;

use super::tile::add_quad;

/// Corners on a grid that runs from -3 to 3, rightwards and downwards.
type Quad = [(i8, i8); 4];

const fn block(left: i8, top: i8, right: i8, bottom: i8) -> Quad {
    [(left, top), (right, top), (right, bottom), (left, bottom)]
}

const RISING: Quad = [(-3, 2), (2, -3), (3, -2), (-2, 3)];
const FALLING: Quad = [(-2, -3), (3, 2), (2, 3), (-3, -2)];

/// No two are mirror images or turns of each other, since S and Z, and J and L, are already.
fn quads(kind: Kind) -> &'static [Quad] {
    const FRAME: [Quad; 4] =
        [block(-3, -3, 3, -2), block(-3, 2, 3, 3), block(-3, -2, -2, 2), block(2, -2, 3, 2)];
    const DOTS: [Quad; 4] =
        [block(-3, -3, -1, -1), block(1, -3, 3, -1), block(-3, 1, -1, 3), block(1, 1, 3, 3)];
    match kind {
        Kind::I => const { &[block(-3, -1, 3, 1)] },
        Kind::O => &FRAME,
        Kind::T => &[[(0, -3), (3, 2), (0, 2), (-3, 2)]],
        Kind::S => &DOTS,
        Kind::Z => &[RISING, FALLING],
        Kind::J => const { &[block(-1, -1, 1, 1)] },
        Kind::L => &[[(0, -3), (3, 0), (0, 3), (-3, 0)]],
    }
}

/// Adds the mark to the middle of a cell. Its corners lie on whole `pixel`s, so it is sharp.
pub(crate) fn add_pattern(mesh: &mut Mesh, cell: Rect, kind: Kind, ink: Color32, pixel: f32) {
    let step = (cell.width() * 0.085 / pixel).round().max(1.0) * pixel;
    let centre = cell.min + ((cell.size() / pixel - vec2(0.5, 0.5)) / 2.0).floor() * pixel;
    for quad in quads(kind) {
        add_quad(mesh, quad.map(|(x, y)| centre + vec2(x.into(), y.into()) * step), [ink; 4]);
    }
}
