//! The network's arithmetic in AVX2, for the processors that have it. Those with AVX-512 VNNI also
//! multiply and add in one instruction.
#![expect(unsafe_code, reason = "vector instructions")]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::layers::one;
use super::vector::{Arithmetic, Vector, WIDTH};

const PARTS: usize = WIDTH / 16;
type Register = [__m256i; PARTS];

/// Proof that the processor has the instructions, which is all that makes the calls below safe.
#[derive(Clone, Copy)]
pub(super) struct Avx2<const HAS_VNNI: bool>(());

impl<const HAS_VNNI: bool> Avx2<HAS_VNNI> {
    pub(super) fn detect() -> Option<Self> {
        let has_bit_tricks = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
        let has_vnni =
            is_x86_feature_detected!("avx512vnni") && is_x86_feature_detected!("avx512vl");
        (is_x86_feature_detected!("avx2") && has_bit_tricks && (has_vnni || !HAS_VNNI))
            .then_some(Self(()))
    }

    /// Lets the compiler use the instructions for `work`, as far as that is inlined.
    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2")]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[target_feature(enable = "avx2,bmi1,bmi2,avx512vnni,avx512vl")]
        fn run_with_vnni<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` is the proof.
        unsafe { if HAS_VNNI { run_with_vnni(work) } else { run(work) } }
    }

    /// Eight numbers whose sum is the dot product.
    #[inline(always)]
    fn products<const N: usize>(self, inputs: &[Register; N], weights: &[Vector; N]) -> __m256i {
        // SAFETY: `self` is the proof.
        unsafe {
            let mut eight = _mm256_setzero_si256();
            for (input, weights) in inputs.iter().zip(weights) {
                for (&a, b) in input.iter().zip(self.load(weights)) {
                    eight = match HAS_VNNI {
                        true => _mm256_dpwssd_epi32(eight, a, b),
                        false => _mm256_add_epi32(eight, _mm256_madd_epi16(a, b)),
                    };
                }
            }
            eight
        }
    }

    /// The dot products of four rows, in halves: one in each lane of 128 bits.
    #[inline(always)]
    fn four_rows<const N: usize>(self, inputs: &[Register; N], rows: &[[Vector; N]]) -> __m256i {
        // SAFETY: `self` is the proof.
        unsafe {
            let first =
                _mm256_hadd_epi32(self.products(inputs, &rows[0]), self.products(inputs, &rows[1]));
            let second =
                _mm256_hadd_epi32(self.products(inputs, &rows[2]), self.products(inputs, &rows[3]));
            _mm256_hadd_epi32(first, second)
        }
    }
}

/// One instruction on each part of two registers.
macro_rules! by_parts {
    ($instruction:ident, $a:ident, $b:ident) => {{
        let mut result = $a;
        for part in 0..PARTS {
            // SAFETY: `self` is the proof.
            result[part] = unsafe { $instruction($a[part], $b[part]) };
        }
        result
    }};
}

impl<const HAS_VNNI: bool> Arithmetic for Avx2<HAS_VNNI> {
    type Register = Register;

    #[inline(always)]
    fn load(self, vector: &Vector) -> Register {
        cast(*vector)
    }

    #[inline(always)]
    fn store(self, register: Register) -> Vector {
        cast(register)
    }

    #[inline(always)]
    fn add(self, a: Register, b: Register) -> Register {
        by_parts!(_mm256_adds_epi16, a, b)
    }

    #[inline(always)]
    fn max(self, a: Register, b: Register) -> Register {
        by_parts!(_mm256_max_epi16, a, b)
    }

    #[inline(always)]
    fn scale(self, a: Register, fractions: Register) -> Register {
        by_parts!(_mm256_mulhrs_epi16, a, fractions)
    }

    #[inline(always)]
    fn dot<const N: usize>(self, inputs: [Register; N], weights: &[Vector; N]) -> i32 {
        let eight = self.products(&inputs, weights);
        // SAFETY: `self` is the proof.
        unsafe {
            let four =
                _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
            let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b01_00_11_10>(four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<0b10_11_00_01>(two)))
        }
    }

    /// Summing across a register is slow, so eight rows are summed together.
    #[inline(always)]
    fn dense<const N: usize>(
        self,
        inputs: [Register; N],
        weights: &[[Vector; N]; WIDTH],
    ) -> Register {
        let mut result = self.load(&Vector::ZERO);
        for (part, rows) in result.iter_mut().zip(weights.as_chunks::<16>().0) {
            let mut eights = [*part; 2];
            // SAFETY: `self` is the proof.
            unsafe {
                // Packing interleaves by fours, so the rows are taken in that order.
                for (eight, first) in eights.iter_mut().zip([0, 4]) {
                    let (a, b) = (
                        self.four_rows(&inputs, &rows[first..]),
                        self.four_rows(&inputs, &rows[first + 8..]),
                    );
                    let sums = _mm256_add_epi32(
                        _mm256_blend_epi32::<0xF0>(a, b),
                        _mm256_permute2x128_si256::<0x21>(a, b),
                    );
                    let sums = _mm256_add_epi32(sums, _mm256_set1_epi32(one::WEIGHT / 2));
                    *eight = _mm256_srai_epi32::<{ one::WEIGHT.ilog2() as i32 }>(sums);
                }
                *part = _mm256_packs_epi32(eights[0], eights[1]);
            }
        }
        result
    }
}
