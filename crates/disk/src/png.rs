//! A diagram's SVG as PNG, so that there is only one drawing to keep right.

use std::io;

use fourfive_text::fonts;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};

/// Sharp on a dense screen, and in print.
const SCALE: f32 = 2.0;

pub(crate) fn render(svg: &str) -> io::Result<Vec<u8>> {
    let mut database = fontdb::Database::new();
    for (_, font) in fonts::EMBEDDED.iter().filter(|(name, _)| name.ends_with("-regular")) {
        database.load_font_data(font.to_vec());
    }
    let ours = database
        .faces()
        .next()
        .and_then(|face| face.families.first())
        .map(|(name, _)| name.clone());
    // Looking through the system's fonts is slow, and only a name or a label can need them.
    if !svg.is_ascii() {
        database.load_system_fonts();
    }
    // This comes last, since the system's fonts bring a choice of their own, which may not be installed.
    database.set_sans_serif_family(ours.unwrap_or_default());
    let options = usvg::Options { fontdb: database.into(), ..usvg::Options::default() };
    let tree = usvg::Tree::from_str(svg, &options).map_err(io::Error::other)?;
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|length| (length * SCALE) as u32);
    let mut pixels = Pixmap::new(width, height).ok_or(io::ErrorKind::InvalidInput)?;
    resvg::render(&tree, Transform::from_scale(SCALE, SCALE), &mut pixels.as_mut());
    pixels.encode_png().map_err(io::Error::other)
}

#[test]
fn a_chinese_name_is_drawn_and_costs_no_other_text() {
    let draw = |label: &str, name: &str| {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60" font-family="Inter, sans-serif">
               <text y="20">{label}</text><text y="50">{name}</text></svg>"#
        );
        render(&svg).unwrap()
    };
    let named = draw("A", "李明");
    assert!(named != draw("B", "李明") && named != draw("A", "王红"));
    assert!(draw("A", "Li 李明") != draw("A", "Li 王红"));
}
