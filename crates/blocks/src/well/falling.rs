//! The piece in play.

use crate::{Board, Cell, Kicks, Kind, Piece, Placement, Rules, Spin, Spins, TopOut, Turn};

/// Clockwise from above.
const SIDES: [Cell; 4] = [Cell::new(0, 1), Cell::new(1, 0), Cell::new(0, -1), Cell::new(-1, 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Falling {
    pub(crate) piece: Piece,
    /// The cell from which [`Rules::shape`] counts.
    pub(super) origin: Cell,
    pub(crate) cells: [Cell; 4],
    /// If the last thing it did was to turn: which kick test let it, from 0.
    pub(super) kick: Option<u8>,
}

impl Falling {
    pub(crate) fn new(piece: Piece, rules: Rules) -> Self {
        Self::at(piece, rules.spawn(), rules)
    }

    /// Where a new piece comes in, unless it has no room and the game is over.
    pub(super) fn spawned(
        piece: Piece,
        rules: Rules,
        board: &Board,
        follows_clear: bool,
    ) -> Option<Self> {
        let usual = Self::new(piece, rules);
        let fitting = |falling: Self| board.has_room(falling.cells).then_some(falling);
        match rules.top_out {
            TopOut::BlockOut => fitting(usual),
            TopOut::BlockOrLockOut => {
                fitting(usual).or_else(|| fitting(usual.shifted(Cell::new(0, 1))))
            }
            TopOut::Clutch => {
                let raised = |rows| fitting(usual.shifted(Cell::new(0, rows)));
                match raised(2) {
                    // As far down towards its usual place as it could fall.
                    Some(high) => Some((0..2).rev().map_while(raised).last().unwrap_or(high)),
                    None if follows_clear => (3..Board::WELL_HEIGHT as i8).find_map(raised),
                    None => None,
                }
            }
            // These rules let a piece appear on top of locked cells.
            TopOut::RowReached(_) | TopOut::Overlap => Some(usual),
        }
    }

    fn at(piece: Piece, origin: Cell, rules: Rules) -> Self {
        Self { piece, origin, cells: rules.shape(piece).map(|offset| origin + offset), kick: None }
    }

    pub(crate) fn shifted(self, offset: Cell) -> Self {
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

    /// Turned, and moved by the first kick that fits.
    pub(crate) fn kicked(
        self,
        turn: Turn,
        rules: Rules,
        kicks: Kicks,
        board: &Board,
    ) -> Option<Self> {
        let piece = Piece { orientation: turn.of(self.piece.orientation), ..self.piece };
        let turned = Self::at(piece, self.origin, rules);
        (0..)
            .zip(rules.rotation.shifts(kicks, self.piece, turn))
            .map(|(test, shift)| Self { kick: Some(test), ..turned.shifted(shift) })
            .find(|kicked| board.has_room(kicked.cells))
    }

    pub(crate) fn placement(self) -> Placement {
        Placement { piece: self.piece, cells: self.cells }
    }

    pub(super) fn spin(self, rules: Rules, board: &Board) -> Spin {
        match rules.spins {
            Spins::None => Spin::None,
            Spins::ThreeCornerT => self.t_spin(board),
            Spins::AllMini => match self.t_spin(board) {
                Spin::None if self.kick.is_some() && self.is_immobile(board) => Spin::Mini,
                spin => spin,
            },
        }
    }

    fn is_immobile(self, board: &Board) -> bool {
        SIDES.into_iter().all(|side| !board.has_room(self.shifted(side).cells))
    }

    fn t_spin(self, board: &Board) -> Spin {
        /// Each of the [`SIDES`] lies between the corner at its own place and the next.
        const CORNERS: [Cell; 4] =
            [Cell::new(-1, 1), Cell::new(1, 1), Cell::new(1, -1), Cell::new(-1, -1)];
        let Some(kick) = self.kick.filter(|_| self.piece.kind == Kind::T) else {
            return Spin::None;
        };
        // In any rotation system, the centre is the cell that the other three touch.
        let neighbours = |of: &Cell| {
            self.cells.iter().filter(|it| it.x.abs_diff(of.x) + it.y.abs_diff(of.y) == 1).count()
        };
        let centre = self.cells.into_iter().max_by_key(neighbours).unwrap_or(self.origin);
        let solid = CORNERS.map(|corner| !board.is_free(centre + corner));
        let back = SIDES.iter().position(|&side| !self.cells.contains(&(centre + side)));
        let nose = (back.unwrap_or(0) + 2) % 4;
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
