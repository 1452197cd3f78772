//! The trained numbers, and their file.
//!
//! `weights.bin` is written by `fourfive-lab train`. After a line that names the format come
//! little-endian 16-bit integers: the scale of winning chances, and then each role's layers.

use std::sync::{Arc, OnceLock};

use super::layers::Layers;
use super::vector::Vector;
use crate::Score;
use crate::grid::Role;

const FORMAT: &[u8] = b"Fourfive Gomoku network 2\n";

const FILE: &[u8] = include_bytes!("weights.bin");
/// Known without the rest of the file, which a browser's page does not have.
const POINTS_PER_LOGIT: i16 = i16::from_le_bytes([FILE[FORMAT.len()], FILE[FORMAT.len() + 1]]);

static TRAINED: OnceLock<Arc<Weights>> = OnceLock::new();

/// Supplies the contents of `weights.bin`. They are part of the program, except in a browser, whose
/// host fetches them when they are first needed.
pub fn provide_weights(bytes: &[u8]) {
    TRAINED
        .get_or_init(|| Arc::new(Weights::from_bytes(bytes).expect("weights.bin fits the layers")));
}

/// A whole network.
#[derive(Clone, Debug)]
pub struct Weights {
    /// By the role of the side to move.
    pub layers: [Box<Layers<Vector>>; Role::ALL.len()],
    /// How many points of a search's score multiply the odds of winning by e.
    #[cfg_attr(not(any(test, feature = "lab")), expect(dead_code, reason = "only written back"))]
    pub points_per_logit: i16,
}

impl Weights {
    /// The network that the engine comes with.
    pub fn trained() -> &'static Arc<Self> {
        #[cfg(not(target_family = "wasm"))]
        provide_weights(FILE);
        TRAINED.get().expect("the host has provided it")
    }

    /// A network that finds every position even and every move alike.
    pub fn blank() -> Self {
        Self {
            layers: Role::ALL.map(|_| Layers::filled(Vector::ZERO)),
            points_per_logit: super::POINTS_PER_LOGIT as i16,
        }
    }

    /// None if the file is of another format or length.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (pairs, []) = bytes.strip_prefix(FORMAT)?.as_chunks() else { return None };
        let mut numbers = pairs.iter().copied().map(i16::from_le_bytes);
        let mut weights = Self { points_per_logit: numbers.next()?, ..Self::blank() };
        let mut is_whole = true;
        let mut read = |_, vector: &mut Vector| {
            is_whole &= numbers.len() >= vector.0.len();
            vector.0.fill_with(|| numbers.next().unwrap_or_default());
        };
        // Hidden from the optimiser, which would unroll it into 140 KB of code.
        let read: &mut dyn FnMut(_, &mut Vector) = std::hint::black_box(&mut read);
        weights.layers.iter_mut().for_each(|layers| layers.for_each(&mut *read));
        (is_whole && numbers.len() == 0).then_some(weights)
    }

    /// The file.
    #[cfg(any(test, feature = "lab"))]
    pub fn into_bytes(mut self) -> Vec<u8> {
        let mut numbers = vec![self.points_per_logit];
        for layers in &mut self.layers {
            layers.for_each(|_, vector| numbers.extend(vector.0));
        }
        FORMAT.iter().copied().chain(numbers.into_iter().flat_map(i16::to_le_bytes)).collect()
    }
}

// The scale of a score is fitted together with the weights.
impl Score {
    /// The share of the points, from 0 to 1, that the engine takes against itself from such a score.
    pub fn chance(self) -> f32 {
        if self.is_decided() {
            return f32::from(self.is_win());
        }
        // The scale is a straight line through a curve: small leads win more often than it says, and
        // large ones less. These two bend it to the games of `lab calibration`.
        const SLOPE: f32 = 1.24;
        const BEND: f32 = 1.8;
        let straight = self.points() as f32 / f32::from(POINTS_PER_LOGIT);
        let logit = BEND * (SLOPE * straight / BEND).asinh();
        1.0 / (1.0 + (-logit).exp())
    }
}

#[test]
fn the_chances_follow_the_fitted_curve_and_the_two_sides_add_up() {
    for (points, fitted) in [(0, 0.5), (125, 0.675), (360, 0.86), (700, 0.945)] {
        let [ours, theirs] = [points, -points].map(|points| Score::estimate(points).chance());
        assert!((ours - fitted).abs() < 0.01, "{points}: {ours}");
        assert!((ours + theirs - 1.0).abs() < 1e-6);
    }
}
