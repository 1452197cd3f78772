//! The few operations on vectors that the network is made of, and their portable form.

use std::array;

use bytemuck::{Pod, Zeroable};

use super::layers::one;

/// How many numbers describe a point. Any multiple of 16 up to 64 will do, with weights trained for it.
pub const WIDTH: usize = 16;

/// So many numbers in fixed point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Vector(pub [i16; WIDTH]);

impl Vector {
    pub(super) const ZERO: Self = Self([0; WIDTH]);
}

/// A way to compute with vectors. Every way gives the same bits, so a search is the same on any machine.
pub(super) trait Arithmetic: Copy {
    /// A vector that is being worked on.
    type Register: Copy;

    fn load(self, vector: &Vector) -> Self::Register;

    fn store(self, register: Self::Register) -> Vector;

    /// A sum that is out of range stops at the limit.
    fn add(self, a: Self::Register, b: Self::Register) -> Self::Register;

    fn max(self, a: Self::Register, b: Self::Register) -> Self::Register;

    /// Multiplies by fractions of 32,768, and rounds.
    fn scale(self, a: Self::Register, fractions: Self::Register) -> Self::Register;

    /// The sum of all products of `inputs` and `weights`.
    fn dot<const N: usize>(self, inputs: [Self::Register; N], weights: &[Vector; N]) -> i32;

    /// A fully connected layer: such a sum for each lane, in 4,096ths, rounded and held to the range.
    #[inline(always)]
    fn dense<const N: usize>(
        self,
        inputs: [Self::Register; N],
        weights: &[[Vector; N]; WIDTH],
    ) -> Self::Register {
        let mut sums = Vector::ZERO;
        for (sum, weights) in sums.0.iter_mut().zip(weights) {
            let rounded =
                self.dot(inputs, weights).wrapping_add(one::WEIGHT / 2) >> one::WEIGHT.ilog2();
            *sum = rounded.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
        self.load(&sums)
    }

    #[inline(always)]
    fn plus(self, register: Self::Register, vector: &Vector) -> Self::Register {
        self.add(register, self.load(vector))
    }

    /// Negative numbers become 0.
    #[inline(always)]
    fn relu(self, register: Self::Register) -> Self::Register {
        self.max(register, self.load(&Vector::ZERO))
    }
}

/// One number at a time, as far as the source says. Compilers make SSE2 of it.
#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Arithmetic for Portable {
    type Register = [i16; WIDTH];

    #[inline(always)]
    fn load(self, vector: &Vector) -> Self::Register {
        vector.0
    }

    #[inline(always)]
    fn store(self, register: Self::Register) -> Vector {
        Vector(register)
    }

    #[inline(always)]
    fn add(self, a: Self::Register, b: Self::Register) -> Self::Register {
        array::from_fn(|lane| a[lane].saturating_add(b[lane]))
    }

    #[inline(always)]
    fn max(self, a: Self::Register, b: Self::Register) -> Self::Register {
        array::from_fn(|lane| a[lane].max(b[lane]))
    }

    #[inline(always)]
    fn scale(self, a: Self::Register, fractions: Self::Register) -> Self::Register {
        let product = |lane: usize| i32::from(a[lane]) * i32::from(fractions[lane]);
        array::from_fn(|lane| ((product(lane) + (1 << 14)) >> 15) as i16)
    }

    #[inline(always)]
    fn dot<const N: usize>(self, inputs: [Self::Register; N], weights: &[Vector; N]) -> i32 {
        let pairs = inputs.iter().zip(weights).flat_map(|(a, b)| a.iter().zip(&b.0));
        pairs.fold(0, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
    }
}
