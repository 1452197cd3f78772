//! The colours as eyes see them.

use egui::{Color32, Rgba};
use fourfive_blocks::{Kind, Rules};
use fourfive_store::{BoardDesign, DisplaySettings};

use super::{DARK, LIGHT, PieceLook, advice, board_look, well};

type Matrix = [[f32; 3]; 3];

/// WCAG 2's level AA: for text of any size, and for shapes that carry meaning.
const TEXT_CONTRAST: f32 = 4.5;
const SHAPE_CONTRAST: f32 = 3.0;

/// In linear RGB: full sight, and then complete protanopia, deuteranopia and tritanopia in the model
/// of Machado, Oliveira and Fernandes (2009).
const EYES: [Matrix; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]],
    [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
    [[1.2555, -0.0767, -0.1788], [-0.0784, 0.9308, 0.1476], [0.0047, 0.6914, 0.3039]],
];
/// To CIE XYZ, with white at 1, 1, 1.
const TO_XYZ: Matrix =
    [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8728]];

fn times(matrix: Matrix, [r, g, b]: [f32; 3]) -> [f32; 3] {
    matrix.map(|row| (row[0] * r + row[1] * g + row[2] * b).clamp(0.0, 1.0))
}

fn xyz(colour: Color32, eye: Matrix) -> [f32; 3] {
    let linear = Rgba::from(colour);
    times(TO_XYZ, times(eye, [linear.r(), linear.g(), linear.b()]))
}

fn contrast(colours: [Color32; 2]) -> f32 {
    let [a, b] = colours.map(|colour| xyz(colour, EYES[0])[1] + 0.05);
    a.max(b) / a.min(b)
}

/// The distance in CIELAB, in which 2 is about the least that can be seen.
fn difference(colours: [Color32; 2], eye: Matrix) -> f32 {
    let [a, b] = colours.map(|colour| {
        let bend = |t: f32| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 };
        let [x, y, z] = xyz(colour, eye).map(bend);
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    });
    (a[0] - b[0]).hypot(a[1] - b[1]).hypot(a[2] - b[2])
}

fn look(is_colour_blind: bool) -> PieceLook {
    let display = DisplaySettings { colour_blind: is_colour_blind, ..Default::default() };
    PieceLook::new(Rules::MODERN, &display)
}

#[track_caller]
fn assert_contrast(inks: &[Color32], grounds: &[Color32], least: f32) {
    for pair in inks.iter().flat_map(|&ink| grounds.iter().map(move |&ground| [ink, ground])) {
        assert!(contrast(pair) >= least, "{pair:?} has only {}", contrast(pair));
    }
}

#[test]
fn contrast_is_measured_as_wcag_does() {
    assert!((contrast([Color32::BLACK, Color32::WHITE]) - 21.0).abs() < 0.01);
    assert!((contrast([Color32::from_gray(0x76), Color32::WHITE]) - 4.54).abs() < 0.01);
}

#[test]
fn every_ink_can_be_read_on_every_ground_in_both_themes() {
    for palette in [DARK, LIGHT] {
        let inks = [palette.text, palette.muted, palette.accent, palette.warning];
        let plain = [palette.page, palette.card, palette.control, palette.hovered];
        assert_contrast(&inks, &[&plain[..], &[palette.chosen()]].concat(), TEXT_CONTRAST);
        assert_contrast(&[palette.text], &plain.map(|fill| palette.tinted(fill)), TEXT_CONTRAST);
        let primary = [palette.accent, palette.hovered_accent()];
        assert_contrast(&[palette.on_accent], &primary, TEXT_CONTRAST);
    }
}

#[test]
fn what_is_written_on_a_board_or_in_the_well_can_be_read() {
    for &design in BoardDesign::ALL {
        let look = board_look(design);
        let grain = [look.surface, look.surface.lerp_to_gamma(Color32::BLACK, 0.12)];
        assert_contrast(&[look.ink, look.pointed_ink()], &grain, TEXT_CONTRAST);
        assert_contrast(&[look.mark], &grain, SHAPE_CONTRAST);
    }
    assert_contrast(&[Color32::WHITE], &[advice::BEST], TEXT_CONTRAST);
    assert_contrast(&[advice::INK], &[advice::OTHER], TEXT_CONTRAST);
    assert_contrast(&[well::GOLD, well::FLASH], &[well::FLOOR], TEXT_CONTRAST);
}

#[test]
fn each_piece_stands_out_from_the_floor_and_its_pattern_from_the_piece() {
    for skin in [false, true].map(|is_on| Kind::ALL.map(|kind| look(is_on).of(kind))).concat() {
        assert_contrast(&[skin.ink(), well::FLOOR], &[skin.colour], SHAPE_CONTRAST);
    }
}

#[test]
fn the_colour_blind_pieces_stay_apart_for_every_eye() {
    let closest = |is_colour_blind| {
        let pieces = Kind::ALL.map(|kind| look(is_colour_blind).of(kind).colour);
        let all = [&pieces[..], &[well::GREY]].concat();
        let pairs = (0..all.len()).flat_map(|a| (0..a).map(move |b| [a, b]));
        let apart = pairs.flat_map(|pair| EYES.map(|eye| difference(pair.map(|at| all[at]), eye)));
        apart.fold(f32::INFINITY, f32::min)
    };
    assert!(closest(true) >= 27.0, "{}", closest(true));
    assert!(closest(false) < 9.0, "the simulation finds the usual colours wanting");
}
