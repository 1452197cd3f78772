//! The grid of locked cells.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Add;
use core::str::FromStr;

use crate::Kind;

/// A place on the board, or an offset between two. `x` runs right and `y` up, both from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column.
    pub x: i8,
    /// The row.
    pub y: i8,
}

impl Cell {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, offset: Self) -> Self {
        Self::new(self.x + offset.x, self.y + offset.y)
    }
}

/// What fills a locked cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// A cell in the colour of the piece that left it.
    Piece(Kind),
    /// A cell of no piece's colour.
    Grey,
}

type Row = [Option<Tile>; Board::WIDTH];
const EMPTY_ROW: Row = [None; Board::WIDTH];

/// The locked cells.
///
/// As text, a board is its rows from the top, joined by `/`, the last being row 0. `.` is empty,
/// a piece's letter is its cell, and `G` or `#` is grey.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// From the floor up.
    rows: [Row; Self::WELL_HEIGHT],
}

impl Board {
    /// The number of columns.
    pub const WIDTH: usize = 10;
    /// The number of rows that the player sees.
    pub const WELL_HEIGHT: usize = 20;

    /// What is locked at `cell`; nothing, outside the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.slot(cell).flatten()
    }

    /// Every locked cell, from the floor up.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + '_ {
        (0..).zip(&self.rows).flat_map(|(y, row)| {
            (0..).zip(row).filter_map(move |(x, tile)| Some((Cell::new(x, y), (*tile)?)))
        })
    }

    /// Whether no cell is locked.
    pub fn is_empty(&self) -> bool {
        self.tiles().next().is_none()
    }

    /// The well's rows as text, from the top.
    pub fn text_rows(&self) -> Vec<String> {
        let letter = |tile: &Option<Tile>| match tile {
            None => '.',
            Some(Tile::Grey) => 'G',
            Some(Tile::Piece(kind)) => kind.letter(),
        };
        self.rows.iter().rev().map(|row| row.iter().map(letter).collect()).collect()
    }

    /// Whether all of `cells` are on the board and empty.
    pub(crate) fn has_room(&self, cells: [Cell; 4]) -> bool {
        cells.into_iter().all(|cell| self.slot(cell) == Some(None))
    }

    pub(crate) fn row_is_empty(&self, y: usize) -> bool {
        self.rows[y] == EMPTY_ROW
    }

    pub(crate) fn fill(&mut self, cells: [Cell; 4], tile: Tile) {
        for cell in cells {
            self.rows[cell.y as usize][cell.x as usize] = Some(tile);
        }
    }

    /// Removes the full rows, tells `cleared` where each stood, and returns their number.
    pub(crate) fn clear_full_rows(&mut self, mut cleared: impl FnMut(i8)) -> u32 {
        let mut kept = 0;
        for y in 0..self.rows.len() {
            if self.rows[y].iter().all(Option::is_some) {
                cleared(y as i8);
            } else {
                self.rows[kept] = self.rows[y];
                kept += 1;
            }
        }
        self.rows[kept..].fill(EMPTY_ROW);
        (self.rows.len() - kept) as u32
    }

    fn slot(&self, cell: Cell) -> Option<Option<Tile>> {
        let row = self.rows.get(usize::try_from(cell.y).ok()?)?;
        row.get(usize::try_from(cell.x).ok()?).copied()
    }
}

impl Default for Board {
    fn default() -> Self {
        Self { rows: [EMPTY_ROW; Self::WELL_HEIGHT] }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text_rows().iter().try_for_each(|row| write!(f, "\n{row}"))
    }
}

/// Why a text is not a board. Rows are numbered from 1, as they are written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are more rows than the board has.
    #[error("{rows} rows do not fit the board")]
    TooTall {
        /// How many were given.
        rows: usize,
    },
    /// A row is not ten cells of the known letters.
    #[error("row {number}, “{text}”, is not ten cells")]
    BadRow {
        /// Which row.
        number: usize,
        /// The row as written.
        text: String,
    },
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let is_break = |mark: char| mark == '/' || mark.is_whitespace();
        let written: Vec<&str> = text.split(is_break).filter(|row| !row.is_empty()).collect();
        let mut board = Self::default();
        if written.len() > board.rows.len() {
            return Err(BoardError::TooTall { rows: written.len() });
        }
        for (index, &row) in written.iter().enumerate() {
            board.rows[written.len() - 1 - index] = parse_row(row)
                .ok_or_else(|| BoardError::BadRow { number: index + 1, text: row.into() })?;
        }
        Ok(board)
    }
}

fn parse_row(text: &str) -> Option<Row> {
    let tiles = text.chars().map(|mark| match mark {
        '.' => Some(None),
        '#' | 'G' | 'g' => Some(Some(Tile::Grey)),
        letter => Kind::from_letter(letter).map(|kind| Some(Tile::Piece(kind))),
    });
    tiles.collect::<Option<Vec<_>>>()?.try_into().ok()
}
