//! The engine's network again, in floats, with the way back that finds each weight's slope.
//!
//! A test holds the way forward to the engine's, and another holds the slopes to finite differences.

use std::array;

use fourfive_gomoku_engine::lab::{Layers, SLOTS, STRIDES, Spot, TOTAL_DIVISOR, View, WIDTH};

use super::floats::Floats;
use super::lesson::{Lesson, logistic};

/// How much the choice of move counts in the loss, where the score counts 1.
pub(super) const WEIGHT_OF_MOVES: f32 = 0.15;

/// What one position made of each layer.
pub(super) struct Pass {
    /// By slot and direction. Only the senders of the last position are not 0.
    signals: Box<[[Floats; 4]; SLOTS]>,
    signal_slopes: Box<[[Floats; 4]; SLOTS]>,
    senders: Vec<usize>,
    /// By spot.
    features: Vec<Floats>,
    /// The total and the peak.
    pooled: [Floats; 2],
    outlook: [Floats; 2],
    taste: Floats,
    /// In logits.
    pub(super) score: f32,
    /// In logits, by spot. A spot that is no choice has minus infinity.
    pub(super) appeals: Vec<f32>,
}

impl Pass {
    pub(super) fn new() -> Self {
        let silent = || vec![[Floats::ZERO; 4]; SLOTS].try_into().expect("the length is right");
        Self {
            signals: silent(),
            signal_slopes: silent(),
            senders: Vec::new(),
            features: Vec::new(),
            pooled: [Floats::ZERO; 2],
            outlook: [Floats::ZERO; 2],
            taste: Floats::ZERO,
            score: 0.0,
            appeals: Vec::new(),
        }
    }

    pub(super) fn forward(&mut self, layers: &Layers<Floats>, view: &View) {
        self.send(layers, view);
        self.features.clear();
        let [mut total, mut peak] = [Floats::ZERO; 2];
        for spot in &view.spots {
            let features = self.hear(layers, spot);
            (total, peak) = (total + features, peak.max(features));
            self.features.push(features);
        }
        self.pooled = [total * f32::from(TOTAL_DIVISOR).recip(), peak];
        let [own, theirs] =
            [0, 1].map(|side| &layers.standings[side][usize::from(view.standings[side])]);
        self.outlook = [0, 1].map(|half| {
            (mix(self.pooled, &layers.outlook[half]) + own[half] + theirs[half]).rectified()
        });
        let inputs = [self.outlook, self.pooled];
        self.score =
            inputs.as_flattened().iter().zip(layers.score).map(|(&a, b)| (a * b).sum()).sum();
        self.taste =
            mix(self.outlook, &layers.taste) + layers.tastes[usize::from(view.is_defending)];
        self.appeals.clear();
        self.appeals.extend(view.spots.iter().zip(&self.features).map(|(spot, &features)| {
            if spot.is_choice { (features * self.taste).sum() } else { f32::NEG_INFINITY }
        }));
    }

    fn send(&mut self, layers: &Layers<Floats>, view: &View) {
        for slot in self.senders.drain(..) {
            self.signals[slot] = [Floats::ZERO; 4];
        }
        for (slots, signal) in view.stones.iter().zip(layers.stones) {
            for &slot in slots {
                self.signals[usize::from(slot)] = [signal; 4];
                self.senders.push(slot.into());
            }
        }
        for spot in &view.spots {
            let [own, theirs] =
                [0, 1].map(|side| &layers.threats[side][usize::from(spot.threats[side])]);
            let lines = spot.kinds.map(|kind| &layers.lines[usize::from(kind)]);
            let signal =
                lines.iter().fold(own.signal + theirs.signal, |sum, line| sum + line.signal);
            for (sent, line) in self.signals[usize::from(spot.slot)].iter_mut().zip(lines) {
                *sent = (signal + line.signal_along).rectified();
            }
            self.senders.push(spot.slot.into());
        }
    }

    #[inline(always)]
    fn hear(&self, layers: &Layers<Floats>, spot: &Spot) -> Floats {
        let [own, theirs] =
            [0, 1].map(|side| &layers.threats[side][usize::from(spot.threats[side])]);
        let mut features = own.feature + theirs.feature;
        for (way, kind) in spot.kinds.into_iter().enumerate() {
            let line = &layers.lines[usize::from(kind)];
            let mut heard = line.feature;
            for (distance, &gains) in line.gains.iter().enumerate() {
                let [behind, ahead] = neighbours(spot, way, distance);
                heard += gains * (self.signals[behind][way] + self.signals[ahead][way]);
            }
            features += heard;
        }
        features.rectified()
    }

