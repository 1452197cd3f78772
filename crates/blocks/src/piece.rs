//! The seven kinds of piece and the ways they can face.

use crate::Cell;

/// One of the seven shapes of four cells, named after the letter it resembles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the letters are the description")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Kind {
    I,
    O,
    T,
    L,
    J,
    S,
    Z,
}

impl Kind {
    /// Every kind. Random draws index this list, so recordings depend on its order.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::L, Self::J, Self::S, Self::Z];

    /// The kind's capital letter.
    pub const fn letter(self) -> char {
        b"IOTLJSZ"[self as usize] as char
    }

    /// Its image in a mirror.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        match self {
            Self::L => Self::J,
            Self::J => Self::L,
            Self::S => Self::Z,
            Self::Z => Self::S,
            Self::I | Self::O | Self::T => self,
        }
    }

    /// The kind that a letter of either case names.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }
}

/// Which way a piece faces. Scripts number these states 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Orientation {
    /// State 0.
    North,
    /// State 1.
    East,
    /// State 2.
    South,
    /// State 3.
    West,
}

impl Orientation {
    /// Every orientation, by state number.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The next state; 3 wraps to 0.
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }
}

/// A piece that has no place yet. [`Rules::shape`](crate::Rules::shape) gives its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Piece {
    /// Its shape.
    pub kind: Kind,
    /// The way it faces.
    pub orientation: Orientation,
}

impl Piece {
    /// A piece of that kind, as it spawns from a bag or from hold.
    pub const fn north(kind: Kind) -> Self {
        Self { kind, orientation: Orientation::North }
    }
}

/// A piece in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Placement {
    /// What it is.
    pub piece: Piece,
    /// The cells that it covers.
    pub cells: [Cell; 4],
}

impl Placement {
    /// Whether `other` takes up the same cells, as an S does when turned twice.
    pub fn covers(self, other: Self) -> bool {
        self.cells.iter().all(|cell| other.cells.contains(cell))
    }
}
