//! The face of each built-in level. A face is its own mirror image, so only its right half is given.

use egui::{Color32, ColorImage, Pos2, Vec2, pos2, vec2};
use fourfive_gomoku::Level;

use super::{coverage, shaded};

/// In hundredths of the picture's radius, rightwards and downwards from its middle.
#[derive(Clone, Copy)]
enum Part {
    /// Its centre, and its two radii.
    Oval([i8; 2], [i8; 2]),
    Triangle([[i8; 2]; 3]),
    /// A line with round ends, and half its width.
    Stroke([i8; 2], [i8; 2], i8),
}

use Part::{Oval, Stroke, Triangle};

type Drawing = &'static [(u32, Part)];

const INK: u32 = 0x2A2226;
const WHITE: u32 = 0xFFFDF6;
const PINK: u32 = 0xF29BA4;

#[rustfmt::skip]
const CHICK: Drawing = &[
    (0xFFD84D, Stroke([0, -50], [0, -72], 6)), (0xFFD84D, Stroke([4, -48], [17, -66], 5)),
    (0xFFD84D, Oval([0, 10], [66, 62])), (0xFFAE6B, Oval([43, 27], [11, 7])),
    (INK, Oval([26, 2], [8, 10])), (WHITE, Oval([25, -2], [3, 3])),
    (0xF08A24, Triangle([[-15, 18], [15, 18], [0, 38]])), (0xFFA63D, Oval([0, 18], [15, 6])),
];
#[rustfmt::skip]
const RABBIT: Drawing = &[
    (WHITE, Stroke([20, -15], [30, -66], 16)), (PINK, Stroke([22, -25], [30, -65], 7)),
    (WHITE, Oval([0, 26], [58, 50])), (0xFBD0D4, Oval([37, 40], [11, 7])),
    (INK, Oval([23, 18], [7, 9])), (WHITE, Oval([22, 15], [3, 3])),
    (INK, Stroke([0, 40], [0, 48], 2)), (INK, Stroke([0, 48], [10, 53], 2)), (PINK, Oval([0, 36], [8, 6])),
];
#[rustfmt::skip]
const CAT: Drawing = &[
    (0x8E97A6, Triangle([[14, -36], [58, -66], [62, -6]])), (PINK, Triangle([[30, -36], [52, -52], [54, -20]])),
    (0x8E97A6, Oval([0, 14], [67, 56])), (0x68717F, Stroke([0, -38], [0, -22], 4)),
    (0x68717F, Stroke([15, -36], [13, -24], 3)), (WHITE, Oval([11, 40], [19, 16])),
    (0xC9EC7A, Oval([27, 6], [13, 12])), (INK, Oval([27, 6], [5, 10])),
    (PINK, Triangle([[-9, 26], [9, 26], [0, 36]])), (INK, Stroke([0, 37], [9, 45], 2)),
    (WHITE, Stroke([42, 32], [76, 26], 1)), (WHITE, Stroke([42, 40], [74, 46], 1)),
];
#[rustfmt::skip]
const PANDA: Drawing = &[
    (INK, Oval([47, -40], [22, 22])), (WHITE, Oval([0, 10], [68, 60])),
    (INK, Stroke([24, 2], [32, 14], 15)), (WHITE, Oval([25, 4], [7, 7])), (INK, Oval([24, 4], [4, 4])),
    (INK, Oval([0, 32], [11, 7])), (INK, Stroke([0, 36], [0, 46], 2)), (INK, Stroke([0, 46], [12, 50], 2)),
];
#[rustfmt::skip]
const FOX: Drawing = &[
    (0xE9792B, Triangle([[12, -30], [54, -72], [64, -2]])), (0x5A3023, Triangle([[30, -32], [50, -54], [55, -18]])),
    (0xE9792B, Oval([0, 4], [64, 46])), (WHITE, Triangle([[76, 12], [-1, 18], [-1, 72]])),
    (0xE9792B, Triangle([[-30, 10], [30, 10], [0, 62]])),
    (INK, Stroke([20, 8], [37, 0], 4)), (INK, Oval([0, 62], [10, 8])),
];
#[rustfmt::skip]
const OWL: Drawing = &[
    (0x8A5F3C, Triangle([[10, -42], [58, -66], [60, -10]])), (0x8A5F3C, Oval([0, 12], [66, 62])),
    (0xEBD5AE, Oval([27, 4], [32, 32])), (0xFFB930, Oval([27, 4], [19, 19])),
    (INK, Oval([26, 4], [11, 11])), (WHITE, Oval([23, -1], [3, 3])),
    (0x5C3D24, Stroke([6, -16], [46, -32], 4)), (0xF08A24, Triangle([[-10, 22], [10, 22], [0, 46]])),
    (0xEBD5AE, Stroke([12, 56], [20, 50], 2)), (0xEBD5AE, Stroke([12, 56], [4, 52], 2)),
];
#[rustfmt::skip]
const TIGER: Drawing = &[
    (0xF59B2D, Oval([47, -42], [20, 20])), (WHITE, Oval([47, -42], [10, 10])), (0xF59B2D, Oval([0, 10], [69, 60])),
    (INK, Stroke([0, -42], [0, -16], 3)), (INK, Stroke([0, -40], [15, -40], 3)),
    (INK, Stroke([0, -29], [11, -29], 3)), (INK, Stroke([0, -17], [16, -17], 3)),
    (INK, Triangle([[68, 2], [69, 14], [46, 12]])), (INK, Triangle([[67, 24], [62, 36], [44, 27]])),
    (WHITE, Oval([13, 44], [22, 19])), (WHITE, Oval([28, 7], [11, 9])), (INK, Oval([27, 7], [6, 7])),
    (INK, Stroke([16, 0], [40, -6], 3)), (0xB8474F, Triangle([[-11, 26], [11, 26], [0, 39]])),
    (INK, Stroke([0, 40], [14, 50], 2)),
];
#[rustfmt::skip]
const DRAGON: Drawing = &[
    (0xFFD866, Stroke([22, -36], [40, -74], 6)), (0xFFD866, Stroke([31, -55], [54, -58], 5)),
    (0xFFD866, Triangle([[44, -26], [82, -18], [52, 8]])), (0xFFD866, Triangle([[48, 0], [80, 22], [40, 32]])),
    (0xD8403A, Oval([0, -2], [56, 46])), (WHITE, Triangle([[16, 56], [30, 52], [25, 74]])),
    (0xF0705A, Oval([0, 36], [41, 27])), (0x8C1D18, Oval([15, 31], [5, 6])),
    (0xFFF0B3, Oval([25, -6], [12, 10])), (INK, Oval([24, -6], [4, 9])), (0x8C1D18, Stroke([11, -12], [41, -22], 4)),
    (0xFFD866, Stroke([38, 40], [62, 46], 2)), (0xFFD866, Stroke([62, 46], [66, 60], 2)),
];

