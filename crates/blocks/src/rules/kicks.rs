//! Where a turning piece may go when it does not fit where it is.

use super::shapes::centre;
use crate::{Cell, Kind, Orientation, Piece};

/// A kick table for [`Rotation::Srs`](crate::Rotation::Srs).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Kicks {
    /// The Super Rotation System, which has no half turn.
    #[default]
    Srs,
    /// SRS with a half turn, and with kicks for I that are the same to the left as to the right.
    SrsPlus,
}

/// A change of orientation, as its number of clockwise quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the description")]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

impl Turn {
    pub(crate) const fn of(self, orientation: Orientation) -> Orientation {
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
    /// Every table. A recording names one by its place here.
    pub const ALL: &[Self] = &[Self::Srs, Self::SrsPlus];

    /// A spin by this test, counted from 0, or by a later one is never a mini.
    pub const FIRST_LATE_TEST: usize = 4;

    /// The name on the command line and in the settings.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Srs => "srs",
            Self::SrsPlus => "srs-plus",
        }
    }

    /// The table with that [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kicks| kicks.name() == name)
    }

    /// How far the piece's [centre cell](Piece::about_centre) moves if it turns by that test,
    /// counted from 0. The first test that fits is taken. There is none past the last, or for a
    /// turn that this system lacks.
    pub const fn centre_shift(self, piece: Piece, turn: Turn, test: usize) -> Option<Cell> {
        let Some(shift) = self.shift(piece, turn, test) else { return None };
        let (from, to) =
            (centre(piece), centre(Piece { orientation: turn.of(piece.orientation), ..piece }));
        Some(Cell::new(shift.x + to.x - from.x, shift.y + to.y - from.y))
    }

    /// The shifts of the piece's box to try, in order.
    pub(crate) fn shifts(self, piece: Piece, turn: Turn) -> impl Iterator<Item = Cell> {
        (0..).map_while(move |test| self.shift(piece, turn, test))
    }

    const fn shift(self, piece: Piece, turn: Turn, test: usize) -> Option<Cell> {
        let (from, to) = (piece.orientation as usize, turn.of(piece.orientation) as usize);
        let (row, sign): (&[(i8, i8)], i8) = match (self, piece.kind, turn) {
            (Self::Srs, _, Turn::Half) => return None,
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
        match test {
            0 => Some(Cell::new(0, 0)),
            _ if test > row.len() => None,
            _ => Some(Cell::new(sign * row[test - 1].0, sign * row[test - 1].1)),
        }
    }
}
