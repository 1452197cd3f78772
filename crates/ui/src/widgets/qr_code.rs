//! A QR code, dark on light in either theme, since not every camera reads the other kind.

use egui::accesskit::Role;
use egui::emath::GuiRounding;
use egui::{Color32, Mesh, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::whole_pixels;
use crate::theme;

/// In modules, on each side.
const QUIET_ZONE: f32 = 4.0;

pub(crate) struct QrCode(qrcodegen::QrCode);

impl QrCode {
    /// There is none for a text of thousands of characters.
    pub(crate) fn new(text: &str) -> Option<Self> {
        qrcodegen::QrCode::encode_text(text, qrcodegen::QrCodeEcc::Low).ok().map(Self)
    }

    /// In a square of at most that side.
    pub(crate) fn show(&self, ui: &mut Ui, side: f32, name: &str) {
        let modules = self.0.size() as f32 + 2.0 * QUIET_ZONE;
        let module = whole_pixels(ui, side / modules);
        let (rect, response) =
            ui.allocate_exact_size(Vec2::splat(module * modules), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
        ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, Color32::WHITE);
        // A mesh has no soft edges, which would draw a grid between the modules.
        let (corner, mut mesh) = (rect.min.round_to_pixels(ui.pixels_per_point()), Mesh::default());
        let all = (0..self.0.size()).flat_map(|y| (0..self.0.size()).map(move |x| (x, y)));
        for (x, y) in all.filter(|&(x, y)| self.0.get_module(x, y)) {
            let place = corner + (vec2(x as f32, y as f32) + Vec2::splat(QUIET_ZONE)) * module;
            mesh.add_colored_rect(Rect::from_min_size(place, Vec2::splat(module)), Color32::BLACK);
        }
        ui.painter().add(mesh);
    }
}
