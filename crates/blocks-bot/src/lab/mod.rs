//! What the training program needs of the bot's insides. None of this is a stable interface.

mod modern;
mod retro;

use std::sync::Arc;

use fourfive_blocks::{Attack, Board, Clear, Kicks, Kind, Piece, Reach, Rules, routes};

pub use self::modern::Environment;
pub use self::retro::RetroEnvironment;
use crate::field::Field;
use crate::heuristic::Heuristic;
pub use crate::heuristic::Weights as HeuristicWeights;
pub use crate::search::Tuning;
pub use crate::value::{
    FEATURES, Feature, HIDDEN, Head, Lesson, MOVE_FEATURES, MoveFeatures, Network,
    POLICY_PER_LOGIT, SCALE, Value, WIDTH, dot,
};
use crate::{Bot, Move, Sight, Style, follower};

/// The weights that are built in.
pub fn trained(style: Style) -> Arc<Network> {
    Network::trained(style)
}

/// A bot with other weights or parameters than the built-in ones.
pub fn bot(network: Arc<Network>, tuning: Tuning) -> Bot {
    Bot::tuned(network, tuning)
}

/// What a bot would make of `sight` if it knew only the modern rules' spins and attack.
pub fn as_if_modern(mut sight: Sight) -> Sight {
    sight.chains.chain = 0;
    Sight { has_all_spins: false, attack: Attack::Guideline, grey_rows: 0, ..sight }
}

/// What the heuristic bot would do, of all that is within `reach`.
pub fn heuristic_move(reach: &Reach) -> Option<Move> {
    let moves = Vec::from_iter(follower::moves(reach));
    Heuristic::best_among(reach.well(), &moves).map(|(_, mv)| mv)
}

/// What came of one piece.
#[derive(Default)]
pub struct Turn {
    /// The rows of attack that it made.
    pub attack: u32,
    /// The reward: what it is worth in the bot's style.
    pub reward: f32,
    /// The attacks that were left after cancelling.
    pub sent: Vec<u32>,
    /// What it cleared.
    pub clear: Option<Clear>,
    /// The position that it left, as the search values it.
    pub features: Vec<Feature>,
    /// Whether the game goes on.
    pub is_alive: bool,
}

/// Plays Classic with no preview, until the stack is over `ceiling` or `pieces` are placed. Returns
/// how many were, and the score. Weights for score are backed by the built-in ones for survival.
pub fn heuristic_game(
    weights: HeuristicWeights,
    is_for_score: bool,
    ceiling: usize,
    pieces: u32,
    seed: u64,
) -> (u32, u32) {
    let usual = Heuristic::new(Rules::CLASSIC, Kicks::Srs);
    let heuristic = match is_for_score {
        true => Heuristic { for_score: Some(weights), ..usual },
        false => Heuristic { for_survival: weights, for_score: None, ..usual },
    };
    let (mut field, mut random) = (Field::of(&Board::default()), fastrand::Rng::with_seed(seed));
    let (mut score, mut idle) = (0, fastrand::Rng::with_seed(0));
    let placed = (0..pieces).take_while(|_| {
        let (board, piece) =
            (field.to_board(), Piece::north(Kind::ALL[random.usize(..Kind::ALL.len())]));
        let choices = routes(heuristic.rules, heuristic.kicks, &board, piece);
        heuristic.choose(&board, choices, None, &mut idle).is_some_and(|route| {
            score += 10 * u32::from(field.lock(route.placement.cells)).pow(2);
            field.height() <= ceiling
        })
    });
    (placed.count() as u32, score)
}
