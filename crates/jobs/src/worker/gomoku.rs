//! The thinking for Gomoku: what a step or a hint may cost, offers of a draw, and analysis.

use std::time::Duration;

use fourfive_common::{Clock, Stop};
use fourfive_gomoku::{Contest, Move, Position};
use fourfive_gomoku_engine::{Analysis, Engine, Limits, Solution, TimeLimit};

use crate::Answer;

/// Quick enough to feel immediate.
const NODES_FOR_ADVICE: u64 = 200_000;
const LINES: usize = 4;
/// Analysis ends by itself, so that a window left open does not drain a battery.
const LONGEST_ANALYSIS: Duration = Duration::from_secs(60);
/// The first iterations come in a blur and would only flicker.
const FIRST_DEPTH_SHOWN: u32 = 5;
const PROVER_MEMORY: usize = 8 << 20;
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

/// A win that the search sees is shown as one only when the solver has proved it.
pub(super) fn analyse(
    engine: &mut Engine,
    position: &Position,
    stop: &Stop,
    clock: Clock,
    tell: &mut dyn FnMut(Answer),
) {
    let limits =
        Limits { lines: LINES, stop: stop.clone(), ..Limits::time(LONGEST_ANALYSIS, clock) };
    let mut has_tried_a_proof = false;
    let mut report = |analysis: &Analysis| {
        tell(Answer::Lines(analysis.clone()));
        if analysis.score().is_win() && !std::mem::replace(&mut has_tried_a_proof, true) {
            prove(position, &limits).into_iter().map(Answer::ForcedWin).for_each(&mut *tell);
        }
    };
    let last = engine.analyse(position, &limits, |analysis| {
        if analysis.depth >= FIRST_DEPTH_SHOWN {
            report(analysis);
        }
    });
    report(&last);
}

/// By fours (VCF) if there is such a win, since that is the easiest to follow.
fn prove(position: &Position, limits: &Limits) -> Option<Vec<Move>> {
    let mut prover = Engine::new(PROVER_MEMORY);
    let brief = Limits { nodes: Some(NODES_FOR_ADVICE), ..limits.clone() };
    let solution = match prover.solve_by_fours(position, &brief) {
        Solution::None | Solution::Unknown => prover.solve(position, limits),
        win => win,
    };
    if let Solution::Win(line) = solution { Some(line) } else { None }
}
