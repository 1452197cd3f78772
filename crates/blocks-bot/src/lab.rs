//! What the training program needs of the bot's insides. None of this is a stable interface.

use std::sync::Arc;

use fourfive_blocks::{Board, Kicks, Kind, Piece, Rules, routes};

use crate::field::Field;
use crate::heuristic::Heuristic;
pub use crate::heuristic::Weights as HeuristicWeights;
use crate::search::State;
pub use crate::search::Tuning;
use crate::sight::Bag;
pub use crate::value::{FEATURES, Feature, HIDDEN, Head, Network, SCALE, Value, WIDTH, dot};
use crate::value::{Features, KNOWN_AHEAD};
use crate::{Bot, Limits, Move, Sight, Style};

/// The weights that are built in.
pub fn trained(style: Style) -> Arc<Network> {
    Network::trained(style)
}

/// One bot at one well, with no clock and no keys. It is not told of garbage before that rises.
pub struct Environment {
    bot: Bot,
    style: Style,
    sight: Sight,
    waiting: Vec<(u32, usize)>,
    random: fastrand::Rng,
}

/// What came of one piece.
pub struct Turn {
    /// The rows of attack that it made.
    pub attack: u32,
    /// The reward: what that is worth in the bot's style.
    pub reward: u32,
    /// The rows that were left after cancelling.
    pub sent: u32,
    /// What it cleared.
    pub clear: Option<fourfive_blocks::Clear>,
    /// The position that it left, before any garbage rose.
    pub features: Vec<Feature>,
    /// Whether the game goes on.
    pub is_alive: bool,
}

impl Environment {
    /// An empty well.
    pub fn new(network: Arc<Network>, tuning: Tuning, seed: u64) -> Self {
        let sight = Sight { bag: Some(Bag::FULL), ..Sight::new(&Board::default(), &[]) };
        let (bot, random) = (Bot::tuned(network, tuning), fastrand::Rng::with_seed(seed));
        let mut environment = Self { bot, style: tuning.style, sight, waiting: Vec::new(), random };
        environment.deal();
        environment
    }

    /// Plays on with other weights.
    pub fn retrain(&mut self, network: Arc<Network>) {
        self.bot.retrain(network);
    }

    /// Adds an attack, which rises after the next piece that clears nothing.
    pub fn receive(&mut self, rows: u32, hole: usize) {
        self.waiting.extend((rows > 0).then_some((rows, hole)));
    }

    /// Places a piece: as the bot likes, or else by the move that ranks `exploration` with no
    /// search.
    pub fn play(&mut self, nodes: u64, exploration: Option<usize>) -> Turn {
        let plan = self
            .bot
            .think(&self.sight, &Limits::nodes(if exploration.is_some() { 0 } else { nodes }));
        let pressure = self.bot.pressure().expect("the queue is never empty");
        let chosen = exploration
            .and_then(|rank| self.bot.first_moves().take(rank + 1).last())
            .or(plan.first());
        let mv: Move = chosen.expect("the game is not over");
        let clear = self.sight.play(mv);
        self.deal();

        let (state, queue) = State::of(&self.sight).expect("the queue is never empty");
        let mut board = Features::default();
        board.describe(&state.field, state.spare, state.chains);
        let coming =
            queue.take(KNOWN_AHEAD).enumerate().map(|(place, kind)| Features::coming(place, kind));
        let features = board
            .as_slice()
            .iter()
            .copied()
            .chain(coming)
            .chain([Features::pressure(pressure)])
            .collect();

        let attack = clear.map_or(0, |clear| clear.attack());
        let mut sent = attack;
        for (rows, _) in &mut self.waiting {
            let cancelled = sent.min(*rows);
            (*rows, sent) = (*rows - cancelled, sent - cancelled);
        }
        let field = &mut self.sight.field;
        let is_alive = (clear.is_some_and(|clear| clear.lines > 0)
            || mv.placement.cells.iter().any(|cell| cell.y < Board::WELL_HEIGHT as i8)
                && self.waiting.drain(..).all(|(rows, hole)| field.raise(rows as usize, hole)))
            && field.admits(self.sight.queue[0]);
        Turn {
            attack,
            reward: clear.map_or(0, |clear| self.style.reward(clear, self.sight.attack)),
            sent,
            clear,
            features,
            is_alive,
        }
    }

    fn deal(&mut self) {
        while self.sight.queue.len() <= KNOWN_AHEAD {
            let left: Vec<Kind> = self.sight.bag.iter().flat_map(|bag| bag.kinds()).collect();
            self.sight.deal(left[self.random.usize(..left.len())]);
        }
    }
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
