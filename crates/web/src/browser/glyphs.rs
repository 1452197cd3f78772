//! Characters that none of our fonts has, drawn by the browser with the system's.

use egui::{
    FontFamily, GlyphBitmap, GlyphRasterizer, RasterizedGlyph, has_emoji_presentation, vec2,
};

use super::files::color_image;
use super::shell;

pub(super) fn of_the_system() -> GlyphRasterizer {
    GlyphRasterizer::new("browser", |request| {
        let (cluster, is_bold) = (request.cluster, matches!(request.family, FontFamily::Name(_)));
        let glyph =
            shell::glyph(cluster, request.font_size_px, request.subpixel_offset_px, is_bold)?;
        let bitmap = GlyphBitmap {
            image: color_image(&glyph.image()),
            offset_px: vec2(glyph.left(), glyph.top()),
            is_color: has_emoji_presentation(cluster),
        };
        Some(RasterizedGlyph { bitmap, advance_px: glyph.advance() })
    })
}
