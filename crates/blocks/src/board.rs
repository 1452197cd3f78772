//! The grid of locked cells.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::{Cell, Kind};

/// What fills a locked cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Tile {
    /// A cell in the colour of the piece that left it.
    Piece(Kind),
    /// A cell of no piece's colour.
    Grey,
}

impl Tile {
    /// The kind of piece, unless the tile is grey.
    pub fn kind(self) -> Option<Kind> {
        if let Self::Piece(kind) = self { Some(kind) } else { None }
    }
}

type Row = [Option<Tile>; Board::WIDTH];
const EMPTY_ROW: Row = [None; Board::WIDTH];
const FULL: u16 = (1 << Board::WIDTH) - 1;

/// The locked cells.
///
/// As text, a board is its rows from the top, joined by `/`, the last being row 0. `.` is empty,
/// a piece's letter is its cell, and `G` or `#` is grey.
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Board {
    /// From the floor up.
    #[cfg_attr(feature = "serde", serde(with = "serde_big_array::BigArray"))]
    rows: [Row; Board::HEIGHT],
    /// The same rows with a bit for each locked cell, which is all that most questions need.
    #[cfg_attr(feature = "serde", serde(with = "serde_big_array::BigArray"))]
    filled: [u16; Board::HEIGHT],
    height: usize,
}

impl Board {
    /// The number of columns.
    pub const WIDTH: usize = 10;
    /// The number of rows that the player sees.
    pub const WELL_HEIGHT: usize = 20;
    /// The number of rows, with those above the well.
    pub const HEIGHT: usize = 40;

