//! Every answer to a threat, each proved to lose or else left standing.

use std::cmp::Reverse;

use fourfive_gomoku::{Move, Point, Position};

use super::{Assessment, after, distinct_moves};
use crate::grid::Grid;
use crate::search::SearchMode;
use crate::{Engine, Limits, Line, Score};

const NODES_FOR_THE_THREAT: u64 = 400_000;
const FEWEST_NODES: u64 = 20_000;
/// Each round has so many times the nodes of the last, for the moves that are left.
const GROWTH: u64 = 6;
const ROUNDS: u32 = 4;
const MOVES_BETWEEN_REPORTS: usize = 16;

impl Engine {
    /// With no threat proved, there are no lines. A threat is a win that the opponent would have after a pass.
    pub(super) fn defences(
        &mut self,
        position: &Position,
        limits: &Limits,
        report: &mut dyn FnMut(&Assessment),
    ) -> Assessment {
        let (began, within) =
            (limits.now(), |nodes| Limits { nodes: Some(nodes), ..limits.clone() });
        let passed = after(position, Move::Pass);
        self.clear();
        let (_, cost) = self.refute(&passed, &within(NODES_FOR_THE_THREAT));
        let Some(threat) = self.plainest_win(&passed, &within(NODES_FOR_THE_THREAT)) else {
            return Assessment::default();
        };

        let mut open = distinct_moves(position);
        let distance = |point: &Point| {
            let gap = |stone: Point| {
                (stone.column() - point.column()).abs().max((stone.row() - point.row()).abs())
            };
            threat.iter().filter_map(|mv| mv.point()).map(gap).min()
        };
        open.sort_by_key(distance);
        // A move far away must have the nodes to lose as the pass did, or it would seem to hold.
        let (mut nodes, mut found) =
            (FEWEST_NODES.max(4 * cost), Assessment { win: threat, ..Assessment::default() });
        for round in 1..=ROUNDS {
            for (index, point) in std::mem::take(&mut open).into_iter().enumerate() {
                let score =
                    self.defence_score(&after(position, Move::Place(point)), &within(nodes));
                if limits.is_spent(0, began) {
                    return found;
                }
                open.extend((!score.is_decided()).then_some(point));
                for twin in position.twins(point) {
                    found.lines.retain(|line| line.moves[0] != twin);
                    found.lines.push(Line { score, moves: vec![twin] });
                }
                found.lines.sort_by_key(|line| (Reverse(line.score), line.moves[0]));
                if (index + 1).is_multiple_of(MOVES_BETWEEN_REPORTS) {
                    report(&found);
                }
            }
            (found.depth, nodes) = (round, nodes * GROWTH);
            report(&found);
        }
        found
    }

    /// For the side that has just moved.
    fn defence_score(&mut self, position: &Position, limits: &Limits) -> Score {
        if let Some(outcome) = position.outcome() {
            return if outcome.winner.is_some() { Score::win_in(1) } else { Score::EVEN };
        }
        let by_fours = self.win_by_fours(position, limits).map(|line| Score::win_in(line.len()));
        let (searched, _) = self.refute(position, limits);
        by_fours.max(searched).map_or(Score::EVEN, |score| (-score).delayed(1))
    }

    /// The result for the side to move, if it is proved, and the nodes that were spent.
    fn refute(&mut self, position: &Position, limits: &Limits) -> (Option<Score>, u64) {
        let proof = self.search(
            Grid::new(position),
            limits,
            limits.now(),
            SearchMode::Proving,
            &mut |_| {},
        );
        (Some(proof.score()).filter(|score| score.is_decided()), proof.nodes)
    }
}
