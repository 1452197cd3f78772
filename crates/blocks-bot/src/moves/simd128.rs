//! Planes in WebAssembly's SIMD, eight rows to a register.

use std::arch::wasm32::*;
use std::array::from_fn;
use std::ops::{BitAnd, BitOr};

use bytemuck::cast;

use super::plane::Plane;

const ROWS_PER_VECTOR: usize = 8;

/// From the lowest rows up.
#[derive(Clone, Copy)]
pub(super) struct Vectors<const N: usize>([v128; N]);

/// Eight of the sixteen rows of `lower` and `upper`, from the row `first` up.
#[inline(always)]
fn rows_from(first: i8, lower: v128, upper: v128) -> v128 {
    match first {
        1 => u16x8_shuffle::<1, 2, 3, 4, 5, 6, 7, 8>(lower, upper),
        2 => u16x8_shuffle::<2, 3, 4, 5, 6, 7, 8, 9>(lower, upper),
        3 => u16x8_shuffle::<3, 4, 5, 6, 7, 8, 9, 10>(lower, upper),
        4 => u16x8_shuffle::<4, 5, 6, 7, 8, 9, 10, 11>(lower, upper),
        5 => u16x8_shuffle::<5, 6, 7, 8, 9, 10, 11, 12>(lower, upper),
        6 => u16x8_shuffle::<6, 7, 8, 9, 10, 11, 12, 13>(lower, upper),
        7 => u16x8_shuffle::<7, 8, 9, 10, 11, 12, 13, 14>(lower, upper),
        8 => upper,
        _ => unreachable!("no shift is by so many rows"),
    }
}

impl<const N: usize> Plane for Vectors<N> {
    const ROWS: usize = ROWS_PER_VECTOR * N;
    type Window = Vectors<2>;

    #[inline(always)]
    fn load(rows: &[u16]) -> Self {
        let eights = &rows.as_chunks::<ROWS_PER_VECTOR>().0[..N];
        Self(from_fn(|index| cast(eights[index])))
    }

    #[inline(always)]
    fn store(self, rows: &mut [u16]) {
        for (eight, vector) in rows.as_chunks_mut::<ROWS_PER_VECTOR>().0.iter_mut().zip(self.0) {
            *eight = cast(vector);
        }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(from_fn(|index| v128_andnot(self.0[index], other.0[index])))
    }

    #[inline(always)]
    fn shifted(self, right: i8, up: i8) -> Self {
        let (mut moved, none, bits) = (self.0, u16x8_splat(0), right.unsigned_abs().into());
        each!(INDEX in [0, 1, 2, 3, 4] => if let Some(vector) = moved.get_mut(INDEX) {
            let below = *self.0.get(INDEX.wrapping_sub(1)).unwrap_or(&none);
            let above = *self.0.get(INDEX + 1).unwrap_or(&none);
            let rows = match up {
                0 => *vector,
                1.. => rows_from(ROWS_PER_VECTOR as i8 - up, below, *vector),
                _ => rows_from(-up, *vector, above),
            };
            *vector = if right < 0 { u16x8_shr(rows, bits) } else { u16x8_shl(rows, bits) };
        });
        Self(moved)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        !v128_any_true(self.0.into_iter().fold(u16x8_splat(0), |all, one| v128_or(all, one)))
    }

    #[inline(always)]
    fn len(self) -> u32 {
        self.0.into_iter().map(|vector| cast::<_, u128>(vector).count_ones()).sum()
    }

    #[inline(always)]
    fn rows_in_use(self) -> u64 {
        let in_use = |vector| u64::from(u16x8_bitmask(u16x8_ne(vector, u16x8_splat(0))));
        self.0.into_iter().rev().fold(0, |rows, vector| rows << ROWS_PER_VECTOR | in_use(vector))
    }
}

impl<const N: usize> BitAnd for Vectors<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|index| v128_and(self.0[index], other.0[index])))
    }
}

impl<const N: usize> BitOr for Vectors<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|index| v128_or(self.0[index], other.0[index])))
    }
}
