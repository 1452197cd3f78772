//! The network's arithmetic in WebAssembly's SIMD, with two registers to a vector.

use std::arch::wasm32::*;

use bytemuck::cast;

use super::vector::{Arithmetic, Vector};

#[derive(Clone, Copy)]
pub(super) struct Simd128;

impl Arithmetic for Simd128 {
    type Register = [v128; 2];

    #[inline(always)]
    fn load(self, vector: &Vector) -> [v128; 2] {
        cast(*vector)
    }

    #[inline(always)]
    fn store(self, register: [v128; 2]) -> Vector {
        cast(register)
    }

    #[inline(always)]
    fn add(self, a: [v128; 2], b: [v128; 2]) -> [v128; 2] {
        [i16x8_add_sat(a[0], b[0]), i16x8_add_sat(a[1], b[1])]
    }

    #[inline(always)]
    fn max(self, a: [v128; 2], b: [v128; 2]) -> [v128; 2] {
        [i16x8_max(a[0], b[0]), i16x8_max(a[1], b[1])]
    }

    /// It differs from the others only where both numbers are `i16::MIN`, which no trained weight is.
    #[inline(always)]
    fn scale(self, a: [v128; 2], fractions: [v128; 2]) -> [v128; 2] {
        [i16x8_q15mulr_sat(a[0], fractions[0]), i16x8_q15mulr_sat(a[1], fractions[1])]
    }

    #[inline(always)]
    fn dot<const N: usize>(self, inputs: [[v128; 2]; N], weights: &[Vector; N]) -> i32 {
        let mut four = i32x4_splat(0);
        for (input, weights) in inputs.into_iter().zip(weights) {
            let [low, high] = self.load(weights);
            four = i32x4_add(four, i32x4_dot_i16x8(input[0], low));
            four = i32x4_add(four, i32x4_dot_i16x8(input[1], high));
        }
        let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
        i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
    }
}
