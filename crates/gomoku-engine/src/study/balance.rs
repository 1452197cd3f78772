//! The stones that leave a game even, sifted out by ever longer searches of ever fewer.

use fourfive_gomoku::{Move, Position};

use super::{Assessment, after, distinct_moves};
use crate::{Engine, Limits, Line};

/// The nodes for each move of a round, and how many go on to the next.
const ROUNDS: [(u64, usize); 4] = [(3_000, 32), (30_000, 14), (200_000, 8), (1_200_000, SHOWN)];
const SHOWN: usize = 6;

impl Engine {
    pub(super) fn balance(
        &mut self,
        position: &Position,
        limits: &Limits,
        report: &mut dyn FnMut(&Assessment),
    ) -> Assessment {
        let (began, mut points, mut found) =
            (limits.now(), distinct_moves(position), Assessment::default());
        points.retain(|&point| after(position, Move::Place(point)).outcome().is_none());
        for (round, (nodes, kept)) in (1..).zip(ROUNDS) {
            let (each, mut lines) = (Limits { nodes: Some(nodes), ..limits.clone() }, Vec::new());
            for &point in &points {
                let reply = self.analyse(&after(position, Move::Place(point)), &each, |_| {});
                if limits.is_spent(0, began) {
                    return found;
                }
                let expected = reply.lines.first().map_or(&[][..], |line| &line.moves);
                lines.push(Line {
                    score: (-reply.score()).delayed(1),
                    moves: [&[point], expected].concat(),
                });
            }
            lines.sort_by_key(|line| line.score.points().abs());
            points = lines.iter().take(kept).map(|line| line.moves[0]).collect();
            lines.truncate(SHOWN);
            (found.lines, found.depth) = (lines, round);
            report(&found);
        }
        found
    }
}
