//! How much a mistake matters: by what it cost, and by what could still be saved.

use fourfive_blocks::{Board, Well};

/// The bot's figures run wild near a top-out, where every move is thousands worse than some other.
const GREATEST_LOSS: f32 = 6.0;
/// Each so many covered cells that the player has made halve what is left to save.
const HALVING_HOLES: f32 = 4.0;

/// The weight of a `loss`, in the judge's units, that was made in `well`.
pub(super) fn weigh(loss: f32, well: &Well) -> f32 {
    let board = well.board();
    // Each row of garbage comes with a hole, which is no fault of the player's.
    let own_holes = covered_cells(board).saturating_sub(board.grey_rows() as usize);
    GREATEST_LOSS * (loss / GREATEST_LOSS).tanh() * 0.5f32.powf(own_holes as f32 / HALVING_HOLES)
}

/// From 0 to 1. A hole takes as much of it as a row does.
pub(super) fn room(well: &Well) -> f32 {
    let taken = well.board().height() + covered_cells(well.board());
    (1.0 - taken as f32 / Board::HEIGHT as f32).max(0.0)
}

fn covered_cells(board: &Board) -> usize {
    let covered = |x| {
        let column = Vec::from_iter(board.tiles().filter(|(cell, _)| cell.x == x));
        column.last().map_or(0, |(top, _)| top.y as usize + 1 - column.len())
    };
    (0..Board::WIDTH as i8).map(covered).sum()
}
