//! A diagram's SVG as PNG, so that there is only one drawing to keep right.

use std::io;

use fourfive_text::fonts;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};

/// Sharp on a dense screen, and in print.
const SCALE: f32 = 2.0;

pub(crate) fn render(svg: &str) -> io::Result<Vec<u8>> {
    let mut database = fontdb::Database::new();
    database.load_font_data(fonts::LATIN.to_vec());
    database.load_font_data(fonts::CHINESE.to_vec());
    let ours = database
        .faces()
        .next()
        .and_then(|face| face.families.first())
        .map(|(name, _)| name.clone());
    database.set_sans_serif_family(ours.unwrap_or_default());
    // Looking through the system's fonts is slow, and only a name or a label can need them.
    if !svg.is_ascii() {
        database.load_system_fonts();
    }
    let font = usvg::FontdbResolver::new(|| database);
    let resolvers = usvg::Resolvers { font: &font, ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .map_err(io::Error::other)?;
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|length| (length * SCALE) as u32);
    let mut pixels = Pixmap::new(width, height).ok_or(io::ErrorKind::InvalidInput)?;
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixels.as_mut());
    pixels.encode_png().map_err(io::Error::other)
}