    /// Adds the slopes of the loss to `slopes`. The lesson is that of the last pass forward.
    pub(super) fn backward(
        &mut self,
        layers: &Layers<Floats>,
        lesson: &Lesson,
        slopes: &mut Layers<Floats>,
    ) {
        let view = &lesson.view;
        // From here on the appeals are their own slopes.
        match lesson.best {
            Some(best) => {
                soften(&mut self.appeals);
                self.appeals[best] -= 1.0;
                self.appeals.iter_mut().for_each(|slope| *slope *= WEIGHT_OF_MOVES);
            }
            None => self.appeals.fill(0.0),
        }
        let [total, mut peak] = self.back_through_head(layers, lesson, slopes);
        let total = total * f32::from(TOTAL_DIVISOR).recip();

        self.senders.iter().for_each(|&slot| self.signal_slopes[slot] = [Floats::ZERO; 4]);
        for ((spot, &features), &appeal) in view.spots.iter().zip(&self.features).zip(&self.appeals)
        {
            // Of spots that share a peak, the first takes its slope.
            let left = peak.through(self.pooled[1].zip(features, |peak, own| peak - own));
            let slope = (total + peak + left * -1.0 + self.taste * appeal).through(features);
            peak = left;
            for side in 0..2 {
                slopes.threats[side][usize::from(spot.threats[side])].feature += slope;
            }
            for (way, kind) in spot.kinds.map(usize::from).into_iter().enumerate() {
                slopes.lines[kind].feature += slope;
                for (distance, &gains) in layers.lines[kind].gains.iter().enumerate() {
                    let [behind, ahead] = neighbours(spot, way, distance);
                    let both = self.signals[behind][way] + self.signals[ahead][way];
                    slopes.lines[kind].gains[distance] += slope * both;
                    self.signal_slopes[behind][way] += slope * gains;
                    self.signal_slopes[ahead][way] += slope * gains;
                }
            }
        }
        self.back_through_signals(view, slopes);
    }

    /// The slopes of the total and the peak.
    fn back_through_head(
        &self,
        layers: &Layers<Floats>,
        lesson: &Lesson,
        slopes: &mut Layers<Floats>,
    ) -> [Floats; 2] {
        let (view, score) = (&lesson.view, logistic(self.score) - lesson.chance);
        for (slope, &input) in
            slopes.score.iter_mut().zip([self.outlook, self.pooled].as_flattened())
        {
            *slope += input * score;
        }
        let [first, second, total, peak] = layers.score.map(|weights| weights * score);
        let (mut outlook, mut pooled) = ([first, second], [total, peak]);

        let spots = self.features.iter().zip(&self.appeals);
        let taste = spots.fold(Floats::ZERO, |sum, (&features, &appeal)| sum + features * appeal);
        slopes.tastes[usize::from(view.is_defending)] += taste;
        back_through_mix(taste, (self.outlook, &mut outlook), (&layers.taste, &mut slopes.taste));
        for (half, slope) in outlook.into_iter().enumerate() {
            let slope = slope.through(self.outlook[half]);
            for side in 0..2 {
                slopes.standings[side][usize::from(view.standings[side])][half] += slope;
            }
            let weights = (&layers.outlook[half], &mut slopes.outlook[half]);
            back_through_mix(slope, (self.pooled, &mut pooled), weights);
        }
        pooled
    }

    fn back_through_signals(&self, view: &View, slopes: &mut Layers<Floats>) {
        for (slots, stone) in view.stones.iter().zip(&mut slopes.stones) {
            for &slot in slots {
                self.signal_slopes[usize::from(slot)].iter().for_each(|&slope| *stone += slope);
            }
        }
        for spot in &view.spots {
            let (slot, kinds) = (usize::from(spot.slot), spot.kinds.map(usize::from));
            let mut signal = Floats::ZERO;
            for (way, kind) in kinds.into_iter().enumerate() {
                let along = self.signal_slopes[slot][way].through(self.signals[slot][way]);
                slopes.lines[kind].signal_along += along;
                signal += along;
            }
            kinds.into_iter().for_each(|kind| slopes.lines[kind].signal += signal);
            for side in 0..2 {
                slopes.threats[side][usize::from(spot.threats[side])].signal += signal;
            }
        }
    }
}

/// The slots on either side of a spot. Those next to it are at distance 0.
#[inline(always)]
fn neighbours(spot: &Spot, way: usize, distance: usize) -> [usize; 2] {
    let (slot, gap) = (usize::from(spot.slot), (distance + 1) * STRIDES[way]);
    [slot - gap, slot + gap]
}

type Mix = [[Floats; 2]; WIDTH];

fn mix([first, second]: [Floats; 2], weights: &Mix) -> Floats {
    Floats(array::from_fn(|lane| (first * weights[lane][0] + second * weights[lane][1]).sum()))
}

/// The inputs and the weights each come with the slopes to add to.
fn back_through_mix(
    slope: Floats,
    (inputs, input_slopes): ([Floats; 2], &mut [Floats; 2]),
    (weights, weight_slopes): (&Mix, &mut Mix),
) {
    for (lane, slope) in slope.0.into_iter().enumerate() {
        for half in 0..2 {
            input_slopes[half] += weights[lane][half] * slope;
            weight_slopes[lane][half] += inputs[half] * slope;
        }
    }
}

/// Turns logits into the chance of each being the best.
pub(super) fn soften(logits: &mut [f32]) {
    /// Chances below this many logits are too small to matter, and slow to compute with.
    const FAINTEST: f32 = -14.0;
    let greatest = logits.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    for logit in logits.iter_mut() {
        *logit = if *logit - greatest > FAINTEST { (*logit - greatest).exp() } else { 0.0 };
    }
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|odds| *odds /= total);
}
