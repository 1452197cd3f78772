//! Correction history: by how much searches have lately differed from the network after each move.
//! Whatever it misjudges about a stone, it misjudges in most positions of one search that have it.

use super::Depth;
use crate::grid::{Cell, Grid};

/// A forced win says little about the positions beside it.
const GREATEST_DIFFERENCE: f32 = 400.0;

/// In points, by the side to move and the move that it answers.
pub(super) struct CorrectionHistory([[f32; Cell::COUNT]; 2]);

impl CorrectionHistory {
    pub(super) fn new() -> Self {
        Self([[0.0; Cell::COUNT]; 2])
    }

    pub(super) fn get(&self, grid: &Grid) -> f32 {
        grid.last_move().map_or(0.0, |last| self.0[grid.turn() as usize][last.index()])
    }

    /// A search so deep has found the score to be so many points above the network's.
    pub(super) fn update(&mut self, grid: &Grid, points: i32, depth: Depth) {
        if let Some(last) = grid.last_move() {
            let average = &mut self.0[grid.turn() as usize][last.index()];
            let difference = (points as f32).clamp(-GREATEST_DIFFERENCE, GREATEST_DIFFERENCE);
            *average += (0.02 * depth).clamp(0.01, 0.12) * (difference - *average);
        }
    }
}
