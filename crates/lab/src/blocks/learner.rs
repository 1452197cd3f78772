//! The network in full precision, and gradient descent on it.

use fourfive_blocks_bot::lab::{
    FEATURES, Feature, HIDDEN, Head, Network, SCALE, Value, WIDTH, dot,
};

type Vector = [f32; WIDTH];

/// How slowly the size of a weight's gradients is forgotten.
const DECAY: f32 = 0.995;

/// A position, and what followed it.
pub(super) struct Sample {
    pub(super) features: Vec<Feature>,
    pub(super) outcome: Value,
}

/// One number for each weight.
#[derive(Clone)]
pub(super) struct Weights {
    embeddings: Vec<Vector>,
    head: Head,
    /// Carried along as it is. A policy that is a little out of date still saves the time.
    policy: Vec<u8>,
}

impl Weights {
    fn zero() -> Self {
        Self { embeddings: vec![[0.0; WIDTH]; FEATURES], head: Head::ZERO, policy: Vec::new() }
    }

    pub(super) fn random(random: &mut fastrand::Rng) -> Self {
        let mut weights = Self::zero();
        let mut within = |bound: f32| bound * (2.0 * random.f32() - 1.0);
        weights.embeddings.as_flattened_mut().fill_with(|| 0.002 + within(0.01));
        weights.head.numbers_mut().for_each(|weight| *weight = within(0.2));
        weights
    }

    /// `bytes` must be such as the network reads.
    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let (mut weights, (embeddings, head)) =
            (Self::zero(), bytes.split_at(2 * WIDTH * FEATURES));
        for (weight, &bytes) in
            weights.embeddings.as_flattened_mut().iter_mut().zip(embeddings.as_chunks().0)
        {
            *weight = f32::from(i16::from_le_bytes(bytes)) / SCALE;
        }
        (weights.head, weights.policy) = (Head::from_bytes(head), bytes[Network::BYTES..].into());
        weights
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let rounded = self
            .embeddings
            .as_flattened()
            .iter()
            .map(|weight| (weight * SCALE).round_ties_even() as i16);
        let mut bytes: Vec<u8> = rounded.flat_map(i16::to_le_bytes).collect();
        bytes.extend(self.head.clone().numbers_mut().flat_map(|weight| weight.to_le_bytes()));
        bytes.extend(&self.policy);
        bytes
    }

    pub(super) fn evaluate(&self, features: &[Feature]) -> Value {
        Value::of_outputs(self.head.outputs(&self.head.hidden_layer(&self.active(features))))
    }

    fn active(&self, features: &[Feature]) -> Vector {
        let mut sum = [0.0; WIDTH];
        features
            .iter()
            .for_each(|&feature| add(&mut sum, 1.0, &self.embeddings[usize::from(feature)]));
        sum.map(|lane| lane.max(0.0))
    }
}

/// RMSProp: each weight's step is scaled by the usual size of its gradient.
pub(super) struct Learner {
    pub(super) weights: Weights,
    gradients: Weights,
    squares: Weights,
    /// The features of this batch, whose embeddings alone are changed.
    is_touched: Vec<bool>,
}

impl Learner {
    pub(super) fn new(weights: Weights) -> Self {
        let mut squares = Weights::zero();
        // Begun high, so that the first steps are small.
        squares.embeddings.as_flattened_mut().fill(0.1);
        squares.head.numbers_mut().for_each(|square| *square = 100.0);
        Self { weights, gradients: Weights::zero(), squares, is_touched: vec![false; FEATURES] }
    }

    /// Takes one step, and returns the sum of the squared errors in attack.
    pub(super) fn learn(&mut self, batch: &[Sample], rate: f32) -> f32 {
        let error = batch.iter().map(|sample| self.add_gradient(sample)).sum();
        let step = |weight: &mut f32, gradient: &mut f32, square: &mut f32| {
            *square = DECAY * *square + (1.0 - DECAY) * *gradient * *gradient + 1e-8;
            *weight -= rate * std::mem::take(gradient) / square.sqrt();
        };
        let Self { weights, gradients, squares, is_touched } = self;
        for feature in (0..FEATURES).filter(|&feature| std::mem::take(&mut is_touched[feature])) {
            let [weights, gradients, squares] = [&mut *weights, &mut *gradients, &mut *squares]
                .map(|all| &mut all.embeddings[feature]);
            (0..WIDTH).for_each(|lane| {
                step(&mut weights[lane], &mut gradients[lane], &mut squares[lane])
            });
        }
        let head = weights
            .head
            .numbers_mut()
            .zip(gradients.head.numbers_mut())
            .zip(squares.head.numbers_mut());
        head.for_each(|((weight, gradient), square)| step(weight, gradient, square));
        error
    }

    /// The loss is the squared error in attack, and the cross-entropy in risk.
    fn add_gradient(&mut self, Sample { features, outcome }: &Sample) -> f32 {
        /// Small differences in risk decide games, and would be lost beside those in attack.
        const WEIGHT_OF_RISK: f32 = 8.0;
        let (head, gradients) = (&self.weights.head, &mut self.gradients);
        let active = self.weights.active(features);
        let hidden_layer = head.hidden_layer(&active);
        let value = Value::of_outputs(head.outputs(&hidden_layer));
        let error = value.attack - outcome.attack;
        let by_output = [error / Value::ATTACK_UNIT, WEIGHT_OF_RISK * (value.risk - outcome.risk)];

        let mut by_hidden = [0.0; HIDDEN];
        for (output, gradient) in by_output.into_iter().enumerate() {
            gradients.head.output_bias[output] += gradient;
            add(&mut gradients.head.output[output], gradient, &hidden_layer);
            add(&mut by_hidden, gradient, &head.output[output]);
        }
        let by_hidden =
            std::array::from_fn(
                |unit| if hidden_layer[unit] > 0.0 { by_hidden[unit] } else { 0.0 },
            );
        add(&mut gradients.head.hidden_bias, 1.0, &by_hidden);
        let mut by_accumulator = [0.0; WIDTH];
        for lane in (0..WIDTH).filter(|&lane| active[lane] > 0.0) {
            add(&mut gradients.head.hidden[lane], active[lane], &by_hidden);
            by_accumulator[lane] = dot(&head.hidden[lane], &by_hidden);
        }
        for feature in features.iter().copied().map(usize::from) {
            add(&mut gradients.embeddings[feature], 1.0, &by_accumulator);
            self.is_touched[feature] = true;
        }
        error * error
    }
}

#[inline(always)]
fn add<const N: usize>(sum: &mut [f32; N], times: f32, vector: &[f32; N]) {
    for lane in 0..N {
        sum[lane] += times * vector[lane];
    }
}
