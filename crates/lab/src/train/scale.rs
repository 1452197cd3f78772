//! What a search's score is worth, going by the results of games without exploration.
//!
//! A lead on a crowded board often comes to nothing, but only after more moves than TD(λ) looks
//! ahead. So the scores are deflated by what the results show, before the network learns from them.

use super::sample::kl_divergence;
use crate::games::{SelfPlayed, Turn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Scale {
    /// On an empty board.
    pub(super) points_per_logit: i16,
    /// That many times the square of the share of points that are taken is how much more it takes.
    crowding: f32,
}

/// A score, the share of the board that was filled, and the points that came of it.
type Result = (f32, f32, f32);

impl Scale {
    pub(super) fn of(games: &[SelfPlayed]) -> Self {
        const ENOUGH: usize = 150_000;
        let clean = games.iter().filter(|game| !game.turns.iter().any(Turn::is_exploratory));
        let results = clean.flat_map(|game| {
            let open =
                game.turns.iter().enumerate().filter(|(_, turn)| turn.score.abs() < Turn::WON);
            open.map(|(number, turn)| {
                (turn.score as f32, game.fill_at(number), game.points_at(number))
            })
        });
        Self::fit(&Vec::from_iter(results.take(ENOUGH)))
    }

    /// Each of the two numbers in turn.
    fn fit(results: &[Result]) -> Self {
        let loss = |scale: &Self| -> f64 {
            let logit = |score: f32, fill| {
                score / scale.inflation(fill) / f32::from(scale.points_per_logit)
            };
            results
                .iter()
                .map(|&(score, fill, points)| f64::from(kl_divergence(logit(score, fill), points)))
                .sum()
        };
        let best = |tried: Vec<Self>| {
            tried
                .into_iter()
                .map(|it| (it, loss(&it)))
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .expect("some are tried")
                .0
        };
        (0..4).fold(Self { points_per_logit: 200, crowding: 0.0 }, |scale, _| {
            let scale = best(
                (0..40_u8).map(|crowding| Self { crowding: crowding.into(), ..scale }).collect(),
            );
            best(
                (100..=400)
                    .step_by(5)
                    .map(|points_per_logit| Self { points_per_logit, ..scale })
                    .collect(),
            )
        })
    }

    fn inflation(self, fill: f32) -> f32 {
        1.0 + self.crowding * fill * fill
    }

    /// Makes each score worth what it would be on an empty board.
    pub(super) fn deflate(self, game: &mut SelfPlayed) {
        for number in 0..game.turns.len() {
            let (inflation, score) =
                (self.inflation(game.fill_at(number)), &mut game.turns[number].score);
            if score.abs() < Turn::WON {
                *score = (*score as f32 / inflation) as i32;
            }
        }
    }
}

#[test]
fn the_scale_is_recovered_from_results() {
    let scale = Scale { points_per_logit: 150, crowding: 12.0 };
    let result = |score: f32, fill| {
        (score, fill, super::sample::sigmoid(score / 150.0 / scale.inflation(fill)))
    };
    let results = Vec::from_iter(
        (-20..=20)
            .flat_map(|step| [0.0, 0.0, 0.1, 0.5].map(|fill| result(25.0 * step as f32, fill))),
    );
    assert_eq!(Scale::fit(&results), scale);
}
