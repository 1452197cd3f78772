//! Planes for any processor, four rows to a word.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr};

use super::plane::{Plane, ROWS_PER_WORD, word};

/// From the lowest rows up.
#[derive(Clone, Copy)]
pub(super) struct Words<const N: usize>([u64; N]);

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
    type Window = Words<4>;

    #[inline(always)]
    fn load(rows: &[u16]) -> Self {
        Self(from_fn(|index| word(rows, index)))
    }

    #[inline(always)]
    fn store(self, rows: &mut [u16]) {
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

    #[inline(always)]
    fn rows_in_use(self) -> u64 {
        let row = |y| (self.0[y / ROWS_PER_WORD] >> (16 * (y % ROWS_PER_WORD))) as u16;
        (0..Self::ROWS).map(|y: usize| u64::from(row(y) != 0) << y).sum()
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
