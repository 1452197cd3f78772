//! Coordinates.

use core::ops::Add;

/// A place on the board, or an offset between two. `x` runs right and `y` up, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The column.
    pub x: i8,
    /// The row.
    pub y: i8,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }
}

impl Add for Cell {
    type Output = Self;

    #[inline]
    fn add(self, offset: Self) -> Self {
        Self::new(self.x + offset.x, self.y + offset.y)
    }
}
