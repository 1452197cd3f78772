//! The program's icon, as a widget.

use egui::emath::GuiRounding;
use egui::{Color32, Sense, Ui, Vec2};

use crate::art::{Art, Picture, WHOLE};

pub(crate) fn logo(ui: &mut Ui, art: &mut Art, size: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    let rect = rect.round_to_pixels(ui.pixels_per_point());
    let pixels = (rect.width() * ui.pixels_per_point()).round() as usize;
    ui.painter().image(art.texture(ui, Picture::Icon { pixels }), rect, WHOLE, Color32::WHITE);
}
