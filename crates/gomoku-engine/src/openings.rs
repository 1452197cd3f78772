//! Starting positions for matches and self-play, in which neither side is far ahead.

use fastrand::Rng;
use fourfive_gomoku::{Game, Move, Point, Position, Rule, Size};

use crate::{Engine, Limits};

/// A few stones anywhere on the board that a short search finds about even. The same seed gives the
/// same opening within one version of the engine.
pub fn balanced_opening(rule: Rule, size: Size, seed: u64) -> Game {
    let mut rng = Rng::with_seed(seed);
    let mut engine = Engine::new(1 << 18);
    let mut leeway = 100;
    loop {
        let game = scatter(Position::new(rule, size), &mut rng);
        let mut is_even = |nodes, leeway| {
            let score = engine.analyse(game.position(), &Limits::nodes(nodes), |_| {}).score();
            score.points().abs() <= leeway
        };
        // The glance throws most out cheaply.
        if game.outcome().is_none() && is_even(500, 2 * leeway) && is_even(6000, leeway) {
            return game;
        }
        leeway += 2;
    }
}

pub(crate) fn scatter(start: Position, rng: &mut Rng) -> Game {
    let lines = start.size().lines();
    let (column, row) = (rng.i32(1..lines - 1), rng.i32(1..lines - 1));
    let (stones, spread) = (rng.usize(2..=8), rng.i32(2..=4));
    let mut game = Game::new(start);
    while game.moves().len() < stones && game.outcome().is_none() {
        let point = Point::new(column + rng.i32(-spread..=spread), row + rng.i32(-spread..=spread));
        // A point that is taken or off the board is refused, and another is drawn.
        let _ = point.map(|point| game.play(Move::Place(point)));
    }
    game
}
