//! Rotation systems: the shapes, where they spawn and which turns there are.

use super::{Kicks, Turn, shapes};
use crate::{Cell, Kind, Piece};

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
    /// SRS+, but the half turn of I has a single kick.
    League,
    /// I, S and Z have two states. It turns both ways, with no kicks.
    Retro,
}

impl Rotation {
    pub(super) fn shape(self, piece: Piece) -> [Cell; 4] {
        let table = match self {
            Self::Classic => &shapes::CLASSIC,
            Self::Minimal => &shapes::MINIMAL,
            Self::Srs | Self::League => &shapes::SRS,
            Self::Retro => &shapes::RETRO,
        };
        table[piece.kind as usize][piece.orientation as usize]
    }

    pub(super) const fn spawn(self) -> Cell {
        match self {
            Self::Classic | Self::Minimal => Cell::new(3, 19),
            Self::Srs | Self::League => Cell::new(4, 19),
            Self::Retro => Cell::new(5, 19),
        }
    }

    pub(super) fn has_turn(self, turn: Turn, kicks: Kicks) -> bool {
        match self {
            Self::Classic | Self::Minimal => turn == Turn::Clockwise,
            Self::Srs => turn != Turn::Half || kicks != Kicks::Srs,
            Self::League => true,
            Self::Retro => turn != Turn::Half,
        }
    }

    /// The shifts of the piece's box to try, in order. A turn that is lacking has none.
    pub(crate) fn shifts(
        self,
        kicks: Kicks,
        piece: Piece,
        turn: Turn,
    ) -> impl Iterator<Item = Cell> {
        // The first test is always in place. The one kick of I is the first of the other pieces.
        let (kicks, tests) = match self {
            Self::Classic | Self::Minimal | Self::Retro => {
                (kicks, self.has_turn(turn, kicks).into())
            }
            Self::Srs => (kicks, usize::MAX),
            Self::League if (piece.kind, turn) == (Kind::I, Turn::Half) => (Kicks::SrsPlus, 2),
            Self::League => (Kicks::SrsPlus, usize::MAX),
        };
        kicks.shifts(piece, turn).take(tests)
    }
}
