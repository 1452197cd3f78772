//! Sets of cells, with the few operations that the generator needs.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr};

use crate::field::Rows;

/// The lowest rows of the board, sixteen bits to a row. A shift may leave stray bits in the six
/// that are no columns; intersecting with a set of real cells removes them.
pub(super) trait Plane: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    /// At most the board's.
    const ROWS: usize;

    fn load(rows: &Rows) -> Self;

    fn store(self, rows: &mut Rows);

    fn without(self, other: Self) -> Self;

    /// Each cell moved `right` and `up`, by at most four, or down by eight. What leaves the plane is lost.
    fn shifted(self, right: i8, up: i8) -> Self;

    fn is_empty(self) -> bool;

    fn len(self) -> u32;
}

/// For any processor: four rows to a word.
#[derive(Clone, Copy)]
pub(super) struct Words<const N: usize>([u64; N]);

pub(super) const ROWS_PER_WORD: usize = 4;

#[inline(always)]
pub(super) fn word(rows: &Rows, index: usize) -> u64 {
    let four = &rows.as_chunks::<ROWS_PER_WORD>().0[index];
    four.iter().rev().fold(0, |word, &row| word << u16::BITS | u64::from(row))
}

impl<const N: usize> Words<N> {
    #[inline(always)]
    fn moved(self, right: i8, up: i8) -> Self {
        let bits = 16 * isize::from(up) + isize::from(right);
        let (words, bits) = (bits.div_euclid(64), bits.rem_euclid(64) as u32);
        let at = |index: isize| self.0.get((index - words) as usize).copied().unwrap_or(0);
        Self(from_fn(|index| {
            at(index as isize) << bits | at(index as isize - 1).unbounded_shr(64 - bits)
        }))
    }

    /// Tall stacks are rare, and a thousand inlined copies take a minute to compile.
    #[inline(never)]
    fn moved_out_of_line(self, right: i8, up: i8) -> Self {
        self.moved(right, up)
    }
}

impl<const N: usize> Plane for Words<N> {
    const ROWS: usize = ROWS_PER_WORD * N;

    #[inline(always)]
    fn load(rows: &Rows) -> Self {
        Self(from_fn(|index| word(rows, index)))
    }

    #[inline(always)]
    fn store(self, rows: &mut Rows) {
        for (four, word) in rows.as_chunks_mut::<ROWS_PER_WORD>().0.iter_mut().zip(self.0) {
            *four = from_fn(|row| (word >> (u16::BITS as usize * row)) as u16);
        }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] & !other.0[index]))
    }

    #[inline(always)]
    fn shifted(self, right: i8, up: i8) -> Self {
        if N <= 4 { self.moved(right, up) } else { self.moved_out_of_line(right, up) }
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, u64::bitor) == 0
    }

    #[inline(always)]
    fn len(self) -> u32 {
        self.0.into_iter().map(u64::count_ones).sum()
    }
}

impl<const N: usize> BitAnd for Words<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl<const N: usize> BitOr for Words<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|index| self.0[index] | other.0[index]))
    }
}
