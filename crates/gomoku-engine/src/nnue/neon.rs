//! The network's arithmetic in Arm's NEON, with eight numbers to a register.
#![expect(unsafe_code, reason = "vector instructions")]

use std::arch::aarch64::*;
use std::array;

use bytemuck::cast;

use super::vector::{Arithmetic, Vector, WIDTH};

type Register = [int16x8_t; WIDTH / 8];

#[derive(Clone, Copy)]
pub(super) struct Neon;

impl Arithmetic for Neon {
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
        // SAFETY: every processor of this kind has NEON.
        array::from_fn(|part| unsafe { vqaddq_s16(a[part], b[part]) })
    }

    #[inline(always)]
    fn max(self, a: Register, b: Register) -> Register {
        // SAFETY: every processor of this kind has NEON.
        array::from_fn(|part| unsafe { vmaxq_s16(a[part], b[part]) })
    }

    /// It differs from the others only where both numbers are `i16::MIN`, which no trained weight is.
    #[inline(always)]
    fn scale(self, a: Register, fractions: Register) -> Register {
        // SAFETY: every processor of this kind has NEON.
        array::from_fn(|part| unsafe { vqrdmulhq_s16(a[part], fractions[part]) })
    }

    #[inline(always)]
    fn dot<const N: usize>(self, inputs: [Register; N], weights: &[Vector; N]) -> i32 {
        let pairs = inputs
            .into_iter()
            .zip(weights)
            .flat_map(|(input, weights)| input.into_iter().zip(self.load(weights)));
        // SAFETY: every processor of this kind has NEON.
        unsafe {
            let add = |four, (a, b)| {
                vmlal_high_s16(vmlal_s16(four, vget_low_s16(a), vget_low_s16(b)), a, b)
            };
            vaddvq_s32(pairs.fold(vdupq_n_s32(0), add))
        }
    }
}
