//! All pictures are drawn by this code, at the size at which they are shown.

mod face;
mod grain;
mod icon;
mod pattern;
pub(crate) mod raster;
mod stone;
mod tile;

use std::cell::RefCell;
use std::collections::HashMap;

use egui::{self, Color32, ColorImage, Pos2, TextureHandle, TextureId, TextureOptions, pos2};
use fourfive_gomoku::{Level, Side};

pub use icon::icon;
pub(crate) use pattern::add_pattern;
pub(crate) use stone::SPRITE_SCALE;
pub(crate) use tile::{add_quad, add_tile};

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
    Face {
        level: Level,
        pixels: usize,
    },
}

impl Picture {
    fn draw(self) -> ColorImage {
        match self {
            Self::Stone { side, is_flat, pixels } => stone::sprite(side, is_flat, pixels),
            Self::Grain(grain) => grain::texture(grain),
            Self::Icon { pixels } => icon(pixels),
            Self::Face { level, pixels } => face::face(level, pixels.max(1)),
        }
    }
}

/// More than any one screen shows.
const MOST_KEPT: usize = 32;

/// Keeps pictures as textures, each with whether this frame has used it.
#[derive(Default)]
pub(crate) struct Art(RefCell<HashMap<Picture, (TextureHandle, bool)>>);

impl Art {
    pub(crate) fn texture(&self, ctx: &egui::Context, picture: Picture) -> TextureId {
        let mut all = self.0.borrow_mut();
        let load = || (ctx.load_texture("art", picture.draw(), TextureOptions::LINEAR), true);
        let (texture, is_used) = all.entry(picture).or_insert_with(load);
        *is_used = true;
        texture.id()
    }

    /// The pixels of one of its textures.
    pub(crate) fn image(&self, id: TextureId) -> Option<ColorImage> {
        self.0.borrow().iter().find(|(_, (it, _))| it.id() == id).map(|(picture, _)| picture.draw())
    }

    /// Resizing the window makes stones of many sizes, so the unused ones go when there are many.
    pub(crate) fn end_frame(&mut self) {
        let is_crowded = self.0.get_mut().len() > MOST_KEPT;
        self.0.get_mut().retain(|_, (_, is_used)| std::mem::take(is_used) || !is_crowded);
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
