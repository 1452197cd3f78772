//! Cells that are still to be filled, each by one kind of piece.

use fourfive_blocks::{Board, Cell, Kind, Placement};

use crate::field::Field;

/// It need not say which cells belong together, and a row that goes may join the parts of a piece.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Picture(Vec<(Cell, Kind)>);

impl Picture {
    /// The cells of `board` that have a piece's colour.
    pub(super) fn of(board: &Board) -> Self {
        Self(board.tiles().filter_map(|(cell, tile)| Some((cell, tile.kind()?))).collect())
    }

    /// Each with the kind of piece that is to fill it.
    pub fn cells(&self) -> &[(Cell, Kind)] {
        &self.0
    }

    /// What is left once `placement` has locked on `field`, if it is a part of the picture.
    pub(super) fn after(&self, field: &Field, placement: Placement) -> Option<Self> {
        let Placement { piece, cells } = placement;
        cells.iter().all(|&cell| self.0.contains(&(cell, piece.kind))).then(|| {
            let cleared = field.rows_filled_by(cells);
            let fallen = |&(Cell { x, y }, kind): &(Cell, Kind)| {
                (Cell::new(x, y - (cleared & ((1 << y) - 1)).count_ones() as i8), kind)
            };
            Self(self.0.iter().filter(|(cell, _)| !cells.contains(cell)).map(fallen).collect())
        })
    }
}
