//! Training samples: from games to the value and policy targets of each position.

use fourfive_gomoku_engine::lab::{Input, POINTS_PER_LOGIT, Probe};

use crate::games::{SelfPlayed, Turn};

pub(super) struct Sample {
    pub(super) input: Input,
    /// The points that the side to move can expect.
    pub(super) chance: f32,
    /// Which point the search chose. In a lost position no move is right.
    pub(super) best: Option<usize>,
}

/// The samples of one game. `visit` is shown each one's position.
pub(super) fn samples(
    game: &SelfPlayed,
    lambda: f32,
    mut visit: impl FnMut(&mut Probe, &Sample),
) -> Vec<Sample> {
    let (mut probe, mut samples) = (Probe::new(game.opening.position()), Vec::new());
    for (turn, chance) in game.turns.iter().zip(chances(game, lambda)) {
        if let Some(input) = probe.input() {
            let best =
                input.points.iter().position(|point| point.is_choice && point.is_at(turn.best));
            let sample = Sample { input, chance, best: best.filter(|_| turn.score > -Turn::WON) };
            visit(&mut probe, &sample);
            samples.push(sample);
        }
        probe.play(turn.played);
    }
    samples
}

/// Each turn's score as a chance, corrected by the share `lambda` of the next turn's, and so on
/// to the result (TD(λ)). A proof needs no correction, and what follows an exploratory move gives
/// none.
fn chances(game: &SelfPlayed, lambda: f32) -> Vec<f32> {
    let mut chances = vec![0.0; game.turns.len()];
    let mut next = game.points_at(game.turns.len());
    for (turn, chance) in game.turns.iter().zip(&mut chances).rev() {
        *chance = sigmoid(turn.score as f32 / POINTS_PER_LOGIT as f32);
        if !turn.is_exploratory() && turn.score.abs() < Turn::WON {
            *chance += lambda * (1.0 - next - *chance);
        }
        next = *chance;
    }
    chances
}

/// The scale at which the scores of games without exploration best foretell their results.
pub(super) fn points_per_logit(games: &[SelfPlayed]) -> i16 {
    let clean = games.iter().filter(|game| !game.turns.iter().any(Turn::is_exploratory));
    let results = clean.map(|game| {
        let open = game.turns.iter().enumerate().filter(|(_, turn)| turn.score.abs() < Turn::WON);
        open.map(|(number, turn)| (turn.score as f32, game.points_at(number))).collect()
    });
    best_scale(&Vec::from_iter(results))
}

/// Each game, a list of scores with what came of them, counts the same. Otherwise long draws would
/// outweigh all the rest.
fn best_scale(games: &[Vec<(f32, f32)>]) -> i16 {
    let loss = |scale: i16| -> f64 {
        let losses = games.iter().flat_map(|game| {
            let share = (game.len() as f32).recip();
            game.iter().map(move |&(score, points)| {
                share * kl_divergence(score / f32::from(scale), points)
            })
        });
        losses.map(f64::from).sum()
    };
    let tried = (50..=600).step_by(5).map(|scale| (scale, loss(scale)));
    tried.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(POINTS_PER_LOGIT as i16, |(scale, _)| scale)
}

pub(super) fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// How far a predicted `logit` is from a `chance`: their relative entropy, which is 0 if they agree.
pub(super) fn kl_divergence(logit: f32, chance: f32) -> f32 {
    let part = |actual: f32, predicted: f32| actual * (actual.max(1e-9) / predicted.max(1e-9)).ln();
    part(chance, sigmoid(logit)) + part(1.0 - chance, sigmoid(-logit))
}

#[cfg(test)]
mod tests {
    use fourfive_gomoku::{Game, Point, Position, Rule, Side, Size};

    use super::*;

    #[test]
    fn the_scale_of_chances_is_recovered_from_results() {
        let scores = (-20..=20).map(|step| 25.0 * step as f32);
        let results = Vec::from_iter(scores.map(|score| (score, sigmoid(score / 150.0))));
        assert_eq!(best_scale(&[results]), 150);
    }

    #[test]
    fn the_td_correction_fades_with_distance_and_ends_at_an_exploratory_move() {
        let turn = |row, is_exploratory: bool| {
            let [played, best] =
                [i32::from(is_exploratory), 0].map(|column| Point::new(column, row).unwrap());
            Turn { played, best, score: 0 }
        };
        let game = SelfPlayed {
            opening: Game::new(Position::new(Rule::Freestyle, Size::STANDARD)),
            winner: Some(Side::White),
            turns: vec![turn(0, false), turn(1, true), turn(2, false), turn(3, false)],
        };
        assert_eq!(chances(&game, 0.5), [0.5, 0.5, 0.375, 0.75]);
    }
}
