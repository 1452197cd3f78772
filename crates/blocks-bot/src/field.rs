//! A board without its colours: small, and quick to copy.

use std::hash::{Hash, Hasher};

use fourfive_blocks::{Board, Cell, Kind, Piece, Placement, Rules, Spin, Tile};

/// The board's rows, and empty ones up to a whole number of vectors.
pub(crate) const ROWS: usize = 48;
pub(crate) const FULL_ROW: u16 = (1 << Board::WIDTH) - 1;

/// A set of cells: from the floor up, with column `x` in bit `x`.
pub(crate) type Rows = [u16; ROWS];

/// A piece's cells as four rows of sixteen bits, from the row at its `foot` up.
#[derive(Clone, Copy)]
pub(crate) struct Mask {
    bits: u64,
    foot: i8,
}

const FIRST_COLUMN: u64 = u64::MAX / u16::MAX as u64;

#[inline(always)]
fn rows_of(bits: u64) -> [u16; 4] {
    [bits as u16, (bits >> 16) as u16, (bits >> 32) as u16, (bits >> 48) as u16]
}

impl Mask {
    /// `cells` moved into the board's lower left corner, and the corner of the box that they were in.
    #[inline(always)]
    pub(crate) const fn cornered(cells: [Cell; 4]) -> (Self, Cell) {
        let (mut corner, mut bits, mut index) = (cells[0], 0, 0);
        while index < 4 {
            let Cell { x, y } = cells[index];
            corner.x = if x < corner.x { x } else { corner.x };
            corner.y = if y < corner.y { y } else { corner.y };
            index += 1;
        }
        while index > 0 {
            index -= 1;
            bits |= 1 << (16 * (cells[index].y - corner.y) + cells[index].x - corner.x);
        }
        (Self { bits, foot: 0 }, corner)
    }

    #[inline(always)]
    pub(crate) fn rows(self) -> [u16; 4] {
        rows_of(self.bits)
    }

    #[inline(always)]
    pub(crate) fn cells_in(self, column: usize) -> usize {
        (self.bits & FIRST_COLUMN << column).count_ones() as usize
    }

    /// To the right and up. Its cells must stay between the walls.
    #[inline(always)]
    pub(crate) fn moved(self, by: Cell) -> Self {
        Self { bits: self.bits << by.x, foot: self.foot + by.y }
    }
}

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

    /// In grey.
    pub(crate) fn to_board(self) -> Board {
        let mut board = Board::default();
        for (y, row) in (0..).zip(self.stack()) {
            let filled = (0..Board::WIDTH as i8).filter(|x| row >> x & 1 == 1);
            filled.for_each(|x| board.set(Cell::new(x, y), Some(Tile::Grey)));
        }
        board
    }

    pub(crate) fn rows(&self) -> &Rows {
        &self.rows
    }

    /// With `cells` filled, and no row gone yet.
    pub(crate) fn rows_with(&self, cells: [Cell; 4]) -> Rows {
        let mut rows = self.rows;
        cells.into_iter().for_each(|cell| rows[cell.y as usize] |= 1 << cell.x);
        rows
    }

    /// The number of rows up to the highest locked cell.
    pub(crate) fn height(&self) -> usize {
        self.height
    }

    /// The rows up to that one.
    pub(crate) fn stack(&self) -> &[u16] {
        &self.rows[..self.height]
    }

    /// The empty cells that have a filled one anywhere above.
    pub(crate) fn covered_cells(&self) -> usize {
        let covered = self.stack().iter().rev().scan(0, |shade, &row| {
            *shade |= row;
            Some((*shade & !row).count_ones() as usize)
        });
        covered.sum()
    }

    pub(crate) fn cell_count(&self) -> u32 {
        self.stack().iter().map(|row| row.count_ones()).sum()
    }

    /// Whether `cell` is on the board and empty.
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        let is_on_board = (cell.x as usize) < Board::WIDTH && (cell.y as usize) < Board::HEIGHT;
        is_on_board && self.rows[cell.y as usize] >> cell.x & 1 == 0
    }

    /// What `spin` becomes where every piece can spin. Only a turn leads to where no shift does.
    #[inline]
    pub(crate) fn with_all_spins(&self, placement: Placement, spin: Spin) -> Spin {
        let fits =
            |(x, y)| placement.cells.into_iter().all(|it| self.is_free(it + Cell::new(x, y)));
        let is_mini = spin == Spin::None && ![(0, 1), (-1, 0), (1, 0)].into_iter().any(fits);
        if is_mini { Spin::Mini } else { spin }
    }

    /// The rows that `cells` would fill, with a bit for each.
    pub(crate) fn rows_filled_by(&self, cells: [Cell; 4]) -> u64 {
        (0..)
            .zip(self.rows_with(cells))
            .filter(|&(_, row)| row == FULL_ROW)
            .map(|(y, _)| 1 << y)
            .sum()
    }

    /// Whether a new piece of that kind has room in either of its two places.
    #[inline]
    pub(crate) fn admits(&self, kind: Kind) -> bool {
        let spawn = Rules::MODERN.spawn();
        let fits = |centre| {
            Piece::north(kind).about_centre().into_iter().all(|cell| self.is_free(cell + centre))
        };
        self.height <= spawn.y as usize || fits(spawn) || fits(spawn + Cell::new(0, 1))
    }

    /// Pushes in rows of garbage from below. Says whether all the cells are still on the board.
    pub(crate) fn raise(&mut self, rows: usize, hole: usize) -> bool {
        let fits = self.height + rows <= Board::HEIGHT;
        if fits {
            self.rows.copy_within(..self.height, rows);
            self.rows[..rows].fill(FULL_ROW ^ 1 << hole);
            self.height += rows;
        }
        fits
    }

    /// Fills `cells`, removes the full rows, and returns their number.
    #[inline]
    pub(crate) fn lock(&mut self, cells: [Cell; 4]) -> u8 {
        let (mask, corner) = Mask::cornered(cells);
        self.lock_mask(mask.moved(corner))
    }

    #[inline(always)]
    pub(crate) fn lock_mask(&mut self, Mask { bits, foot }: Mask) -> u8 {
        let foot = foot as usize;
        let rows: &mut [u16; 4] = self.rows[foot..].first_chunk_mut().expect("rows are to spare");
        let filled = rows.iter().rev().fold(0, |word, &row| word << 16 | u64::from(row)) | bits;
        *rows = rows_of(filled);
        self.height = self.height.max(foot + 4 - bits.leading_zeros() as usize / 16);
        // One more carries out of a full row, and out of no other.
        let fills_a_row = (filled + FIRST_COLUMN) & FIRST_COLUMN << Board::WIDTH != 0;
        if fills_a_row | self.has_full_row { self.clear_full_rows() } else { 0 }
    }

    fn clear_full_rows(&mut self) -> u8 {
        let mut kept = 0;
        for y in 0..self.height {
            let row = std::mem::take(&mut self.rows[y]);
            if row != FULL_ROW {
                self.rows[kept] = row;
                kept += 1;
            }
        }
        let cleared = self.height - kept;
        self.height = self.rows[..kept].iter().rposition(|&row| row != 0).map_or(0, |y| y + 1);
        self.has_full_row = false;
        cleared as u8
    }
}

impl Hash for Field {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.stack().hash(hasher);
    }
}
