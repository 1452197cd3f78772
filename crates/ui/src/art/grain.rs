//! The surface of a board, from layers of smooth noise.

use egui::{Color32, ColorImage, Pos2, lerp};

use super::{ease, shaded};
use crate::theme::Grain;

pub(super) fn texture(grain: Grain) -> ColorImage {
    match grain {
        // Wood barely changes along its grain, so a few rows can be stretched over the board.
        Grain::Wood => shaded([1024, 48], |Pos2 { x, y }| {
            let across = x + 0.012 * noise(x * 5.0, y * 2.2);
            let depth = 0.075 * noise(across * 9.0, y * 0.7)
                + 0.06 * noise(across * 90.0, y * 1.5).powi(2)
                + 0.06 * noise(across * 340.0, y * 7.0).powi(2);
            // Darker wood is also redder.
            let channel = |share: f32| (255.0 * (1.0 - depth * share)) as u8;
            Color32::from_rgb(channel(0.75), channel(1.0), channel(1.45))
        }),
        Grain::Cloud => shaded([192, 192], |Pos2 { x, y }| {
            let layers = [(3.0, 0.04), (9.0, 0.025), (27.0, 0.015), (90.0, 0.012)];
            let depth: f32 =
                layers.map(|(scale, weight)| weight * noise(x * scale, y * scale)).iter().sum();
            Color32::from_gray((255.0 * (1.0 - depth)) as u8)
        }),
    }
}

/// A value from 0 to 1 that is random at whole coordinates and smooth between them.
fn noise(x: f32, y: f32) -> f32 {
    let at = |x: u32, y: u32| {
        let mixed = (x.wrapping_mul(0x27D4_EB2D) ^ y.wrapping_mul(0x1656_67B1)).wrapping_add(45);
        let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B);
        ((mixed ^ (mixed >> 13)).wrapping_mul(0xC2B2_AE35) >> 16) as f32 / 65_535.0
    };
    let (column, row) = (x as u32, y as u32);
    let along = |row| lerp(at(column, row)..=at(column + 1, row), ease(x - column as f32));
    lerp(along(row)..=along(row + 1), ease(y - row as f32))
}
