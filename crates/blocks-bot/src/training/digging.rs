//! A beam search for the most rows of garbage that a few pieces can clear.

use std::cmp::Reverse;

use fourfive_blocks::{Board, Kicks, Kind, Tile};
use rustc_hash::FxHashSet;

use crate::Move;
use crate::field::Field;
use crate::moves::{Generator, Landings};

const WIDTH_OF_BEAM: usize = 120;

/// The rows that hold a grey cell, with a bit for each, and how many such have gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Garbage {
    rows: u64,
    pub(super) cleared: u8,
}

impl Garbage {
    pub(super) fn of(board: &Board) -> Self {
        let grey = board.tiles().filter(|&(_, tile)| tile == Tile::Grey);
        Self { rows: grey.fold(0, |rows, (cell, _)| rows | 1 << cell.y), cleared: 0 }
    }

    /// Once `mv` is made on `field`.
    pub(super) fn after(mut self, field: &Field, mv: Move) -> Self {
        let full = field.rows_filled_by(mv.placement.cells);
        self.cleared += (full & self.rows).count_ones() as u8;
        for y in (0..Board::HEIGHT).rev().filter(|y| full >> y & 1 == 1) {
            self.rows = self.rows & ((1 << y) - 1) | self.rows >> (y + 1) << y;
        }
        self
    }
}

/// The best line that is found without hold, up to its last clear of garbage, and the rows that it clears.
pub(super) fn dig(board: &Board, queue: &[Kind], kicks: Kicks) -> (Vec<Move>, u8) {
    let mut beam = vec![(Field::of(board), Garbage::of(board), Vec::new())];
    let (mut best, mut landings) = ((Vec::new(), 0), Landings::default());
    for &kind in queue {
        let (mut next, mut seen) = (Vec::new(), FxHashSet::default());
        for (field, garbage, line) in &beam {
            Generator::for_play(kicks).find(field, kind, &mut landings);
            landings.for_each(|placement, spin| {
                let (mv, mut after) = (Move { placement, spin }, *field);
                after.lock(placement.cells);
                if after.height() < Board::WELL_HEIGHT && seen.insert(after) {
                    next.push((after, garbage.after(field, mv), [&line[..], &[mv]].concat()));
                }
            });
        }
        next.sort_by_cached_key(|(field, garbage, _)| (Reverse(garbage.cleared), clutter(field)));
        next.truncate(WIDTH_OF_BEAM);
        if let Some((_, garbage, line)) = next.first().filter(|(_, it, _)| it.cleared > best.1) {
            best = (line.clone(), garbage.cleared);
        }
        beam = next;
    }
    best
}

/// Covered cells count for more than height.
fn clutter(field: &Field) -> usize {
    4 * field.covered_cells() + field.height()
}
