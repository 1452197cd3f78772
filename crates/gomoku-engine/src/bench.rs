//! A fixed piece of work, to measure speed by and to show that a change left the search as it was.

use std::time::Duration;

use fourfive_gomoku::{Game, Position, Rule, Size};

use crate::{Clock, Engine, Limits};

const DEPTH: u32 = 13;
const GAMES: [(Rule, Size, &str); 8] = [
    (Rule::Freestyle, Size::STANDARD, "c3 e5"),
    (Rule::Freestyle, Size::STANDARD, "h8 h9 i9 g7 i7 i8 g9 j6"),
    (Rule::Freestyle, Size::STANDARD, "l12 k10 m9 j11 l9 k9 k11 m13"),
    (Rule::Freestyle, Size::GO, "b10 e11 d8 f9"),
    (Rule::Standard, Size::STANDARD, "h3 h5 k4 i6 g4"),
    (Rule::Renju, Size::STANDARD, "h8 h9 h10 i10 g8 g10"),
    (Rule::Renju, Size::STANDARD, "h8 i9 f6 g9 h9 h7"),
    (Rule::Caro, Size::STANDARD, "h8 i9 j8 i8 i7"),
];

/// What [`bench`] measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bench {
    /// The positions visited, which is the same on every run of one version.
    pub nodes: u64,
    /// The time spent searching.
    pub time: Duration,
}

/// Searches a few positions to a fixed depth, on one thread.
pub fn bench(clock: Clock) -> Bench {
    let (mut engine, mut total) = (Engine::default(), Bench::default());
    for (rule, size, moves) in GAMES {
        let mut game = Game::new(Position::new(rule, size));
        game.play_list(moves).expect("the games are legal");
        engine.clear();
        let limits = Limits { depth: Some(DEPTH), ..Limits::default() };
        let began = clock.now();
        let analysis = engine.analyse(game.position(), &limits, |_| {});
        total.nodes += analysis.nodes;
        total.time += clock.since(began);
    }
    total
}

/// A change that is meant to alter the search updates this number, and is decided by a match.
#[test]
fn the_node_count_is_pinned() {
    assert_eq!(bench(Clock(Duration::default)).nodes, 443866);
}
