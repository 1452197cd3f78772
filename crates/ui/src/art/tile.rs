//! One bevelled cell of a falling block.

use egui::{Color32, Mesh, Pos2, Rect};

use super::add_pattern;
use crate::theme::Skin;

/// Adds a cell that fills `rect`, lit from the top left. `pixel` is the size of a screen pixel:
/// with every edge on a whole one, the cell is sharp without smoothing.
pub(crate) fn add_tile(mesh: &mut Mesh, rect: Rect, skin: Skin, pixel: f32) {
    let colour = skin.colour;
    let bevel = (rect.width() * 0.12 / pixel).round().max(1.0) * pixel;
    let outer = Rect::from_min_max(rect.min, rect.max - egui::Vec2::splat(pixel));
    let corners =
        |rect: Rect| [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()];
    let (outside, inside) = (corners(outer), corners(outer.shrink(bevel)));
    let lighter = |amount| colour.lerp_to_gamma(Color32::WHITE, amount);
    let darker = |amount| colour.lerp_to_gamma(Color32::BLACK, amount);

    for (side, shade) in
        [lighter(0.42), darker(0.2), darker(0.38), lighter(0.2)].into_iter().enumerate()
    {
        let next = (side + 1) % 4;
        add_quad(mesh, [outside[side], outside[next], inside[next], inside[side]], [shade; 4]);
    }
    add_quad(mesh, inside, [lighter(0.08), lighter(0.04), darker(0.06), darker(0.02)]);
    if let Some(kind) = skin.pattern {
        add_pattern(mesh, rect, kind, skin.ink(), pixel);
    }
}

pub(super) fn add_quad(mesh: &mut Mesh, corners: [Pos2; 4], colours: [Color32; 4]) {
    let first = mesh.vertices.len() as u32;
    for (corner, colour) in corners.into_iter().zip(colours) {
        mesh.colored_vertex(corner, colour);
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first, first + 2, first + 3);
}
