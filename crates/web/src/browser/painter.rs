//! A frame on its way to WebGL. It is kept, so that it can wait until its move is saved.

use std::sync::Arc;

use egui::{ClippedPrimitive, TexturesDelta};
use egui_glow::glow;
use web_sys::WebGl2RenderingContext;

pub(super) struct Painter {
    glow: egui_glow::Painter,
    gl: WebGl2RenderingContext,
    /// Of all the frames since the last that was painted.
    textures: TexturesDelta,
    primitives: Vec<ClippedPrimitive>,
    pixels_per_point: f32,
}

impl Painter {
    pub(super) fn new(gl: WebGl2RenderingContext) -> Result<Self, String> {
        #[expect(clippy::arc_with_non_send_sync, reason = "egui_glow asks for one")]
        let context = Arc::new(glow::Context::from_webgl2_context(gl.clone()));
        let glow =
            egui_glow::Painter::new(context, "", None, true).map_err(|fault| fault.to_string())?;
        Ok(Self {
            glow,
            gl,
            textures: TexturesDelta::default(),
            primitives: Vec::new(),
            pixels_per_point: 1.0,
        })
    }

    pub(super) fn max_texture_side(&self) -> usize {
        self.glow.max_texture_side()
    }

    pub(super) fn keep(
        &mut self,
        textures: TexturesDelta,
        primitives: Vec<ClippedPrimitive>,
        pixels_per_point: f32,
    ) {
        self.textures.append(textures);
        (self.primitives, self.pixels_per_point) = (primitives, pixels_per_point);
    }

    pub(super) fn paint(&mut self, background: egui::Color32) {
        let size = [self.gl.drawing_buffer_width(), self.gl.drawing_buffer_height()]
            .map(|side| side as u32);
        self.glow.clear(size, background.to_normalized_gamma_f32());
        self.glow.paint_and_update_textures(
            size,
            self.pixels_per_point,
            &self.primitives,
            &mut self.textures,
        );
    }
}
