//! One cell of a falling block, in each skin.

use egui::{Color32, Mesh, Pos2, Rect, vec2};
use fourfive_store::BlockSkin;

use super::add_pattern;
use crate::theme::Skin;

/// Adds a cell that fills `rect`, lit from the top left. `pixel` is the size of a screen pixel:
/// with every edge on a whole one, the cell is sharp without smoothing.
pub(crate) fn add_tile(mesh: &mut Mesh, rect: Rect, skin: Skin, pixel: f32) {
    let colour = skin.colour;
    let share = |share: f32| (rect.width() * share / pixel).round().max(1.0) * pixel;
    let outer = Rect::from_min_max(rect.min, rect.max - egui::Vec2::splat(pixel));
    let lighter = |amount| colour.lerp_to_gamma(Color32::WHITE, amount);
    let darker = |amount| colour.lerp_to_gamma(Color32::BLACK, amount);
    let mut fill = |rect, top, bottom| add_quad(mesh, corners(rect), [top, top, bottom, bottom]);
    match skin.style {
        BlockSkin::Bevel => {
            let (outside, inside) = (corners(outer), corners(outer.shrink(share(0.12))));
            let shades = [lighter(0.42), darker(0.2), darker(0.38), lighter(0.2)];
            for (side, shade) in shades.into_iter().enumerate() {
                let next = (side + 1) % 4;
                add_quad(
                    mesh,
                    [outside[side], outside[next], inside[next], inside[side]],
                    [shade; 4],
                );
            }
            add_quad(mesh, inside, [lighter(0.08), lighter(0.04), darker(0.06), darker(0.02)]);
        }
        BlockSkin::Flat => {
            fill(outer.shrink2(vec2(share(0.06), 0.0)), colour, colour);
            fill(outer.shrink2(vec2(0.0, share(0.06))), colour, colour);
        }
        BlockSkin::Glass => {
            let inner = outer.shrink(share(0.05));
            fill(outer, lighter(0.55), darker(0.35));
            fill(inner, darker(0.22), lighter(0.22));
            fill(inner.with_max_y(inner.top() + share(0.38)), lighter(0.6), lighter(0.14));
        }
        BlockSkin::Neon => {
            fill(outer, lighter(0.25), colour);
            fill(outer.shrink(share(0.09)), darker(0.42), darker(0.42));
            fill(outer.shrink(share(0.18)), darker(0.66), darker(0.58));
        }
    }
    if let Some(kind) = skin.pattern {
        add_pattern(mesh, rect, kind, skin.ink(), pixel);
    }
}

fn corners(rect: Rect) -> [Pos2; 4] {
    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
}

pub(crate) fn add_quad(mesh: &mut Mesh, corners: [Pos2; 4], colours: [Color32; 4]) {
    let first = mesh.vertices.len() as u32;
    for (corner, colour) in corners.into_iter().zip(colours) {
        mesh.colored_vertex(corner, colour);
    }
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first, first + 2, first + 3);
}
