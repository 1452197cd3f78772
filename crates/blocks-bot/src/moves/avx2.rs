//! Planes in AVX2 registers, sixteen rows to each.
#![expect(unsafe_code, reason = "vector instructions")]

use std::arch::x86_64::*;
use std::ops::{BitAnd, BitOr};

use fourfive_blocks::Kind;

use super::extent::floor_for;
use super::plane::Plane;
use super::{Generator, Landings};
use crate::field::Field;

/// Proof that the processor has the instructions.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    #[inline]
    pub(crate) fn detect() -> Option<Self> {
        let has_bit_tricks = is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2");
        (is_x86_feature_detected!("avx2") && has_bit_tricks).then_some(Self(()))
    }

    /// Lets the compiler use the instructions for `work`, as far as that is inlined.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,popcnt,lzcnt,bmi1,bmi2")]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: only `detect` makes a `Self`.
        unsafe { run(work) }
    }

    /// Says whether the stack was low enough.
    #[inline]
    pub(super) fn find(
        self,
        generator: Generator,
        field: &Field,
        kind: Kind,
        landings: &mut Landings,
    ) -> bool {
        // SAFETY: only `detect` makes a `Self`.
        unsafe {
            if let Some(floor) = floor_for::<Vector>(field, kind) {
                find::<Vector>(generator, field, kind, floor, landings);
            } else if floor_for::<Pair>(field, kind) == Some(0) {
                find::<Pair>(generator, field, kind, 0, landings);
            } else {
                return false;
            }
        }
        true
    }
}

/// The only user of the types below, and so the reason why their instructions can be run.
#[target_feature(enable = "avx2,popcnt")]
fn find<P: Plane>(
    generator: Generator,
    field: &Field,
    kind: Kind,
    floor: usize,
    landings: &mut Landings,
) {
    super::find::find::<P>(generator, field, kind, floor, landings);
}

#[derive(Clone, Copy)]
struct Vector(__m256i);

/// The lower rows, and the upper.
#[derive(Clone, Copy)]
struct Pair(Vector, Vector);

impl Vector {
    #[inline(always)]
    fn zero() -> Self {
        // SAFETY: see `find`.
        Self(unsafe { _mm256_setzero_si256() })
    }

    /// With the rows that come in taken from `below` or `above`.
    #[inline(always)]
    fn shifted_between(self, below: Self, above: Self, right: i8, up: i8) -> Self {
        // SAFETY: see `find`.
        unsafe {
            // Bytes move only within each half, so each half is first given its neighbour.
            let lower = _mm256_permute2x128_si256::<0x21>(below.0, self.0);
            let upper = _mm256_permute2x128_si256::<0x21>(self.0, above.0);
            let rows = match up {
                0 => self.0,
                1 => _mm256_alignr_epi8::<14>(self.0, lower),
                2 => _mm256_alignr_epi8::<12>(self.0, lower),
                3 => _mm256_alignr_epi8::<10>(self.0, lower),
                4 => _mm256_alignr_epi8::<8>(self.0, lower),
                -1 => _mm256_alignr_epi8::<2>(upper, self.0),
                -2 => _mm256_alignr_epi8::<4>(upper, self.0),
                -3 => _mm256_alignr_epi8::<6>(upper, self.0),
                -4 => _mm256_alignr_epi8::<8>(upper, self.0),
                -8 => upper,
                _ => unreachable!("no shift is by so many rows"),
            };
            let bits = _mm_cvtsi32_si128(right.unsigned_abs().into());
            Self(if right < 0 {
                _mm256_srl_epi16(rows, bits)
            } else {
                _mm256_sll_epi16(rows, bits)
            })
        }
    }
}

impl Plane for Vector {
    const ROWS: usize = 16;
    type Window = Self;

    #[inline(always)]
    fn load(rows: &[u16]) -> Self {
        // SAFETY: see `find`. The slice is checked to be as long as a vector.
        Self(unsafe { _mm256_loadu_si256(rows[..Self::ROWS].as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, rows: &mut [u16]) {
        // SAFETY: see `find`. The slice is checked to be as long as a vector.
        unsafe { _mm256_storeu_si256(rows[..Self::ROWS].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: see `find`.
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn shifted(self, right: i8, up: i8) -> Self {
        self.shifted_between(Self::zero(), Self::zero(), right, up)
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        // SAFETY: see `find`.
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn len(self) -> u32 {
        // SAFETY: any 256 bits are four words.
        let [a, b, c, d] = unsafe { std::mem::transmute::<__m256i, [u64; 4]>(self.0) };
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }

    #[inline(always)]
    fn rows_in_use(self) -> u64 {
        // SAFETY: see `find`.
        let empty = unsafe {
            let empty = _mm256_cmpeq_epi16(self.0, Self::zero().0);
            let upper = _mm256_extracti128_si256::<1>(empty);
            _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(empty), upper))
        };
        u64::from(!(empty as u16))
    }
}

impl BitAnd for Vector {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        // SAFETY: see `find`.
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }
}

impl BitOr for Vector {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        // SAFETY: see `find`.
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }
}

/// The number of each lane of two rows.
#[inline(always)]
fn lanes() -> __m256i {
    // SAFETY: see `find`.
    unsafe { _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7) }
}

impl Plane for Pair {
    const ROWS: usize = 2 * Vector::ROWS;
    type Window = Vector;

    #[inline(always)]
    fn load(rows: &[u16]) -> Self {
        Self(Vector::load(rows), Vector::load(&rows[Vector::ROWS..]))
    }

    #[inline(always)]
    fn store(self, rows: &mut [u16]) {
        self.0.store(rows);
        self.1.store(&mut rows[Vector::ROWS..]);
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(self.0.without(other.0), self.1.without(other.1))
    }

    #[inline(always)]
    fn shifted(self, right: i8, up: i8) -> Self {
        Self(
            self.0.shifted_between(Vector::zero(), self.1, right, up),
            self.1.shifted_between(self.0, Vector::zero(), right, up),
        )
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        (self.0 | self.1).is_empty()
    }

    #[inline(always)]
    fn len(self) -> u32 {
        self.0.len() + self.1.len()
    }

    #[inline(always)]
    fn rows_in_use(self) -> u64 {
        self.0.rows_in_use() | self.1.rows_in_use() << Vector::ROWS
    }

    // These two stay in the registers: a read that straddles two fresh writes stalls the processor.
    #[inline(always)]
    fn window(self, foot: usize) -> Vector {
        // SAFETY: see `find`.
        unsafe {
            let from = _mm256_add_epi32(lanes(), _mm256_set1_epi32(foot as i32 / 2));
            let lower = _mm256_permutevar8x32_epi32(self.0.0, from);
            let upper = _mm256_permutevar8x32_epi32(self.1.0, from);
            Vector(_mm256_blendv_epi8(lower, upper, _mm256_cmpgt_epi32(from, _mm256_set1_epi32(7))))
        }
    }

    #[inline(always)]
    fn from_window(window: Vector, foot: usize) -> Self {
        // SAFETY: see `find`.
        unsafe {
            let from = _mm256_sub_epi32(lanes(), _mm256_set1_epi32(foot as i32 / 2));
            let turned = Vector(_mm256_permutevar8x32_epi32(window.0, from));
            let went_round = Vector(_mm256_srai_epi32::<31>(from));
            Self(turned.without(went_round), turned & went_round)
        }
    }
}

impl BitAnd for Pair {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }
}

impl BitOr for Pair {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1 | other.1)
    }
}
