//! The surface of a board, from layers of smooth noise.

use egui::{Color32, ColorImage, Pos2, lerp};

use super::{ease, shaded};
use crate::theme::Grain;

pub(super) fn texture(grain: Grain) -> ColorImage {
    match grain {
        // Wood barely changes along its grain, so a few rows can be stretched over the board.
        Grain::Wood => shaded([1024, 80], |Pos2 { x, y }| {
            let across = x + 0.03 * noise(x * 3.0, y * 1.6) + 0.004 * noise(x * 14.0, y * 5.0);
            // Each year's ring darkens slowly, and ends at once.
            let year = (across * 34.0 + 5.0 * noise(across * 5.0, 0.5)).fract();
            let ring = year.powi(3) * ease((1.0 - year) * 14.0);
            let depth = 0.07 * noise(across * 7.0, y * 0.7)
                + 0.11 * ring * (0.4 + noise(across * 20.0, y * 2.0))
                + 0.07 * noise(across * 420.0, y * 16.0).powi(3);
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
