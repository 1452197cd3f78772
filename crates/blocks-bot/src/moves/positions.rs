//! Sets of a piece's positions, each given by its anchor.

use fourfive_blocks::{Board, Cell};

use super::landings::SHAPES;
use super::plane::Plane;
use crate::field::{FULL_ROW, ROWS, Rows};

/// By orientation.
pub(super) type Positions<P> = [P; 4];

pub(super) const EVERY_CELL: Rows = [FULL_ROW; ROWS];
/// The positions at which a piece is between the walls, the floor and the ceiling.
const ON_BOARD: [[Rows; 4]; 7] = {
    let (mut all, mut index) = ([[EVERY_CELL; 4]; 7], 0);
    while index < 7 * 4 * 4 * ROWS {
        let (kind, facing) = (index % 7, index / 7 % 4);
        let (Cell { x, y: up }, y) = (SHAPES[kind][facing][index / 28 % 4], index / 112);
        let columns = if x < 0 { FULL_ROW << -x } else { FULL_ROW >> x };
        let is_row_on_board = y.wrapping_add_signed(up as isize) < Board::HEIGHT;
        all[kind][facing][y] &= if is_row_on_board { columns } else { 0 };
        index += 1;
    }
    all
};

/// The positions at which no cell is in `taken`. All is free above the plane.
#[inline(always)]
pub(super) fn clear_of<P: Plane, const KIND: usize>(taken: P) -> Positions<P> {
    let mut positions = [taken; 4];
    each!(FACING in [0, 1, 2, 3] => {
        let mut blocked = taken;
        each!(CELL in [0, 1, 2, 3] => {
            let offset = const { SHAPES[KIND][FACING][CELL] };
            blocked = blocked | taken.shifted(-offset.x, -offset.y);
        });
        positions[FACING] = P::load(&ON_BOARD[KIND][FACING]).without(blocked);
    });
    positions
}

/// The cells that are not under the open sky.
#[inline(always)]
pub(super) fn shade_of<P: Plane>(filled: P) -> P {
    let mut shade = filled;
    // Together these reach down every distance that a low stack has.
    each!(DEPTH in [1, 2, 4, 8] => shade = shade | shade.shifted(0, -(DEPTH as i8)));
    if P::ROWS > 16 { shade | shade.shifted(0, -2) } else { shade }
}

#[inline(always)]
pub(super) fn union<P: Plane>([north, east, south, west]: Positions<P>) -> P {
    north | east | south | west
}

/// One step left, right or down.
#[inline(always)]
pub(super) fn stepped<P: Plane>(from: P, fits: P) -> P {
    (from.shifted(-1, 0) | from.shifted(1, 0) | from.shifted(0, -1)) & fits
}

/// The positions that are in `all` and not in `some`, in any of the first so many orientations.
#[inline(always)]
pub(super) fn difference<P: Plane, const FORMS: usize>(all: Positions<P>, some: Positions<P>) -> P {
    let mut lacking = all[0].without(some[0]);
    each!(FACING in [1, 2, 3] => if FACING < FORMS {
        lacking = lacking | all[FACING].without(some[FACING]);
    });
    lacking
}

/// The centres whose corner is solid, clockwise from the upper left.
pub(super) struct Corners<P>([P; 4]);

impl<P: Plane> Corners<P> {
    #[inline(always)]
    pub(super) fn of(free: P) -> Self {
        Self([
            free.without(free.shifted(1, -1)),
            free.without(free.shifted(-1, -1)),
            free.without(free.shifted(-1, 1)),
            free.without(free.shifted(1, 1)),
        ])
    }

    /// At least three.
    #[inline(always)]
    pub(super) fn three(&self) -> P {
        let [a, b, c, d] = self.0;
        a & b & (c | d) | c & d & (a | b)
    }

    #[inline(always)]
    pub(super) fn beside_nose(&self, facing: usize) -> P {
        self.0[facing] & self.0[(facing + 1) % 4]
    }
}
