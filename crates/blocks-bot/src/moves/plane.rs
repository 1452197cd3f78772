//! Sets of cells, with the few operations that the generator needs.

use std::ops::{BitAnd, BitOr};

use crate::field::ROWS;

/// Neighbouring rows of the board, sixteen bits to a row. A shift may leave stray bits in the six
/// that are no columns; intersecting with a set of real cells removes them.
pub(super) trait Plane: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    /// At most the board's.
    const ROWS: usize;

    /// The cheapest plane of its family.
    type Window: Plane;

    /// From the first of `rows` up.
    fn load(rows: &[u16]) -> Self;

    fn store(self, rows: &mut [u16]);

    fn without(self, other: Self) -> Self;

    /// Each cell moved `right` and `up`, by at most four, or down by eight. What leaves the plane is lost.
    fn shifted(self, right: i8, up: i8) -> Self;

    fn is_empty(self) -> bool;

    fn len(self) -> u32;

    /// A bit for each row that has a cell.
    fn rows_in_use(self) -> u64;

    /// Its part from the row `foot` up, which is an even one.
    #[inline(always)]
    fn window(self, foot: usize) -> Self::Window {
        let mut rows = [0; ROWS];
        self.store(&mut rows);
        Self::Window::load(&rows[foot..])
    }

    /// Empty but for `window`, which begins at the row `foot`.
    #[inline(always)]
    fn from_window(window: Self::Window, foot: usize) -> Self {
        let mut rows = [0; ROWS];
        window.store(&mut rows[foot..]);
        Self::load(&rows)
    }
}

pub(super) const ROWS_PER_WORD: usize = 4;

#[inline(always)]
pub(super) fn word(rows: &[u16], index: usize) -> u64 {
    let four = &rows.as_chunks::<ROWS_PER_WORD>().0[index];
    four.iter().rev().fold(0, |word, &row| word << u16::BITS | u64::from(row))
}
