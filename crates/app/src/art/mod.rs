//! All pictures are drawn by this code, at the size at which they are shown.

mod grain;
mod icon;
mod stone;
mod tile;

use std::collections::HashMap;

use eframe::egui::{
    self, Color32, ColorImage, Pos2, TextureHandle, TextureId, TextureOptions, pos2,
};
use fourfive_gomoku::Side;

pub(crate) use icon::icon;
pub(crate) use stone::SPRITE_SCALE;
pub(crate) use tile::add_tile;

use crate::theme::Grain;

/// The whole of a texture.
pub(crate) const WHOLE: egui::Rect = egui::Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Picture {
    /// A stone with its shadow, [`SPRITE_SCALE`] times as wide as the stone alone.
    Stone {
        side: Side,
        is_flat: bool,
        pixels: usize,
    },
    /// Light greys, to be tinted with a board's colour.
    Grain(Grain),
    Icon {
        pixels: usize,
    },
}

/// Keeps each picture as a texture for as long as it stays on screen.
#[derive(Default)]
pub(crate) struct Art {
    this_frame: HashMap<Picture, TextureHandle>,
    last_frame: HashMap<Picture, TextureHandle>,
}

impl Art {
    pub(crate) fn texture(&mut self, ctx: &egui::Context, picture: Picture) -> TextureId {
        let draw = || {
            let image = match picture {
                Picture::Stone { side, is_flat, pixels } => stone::sprite(side, is_flat, pixels),
                Picture::Grain(grain) => grain::texture(grain),
                Picture::Icon { pixels } => icon(pixels),
            };
            ctx.load_texture("art", image, TextureOptions::LINEAR)
        };
        self.this_frame
            .entry(picture)
            .or_insert_with(|| self.last_frame.remove(&picture).unwrap_or_else(draw))
            .id()
    }

    /// Forgets what this frame did not use, such as stones of the size before a resize.
    /// Grains do not depend on size and take longer to draw, so they stay.
    pub(crate) fn end_frame(&mut self) {
        self.last_frame.retain(|picture, _| matches!(picture, Picture::Grain(_)));
        self.last_frame.extend(self.this_frame.drain());
    }
}

/// An image whose colour at each pixel's centre is `shade` of its place, from 0 to 1 both ways.
fn shaded([width, height]: [usize; 2], shade: impl Fn(Pos2) -> Color32) -> ColorImage {
    let place = |x: usize, y: usize| {
        pos2((x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32)
    };
    let pixels =
        (0..height).flat_map(|y| (0..width).map(move |x| place(x, y))).map(shade).collect();
    ColorImage::new([width, height], pixels)
}

/// How much of a pixel a shape covers, given how far outside its edge the pixel's centre lies.
fn coverage(pixels_outside: f32) -> f32 {
    (0.5 - pixels_outside).clamp(0.0, 1.0)
}

/// Rises from 0 to 1 as `t` does, with no corner at either end.
fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}
