//! Training samples: from games to the value and policy targets of each position.

use fourfive_gomoku_engine::lab::{Input, POINTS_PER_LOGIT, Probe};

use crate::games::{SelfPlayed, Turn};

pub(super) struct Sample {
    pub(super) input: Input,
    /// The points that the side to move can expect.
    pub(super) chance: f32,
    /// The search's own score, in logits.
    searched: f32,
    /// Which point the search chose. In a lost position no move is right.
    pub(super) best: Option<usize>,
}

impl Sample {
    /// How far `value` is from the search's score. Beyond a few logits, all wins and losses are alike.
    pub(super) fn error_of(&self, value: f32) -> f32 {
        (self.searched.clamp(-4.0, 4.0) - value.clamp(-4.0, 4.0)).abs()
    }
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
            let sample = Sample {
                input,
                chance,
                searched: turn.score as f32 / POINTS_PER_LOGIT as f32,
                best: best.filter(|_| turn.score > -Turn::WON),
            };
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
