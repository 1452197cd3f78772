//! The engine's network again, in floats, with the backpropagation that finds each weight's
//! gradient.
//!
//! A test holds the forward pass to the engine's, and another holds the gradients to finite
//! differences.

use std::array;

use fourfive_gomoku_engine::lab::{
    HIDDEN, Input, Layers, PointInput, SLOTS, STRIDES, SUM_POOL_DIVISOR, WIDTH,
};

use super::floats::Floats;
use super::sample::{Sample, sigmoid};

/// How much the policy counts in the loss, where the value counts 1.
pub(super) const POLICY_LOSS_WEIGHT: f32 = 0.15;
/// The same of the error. It is slight, so that the shared layers serve the other two.
pub(super) const ERROR_LOSS_WEIGHT: f32 = 0.01;

/// What one position made of each layer.
pub(super) struct Pass {
    /// By slot and direction. Only the active slots of the last position are not 0.
    activations: Box<[[Floats; 4]; SLOTS]>,
    activation_gradients: Box<[[Floats; 4]; SLOTS]>,
    active_slots: Vec<usize>,
    /// By point.
    features: Vec<Floats>,
    /// The sum pool and the max pool.
    pooled: [Floats; 2],
    hidden: [Floats; HIDDEN],
    query: Floats,
    /// In logits.
    pub(super) value: f32,
    pub(super) error: f32,
    /// In logits, by point. A point that is no choice has minus infinity.
    pub(super) policy_logits: Vec<f32>,
}

impl Pass {
    pub(super) fn new() -> Self {
        let zeros = || vec![[Floats::ZERO; 4]; SLOTS].try_into().expect("the length is right");
        Self {
            activations: zeros(),
            activation_gradients: zeros(),
            active_slots: Vec::new(),
            features: Vec::new(),
            pooled: [Floats::ZERO; 2],
            hidden: [Floats::ZERO; HIDDEN],
            query: Floats::ZERO,
            value: 0.0,
            error: 0.0,
            policy_logits: Vec::new(),
        }
    }

    pub(super) fn forward(&mut self, layers: &Layers<Floats>, input: &Input) {
        self.embed(layers, input);
        self.features.clear();
        let [mut sum_pool, mut max_pool] = [Floats::ZERO; 2];
        for point in &input.points {
            let features = self.convolve(layers, point);
            (sum_pool, max_pool) = (sum_pool + features, max_pool.max(features));
            self.features.push(features);
        }
        self.pooled = [sum_pool * f32::from(SUM_POOL_DIVISOR).recip(), max_pool];
        let [own, theirs] =
            [0, 1].map(|side| &layers.threat_biases[side][usize::from(input.threat_sets[side])]);
        self.hidden = array::from_fn(|part| {
            let biases = own[part] + theirs[part] + layers.stage_biases[input.stage][part];
            (dense(self.pooled, &layers.hidden[part]) + biases).relu()
        });
        [self.value, self.error] =
            [&layers.value_heads[input.stage], &layers.error_head].map(|head| {
                self.hidden.iter().chain(&self.pooled).zip(head).map(|(&a, &b)| (a * b).sum()).sum()
            });
        self.query = dense(self.hidden, &layers.policy_head)
            + layers.policy_biases[usize::from(input.is_defending)];
        self.policy_logits.clear();
        self.policy_logits.extend(input.points.iter().zip(&self.features).map(
            |(point, &features)| {
                if point.is_choice { (features * self.query).sum() } else { f32::NEG_INFINITY }
            },
        ));
    }

