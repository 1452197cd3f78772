//! Rotation systems: the shapes, where they spawn and which turns there are.

use super::{Kicks, Turn, shapes};
use crate::{Cell, Piece};

/// A rotation system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rotation {
    /// Each state is drawn by itself. Clockwise only, and no kicks.
    Classic,
    /// The whole 4 x 4 box turns. Clockwise only, and no kicks.
    Minimal,
    /// The Super Rotation System, with the [`Kicks`] that the player chose.
    Srs,
}

impl Rotation {
    pub(super) fn shape(self, piece: Piece) -> [Cell; 4] {
        let table = match self {
            Self::Classic => &shapes::CLASSIC,
            Self::Minimal => &shapes::MINIMAL,
            Self::Srs => &shapes::SRS,
        };
        table[piece.kind as usize][piece.orientation as usize]
    }

    pub(super) const fn spawn(self) -> Cell {
        match self {
            Self::Classic | Self::Minimal => Cell::new(3, 19),
            Self::Srs => Cell::new(4, 19),
        }
    }

    pub(super) fn has_turn(self, turn: Turn, kicks: Kicks) -> bool {
        match self {
            Self::Classic | Self::Minimal => turn == Turn::Clockwise,
            Self::Srs => turn != Turn::Half || kicks != Kicks::Srs,
        }
    }

    /// The shifts of the piece's box to try, in order. A turn that is lacking has none.
    pub(crate) fn shifts(
        self,
        kicks: Kicks,
        piece: Piece,
        turn: Turn,
    ) -> impl Iterator<Item = Cell> {
        let tests = match self {
            // The first test is always in place.
            Self::Classic | Self::Minimal => self.has_turn(turn, kicks).into(),
            Self::Srs => usize::MAX,
        };
        kicks.shifts(piece, turn).take(tests)
    }
}
