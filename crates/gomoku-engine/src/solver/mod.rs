//! Forced wins: victory by continuous fours (VCF), which is exact, and by continuous threats (VCT),
//! for which a proof-number search takes turns with the main one.

#[cfg(test)]
mod tests;
mod vcf;
mod vct;

use fourfive_gomoku::{Move, Position};

use self::vct::{Attack, ProofSearch};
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

/// The main search goes first, since its wins are shorter. Each later turn is twice as long.
const NODES_FOR_THE_FIRST_TURN: u64 = 50_000;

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
        let (mut by_threats, mut spent, mut turn) =
            (Some(ProofSearch::new(grid.clone())), 0, NODES_FOR_THE_FIRST_TURN);
        loop {
            let within = |nodes: u64, spent| Limits {
                nodes: Some(limits.nodes.map_or(nodes, |all| nodes.min(all.saturating_sub(spent)))),
                ..limits.clone()
            };
            let own = if by_threats.is_some() { turn } else { u64::MAX };
            let proof = self.search(
                grid.clone(),
                &within(own, spent),
                began,
                SearchMode::Proving,
                &mut |_| {},
            );
            spent += proof.nodes;
            if proof.score().is_win() {
                return self
                    .play_out(grid, proof, &limits)
                    .map_or(Solution::Unknown, Solution::Win);
            } else if proof.score().is_loss() || proof.lines.is_empty() {
                // A pass wins nothing, since the opponent can pass too and draw.
                return Solution::None;
            }
            let Some(search) = by_threats.as_mut().filter(|_| !limits.is_spent(spent, began))
            else {
                return Solution::Unknown;
            };
            let attack = search.run(self.network(), &within(turn / 2, spent), began);
            (spent, turn) = (spent + search.nodes, turn.saturating_mul(2));
            match attack {
                Attack::Won(line) => {
                    return self
                        .finish(grid, &line, &limits)
                        .map_or(Solution::Unknown, Solution::Win);
                }
                Attack::Failed => by_threats = None,
                Attack::Unfinished => {}
            }
        }
    }

    /// `line` and the few plain moves from there to the five. The limits begin anew, so that a proof
    /// which came at their very end is not lost for want of a dozen positions.
    fn finish(&mut self, mut grid: Grid, line: &[Cell], limits: &Limits) -> Option<Vec<Move>> {
        line.iter().for_each(|&cell| grid.settle(cell));
        let proof =
            self.search(grid.clone(), limits, limits.now(), SearchMode::Proving, &mut |_| {});
        let rest = self.play_out(grid, proof, limits)?;
        Some(line.iter().map(|cell| Move::Place(cell.point())).chain(rest).collect())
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
