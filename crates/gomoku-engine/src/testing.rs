//! Positions for tests, and slow answers from the rules crate to compare with.

use fastrand::Rng;
use fourfive_gomoku::{Game, Move, Point, Position, Rule, Side, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub(crate) const RULES: [Rule; 5] =
    [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(45),
        failure_persistence: None,
        ..Default::default()
    }
}

pub(crate) fn game(rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(Position::new(rule, Size::STANDARD));
    game.play_list(moves).unwrap();
    game
}

/// An unfinished position with up to `stones` stones huddled together, often against an edge.
pub(crate) fn huddle(rule: Rule, size: Size, stones: usize, rng: &mut Rng) -> Position {
    let (column, row) = (rng.i32(0..size.lines()), rng.i32(0..size.lines()));
    let turn = Side::BOTH[rng.usize(0..2)];
    let mut position = Position::new(rule, size).set_up([], turn);
    for index in 0..stones {
        let point = Point::new(column + rng.i32(-4..=4), row + rng.i32(-4..=4));
        let next = position.set_up(point.map(|point| (point, Some(Side::BOTH[index % 2]))), turn);
        if next.outcome().is_none() {
            position = next;
        }
    }
    position
}

pub(crate) fn any_position() -> impl Strategy<Value = Position> {
    (0..RULES.len(), 5..=22, 0..70usize, any::<u64>()).prop_map(|(rule, lines, stones, seed)| {
        huddle(RULES[rule], Size::new(lines).unwrap(), stones, &mut Rng::with_seed(seed))
    })
}

/// Where `side` could make five, were it to move.
pub(crate) fn fives(position: &Position, side: Side) -> Vec<Point> {
    let board = position.board();
    let touches = |point: Point| {
        let around =
            (-1..=1).flat_map(|right| (-1..=1).filter_map(move |up| point.offset(right, up)));
        around.into_iter().any(|near| board.stone(near) == Some(side))
    };
    let to_move =
        if position.turn() == side { position.clone() } else { position.set_up([], side) };
    let wins = |&point: &Point| {
        let mut next = to_move.clone();
        next.play(Move::Place(point)).is_ok()
            && next.outcome().is_some_and(|outcome| outcome.winner == Some(side))
    };
    position
        .size()
        .points()
        .filter(|&point| board.is_vacant(point) && touches(point))
        .filter(wins)
        .collect()
}

pub(crate) fn after(position: &Position, point: Point) -> Position {
    let mut next = position.clone();
    next.play(Move::Place(point)).unwrap();
    next
}

pub(crate) fn legal_points(position: &Position) -> Vec<Point> {
    let is_legal =
        |&point: &Point| position.board().is_vacant(point) && position.foul(point).is_none();
    position.size().points().filter(is_legal).collect()
}
