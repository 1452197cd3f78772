//! Where each weight belongs. The engine fills this with integers, and the trainer with floats.

use std::array;

use super::combination::{COMBINATIONS, best_grades};
use super::vector::WIDTH;
use crate::grid::{Grid, ThreatCounts};

/// How many steps along a line the convolution reaches.
pub const RANGE: usize = 3;
/// The sum pool counts for this much less than the max pool, as it sums some hundred points.
pub const SUM_POOL_DIVISOR: i16 = 8;

/// How many vectors the hidden layer has.
pub const HIDDEN: usize = 64 / WIDTH;
/// A lead is worth less as the board fills, so the value head is one of so many (output buckets).
const STAGES: usize = 8;

#[inline(always)]
pub(crate) fn stage(grid: &Grid) -> usize {
    (16 * grid.stones() / grid.size().lines().pow(2) as usize).min(STAGES - 1)
}

/// What 1 is in fixed point.
pub(super) mod one {
    pub(in crate::nnue) const FEATURE: i32 = 128;
    pub(in crate::nnue) const WEIGHT: i32 = 4096;
}

/// The weights for one role of the side to move. In each pair, the mover's comes first.
#[derive(Clone, Debug)]
pub struct Layers<V> {
    /// By the two sides' shapes along a line: 16 times the mover's, plus the opponent's.
    pub lines: [LineEmbedding<V>; 256],
    /// By the combination of shapes that the point offers to each side.
    pub combinations: [[PointEmbedding<V>; COMBINATIONS]; 2],
    /// The embedding of a stone.
    pub stones: [V; 2],
    /// From the sum and max pools of all points' features to the hidden layer.
    pub hidden: [[[V; 2]; WIDTH]; HIDDEN],
    /// Added to the hidden layer, by the threats that the whole board offers to each side.
    pub threat_biases: [[[V; HIDDEN]; ThreatCounts::SUMMARIES]; 2],
    /// The same, by how full the board is.
    pub stage_biases: [[V; HIDDEN]; STAGES],
    /// The value head: from the hidden layer and both pools to the score, by how full the board is.
    pub value_heads: [[V; HIDDEN + 2]; STAGES],
    /// From the same to how far a search will differ from that score.
    pub error_head: [V; HIDDEN + 2],
    /// The policy head: from the hidden layer to the query, how much each feature is wanted of a
    /// move just now.
    pub policy_head: [[V; HIDDEN]; WIDTH],
    /// Added to the policy's query, in a free position and under threat.
    pub policy_biases: [V; 2],
}

/// What one line through a point contributes.
#[derive(Clone, Debug)]
pub struct LineEmbedding<V> {
    /// To the point's own features.
    pub feature: V,
    /// To its activations along all four lines.
    pub activation: V,
    /// To its activation along this line.
    pub activation_along: V,
    /// The convolution's weights for the activations on this line, by their distance.
    pub kernel: [V; RANGE],
}

/// What a combination of shapes on a point contributes.
#[derive(Clone, Debug)]
pub struct PointEmbedding<V> {
    /// To the point's own features.
    pub feature: V,
    /// To its activations along all four lines.
    pub activation: V,
}

/// What a vector of weights is for. It decides the fixed point, and what the trainer lets it share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WeightKind {
    /// A field of [`LineEmbedding`], numbered from 0, for the mover's shape and the opponent's.
    Line(u8, [u8; 2]),
    /// A field of [`PointEmbedding`] for either side, numbered from 0, with the grades of the two best shapes.
    Combination(u8, [u8; 2]),
    /// Part of a value head, numbered from 0.
    Value(u8),
    /// Part of the threat biases, numbered from 0, for a set of threats as bits.
    ThreatBias(u8, u8),
    /// Added to features or the policy's query.
    Feature,
    /// Added to activations.
    Activation,
    /// Multiplied with features or the hidden layer.
    Weight,
}

#[cfg(feature = "lab")]
impl WeightKind {
    /// What 1 is here.
    pub fn one(self) -> i32 {
        const ACTIVATION: i32 = 512;
        match self {
            Self::Line(0, _)
            | Self::Combination(0 | 2, _)
            | Self::ThreatBias(..)
            | Self::Feature => one::FEATURE,
            Self::Line(1 | 2, _) | Self::Combination(..) | Self::Activation => ACTIVATION,
            // So that an activation scaled by a kernel is a feature.
            Self::Line(..) => (1 << 15) * one::FEATURE / ACTIVATION,
            Self::Weight | Self::Value(_) => one::WEIGHT,
        }
    }
}

impl<V: Copy> Layers<V> {
    /// Every vector is `fill`.
    pub fn filled(fill: V) -> Box<Self> {
        let line = |_| LineEmbedding {
            feature: fill,
            activation: fill,
            activation_along: fill,
            kernel: [fill; RANGE],
        };
        let point = |_| PointEmbedding { feature: fill, activation: fill };
        Box::new(Self {
            lines: array::from_fn(line),
            combinations: array::from_fn(|_| array::from_fn(point)),
            stones: [fill; 2],
            hidden: [[[fill; 2]; WIDTH]; HIDDEN],
            threat_biases: [[[fill; HIDDEN]; ThreatCounts::SUMMARIES]; 2],
            stage_biases: [[fill; HIDDEN]; STAGES],
            value_heads: [[fill; HIDDEN + 2]; STAGES],
            error_head: [fill; HIDDEN + 2],
            policy_head: [[fill; HIDDEN]; WIDTH],
            policy_biases: [fill; 2],
        })
    }

    /// Visits every vector, in the order of the file of weights.
    pub fn for_each(&mut self, mut visit: impl FnMut(WeightKind, &mut V)) {
        for (line, shapes) in self.lines.iter_mut().zip(0..=u8::MAX) {
            let sums = [&mut line.feature, &mut line.activation, &mut line.activation_along];
            for (vector, field) in sums.into_iter().chain(&mut line.kernel).zip(0..) {
                visit(WeightKind::Line(field, [shapes / 16, shapes % 16]), vector);
            }
        }
        for (points, field) in self.combinations.iter_mut().zip([0, 2]) {
            for (point, grades) in points.iter_mut().zip((0..).map(best_grades)) {
                visit(WeightKind::Combination(field, grades), &mut point.feature);
                visit(WeightKind::Combination(field + 1, grades), &mut point.activation);
            }
        }
        self.stones.iter_mut().for_each(|vector| visit(WeightKind::Activation, vector));
        for (threat_biases, side) in self.threat_biases.iter_mut().zip(0..) {
            for (parts, threats) in threat_biases.iter_mut().zip(0..) {
                for (vector, part) in parts.iter_mut().zip(0..) {
                    visit(WeightKind::ThreatBias(2 * part + side, threats), vector);
                }
            }
        }
        for head in &mut self.value_heads {
            head.iter_mut()
                .zip(0..)
                .for_each(|(vector, part)| visit(WeightKind::Value(part), vector));
        }
        let hidden = self.hidden.as_flattened_mut().as_flattened_mut().iter_mut();
        let weights = hidden.chain(&mut self.error_head).chain(self.policy_head.as_flattened_mut());
        weights.for_each(|vector| visit(WeightKind::Weight, vector));
        self.stage_biases
            .as_flattened_mut()
            .iter_mut()
            .chain(&mut self.policy_biases)
            .for_each(|vector| visit(WeightKind::Feature, vector));
    }
}
