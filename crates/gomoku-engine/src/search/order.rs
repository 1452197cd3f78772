//! The order in which moves are tried: by their appeal to the network, and by what has worked in this search.

use super::worker::Worker;
use super::{Depth, MOST_PLIES};
use crate::grid::{Cell, CellSet, Grid};
use crate::network::APPEAL_PER_LOGIT;

/// What has caused cutoffs so far.
pub(super) struct Experience {
    /// By side and cell, from -1 to 1.
    history: [[f32; Cell::COUNT]; 2],
    /// By side and the move that was answered.
    counters: [[Option<Cell>; Cell::COUNT]; 2],
    killers: [Option<Cell>; MOST_PLIES],
}

impl Experience {
    pub(super) fn new() -> Self {
        Self {
            history: [[0.0; Cell::COUNT]; 2],
            counters: [[None; Cell::COUNT]; 2],
            killers: [None; MOST_PLIES],
        }
    }

    /// `best` cut off after the `tried` moves had failed to.
    pub(super) fn learn(&mut self, grid: &Grid, best: Cell, tried: CellSet, depth: Depth) {
        let side = grid.turn() as usize;
        let rate = (0.015 * depth).clamp(0.01, 0.25);
        for cell in tried {
            let record = &mut self.history[side][cell.index()];
            *record += rate * (if cell == best { 1.0 } else { -1.0 } - *record);
        }
        self.killers[grid.ply()] = Some(best);
        if let Some(last) = grid.last_move() {
            self.counters[side][last.index()] = Some(best);
        }
    }
}

impl Worker<'_> {
    /// Fills this ply's queue with `cells`.
    pub(super) fn rank(&mut self, cells: CellSet, is_defending: bool) {
        let Self { grid, experience, tuning, .. } = self;
        let (side, queue) = (grid.turn() as usize, &mut self.queues[grid.ply()]);
        let killer = experience.killers[grid.ply()];
        let counter = grid.last_move().and_then(|last| experience.counters[side][last.index()]);
        let [for_history, for_killer, for_counter] =
            [tuning.history_appeal, tuning.killer_appeal, tuning.counter_appeal]
                .map(|logits| logits * APPEAL_PER_LOGIT);
        queue.moves.clear();
        queue.greatest = None;
        self.network.appeals(grid, cells, is_defending, |cell, appeal| {
            let earned = for_history * experience.history[side][cell.index()]
                + if killer == Some(cell) { for_killer } else { 0.0 }
                + if counter == Some(cell) { for_counter } else { 0.0 };
            let appeal = i32::from((appeal as f32 + earned) as i16);
            queue.moves.push(appeal * Cell::COUNT as i32 + cell.index() as i32);
        });
    }
}

/// Moves that come out best first. Few are ever asked for, so they are not sorted.
#[derive(Default)]
pub(super) struct Queue {
    /// Appeal above, cell below: one comparison orders both.
    moves: Vec<i32>,
    greatest: Option<i32>,
}

impl Iterator for Queue {
    /// A move, and how many logits less appealing it is than the first.
    type Item = (Cell, f32);

    fn next(&mut self) -> Option<Self::Item> {
        let best = self.moves.iter().copied().max()?;
        self.moves.swap_remove(self.moves.iter().position(|&ranked| ranked == best)?);
        let gap = (*self.greatest.get_or_insert(best) - best) / Cell::COUNT as i32;
        Some((Cell::from_index(best as usize), gap as f32 / APPEAL_PER_LOGIT))
    }
}
