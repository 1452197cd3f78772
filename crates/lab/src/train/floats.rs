//! The trainer's vectors. Compilers turn each of these loops into a few vector instructions.

use std::array;
use std::ops::{Add, AddAssign, Mul};

use fourfive_gomoku_engine::lab::WIDTH;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Floats(pub(super) [f32; WIDTH]);

impl Floats {
    pub(super) const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub(super) fn zip(self, other: Self, with: impl Fn(f32, f32) -> f32) -> Self {
        Self(array::from_fn(|lane| with(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        self.zip(other, |a, b| if a > b { a } else { b })
    }

    #[inline(always)]
    pub(super) fn relu(self) -> Self {
        self.max(Self::ZERO)
    }

    /// A gradient passes back through a rectifier only where its `output` was above 0.
    #[inline(always)]
    pub(super) fn through(self, output: Self) -> Self {
        self.zip(output, |gradient, output| if output > 0.0 { gradient } else { 0.0 })
    }

    /// Halves are added, as a sum from left to right could not be done in parallel.
    #[inline(always)]
    pub(super) fn sum(mut self) -> f32 {
        for halving in 1..=WIDTH.ilog2() {
            for lane in 0..WIDTH >> halving {
                self.0[lane] += self.0[lane + (WIDTH >> halving)];
            }
        }
        self.0[0]
    }
}

impl Add for Floats {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        self.zip(other, f32::add)
    }
}

impl AddAssign for Floats {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Floats {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        self.zip(other, f32::mul)
    }
}

impl Mul<f32> for Floats {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        self * Self([factor; WIDTH])
    }
}