    /// What is locked at `cell`; nothing, outside the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        *self.rows.get(cell.y as usize)?.get(cell.x as usize)?
    }

    /// Every locked cell, from the floor up.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> + '_ {
        (0..).zip(&self.rows[..self.height]).flat_map(|(y, row)| {
            (0..).zip(row).filter_map(move |(x, tile)| Some((Cell::new(x, y), (*tile)?)))
        })
    }

    /// Whether no cell is locked.
    pub fn is_empty(&self) -> bool {
        self.height == 0
    }

    /// The number of rows up to the highest locked cell.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Whether `cell` is one that the player sees.
    pub fn is_in_well(cell: Cell) -> bool {
        (cell.x as usize) < Self::WIDTH && (cell.y as usize) < Self::WELL_HEIGHT
    }

    /// Fills or empties `cell`. Nothing happens outside the board.
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) {
        let (x, y) = (cell.x as usize, cell.y as usize);
        let Some(slot) = self.rows.get_mut(y).and_then(|row| row.get_mut(x)) else { return };
        *slot = tile;
        self.filled[y] = self.filled[y] & !(1 << x) | u16::from(tile.is_some()) << x;
        self.measure_from(self.height.max(y + 1));
    }

    /// The well's rows as text, from the top.
    pub fn text_rows(&self) -> Vec<String> {
        self.lowest_text_rows(Self::WELL_HEIGHT)
    }

    /// So many of the lowest rows as text, from the top.
    pub fn lowest_text_rows(&self, count: usize) -> Vec<String> {
        let letter = |tile: &Option<Tile>| match tile {
            None => '.',
            Some(Tile::Grey) => 'G',
            Some(Tile::Piece(kind)) => kind.letter(),
        };
        self.rows.iter().take(count).rev().map(|row| row.iter().map(letter).collect()).collect()
    }

    /// Reads a board of at most so many rows.
    pub fn parse(text: &str, most: usize) -> Result<Self, BoardError> {
        let is_break = |mark: char| mark == '/' || mark.is_whitespace();
        let written: Vec<&str> = text.split(is_break).filter(|row| !row.is_empty()).collect();
        let (mut board, most) = (Self::default(), most.min(Self::HEIGHT));
        if written.len() > most {
            return Err(BoardError::TooTall { rows: written.len(), most });
        }
        for (index, &row) in written.iter().enumerate() {
            let tiles = parse_row(row)
                .ok_or_else(|| BoardError::BadRow { number: index + 1, text: row.into() })?;
            (0..).zip(tiles).for_each(|(x, tile)| {
                board.set(Cell::new(x, (written.len() - 1 - index) as i8), tile)
            });
        }
        Ok(board)
    }

    /// The cells of so many of the lowest rows, from the floor up.
    pub(crate) fn cells(rows: usize) -> impl Iterator<Item = Cell> {
        (0..rows as i8).flat_map(|y| (0..Self::WIDTH as i8).map(move |x| Cell::new(x, y)))
    }

    /// Whether `cell` is on the board and empty.
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        (cell.x as usize) < Self::WIDTH
            && self.filled.get(cell.y as usize).is_some_and(|row| row >> cell.x & 1 == 0)
    }

    pub(crate) fn has_room(&self, cells: [Cell; 4]) -> bool {
        cells.into_iter().all(|cell| self.is_free(cell))
    }

    /// How many rows `cells`, which are on the board, can fall together.
    pub(crate) fn room_below(&self, cells: [Cell; 4]) -> u8 {
        let room = |cell: Cell| {
            let below = &self.filled[..self.height.min(cell.y as usize)];
            cell.y as u8
                - below.iter().rposition(|row| row >> cell.x & 1 == 1).map_or(0, |y| y as u8 + 1)
        };
        cells.into_iter().map(room).min().unwrap_or(0)
    }

    /// Whether nothing is locked straight above any of `cells`.
    pub fn is_open_above(&self, cells: [Cell; 4]) -> bool {
        let above = |cell: Cell| self.filled[..self.height].iter().skip(cell.y as usize);
        cells.into_iter().all(|cell| above(cell).all(|row| row >> cell.x & 1 == 0))
    }

    pub(crate) fn row_is_empty(&self, y: usize) -> bool {
        self.filled.get(y).is_none_or(|&row| row == 0)
    }

    /// How many rows hold a grey cell.
    pub fn grey_rows(&self) -> u32 {
        self.rows[..self.height].iter().filter(|row| row.contains(&Some(Tile::Grey))).count() as u32
    }

    /// Gives those cells that tile. No row goes.
    pub fn fill(&mut self, cells: [Cell; 4], tile: Tile) {
        cells.into_iter().for_each(|cell| self.set(cell, Some(tile)));
    }

    /// Left for right, so that each L becomes a J and each S a Z.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let mut mirrored = Self::default();
        for (Cell { x, y }, tile) in self.tiles() {
            let tile = tile.kind().map_or(tile, |kind| Tile::Piece(kind.mirrored()));
            mirrored.set(Cell::new(Self::WIDTH as i8 - 1 - x, y), Some(tile));
        }
        mirrored
    }

    /// Removes the full rows, and returns their number. `cleared` hears where each stood, and whether
    /// it held a grey cell.
    pub(crate) fn clear_full_rows(&mut self, mut cleared: impl FnMut(i8, bool)) -> u32 {
        let height = self.height;
        let Some(lowest) = self.filled[..height].iter().position(|&row| row == FULL) else {
            return 0;
        };
        let mut kept = lowest;
        for y in lowest..height {
            if self.filled[y] == FULL {
                cleared(y as i8, self.rows[y].contains(&Some(Tile::Grey)));
            } else {
                (self.rows[kept], self.filled[kept]) = (self.rows[y], self.filled[y]);
                kept += 1;
            }
        }
        self.rows[kept..height].fill(EMPTY_ROW);
        self.filled[kept..height].fill(0);
        self.measure_from(kept);
        (height - kept) as u32
    }

    /// Pushes a grey row in from below. Says whether all the cells are still on the board.
    pub(crate) fn raise(&mut self, hole: usize) -> bool {
        let fits = self.height < Self::HEIGHT;
        self.rows.rotate_right(1);
        self.filled.rotate_right(1);
        self.rows[0] = core::array::from_fn(|x| (x != hole).then_some(Tile::Grey));
        self.filled[0] = FULL ^ 1 << hole;
        self.measure_from(Self::HEIGHT);
        fits
    }

    /// Finds the height, which is known to be at most `bound`.
    fn measure_from(&mut self, bound: usize) {
        self.height = self.filled[..bound].iter().rposition(|&row| row != 0).map_or(0, |y| y + 1);
    }
}

impl Default for Board {
    fn default() -> Self {
        Self { rows: [EMPTY_ROW; Self::HEIGHT], filled: [0; Self::HEIGHT], height: 0 }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lowest_text_rows(self.height).iter().try_for_each(|row| write!(f, "\n{row}"))
    }
}

/// Why a text is not a board. Rows are numbered from 1, as they are written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// There are more rows than the board has.
    #[error("{rows} rows do not fit the board")]
    TooTall {
        /// How many were given.
        rows: usize,
        /// How many there is room for.
        most: usize,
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
        Self::parse(text, Self::HEIGHT)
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
