//! The network's arithmetic in AVX2, for the processors that have it.
#![expect(unsafe_code, reason = "vector instructions")]

use std::arch::x86_64::*;

use bytemuck::cast;

use super::vector::{Arithmetic, Vector};

/// Proof that the processor has AVX2, which is all that makes the calls below safe.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let has_bit_tricks = is_x86_feature_detected!("bmi1") && is_x86_feature_detected!("bmi2");
        (is_x86_feature_detected!("avx2") && has_bit_tricks).then_some(Self(()))
    }

    /// Lets the compiler use the instructions for `work`, as far as that is inlined.
    #[inline(always)]
    pub(super) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2")]
        fn run<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` is the proof.
        unsafe { run(work) }
    }
}

impl Arithmetic for Avx2 {
    type Register = __m256i;

    #[inline(always)]
    fn load(self, vector: &Vector) -> __m256i {
        cast(*vector)
    }

    #[inline(always)]
    fn store(self, register: __m256i) -> Vector {
        cast(register)
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` is the proof.
        unsafe { _mm256_adds_epi16(a, b) }
    }

    #[inline(always)]
    fn max(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` is the proof.
        unsafe { _mm256_max_epi16(a, b) }
    }

    #[inline(always)]
    fn scale(self, a: __m256i, fractions: __m256i) -> __m256i {
        // SAFETY: `self` is the proof.
        unsafe { _mm256_mulhrs_epi16(a, fractions) }
    }

    #[inline(always)]
    fn dot<const N: usize>(self, inputs: [__m256i; N], weights: &[Vector; N]) -> i32 {
        // SAFETY: `self` is the proof.
        unsafe {
            let mut eight = _mm256_setzero_si256();
            for (input, weights) in inputs.into_iter().zip(weights) {
                eight = _mm256_add_epi32(eight, _mm256_madd_epi16(input, self.load(weights)));
            }
            let upper = _mm256_extracti128_si256::<1>(eight);
            let four = _mm_add_epi32(_mm256_castsi256_si128(eight), upper);
            let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b01_00_11_10>(four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<0b10_11_00_01>(two)))
        }
    }
}
