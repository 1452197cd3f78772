//! How well each side played, and its best move.

use fourfive_gomoku::{Move, Position, Side};

use super::reason::{Case, HOPELESS};
use crate::grid::{Grid, Verdict};
use crate::{Engine, Limits};

/// A move that costs so much of the chances counts for nothing towards accuracy.
const WORTHLESS_FALL: f32 = 0.3;
/// A move is praised only if the next best would have cost so much.
const LEAST_LEAD: f32 = 0.15;

/// What can be said for one side's play.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Praise {
    /// Whose.
    pub side: Side,
    /// From 0 to 1.
    pub accuracy: f32,
    /// The number of the move that stood out most from all the others, where none was forced.
    pub best_move: Option<usize>,
}

/// There is none without a move that was made while there was still hope.
pub(super) fn accuracy<'a>(cases: impl Iterator<Item = Case<'a>>) -> Option<f32> {
    let marks = Vec::from_iter(cases.filter(|case| case.chances()[0] >= HOPELESS).map(|case| {
        if case.is_engines_choice() {
            1.0
        } else if case.passes_over_a_five() {
            0.0
        } else {
            1.0 - (case.fall() / WORTHLESS_FALL).clamp(0.0, 1.0)
        }
    }));
    (!marks.is_empty()).then(|| marks.iter().sum::<f32>() / marks.len() as f32)
}

/// Whether no threat on the board all but names the move.
pub(super) fn is_free_choice(position: &Position) -> bool {
    let mut grid = Grid::new(position);
    match grid.verdict() {
        Verdict::Open => grid.defences().is_none(),
        verdict => matches!(verdict, Verdict::Win(5..)),
    }
}

/// By how much the move of `case` is better than any other, if that is worth a word.
pub(super) fn lead(case: &Case, engine: &mut Engine, limits: &Limits) -> Option<f32> {
    engine.clear();
    let lines =
        engine.analyse(case.positions[0], &Limits { lines: 2, ..limits.clone() }, |_| {}).lines;
    let [best, next] = &lines[..] else { return None };
    // A forced win is worth a word even where other moves keep a great lead.
    let least = if best.score.is_win() { LEAST_LEAD } else { 0.0 };
    let lead = (best.score.chance() - next.score.chance()).max(least);
    (Move::Place(best.moves[0]) == case.played && lead >= LEAST_LEAD).then_some(lead)
}
