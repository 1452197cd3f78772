//! Starting positions for matches and self-play, in which neither side is far ahead.

use fastrand::Rng;
use fourfive_gomoku::{Game, Move, Point, Position, Rule, Size};

use crate::{Engine, Limits};

/// A few stones anywhere on the board that a short search finds about even. The same seed gives the
/// same opening within one version of the engine.
pub fn balanced_opening(rule: Rule, size: Size, seed: u64) -> Game {
    let mut engine = Engine::new(1 << 18);
    scatter_until(&Position::new(rule, size), &mut Rng::with_seed(seed), |position, leeway| {
        let mut is_even = |nodes, leeway| {
            engine.analyse(position, &Limits::nodes(nodes), |_| {}).score().points().abs() <= leeway
        };
        // The glance throws most out cheaply.
        is_even(500, 2 * leeway) && is_even(6000, leeway)
    })
}

/// Scatters stones until `is_even` finds them within so many points, which grow with each try.
#[cfg_attr(not(feature = "lab"), expect(unreachable_pub, reason = "only the lab exports it"))]
pub fn scatter_until(
    start: &Position,
    rng: &mut Rng,
    mut is_even: impl FnMut(&Position, i32) -> bool,
) -> Game {
    let mut tries = (100..).step_by(2).map(|leeway| (scatter(start.clone(), rng), leeway));
    let even =
        tries.find(|(game, leeway)| game.outcome().is_none() && is_even(game.position(), *leeway));
    even.expect("the tries have no end").0
}

fn scatter(start: Position, rng: &mut Rng) -> Game {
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