    fn embed(&mut self, layers: &Layers<Floats>, input: &Input) {
        for slot in self.active_slots.drain(..) {
            self.activations[slot] = [Floats::ZERO; 4];
        }
        for (slots, activation) in input.stones.iter().zip(layers.stones) {
            for &slot in slots {
                self.activations[usize::from(slot)] = [activation; 4];
                self.active_slots.push(slot.into());
            }
        }
        for point in &input.points {
            let [own, theirs] = [0, 1]
                .map(|side| &layers.combinations[side][usize::from(point.combinations[side])]);
            let lines = point.kinds.map(|kind| &layers.lines[usize::from(kind)]);
            let activation = lines
                .iter()
                .fold(own.activation + theirs.activation, |sum, line| sum + line.activation);
            for (activated, line) in self.activations[usize::from(point.slot)].iter_mut().zip(lines)
            {
                *activated = (activation + line.activation_along).relu();
            }
            self.active_slots.push(point.slot.into());
        }
    }

    #[inline(always)]
    fn convolve(&self, layers: &Layers<Floats>, point: &PointInput) -> Floats {
        let [own, theirs] =
            [0, 1].map(|side| &layers.combinations[side][usize::from(point.combinations[side])]);
        let mut features = own.feature + theirs.feature;
        for (way, kind) in point.kinds.into_iter().enumerate() {
            let line = &layers.lines[usize::from(kind)];
            let mut convolved = line.feature;
            for (distance, &kernel) in line.kernel.iter().enumerate() {
                let [behind, ahead] = neighbours(point, way, distance);
                convolved +=
                    kernel * (self.activations[behind][way] + self.activations[ahead][way]);
            }
            features += convolved;
        }
        features.relu()
    }

    /// Adds the gradients of the loss to `gradients`. The sample is that of the last forward pass.
    pub(super) fn backward(
        &mut self,
        layers: &Layers<Floats>,
        sample: &Sample,
        gradients: &mut Layers<Floats>,
    ) {
        let input = &sample.input;
        // From here on the policy logits are their own gradients.
        match sample.best {
            Some(best) => {
                softmax(&mut self.policy_logits);
                self.policy_logits[best] -= 1.0;
                self.policy_logits.iter_mut().for_each(|gradient| *gradient *= POLICY_LOSS_WEIGHT);
            }
            None => self.policy_logits.fill(0.0),
        }
        let [sum_pool, mut max_pool] = self.back_through_head(layers, sample, gradients);
        let sum_pool = sum_pool * f32::from(SUM_POOL_DIVISOR).recip();

        self.active_slots
            .iter()
            .for_each(|&slot| self.activation_gradients[slot] = [Floats::ZERO; 4]);
        for ((point, &features), &policy) in
            input.points.iter().zip(&self.features).zip(&self.policy_logits)
        {
            // Of points that share a maximum, the first takes its gradient.
            let left =
                max_pool.through(self.pooled[1].zip(features, |max_pool, own| max_pool - own));
            let gradient =
                (sum_pool + max_pool + left * -1.0 + self.query * policy).through(features);
            max_pool = left;
            for side in 0..2 {
                gradients.combinations[side][usize::from(point.combinations[side])].feature +=
                    gradient;
            }
            for (way, kind) in point.kinds.map(usize::from).into_iter().enumerate() {
                gradients.lines[kind].feature += gradient;
                for (distance, &kernel) in layers.lines[kind].kernel.iter().enumerate() {
                    let [behind, ahead] = neighbours(point, way, distance);
                    let both = self.activations[behind][way] + self.activations[ahead][way];
                    gradients.lines[kind].kernel[distance] += gradient * both;
                    self.activation_gradients[behind][way] += gradient * kernel;
                    self.activation_gradients[ahead][way] += gradient * kernel;
                }
            }
        }
        self.back_through_activations(input, gradients);
    }

