//! Forced wins: victory by continuous fours (VCF), which is exact, and by continuous threats (VCT),
//! which is a search for a proof.

#[cfg(test)]
mod tests;
mod vcf;

use fourfive_gomoku::{Move, Position};

use crate::grid::{Cell, Grid, Shapes, Threat};
use crate::search::SearchMode;
use crate::{Analysis, Engine, Limits};

/// Whether the side to move can force a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// It can. These are both sides' moves through to the five, against one stubborn defence.
    Win(Vec<Move>),
    /// It is proved that it cannot.
    None,
    /// A limit was reached first.
    Unknown,
}

/// How long the defender thinks over each move of a line that is lost anyway.
const NODES_FOR_A_DEFENCE: u64 = 5000;

impl Engine {
    /// VCF: the shortest win in which every attacking move is a four.
    pub fn solve_by_fours(&self, position: &Position, limits: &Limits) -> Solution {
        if position.outcome().is_some() {
            return Solution::None;
        }
        vcf::shortest_win(Grid::new(position), limits)
    }

    /// VCT, or any other win against every defence: a stone anywhere on the board or, in Renju, a
    /// pass. It need not be the shortest.
    ///
    /// ```
    /// use fourfive_gomoku::{Game, Position, Rule, Size};
    /// use fourfive_gomoku_engine::{Engine, Limits, Solution};
    ///
    /// let mut game = Game::new(Position::new(Rule::Freestyle, Size::STANDARD));
    /// game.play_list("h8 a1 i8 a15 j9 o1 j10 o15")?;
    /// let solution = Engine::default().solve(game.position(), &Limits::nodes(100_000));
    /// assert!(matches!(solution, Solution::Win(line) if line.len() == 5));
    /// # Ok::<(), fourfive_gomoku::MoveListError>(())
    /// ```
    pub fn solve(&mut self, position: &Position, limits: &Limits) -> Solution {
        let (began, grid) = (limits.now(), Grid::new(position));
        let is_alive = |cell| grid.shapes(cell, grid.turn()) != Shapes::default();
        if position.outcome().is_some() || !grid.vacant().into_iter().any(is_alive) {
            return Solution::None;
        }
        let limits = Limits { lines: 1, only: Vec::new(), ..limits.clone() };
        let proof = self.search(grid.clone(), &limits, began, SearchMode::Proving, &mut |_| {});
        match proof.score() {
            score if score.is_win() => {
                self.play_out(grid, proof, &limits).map_or(Solution::Unknown, Solution::Win)
            }
            // A pass wins nothing, since the opponent can pass too and draw.
            score if score.is_loss() || proof.lines.is_empty() => Solution::None,
            _ => Solution::Unknown,
        }
    }

    /// Follows a proof to the five. The transposition table holds nearly all of it, so this takes
    /// little time.
    fn play_out(&mut self, mut grid: Grid, proof: Analysis, limits: &Limits) -> Option<Vec<Move>> {
        let attacker = grid.turn();
        let (mut line, mut next) = (Vec::new(), proof);
        loop {
            let is_attacking = grid.turn() == attacker;
            if is_attacking && !next.score().is_win() {
                return None;
            }
            line.push(next.best_move());
            match next.best_move().point().map(Cell::of) {
                Some(cell) if grid.threat(cell, grid.turn()) == Threat::Five => {
                    return is_attacking.then_some(line);
                }
                Some(cell) => grid.play(cell),
                // Black has only forbidden points left.
                None => grid.pass(),
            }
            grid.forget();
            let nodes = if is_attacking { Some(NODES_FOR_A_DEFENCE) } else { limits.nodes };
            let limits = Limits { nodes, ..limits.clone() };
            next =
                self.search(grid.clone(), &limits, limits.now(), SearchMode::Proving, &mut |_| {});
        }
    }
}
