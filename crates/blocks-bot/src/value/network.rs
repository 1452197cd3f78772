//! The value network: an accumulator that sums one embedding for each feature, then two dense
//! layers.

use super::Policy;
use super::features::{FEATURES, Features};
use super::table::Feature;
use crate::sight::Bag;

/// The length of a feature's embedding.
pub const WIDTH: usize = 64;
/// The units of the hidden layer.
pub const HIDDEN: usize = 32;
/// A feature's embedding is stored in whole multiples of one over this.
pub const SCALE: f32 = 1024.0;

/// Aligned, so that each takes just two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Vector(pub(super) [i16; WIDTH]);

/// The layers after the accumulator.
#[derive(Clone)]
#[repr(C, align(32))]
pub struct Head {
    /// From each lane of the accumulator to the hidden layer.
    pub hidden: [[f32; HIDDEN]; WIDTH],
    /// Added to the hidden layer.
    pub hidden_bias: [f32; HIDDEN],
    /// From the hidden layer to each of the two outputs.
    pub output: [[f32; HIDDEN]; 2],
    /// Added to them.
    pub output_bias: [f32; 2],
}

/// A set of trained weights.
pub struct Network {
    embeddings: Vec<Vector>,
    head: Head,
    /// Without one, every move is valued.
    pub(crate) policy: Option<Policy>,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<crate::moves::Avx2>,
}

/// What is expected of the next fifty pieces or so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Value {
    /// The rows of attack, beyond those of an ordinary rate.
    pub attack: f32,
    /// The chance of topping out.
    pub risk: f32,
}

impl Value {
    /// The first output is in units of so many rows.
    pub const ATTACK_UNIT: f32 = 4.0;

    /// The second output is the logarithm of the odds of topping out.
    #[inline(always)]
    pub fn of_outputs([attack, log_odds]: [f32; 2]) -> Self {
        // Systems differ in the last bit of an `exp`. That of an f64 is lost in the rounding.
        let odds_against = f64::from(-log_odds).exp() as f32;
        Self { attack: Self::ATTACK_UNIT * attack, risk: 1.0 / (1.0 + odds_against) }
    }
}

/// The sum of the embeddings that all positions at one depth share: the queue, and the pressure.
#[derive(Clone, Copy)]
pub(crate) struct Accumulator(Vector);

impl Network {
    /// The length of a file with no policy.
    pub const BYTES: usize = FEATURES * WIDTH * size_of::<i16>() + Head::BYTES;

    /// Reads the embeddings and then the fields of the [`Head`], as little-endian numbers, and
    /// then any policy.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (bytes, policy) = bytes.split_at_checked(Self::BYTES)?;
        let policy = if policy.is_empty() { None } else { Some(Policy::from_bytes(policy)?) };
        let (embeddings, head) = bytes.split_at(Self::BYTES - Head::BYTES);
        let embeddings = embeddings.as_chunks().0.as_chunks::<WIDTH>().0.iter();
        let embeddings = embeddings.map(|lanes| Vector(lanes.map(i16::from_le_bytes))).collect();
        Some(Self {
            embeddings,
            head: Head::from_bytes(head),
            policy,
            #[cfg(target_arch = "x86_64")]
            avx2: crate::moves::Avx2::detect(),
        })
    }

    /// `setting` is the pressure or the speed. A piece that is not known yet counts as the mean of those that it can be.
    pub(crate) fn accumulator(
        &self,
        coming: impl Iterator<Item = Bag>,
        setting: Feature,
    ) -> Accumulator {
        let vector = |feature: Feature| self.embeddings[usize::from(feature)].0;
        let mut sum = vector(setting);
        for (place, among) in coming.enumerate() {
            for kind in among.kinds() {
                let vector = vector(Features::coming(place, kind));
                let share = (1 << 15) / among.len() as i32;
                for lane in 0..WIDTH {
                    sum[lane] += ((i32::from(vector[lane]) * share) >> 15) as i16;
                }
            }
        }
        Accumulator(Vector(sum))
    }

    #[inline(always)]
    pub(crate) fn evaluate(&self, accumulator: &Accumulator, features: &Features) -> Value {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            let hidden_layer = super::avx2::hidden_layer(
                avx2,
                &accumulator.0,
                &self.embeddings,
                features.as_slice(),
                &self.head,
            );
            return Value::of_outputs(self.head.outputs(&hidden_layer));
        }
        cfg_select! {
            target_feature = "simd128" => {
                let (start, features) = (&accumulator.0, features.as_slice());
                let units = super::simd128::hidden_layer(start, &self.embeddings, features, &self.head);
                Value::of_outputs(self.head.outputs(&units))
            }
            _ => self.evaluate_portably(accumulator, features),
        }
    }

    #[cfg(not(target_feature = "simd128"))]
    pub(super) fn evaluate_portably(
        &self,
        accumulator: &Accumulator,
        features: &Features,
    ) -> Value {
        let mut sum = accumulator.0.0;
        for &feature in features.as_slice() {
            let vector = &self.embeddings[usize::from(feature)].0;
            for lane in 0..WIDTH {
                sum[lane] = sum[lane].wrapping_add(vector[lane]);
            }
        }
        let active = sum.map(|lane| f32::from(lane.max(0)) / SCALE);
        Value::of_outputs(self.head.outputs(&self.head.hidden_layer(&active)))
    }
}

impl Head {
    const BYTES: usize = ((WIDTH + 3) * HIDDEN + 2) * size_of::<f32>();

    /// With every weight at nought.
    pub const ZERO: Self = Self {
        hidden: [[0.0; _]; _],
        hidden_bias: [0.0; _],
        output: [[0.0; _]; _],
        output_bias: [0.0; _],
    };

    /// Reads the end of a network's file.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut head = Self::ZERO;
        for (number, &bytes) in head.numbers_mut().zip(bytes.as_chunks().0) {
            *number = f32::from_le_bytes(bytes);
        }
        head
    }

    /// Every weight, in the order of the file.
    pub fn numbers_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        let (hidden, output) = (self.hidden.as_flattened_mut(), self.output.as_flattened_mut());
        [hidden, &mut self.hidden_bias, output, &mut self.output_bias].into_iter().flatten()
    }

    /// The hidden layer, for an accumulator that has been through the ReLU.
    #[cfg(not(target_feature = "simd128"))]
    pub fn hidden_layer(&self, active: &[f32; WIDTH]) -> [f32; HIDDEN] {
        let mut units = self.hidden_bias;
        for (&lane, weights) in active.iter().zip(&self.hidden).filter(|&(&lane, _)| lane > 0.0) {
            units.iter_mut().zip(weights).for_each(|(unit, weight)| *unit += lane * weight);
        }
        units.map(|unit| unit.max(0.0))
    }

    /// See [`Value::of_outputs`].
    #[inline(always)]
    pub fn outputs(&self, hidden_layer: &[f32; HIDDEN]) -> [f32; 2] {
        [
            self.output_bias[0] + dot(&self.output[0], hidden_layer),
            self.output_bias[1] + dot(&self.output[1], hidden_layer),
        ]
    }
}

/// The sum of the products, taken by halves so that no addition waits for the one before.
#[inline(always)]
pub fn dot(a: &[f32; HIDDEN], b: &[f32; HIDDEN]) -> f32 {
    let mut sums = [0.0; 8];
    for lane in 0..8 {
        sums[lane] = (a[lane] * b[lane] + a[lane + 8] * b[lane + 8])
            + (a[lane + 16] * b[lane + 16] + a[lane + 24] * b[lane + 24]);
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}
