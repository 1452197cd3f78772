//! How far a network's value and policy are from their targets.

use std::fmt;
use std::sync::Arc;

use fourfive_gomoku_engine::lab::{self, Weights};

use super::backprop::{Pass, softmax};
use super::model::AllLayers;
use super::sample::{Sample, kl_divergence, samples};
use crate::games::SelfPlayed;

#[derive(Clone, Copy, Default)]
pub(super) struct Loss {
    positions: u32,
    of_value: f64,
    choices: u32,
    of_policy: f64,
    /// How often the policy's first move was the search's choice.
    hits: u32,
}

impl Loss {
    pub(super) fn of_floats<'a>(
        layers: &AllLayers,
        samples: impl IntoIterator<Item = &'a Sample>,
    ) -> Self {
        let (mut loss, mut pass) = (Self::default(), Pass::new());
        for sample in samples {
            pass.forward(&layers[sample.input.role as usize], &sample.input);
            loss.add(sample, pass.value, &mut pass.policy_logits);
        }
        loss
    }

    /// By the engine's own code, so that this shows whatever rounding or overflow has cost.
    pub(super) fn of_engine(weights: &Weights, games: &[SelfPlayed], lambda: f32) -> Self {
        let (mut loss, mut engine) =
            (Self::default(), lab::engine_with(0, Arc::new(weights.clone())));
        for game in games {
            samples(game, lambda, |probe, sample| {
                // Both list the points in the same order.
                let (score, moves) = probe.predict(&mut engine);
                let mut policy_logits = moves.into_iter().map(|(_, policy)| policy);
                let by_point = sample.input.points.iter().map(|point| {
                    point
                        .is_choice
                        .then(|| policy_logits.next())
                        .flatten()
                        .unwrap_or(f32::NEG_INFINITY)
                });
                loss.add(sample, score, &mut Vec::from_iter(by_point));
            });
        }
        loss
    }

    fn add(&mut self, sample: &Sample, score: f32, policy_logits: &mut [f32]) {
        self.positions += 1;
        self.of_value += f64::from(kl_divergence(score, sample.chance));
        if let Some(best) = sample.best {
            softmax(policy_logits);
            self.choices += 1;
            self.of_policy -= f64::from(policy_logits[best].max(1e-7).ln());
            self.hits += u32::from(policy_logits.iter().all(|&other| other <= policy_logits[best]));
        }
    }

    /// The mean loss of the scores, and of the moves.
    pub(super) fn means(&self) -> [f64; 2] {
        [self.of_value / f64::from(self.positions), self.of_policy / f64::from(self.choices.max(1))]
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [scores, moves] = self.means();
        let guessed = 100.0 * f64::from(self.hits) / f64::from(self.choices.max(1));
        write!(f, "score loss {scores:.4}, move loss {moves:.3}, {guessed:.1}% of moves guessed")
    }
}
