//! The thinking for Gomoku: what a step or a hint may cost, offers of a draw, and analysis.

use std::time::Duration;

use fourfive_common::{Clock, Stop};
use fourfive_gomoku::Contest;
use fourfive_gomoku_engine::{Engine, Limits, TimeLimit};

/// Quick enough to feel immediate.
const NODES_FOR_ADVICE: u64 = 200_000;
/// Analysis ends by itself, so that a window left open does not drain a battery.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(60);
/// Before so many moves, an even game is still worth playing.
const MOVES_BEFORE_A_DRAW: usize = 40;

pub(super) fn on_the_clock(contest: &Contest, stop: &Stop, clock: Clock) -> Limits {
    Limits { time: Some(TimeLimit::of(contest, clock)), stop: stop.clone(), ..Limits::default() }
}

pub(super) fn for_advice(stop: &Stop) -> Limits {
    Limits { stop: stop.clone(), ..Limits::nodes(NODES_FOR_ADVICE) }
}

pub(super) fn accepts_draw(engine: &mut Engine, contest: &Contest, stop: &Stop) -> bool {
    let game = contest.game();
    let offerers_chance =
        engine.analyse(game.position(), &for_advice(stop), |_| {}).score().chance();
    offerers_chance >= if game.moves().len() < MOVES_BEFORE_A_DRAW { 0.9 } else { 0.4 }
}

pub(super) fn for_analysis(stop: &Stop, clock: Clock) -> Limits {
    Limits { stop: stop.clone(), ..Limits::time(LONGEST_ANALYSIS, clock) }
}
