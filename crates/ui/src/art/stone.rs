//! A lit stone and its shadow.

use egui::{Color32, ColorImage, Vec2, pos2, vec2};
use fourfive_gomoku::Side;

use super::{coverage, ease, shaded};
use crate::theme;

/// A sprite's width over its stone's: the rest is room for the shadow.
pub(crate) const SPRITE_SCALE: f32 = 1.4;
/// Where the light strikes, and where the shadow falls, in radii from the centre.
const HIGHLIGHT: Vec2 = vec2(-0.36, -0.42);
const SHADOW: Vec2 = vec2(0.07, 0.13);

pub(super) fn sprite(side: Side, is_flat: bool, pixels: usize) -> ColorImage {
    let radius_in_pixels = pixels as f32 / SPRITE_SCALE / 2.0;
    shaded([pixels; 2], |place| {
        let offset = (place - pos2(0.5, 0.5)) * 2.0 * SPRITE_SCALE;
        if is_flat {
            flat(side, offset, radius_in_pixels)
        } else {
            lit(side, offset, radius_in_pixels)
        }
    })
}

/// The colour at `offset`, in radii, from the centre of a stone.
pub(super) fn lit(side: Side, offset: Vec2, radius_in_pixels: f32) -> Color32 {
    let from_light = (offset - HIGHLIGHT).length();
    let ([bright, dark], darkness) = match side {
        // Slate gleams in one spot; shell stays bright almost to its rim.
        Side::Black => (theme::stone::BLACK, 1.0 - (-2.6 * from_light * from_light).exp()),
        Side::White => {
            // The shell's lines of growth, where there are pixels for them.
            let line = (26.0 * (offset - vec2(2.6, 1.5)).length()).sin().max(0.0);
            let lines = 0.09 * line * ease((radius_in_pixels - 12.0) / 10.0);
            (theme::stone::WHITE, ease((from_light - 0.25) / 1.45) + lines)
        }
    };
    // The board throws some light back on the far rim.
    let bounce = 0.22 * ease((offset.length() - 0.72) / 0.28) * ease((from_light - 1.05) / 0.4);
    let darkness = (darkness - bounce).clamp(0.0, 1.0);
    let stone = bright
        .lerp_to_gamma(dark, darkness)
        .gamma_multiply(coverage((offset.length() - 1.0) * radius_in_pixels));
    // It is soft and wide, and darkest where the stone touches the board.
    let shadow = 95.0 * ease((1.25 - (offset - SHADOW).length()) / 0.45)
        + 55.0 * ease((1.08 - (offset - SHADOW / 2.0).length()) / 0.12);
    Color32::from_black_alpha(shadow as u8).blend(stone)
}

fn flat(side: Side, offset: Vec2, radius_in_pixels: f32) -> Color32 {
    let disc = |colour: Color32, radius: f32| {
        colour.gamma_multiply(coverage((offset.length() - radius) * radius_in_pixels))
    };
    match side {
        Side::Black => disc(Color32::BLACK, 1.0),
        Side::White => disc(Color32::BLACK, 1.0).blend(disc(Color32::WHITE, 0.87)),
    }
}
