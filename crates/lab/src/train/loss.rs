//! How far a network's opinions are from the lessons.

use std::fmt;
use std::sync::Arc;

use fourfive_gomoku_engine::lab::{self, Weights};

use super::lesson::{Lesson, lessons, surprise};
use super::model::AllLayers;
use super::pass::{Pass, soften};
use crate::games::SelfPlayed;

#[derive(Clone, Copy, Default)]
pub(super) struct Loss {
    positions: u32,
    of_scores: f64,
    choices: u32,
    of_moves: f64,
    /// How often the most appealing move was the search's choice.
    hits: u32,
}

impl Loss {
    pub(super) fn of_floats<'a>(
        layers: &AllLayers,
        lessons: impl IntoIterator<Item = &'a Lesson>,
    ) -> Self {
        let (mut loss, mut pass) = (Self::default(), Pass::new());
        for lesson in lessons {
            pass.forward(&layers[lesson.view.role as usize], &lesson.view);
            loss.add(lesson, pass.score, &mut pass.appeals);
        }
        loss
    }

    /// By the engine's own code, so that this shows whatever rounding or overflow has cost.
    pub(super) fn of_engine(weights: &Weights, games: &[SelfPlayed], hindsight: f32) -> Self {
        let (mut loss, mut engine) =
            (Self::default(), lab::engine_with(0, Arc::new(weights.clone())));
        for game in games {
            lessons(game, hindsight, |probe, lesson| {
                // Both list the points in the same order.
                let (score, moves) = probe.opinion(&mut engine);
                let mut appeals = moves.into_iter().map(|(_, appeal)| appeal);
                let by_spot = lesson.view.spots.iter().map(|spot| {
                    spot.is_choice.then(|| appeals.next()).flatten().unwrap_or(f32::NEG_INFINITY)
                });
                loss.add(lesson, score, &mut Vec::from_iter(by_spot));
            });
        }
        loss
    }

    fn add(&mut self, lesson: &Lesson, score: f32, appeals: &mut [f32]) {
        self.positions += 1;
        self.of_scores += f64::from(surprise(score, lesson.chance));
        if let Some(best) = lesson.best {
            soften(appeals);
            self.choices += 1;
            self.of_moves -= f64::from(appeals[best].max(1e-7).ln());
            self.hits += u32::from(appeals.iter().all(|&other| other <= appeals[best]));
        }
    }

    /// The mean loss of the scores, and of the moves.
    pub(super) fn means(&self) -> [f64; 2] {
        [self.of_scores / f64::from(self.positions), self.of_moves / f64::from(self.choices.max(1))]
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [scores, moves] = self.means();
        let guessed = 100.0 * f64::from(self.hits) / f64::from(self.choices.max(1));
        write!(f, "score loss {scores:.4}, move loss {moves:.3}, {guessed:.1}% of moves guessed")
    }
}
