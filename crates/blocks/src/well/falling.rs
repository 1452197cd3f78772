//! The piece in play.

use crate::kicks::Turn;
use crate::{Board, Cell, Kicks, Kind, Piece, Placement, Rules, Spin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Falling {
    pub(super) piece: Piece,
    /// The cell from which [`Rules::shape`] counts.
    pub(super) origin: Cell,
    pub(super) cells: [Cell; 4],
    /// If the last thing it did was to turn: which kick test let it, from 0.
    pub(super) kick: Option<u8>,
}

impl Falling {
    pub(super) fn new(piece: Piece, rules: Rules) -> Self {
        Self::at(piece, rules.spawn(), rules)
    }

    fn at(piece: Piece, origin: Cell, rules: Rules) -> Self {
        Self { piece, origin, cells: rules.shape(piece).map(|offset| origin + offset), kick: None }
    }

    pub(super) fn shifted(self, offset: Cell) -> Self {
        Self {
            origin: self.origin + offset,
            cells: self.cells.map(|cell| cell + offset),
            kick: None,
            ..self
        }
    }

    pub(super) fn lowered(self, rows: u8) -> Self {
        self.shifted(Cell::new(0, -(rows as i8)))
    }

    pub(super) fn turned(self, turn: Turn, rules: Rules) -> Self {
        Self::at(
            Piece { orientation: turn.of(self.piece.orientation), ..self.piece },
            self.origin,
            rules,
        )
    }

    pub(super) fn placement(self) -> Placement {
        Placement { piece: self.piece, cells: self.cells }
    }

    /// Under the modern rules, where a T's origin is its centre.
    pub(super) fn spin(self, board: &Board) -> Spin {
        /// Clockwise, so that a T's nose lies between the corner of its orientation and the next.
        const CORNERS: [Cell; 4] =
            [Cell::new(-1, 1), Cell::new(1, 1), Cell::new(1, -1), Cell::new(-1, -1)];
        let Some(kick) = self.kick.filter(|_| self.piece.kind == Kind::T) else {
            return Spin::None;
        };
        let solid = CORNERS.map(|corner| !board.is_free(self.origin + corner));
        let nose = self.piece.orientation as usize;
        match solid.iter().filter(|&&is_solid| is_solid).count() {
            ..3 => Spin::None,
            _ if solid[nose] && solid[(nose + 1) % 4]
                || usize::from(kick) >= Kicks::FIRST_LATE_TEST =>
            {
                Spin::Full
            }
            _ => Spin::Mini,
        }
    }
}
