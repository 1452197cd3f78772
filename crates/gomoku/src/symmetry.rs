//! The eight ways to turn or mirror a square board.

use crate::{Board, Point, Size};

/// A turn or a mirroring of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Symmetry {
    /// Whether left and right change places, before any turn.
    is_mirrored: bool,
    quarter_turns: u8,
}

impl Symmetry {
    /// Nothing moves.
    pub const IDENTITY: Self = Self { is_mirrored: false, quarter_turns: 0 };
    /// A quarter turn clockwise.
    pub const TURN: Self = Self { is_mirrored: false, quarter_turns: 1 };
    /// Left and right change places.
    pub const MIRROR: Self = Self { is_mirrored: true, quarter_turns: 0 };
    /// Top and bottom change places.
    pub const FLIP: Self = Self { is_mirrored: true, quarter_turns: 2 };

    /// All eight, beginning with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|index| Self { is_mirrored: index >= 4, quarter_turns: index % 4 })
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        // Every mirroring undoes itself.
        if self.is_mirrored {
            self
        } else {
            Self { quarter_turns: (4 - self.quarter_turns) % 4, ..self }
        }
    }

    /// This one, and then `next`.
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        // Seen in a mirror, a turn goes the other way.
        let own = if next.is_mirrored { 4 - self.quarter_turns } else { self.quarter_turns };
        Self {
            is_mirrored: self.is_mirrored != next.is_mirrored,
            quarter_turns: (own + next.quarter_turns) % 4,
        }
    }

    /// Where `point` goes on a board of `size`. One off the board stays where it is.
    pub fn apply(self, point: Point, size: Size) -> Point {
        if self == Self::IDENTITY {
            return point;
        }
        let last = size.lines() - 1;
        let (mut column, mut row) = (point.column(), point.row());
        if self.is_mirrored {
            column = last - column;
        }
        for _ in 0..self.quarter_turns {
            (column, row) = (row, last - column);
        }
        Point::new(column, row).filter(|_| size.contains(point)).unwrap_or(point)
    }

    /// Whether `board` looks the same afterwards.
    pub fn preserves(self, board: &Board) -> bool {
        board
            .stones()
            .all(|(point, side)| board.stone(self.apply(point, board.size())) == Some(side))
    }
}
