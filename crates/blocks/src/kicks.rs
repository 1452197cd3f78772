//! Where a turning piece may go when it does not fit where it is.

use crate::{Cell, Kind, Orientation, Piece};

/// A rotation system of the modern rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kicks {
    /// The Super Rotation System, which has no half turn.
    #[default]
    Srs,
    /// SRS with a half turn, and with kicks for I that are the same to the left as to the right.
    SrsPlus,
}

/// A change of orientation, as its number of clockwise quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

impl Turn {
    pub(crate) fn of(self, orientation: Orientation) -> Orientation {
        Orientation::ALL[(orientation as usize + self as usize) % 4]
    }
}

/// By the orientation that is left. The test in place, which comes first, is not listed.
type Table<const TESTS: usize> = [[(i8, i8); TESTS]; 4];

const CLOCKWISE: Table<4> = [
    [(-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(1, 0), (1, -1), (0, 2), (1, 2)],
    [(1, 0), (1, 1), (0, -2), (1, -2)],
    [(-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_CLOCKWISE: Table<4> = [
    [(-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const PLUS_I_CLOCKWISE: Table<4> = [
    [(1, 0), (-2, 0), (-2, -1), (1, 2)],
    [(-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const PLUS_I_ANTICLOCKWISE: Table<4> = [
    [(-1, 0), (2, 0), (2, -1), (-1, 2)],
    [(-1, 0), (2, 0), (-1, -2), (2, 1)],
    [(-2, 0), (1, 0), (-2, 1), (1, -2)],
    [(1, 0), (-2, 0), (1, 2), (-2, -1)],
];
const HALF: Table<5> = [
    [(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

impl Kicks {
    /// Every rotation system. A recording names one by its place here.
    pub const ALL: &[Self] = &[Self::Srs, Self::SrsPlus];

    /// The name on the command line and in the settings.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Srs => "srs",
            Self::SrsPlus => "srs-plus",
        }
    }

    /// The rotation system with that [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kicks| kicks.name() == name)
    }

    /// The shifts to try, in order.
    pub(crate) fn shifts(self, piece: Piece, turn: Turn) -> impl Iterator<Item = Cell> {
        let (from, to) = (piece.orientation as usize, turn.of(piece.orientation) as usize);
        let (row, sign): (&[(i8, i8)], i8) = match (self, piece.kind, turn) {
            (_, Kind::O, _) => (&[], 1),
            (_, _, Turn::Half) => (&HALF[from], 1),
            (Self::SrsPlus, Kind::I, Turn::Clockwise) => (&PLUS_I_CLOCKWISE[from], 1),
            (Self::SrsPlus, Kind::I, Turn::Anticlockwise) => (&PLUS_I_ANTICLOCKWISE[from], 1),
            (_, Kind::I, Turn::Clockwise) => (&I_CLOCKWISE[from], 1),
            (_, _, Turn::Clockwise) => (&CLOCKWISE[from], 1),
            // A turn back tries the opposite of each shift.
            (_, Kind::I, Turn::Anticlockwise) => (&I_CLOCKWISE[to], -1),
            (_, _, Turn::Anticlockwise) => (&CLOCKWISE[to], -1),
        };
        [(0, 0)].iter().chain(row).map(move |&(x, y)| Cell::new(sign * x, sign * y))
    }
}