    /// The gradients of the two pools.
    fn back_through_head(
        &self,
        layers: &Layers<Floats>,
        sample: &Sample,
        gradients: &mut Layers<Floats>,
    ) -> [Floats; 2] {
        let (input, value) = (&sample.input, sigmoid(self.value) - sample.chance);
        let error = ERROR_LOSS_WEIGHT * (self.error - sample.error_of(self.value));
        let (mut hidden, mut pooled) = ([Floats::ZERO; HIDDEN], [Floats::ZERO; 2]);
        let inputs =
            self.hidden.iter().chain(&self.pooled).zip(hidden.iter_mut().chain(&mut pooled));
        for (part, (&output, gradient)) in inputs.enumerate() {
            gradients.value_heads[input.stage][part] += output * value;
            gradients.error_head[part] += output * error;
            *gradient =
                layers.value_heads[input.stage][part] * value + layers.error_head[part] * error;
        }

        let points = self.features.iter().zip(&self.policy_logits);
        let query = points.fold(Floats::ZERO, |sum, (&features, &policy)| sum + features * policy);
        gradients.policy_biases[usize::from(input.is_defending)] += query;
        back_through_dense(
            query,
            (self.hidden, &mut hidden),
            (&layers.policy_head, &mut gradients.policy_head),
        );
        for (part, gradient) in hidden.into_iter().enumerate() {
            let gradient = gradient.through(self.hidden[part]);
            for side in 0..2 {
                gradients.threat_biases[side][usize::from(input.threat_sets[side])][part] +=
                    gradient;
            }
            gradients.stage_biases[input.stage][part] += gradient;
            let weights = (&layers.hidden[part], &mut gradients.hidden[part]);
            back_through_dense(gradient, (self.pooled, &mut pooled), weights);
        }
        pooled
    }

    fn back_through_activations(&self, input: &Input, gradients: &mut Layers<Floats>) {
        for (slots, stone) in input.stones.iter().zip(&mut gradients.stones) {
            for &slot in slots {
                self.activation_gradients[usize::from(slot)]
                    .iter()
                    .for_each(|&gradient| *stone += gradient);
            }
        }
        for point in &input.points {
            let (slot, kinds) = (usize::from(point.slot), point.kinds.map(usize::from));
            let mut activation = Floats::ZERO;
            for (way, kind) in kinds.into_iter().enumerate() {
                let along =
                    self.activation_gradients[slot][way].through(self.activations[slot][way]);
                gradients.lines[kind].activation_along += along;
                activation += along;
            }
            kinds.into_iter().for_each(|kind| gradients.lines[kind].activation += activation);
            for side in 0..2 {
                gradients.combinations[side][usize::from(point.combinations[side])].activation +=
                    activation;
            }
        }
    }
}

/// The slots on either side of a point. Those next to it are at distance 0.
#[inline(always)]
fn neighbours(point: &PointInput, way: usize, distance: usize) -> [usize; 2] {
    let (slot, gap) = (usize::from(point.slot), (distance + 1) * STRIDES[way]);
    [slot - gap, slot + gap]
}

type Dense<const N: usize> = [[Floats; N]; WIDTH];

fn dense<const N: usize>(inputs: [Floats; N], weights: &Dense<N>) -> Floats {
    Floats(
        weights
            .each_ref()
            .map(|row| (0..N).fold(Floats::ZERO, |sum, part| sum + inputs[part] * row[part]).sum()),
    )
}

/// The inputs and the weights each come with the gradients to add to.
fn back_through_dense<const N: usize>(
    gradient: Floats,
    (inputs, input_gradients): ([Floats; N], &mut [Floats; N]),
    (weights, weight_gradients): (&Dense<N>, &mut Dense<N>),
) {
    for (lane, gradient) in gradient.0.into_iter().enumerate() {
        for part in 0..N {
            input_gradients[part] += weights[lane][part] * gradient;
            weight_gradients[lane][part] += inputs[part] * gradient;
        }
    }
}

/// Turns logits into the chance of each being the best.
pub(super) fn softmax(logits: &mut [f32]) {
    /// Chances below this many logits are too small to matter, and slow to compute with.
    const FAINTEST: f32 = -14.0;
    let greatest = logits.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    for logit in logits.iter_mut() {
        *logit = if *logit - greatest > FAINTEST { (*logit - greatest).exp() } else { 0.0 };
    }
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|odds| *odds /= total);
}
