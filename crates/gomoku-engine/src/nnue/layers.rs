//! Where each weight belongs. The engine fills this with integers, and the trainer with floats.

use std::array;

use super::vector::WIDTH;
use crate::grid::{Threat, ThreatCounts};

/// How many steps along a line the convolution reaches.
pub const RANGE: usize = 3;
/// The sum pool counts for this much less than the max pool, as it sums some hundred points.
pub const SUM_POOL_DIVISOR: i16 = 8;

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
    /// By the threat that the point offers to each side.
    pub threats: [[ThreatEmbedding<V>; Threat::COUNT]; 2],
    /// The embedding of a stone.
    pub stones: [V; 2],
    /// From the sum and max pools of all points' features to the hidden layer.
    pub hidden: [[[V; 2]; WIDTH]; 2],
    /// Added to the hidden layer, by the threats that the whole board offers to each side.
    pub threat_biases: [[[V; 2]; ThreatCounts::SUMMARIES]; 2],
    /// The value head: from the hidden layer and both pools to the score.
    pub value_head: [V; 4],
    /// The policy head: from the hidden layer to the query, how much each feature is wanted of a
    /// move just now.
    pub policy_head: [[V; 2]; WIDTH],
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

/// What a threat on a point contributes.
#[derive(Clone, Debug)]
pub struct ThreatEmbedding<V> {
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
            Self::Line(0, _) | Self::ThreatBias(..) | Self::Feature => one::FEATURE,
            Self::Line(1 | 2, _) | Self::Activation => ACTIVATION,
            // So that an activation scaled by a kernel is a feature.
            Self::Line(..) => (1 << 15) * one::FEATURE / ACTIVATION,
            Self::Weight => one::WEIGHT,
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
        let threat = |_| ThreatEmbedding { feature: fill, activation: fill };
        Box::new(Self {
            lines: array::from_fn(line),
            threats: array::from_fn(|_| array::from_fn(threat)),
            stones: [fill; 2],
            hidden: [[[fill; 2]; WIDTH]; 2],
            threat_biases: [[[fill; 2]; ThreatCounts::SUMMARIES]; 2],
            value_head: [fill; 4],
            policy_head: [[fill; 2]; WIDTH],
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
        for threat in self.threats.as_flattened_mut() {
            visit(WeightKind::Feature, &mut threat.feature);
            visit(WeightKind::Activation, &mut threat.activation);
        }
        self.stones.iter_mut().for_each(|vector| visit(WeightKind::Activation, vector));
        for (threat_biases, side) in self.threat_biases.iter_mut().zip(0..) {
            for ([first, second], threats) in threat_biases.iter_mut().zip(0..) {
                visit(WeightKind::ThreatBias(2 * side, threats), first);
                visit(WeightKind::ThreatBias(2 * side + 1, threats), second);
            }
        }
        let hidden = self.hidden.as_flattened_mut().as_flattened_mut().iter_mut();
        let weights = hidden.chain(&mut self.value_head).chain(self.policy_head.as_flattened_mut());
        weights.for_each(|vector| visit(WeightKind::Weight, vector));
        self.policy_biases.iter_mut().for_each(|vector| visit(WeightKind::Feature, vector));
    }
}
