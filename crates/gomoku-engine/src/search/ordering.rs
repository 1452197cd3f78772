//! Move ordering: by the network's policy, the history table, killer moves and counter moves.

use super::worker::Worker;
use super::{Depth, MAX_PLY, Tuning};
use crate::grid::{Cell, CellSet, Grid};
use crate::nnue::{POLICY_PER_LOGIT, Ranked, Shortlist};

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

    /// Adds to a move's policy what it has earned.
    fn bonus(&self, grid: &Grid, tuning: &Tuning) -> impl Fn(Cell, i32) -> Ranked {
        let side = grid.turn() as usize;
        let (killer, counter) = (
            self.killers[grid.ply()],
            grid.last_move().and_then(|last| self.counter_moves[side][last.index()]),
        );
        let [for_history, for_killer, for_counter] =
            [tuning.history_bonus, tuning.killer_bonus, tuning.counter_move_bonus]
                .map(|logits| logits * POLICY_PER_LOGIT);
        move |cell, policy| {
            let bonus = for_history * self.history[side][cell.index()]
                + if killer == Some(cell) { for_killer } else { 0.0 }
                + if counter == Some(cell) { for_counter } else { 0.0 };
            Ranked::new(cell, policy + bonus as i32)
        }
    }
}

impl Worker<'_> {
    /// Begins this ply's move picker anew.
    pub(super) fn rank_shortlist(&mut self, shortlist: &Shortlist) {
        let (picker, ranked) =
            (&mut self.pickers[self.grid.ply()], self.histories.bonus(&self.grid, self.tuning));
        picker.moves.clear();
        picker.moves.extend(shortlist.moves().iter().map(|it| ranked(it.cell(), it.policy())));
        picker.greatest = picker.moves.iter().max().map_or(0, |best| best.policy());
    }

    /// Goes on with `cells`.
    pub(super) fn rank_more(&mut self, cells: CellSet, is_defending: bool) {
        let (picker, ranked) =
            (&mut self.pickers[self.grid.ply()], self.histories.bonus(&self.grid, self.tuning));
        picker.moves.clear();
        self.network.policy_logits(&self.grid, cells, is_defending, |cell, policy| {
            picker.moves.push(ranked(cell, policy))
        });
    }
}

/// Moves that come out best first. Few are ever asked for, so they are not sorted.
#[derive(Default)]
pub(super) struct MovePicker {
    moves: Vec<Ranked>,
    greatest: i32,
}

impl MovePicker {
    /// How many logits `policy` lies below the first move's.
    pub(super) fn gap(&self, policy: i32) -> f32 {
        (self.greatest - policy).max(0) as f32 / POLICY_PER_LOGIT
    }
}

impl Iterator for MovePicker {
    /// A move, and its [`gap`](Self::gap).
    type Item = (Cell, f32);

    fn next(&mut self) -> Option<Self::Item> {
        let (index, &best) = self.moves.iter().enumerate().max_by_key(|&(_, &ranked)| ranked)?;
        self.moves.swap_remove(index);
        Some((best.cell(), self.gap(best.policy())))
    }
}
