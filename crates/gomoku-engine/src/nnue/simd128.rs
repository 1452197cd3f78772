//! The network's arithmetic in WebAssembly's SIMD, with eight numbers to a register.

use std::arch::wasm32::*;
use std::array;

use bytemuck::cast;

use super::vector::{Arithmetic, Vector, WIDTH};

type Register = [v128; WIDTH / 8];

#[derive(Clone, Copy)]
pub(super) struct Simd128;

impl Arithmetic for Simd128 {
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
        array::from_fn(|part| i16x8_add_sat(a[part], b[part]))
    }

    #[inline(always)]
    fn max(self, a: Register, b: Register) -> Register {
        array::from_fn(|part| i16x8_max(a[part], b[part]))
    }

    /// It differs from the others only where both numbers are `i16::MIN`, which no trained weight is.
    #[inline(always)]
    fn scale(self, a: Register, fractions: Register) -> Register {
        array::from_fn(|part| i16x8_q15mulr_sat(a[part], fractions[part]))
    }

    #[inline(always)]
    fn dot<const N: usize>(self, inputs: [Register; N], weights: &[Vector; N]) -> i32 {
        let pairs = inputs
            .into_iter()
            .zip(weights)
            .flat_map(|(input, weights)| input.into_iter().zip(self.load(weights)));
        let four =
            pairs.fold(i32x4_splat(0), |four, (a, b)| i32x4_add(four, i32x4_dot_i16x8(a, b)));
        let two = i32x4_add(four, i32x4_shuffle::<2, 3, 0, 1>(four, four));
        i32x4_extract_lane::<0>(two).wrapping_add(i32x4_extract_lane::<1>(two))
    }
}