/// By level: the colour behind it, and the drawing.
const FACES: [(u32, Drawing); 8] = [
    (0x6CC4E8, CHICK),
    (0x8FCB8B, RABBIT),
    (0xF4D58D, CAT),
    (0x58B58A, PANDA),
    (0x3F7E94, FOX),
    (0x3D4A86, OWL),
    (0x2F6B4F, TIGER),
    (0x2B2547, DRAGON),
];

impl Part {
    /// How far outside it `place` lies.
    fn distance(self, place: Pos2) -> f32 {
        let at = |[x, y]: [i8; 2]| pos2(x.into(), y.into());
        match self {
            Oval(centre, radii) => {
                let (radii, offset) = (at(radii).to_vec2(), place - at(centre));
                let reach = (offset / radii).length();
                if reach > 0.0 { offset.length() * (1.0 - 1.0 / reach) } else { -radii.min_elem() }
            }
            Stroke(from, to, radius) => {
                let (along, offset) = (at(to) - at(from), place - at(from));
                let share = (offset.dot(along) / along.length_sq()).clamp(0.0, 1.0);
                (offset - along * share).length() - f32::from(radius)
            }
            Triangle(corners) => {
                let [a, b, c] = corners.map(at);
                let beyond = |(from, to, opposite): (Pos2, Pos2, Pos2)| {
                    let normal = (to - from).normalized().rot90();
                    -normal.dot(opposite - from).signum() * normal.dot(place - from)
                };
                [(a, b, c), (b, c, a), (c, a, b)].map(beyond).into_iter().fold(f32::MIN, f32::max)
            }
        }
    }
}

pub(super) fn face(level: Level, pixels: usize) -> ColorImage {
    let (behind, drawing) = FACES[usize::from(level.number()) - 1];
    let (colour, per_unit) = (crate::theme::rgb, pixels as f32 / 200.0);
    shaded([pixels; 2], |place| {
        let offset: Vec2 = (place - pos2(0.5, 0.5)) * 200.0;
        let mirrored = vec2(offset.x.abs(), offset.y).to_pos2();
        let painted = drawing.iter().fold(colour(behind), |below, &(hex, part)| {
            below.lerp_to_gamma(colour(hex), coverage(part.distance(mirrored) * per_unit))
        });
        let lit = painted.lerp_to_gamma(Color32::BLACK, 0.06 * (1.0 + offset.y / 100.0));
        lit.gamma_multiply(coverage((offset.length() - 99.0) * per_unit))
    })
}
