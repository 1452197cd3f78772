//! What one game shows of a player's habits. Each lapse is a fact about the threats on the board.

use fourfive_common::{Evidence, Habit, Occasion};
use fourfive_gomoku::{Move, Position};

use super::Brief;
use crate::grid::{Cell, Direction, Grid, Shape, Threat, Verdict};
use crate::{Engine, Limits};

/// Enough to see that another move wins nearly as soon as a fork.
const NODES: u64 = 5000;
const MEMORY: usize = 1 << 20;
/// That of a lapse in a game that was won all the same. In any other it is 1.
const COST_IF_WON: f32 = 0.25;

/// The occasions that the sides of `brief` had.
pub fn examine(brief: &Brief) -> Evidence {
    let (game, mut engine) = (&brief.game, Engine::new(MEMORY));
    let (mut position, mut evidence) = (game.start().clone(), Evidence::new());
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    for (index, (&mv, plain)) in game.moves().iter().zip(brief.plain_moves()).enumerate() {
        let (before, side) = (position.clone(), position.turn());
        position.play(mv).expect("it was played in the game");
        // Under an opening rule, the right point may not have been allowed.
        if brief.sides.contains(&side)
            && plain.is_some_and(|zone| zone.is_empty())
            && let Some((habit, is_lapse)) = occasion(&before, mv, &position, &mut engine)
        {
            let cost = if winner == Some(side) { COST_IF_WON } else { 1.0 };
            evidence.push(Occasion { habit, number: index + 1, lapse: is_lapse.then_some(cost) });
        }
    }
    evidence
}

fn occasion(
    before: &Position,
    mv: Move,
    after: &Position,
    engine: &mut Engine,
) -> Option<(Habit, bool)> {
    let (mut grid, cell) = (Grid::new(before), Cell::of(mv.point()?));
    let made = grid.threat(cell, grid.turn());
    if !grid.is_legal(cell) {
        return None;
    }
    match grid.verdict() {
        Verdict::Win(1) => Some((Habit::MissedFive, made != Threat::Five)),
        Verdict::Block(block) => Some((Habit::UnblockedFour, cell != block)),
        // A plain four only puts the question off.
        _ if matches!(made, Threat::Four | Threat::FourAndMore) => None,
        Verdict::Win(3) => Some((Habit::MissedOpenFour, !made.makes_four())),
        Verdict::Win(_) => {
            let is_kept = engine.evaluation(after, &Limits::nodes(NODES)).score.is_loss();
            Some((Habit::MissedFork, !is_kept))
        }
        Verdict::Open if !made.makes_four() => {
            let (habit, length) = threatened(&mut grid)?;
            let others = grid.candidates().into_iter();
            let could_hold = { others }.any(|other| parries(&mut grid, other, length));
            could_hold.then(|| (habit, !parries(&mut grid, cell, length)))
        }
        _ => None,
    }
}

/// What it would be to ignore the opponent's three or fork, and the moves of both sides to the five.
pub(super) fn threatened(grid: &mut Grid) -> Option<(Habit, usize)> {
    grid.pass();
    let (side, verdict) = (grid.turn(), grid.verdict());
    let open_four = grid.offering(side, Threat::OpenFour).find_map(|cell| {
        Direction::ALL
            .into_iter()
            .find(|&way| grid.shapes(cell, side).along(way) == Shape::OpenFour)
    });
    grid.undo();
    let Verdict::Win(length) = verdict else { return None };
    let habit = match open_four {
        _ if length == 1 => Habit::UnblockedFour,
        Some(Direction::Across | Direction::Up) => Habit::UnblockedStraight,
        Some(Direction::Rising | Direction::Falling) => Habit::UnblockedDiagonal,
        None => Habit::AllowedFork,
    };
    Some((habit, length))
}

/// Whether a stone on `cell`, which makes no four, leaves the opponent no win of that `length`.
fn parries(grid: &mut Grid, cell: Cell, length: usize) -> bool {
    grid.is_legal(cell)
        && !grid.threat(cell, grid.turn()).makes_four()
        && !matches!(grid.after(cell, Grid::verdict), Verdict::Win(moves) if moves <= length)
}

#[cfg(test)]
mod tests {
    use fourfive_gomoku::{Game, Rule, Side, Size};

    use super::*;

    /// What White's last move shows.
    fn last(moves: &str) -> Option<(Habit, bool)> {
        let mut game = Game::new(Position::new(Rule::Freestyle, Size::STANDARD));
        game.play_list(moves).unwrap();
        let evidence = examine(&Brief::of_game(&game, &[Side::White]));
        let last = evidence.last().filter(|it| it.number == game.moves().len())?;
        Some((last.habit, last.lapse.is_some()))
    }

    #[test]
    fn each_habit_is_told_from_the_right_move_in_the_same_place() {
        for (habit, before, wrong, right) in [
            (Habit::UnblockedFour, "h8 g8 i8 a1 j8 a15 k8", "o1", "l8"),
            (Habit::UnblockedDiagonal, "h8 a1 i9 a15 j10", "o1", "g7"),
            (Habit::UnblockedStraight, "h8 a1 h9 a15 h10", "o1", "h11"),
            (Habit::AllowedFork, "f8 a1 g8 a15 h9 o15 h10", "o1", "h8"),
            (Habit::MissedFive, "g8 h8 a1 i8 a15 j8 o15 k8 c3", "o1", "l8"),
            (Habit::MissedOpenFour, "a1 h8 a15 i8 o15 j8 c4", "o1", "k8"),
            (Habit::MissedFork, "a1 f8 a15 g8 o15 h9 c4 h10 m3", "o1", "h8"),
        ] {
            assert_eq!(last(&format!("{before} {right}")), Some((habit, false)));
            if habit != Habit::MissedFork {
                assert_eq!(last(&format!("{before} {wrong}")), Some((habit, true)));
            }
        }
        // Black's own fork then comes first.
        assert_eq!(last("c4 f8 d4 g8 e5 h9 e6 h10 m3 o1"), Some((Habit::MissedFork, true)));
    }

    #[test]
    fn two_threes_that_no_stone_stops_and_a_four_that_gains_time_are_no_occasions() {
        assert_eq!(last("f8 a1 g8 a15 h9 o15 h10 o1 h8 c3"), None);
        assert_eq!(last("h8 a1 o15 a2 i9 a3 j10 a4"), None);
    }
}
