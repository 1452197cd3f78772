//! A frame on its way to WebGL. It is kept, so that it can wait until its move is saved.

use std::sync::Arc;

use egui::epaint::Primitive;
use egui::{ClippedPrimitive, Color32, TexturesDelta};
use egui_glow::glow;
use web_sys::WebGl2RenderingContext;

pub(super) struct Painter {
    glow: egui_glow::Painter,
    gl: WebGl2RenderingContext,
    /// Of all the frames since the last that was painted.
    textures: TexturesDelta,
    primitives: Vec<ClippedPrimitive>,
    pixels_per_point: f32,
    /// The canvas's size and background, while it shows the frame that is kept.
    shown: Option<([u32; 2], Color32)>,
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
            shown: None,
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
        let is_same = textures.is_empty()
            && pixels_per_point == self.pixels_per_point
            && primitives.len() == self.primitives.len()
            && primitives.iter().zip(&self.primitives).all(|(new, old)| look_alike(new, old));
        self.shown.take_if(|_| !is_same);
        self.textures.append(textures);
        (self.primitives, self.pixels_per_point) = (primitives, pixels_per_point);
    }

    /// Many frames change nothing, such as those for an engine's progress. To paint them would take
    /// the battery, and with no graphics card the cores that the engine needs.
    pub(super) fn paint(&mut self, background: Color32) {
        let size = [self.gl.drawing_buffer_width(), self.gl.drawing_buffer_height()]
            .map(|side| side as u32);
        if self.shown.replace((size, background)) == self.shown {
            return;
        }
        self.glow.clear(size, background.to_normalized_gamma_f32());
        self.glow.paint_and_update_textures(
            size,
            self.pixels_per_point,
            &self.primitives,
            &mut self.textures,
        );
    }
}

fn look_alike(one: &ClippedPrimitive, other: &ClippedPrimitive) -> bool {
    one.clip_rect == other.clip_rect
        && matches!((&one.primitive, &other.primitive), (Primitive::Mesh(a), Primitive::Mesh(b)) if a == b)
}
