//! The icon: two blocks and two stones on a green tile.

use egui::{Color32, ColorImage, Pos2, Vec2, pos2};
use fourfive_gomoku::Side;

use super::{coverage, shaded, stone};
use crate::theme::icon::{BLOCK, TILE};

const STONE_RADIUS: f32 = 0.18;

/// The program's icon, as a square of so many pixels a side.
pub fn icon(pixels: usize) -> ColorImage {
    let size = pixels as f32;
    shaded([pixels; 2], |place| {
        let square = |centre: Pos2, half: f32, corner: f32, colour: Color32| {
            let beyond_corner =
                ((place - centre).abs() - Vec2::splat(half - corner)).max(Vec2::ZERO);
            colour.gamma_multiply(coverage((beyond_corner.length() - corner) * size))
        };
        let mut colour = square(pos2(0.5, 0.5), 0.5, 0.22, TILE[0].lerp_to_gamma(TILE[1], place.y));
        for centre in [pos2(0.305, 0.305), pos2(0.695, 0.695)] {
            let offset = place - centre;
            let bevel = if offset.x + offset.y < 0.0 { Color32::WHITE } else { Color32::BLACK };
            colour = colour.blend(square(centre, 0.17, 0.04, BLOCK.lerp_to_gamma(bevel, 0.25)));
            colour = colour.blend(square(centre, 0.125, 0.02, BLOCK));
        }
        for (centre, side) in [(pos2(0.695, 0.305), Side::White), (pos2(0.305, 0.695), Side::Black)]
        {
            colour = colour.blend(stone::lit(
                side,
                (place - centre) / STONE_RADIUS,
                STONE_RADIUS * size,
            ));
        }
        colour
    })
}

/// The packages need it as a file, which this rewrites if `FOURFIVE_REDRAW` is set.
#[test]
fn the_packaged_icon_is_this_one() {
    const PIXELS: u32 = 256;
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../packaging/fourfive.png");
    let drawn = Vec::from_iter(
        icon(PIXELS as usize).pixels().iter().flat_map(Color32::to_srgba_unmultiplied),
    );
    if std::env::var_os("FOURFIVE_REDRAW").is_some() {
        image::save_buffer(file, &drawn, PIXELS, PIXELS, image::ColorType::Rgba8).unwrap();
    }
    let packaged = image::open(file).unwrap().into_rgba8().into_raw();
    assert_eq!(packaged.len(), drawn.len());
    assert!(packaged.iter().zip(drawn).all(|(old, new)| old.abs_diff(new) <= 2));
}
