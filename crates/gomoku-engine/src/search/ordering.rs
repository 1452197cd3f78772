//! Move ordering: by the network's policy, the history table, killer moves and counter moves.

use super::worker::Worker;
use super::{Depth, MAX_PLY};
use crate::grid::{Cell, CellSet, Grid};
use crate::nnue::POLICY_PER_LOGIT;

/// What has caused cutoffs so far.
pub(super) struct Histories {
    /// The history table: by side and cell, from -1 to 1.
    history: [[f32; Cell::COUNT]; 2],
    /// By side and the move that was answered.
    counter_moves: [[Option<Cell>; Cell::COUNT]; 2],
    killers: [Option<Cell>; MAX_PLY],
}

impl Histories {
    pub(super) fn new() -> Self {
        Self {
            history: [[0.0; Cell::COUNT]; 2],
            counter_moves: [[None; Cell::COUNT]; 2],
            killers: [None; MAX_PLY],
        }
    }

    /// `best` cut off after the `tried` moves had failed to.
    pub(super) fn update(&mut self, grid: &Grid, best: Cell, tried: CellSet, depth: Depth) {
        let side = grid.turn() as usize;
        let rate = (0.015 * depth).clamp(0.01, 0.25);
        for cell in tried {
            let record = &mut self.history[side][cell.index()];
            *record += rate * (if cell == best { 1.0 } else { -1.0 } - *record);
        }
        self.killers[grid.ply()] = Some(best);
        if let Some(last) = grid.last_move() {
            self.counter_moves[side][last.index()] = Some(best);
        }
    }
}

impl Worker<'_> {
    /// Fills this ply's move picker with `cells`.
    pub(super) fn rank(&mut self, cells: CellSet, is_defending: bool) {
        let Self { grid, histories, tuning, .. } = self;
        let (side, picker) = (grid.turn() as usize, &mut self.pickers[grid.ply()]);
        let killer = histories.killers[grid.ply()];
        let counter = grid.last_move().and_then(|last| histories.counter_moves[side][last.index()]);
        let [for_history, for_killer, for_counter] =
            [tuning.history_bonus, tuning.killer_bonus, tuning.counter_move_bonus]
                .map(|logits| logits * POLICY_PER_LOGIT);
        picker.moves.clear();
        picker.greatest = None;
        self.network.policy_logits(grid, cells, is_defending, |cell, policy| {
            let bonus = for_history * histories.history[side][cell.index()]
                + if killer == Some(cell) { for_killer } else { 0.0 }
                + if counter == Some(cell) { for_counter } else { 0.0 };
            let policy = i32::from((policy as f32 + bonus) as i16);
            picker.moves.push(policy * Cell::COUNT as i32 + cell.index() as i32);
        });
    }
}

/// Moves that come out best first. Few are ever asked for, so they are not sorted.
#[derive(Default)]
pub(super) struct MovePicker {
    /// Policy above, cell below: one comparison orders both.
    moves: Vec<i32>,
    greatest: Option<i32>,
}

impl Iterator for MovePicker {
    /// A move, and how many logits its policy lies below the first's.
    type Item = (Cell, f32);

    fn next(&mut self) -> Option<Self::Item> {
        let best = self.moves.iter().copied().max()?;
        self.moves.swap_remove(self.moves.iter().position(|&ranked| ranked == best)?);
        let gap = (*self.greatest.get_or_insert(best) - best) / Cell::COUNT as i32;
        Some((Cell::from_index(best as usize), gap as f32 / POLICY_PER_LOGIT))
    }
}
