//! A board without its colours: small, and quick to copy.

use fourfive_blocks::{Board, Cell};

/// The board's rows, and empty ones up to a whole number of vectors.
pub(crate) const ROWS: usize = 48;
pub(crate) const FULL_ROW: u16 = (1 << Board::WIDTH) - 1;

/// A set of cells: from the floor up, with column `x` in bit `x`.
pub(crate) type Rows = [u16; ROWS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    rows: Rows,
    height: usize,
    /// Only a board that was set up so has one.
    has_full_row: bool,
}

impl Field {
    pub(crate) fn of(board: &Board) -> Self {
        let mut rows = [0; ROWS];
        board.tiles().for_each(|(cell, _)| rows[cell.y as usize] |= 1 << cell.x);
        Self { rows, height: board.height(), has_full_row: rows.contains(&FULL_ROW) }
    }

    pub(crate) fn rows(&self) -> &Rows {
        &self.rows
    }

    /// The number of rows up to the highest locked cell.
    pub(crate) fn height(&self) -> usize {
        self.height
    }

    /// Fills `cells`, and removes the full rows.
    #[inline]
    pub(crate) fn lock(&mut self, cells: [Cell; 4]) {
        let (mut height, mut has_full_row) = (self.height, self.has_full_row);
        for cell in cells {
            let row = &mut self.rows[cell.y as usize];
            *row |= 1 << cell.x;
            has_full_row |= *row == FULL_ROW;
            height = height.max(cell.y as usize + 1);
        }
        self.height = height;
        if has_full_row {
            self.clear_full_rows();
        }
    }

    fn clear_full_rows(&mut self) {
        let mut kept = 0;
        for y in 0..self.height {
            let row = std::mem::take(&mut self.rows[y]);
            if row != FULL_ROW {
                self.rows[kept] = row;
                kept += 1;
            }
        }
        self.height = self.rows[..kept].iter().rposition(|&row| row != 0).map_or(0, |y| y + 1);
        self.has_full_row = false;
    }
}
