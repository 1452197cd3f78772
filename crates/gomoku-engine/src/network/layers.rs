//! Where each weight belongs. The engine fills this with integers, and the trainer with floats.

use std::array;

use super::vector::WIDTH;
use crate::grid::{Threat, ThreatCounts};

/// How many steps along a line a point's signal is heard.
pub const RANGE: usize = 3;
/// A point's total counts for this much less than its peak, as it sums some hundred points.
pub const TOTAL_DIVISOR: i16 = 8;

/// What 1 is in fixed point.
pub(super) mod one {
    pub(in crate::network) const FEATURE: i32 = 128;
    pub(in crate::network) const WEIGHT: i32 = 4096;
}

/// The weights for one role of the side to move. In each pair, the mover's comes first.
#[derive(Clone, Debug)]
pub struct Layers<V> {
    /// By the two sides' shapes along a line: 16 times the mover's, plus the opponent's.
    pub lines: [LineWeights<V>; 256],
    /// By the threat that the point offers to each side.
    pub threats: [[ThreatWeights<V>; Threat::COUNT]; 2],
    /// What a stone signals.
    pub stones: [V; 2],
    /// From the total and the peak of all points' features to the outlook.
    pub outlook: [[[V; 2]; WIDTH]; 2],
    /// Added to the outlook, by the threats that the whole board offers to each side.
    pub standings: [[[V; 2]; ThreatCounts::SUMMARIES]; 2],
    /// From the outlook, the total and the peak to the score.
    pub score: [V; 4],
    /// From the outlook to the taste: how much each feature is wanted of a move just now.
    pub taste: [[V; 2]; WIDTH],
    /// Added to the taste, in a free position and under threat.
    pub tastes: [V; 2],
}

/// What one line through a point contributes.
#[derive(Clone, Debug)]
pub struct LineWeights<V> {
    /// To the point's own features.
    pub feature: V,
    /// To its signals along all four lines.
    pub signal: V,
    /// To its signal along this line.
    pub signal_along: V,
    /// How loudly the point hears each lane of the signals on this line, by their distance.
    pub gains: [V; RANGE],
}

/// What a threat on a point contributes.
#[derive(Clone, Debug)]
pub struct ThreatWeights<V> {
    /// To the point's own features.
    pub feature: V,
    /// To its signals along all four lines.
    pub signal: V,
}

/// What a vector of weights is for. It decides the fixed point, and what the trainer lets it share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// A field of [`LineWeights`], numbered from 0, for the mover's shape and the opponent's.
    Line(u8, [u8; 2]),
    /// Part of the standings, numbered from 0, for a set of threats as bits.
    Standing(u8, u8),
    /// Added to features or the taste.
    Feature,
    /// Added to signals.
    Signal,
    /// Multiplied with features or the outlook.
    Weight,
}

#[cfg(feature = "lab")]
impl Place {
    /// What 1 is here.
    pub fn one(self) -> i32 {
        const SIGNAL: i32 = 512;
        match self {
            Self::Line(0, _) | Self::Standing(..) | Self::Feature => one::FEATURE,
            Self::Line(1 | 2, _) | Self::Signal => SIGNAL,
            // So that a signal scaled by a gain is a feature.
            Self::Line(..) => (1 << 15) * one::FEATURE / SIGNAL,
            Self::Weight => one::WEIGHT,
        }
    }
}

impl<V: Copy> Layers<V> {
    /// Every vector is `fill`.
    pub fn filled(fill: V) -> Box<Self> {
        let line = |_| LineWeights {
            feature: fill,
            signal: fill,
            signal_along: fill,
            gains: [fill; RANGE],
        };
        let threat = |_| ThreatWeights { feature: fill, signal: fill };
        Box::new(Self {
            lines: array::from_fn(line),
            threats: array::from_fn(|_| array::from_fn(threat)),
            stones: [fill; 2],
            outlook: [[[fill; 2]; WIDTH]; 2],
            standings: [[[fill; 2]; ThreatCounts::SUMMARIES]; 2],
            score: [fill; 4],
            taste: [[fill; 2]; WIDTH],
            tastes: [fill; 2],
        })
    }

    /// Visits every vector, in the order of the file of weights.
    pub fn for_each(&mut self, mut visit: impl FnMut(Place, &mut V)) {
        for (line, shapes) in self.lines.iter_mut().zip(0..=u8::MAX) {
            let sums = [&mut line.feature, &mut line.signal, &mut line.signal_along];
            for (vector, field) in sums.into_iter().chain(&mut line.gains).zip(0..) {
                visit(Place::Line(field, [shapes / 16, shapes % 16]), vector);
            }
        }
        for threat in self.threats.as_flattened_mut() {
            visit(Place::Feature, &mut threat.feature);
            visit(Place::Signal, &mut threat.signal);
        }
        self.stones.iter_mut().for_each(|vector| visit(Place::Signal, vector));
        for (standings, side) in self.standings.iter_mut().zip(0..) {
            for ([first, second], threats) in standings.iter_mut().zip(0..) {
                visit(Place::Standing(2 * side, threats), first);
                visit(Place::Standing(2 * side + 1, threats), second);
            }
        }
        let outlook = self.outlook.as_flattened_mut().as_flattened_mut().iter_mut();
        let weights = outlook.chain(&mut self.score).chain(self.taste.as_flattened_mut());
        weights.for_each(|vector| visit(Place::Weight, vector));
        self.tastes.iter_mut().for_each(|vector| visit(Place::Feature, vector));
    }
}
