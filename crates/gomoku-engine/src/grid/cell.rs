//! Points as array indices, and sets of them as bits.

use std::ops::{BitAnd, BitOr, BitXor, Sub};

use fourfive_gomoku::{Point, Size};

use super::shape::FARTHEST;

/// A power of two above the widest board, so that rows and columns are a shift and a mask.
const STRIDE: i32 = 32;

/// A point on the board, as an index that is the same on boards of every size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(u16);

impl Cell {
    /// The length of an array that any cell can index.
    pub(crate) const COUNT: usize = 1024;

    pub(crate) fn of(point: Point) -> Self {
        Self((point.row() * STRIDE + point.column()) as u16)
    }

    pub(crate) fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u16)
    }

    pub(crate) fn point(self) -> Point {
        Point::new(self.column(), self.row()).expect("a cell is on a board")
    }

    /// The remainder changes nothing, but spares every array its bounds check.
    pub(crate) fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    pub(crate) fn column(self) -> i32 {
        i32::from(self.0) % STRIDE
    }

    pub(crate) fn row(self) -> i32 {
        self.index() as i32 / STRIDE
    }

    /// The caller must know that the step stays on the board.
    pub(crate) fn along(self, direction: Direction, steps: i32) -> Self {
        let (columns, rows) = direction.step();
        Self((i32::from(self.0) + steps * (rows * STRIDE + columns)) as u16)
    }

    /// How many columns and rows lie between two cells.
    pub(crate) fn gap(self, other: Self) -> (i32, i32) {
        ((self.column() - other.column()).abs(), (self.row() - other.row()).abs())
    }

    /// Whether one row of five could hold both cells.
    pub(crate) fn lines_up_with(self, other: Self) -> bool {
        let (columns, rows) = self.gap(other);
        columns.max(rows) < 5 && (columns == 0 || rows == 0 || columns == rows)
    }
}

/// One of the four ways in which stones line up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Across,
    Up,
    Rising,
    Falling,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Across, Self::Up, Self::Rising, Self::Falling];

    /// In columns and rows.
    pub(crate) const fn step(self) -> (i32, i32) {
        [(1, 0), (0, 1), (1, 1), (1, -1)][self as usize]
    }
}

/// Two rows to a word.
const WORDS: usize = 11;

/// A set of cells, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet([u64; WORDS]);

impl CellSet {
    pub(crate) fn whole_board(size: Size) -> Self {
        size.points().map(Cell::of).collect()
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        self.0.get(cell.index() / 64).is_some_and(|word| word >> (cell.index() % 64) & 1 == 1)
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub(crate) fn toggle(&mut self, cell: Cell) {
        self.0[cell.index() / 64] ^= 1 << (cell.index() % 64);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// Adds what lies within two steps of `cell`, or three along a line.
    pub(crate) fn insert_around(&mut self, cell: Cell) {
        const HALO: [u64; 7] =
            [0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001];
        self.stamp(cell, HALO);
    }

    /// Adds what lies on a line with `cell`, near enough for a stone there to change its shapes.
    #[inline(always)]
    pub(crate) fn insert_star(&mut self, cell: Cell) {
        const STAR: [u64; 2 * FARTHEST + 1] = {
            let (mut rows, mut gap) = ([(1 << (2 * FARTHEST + 1)) - 1; 2 * FARTHEST + 1], 1);
            while gap <= FARTHEST {
                rows[FARTHEST - gap] = (1 | 1 << gap | 1 << (2 * gap)) << (FARTHEST - gap);
                rows[FARTHEST + gap] = rows[FARTHEST - gap];
                gap += 1;
            }
            rows
        };
        self.stamp(cell, STAR);
    }

    /// Adds a square of bits with `cell` at its middle. Some may be off the board.
    #[inline(always)]
    fn stamp<const SIDE: usize>(&mut self, cell: Cell, square: [u64; SIDE]) {
        for (row, columns) in (cell.row() - SIDE as i32 / 2..).zip(square) {
            if let Some(word) = self.0.get_mut(row as usize / 2) {
                *word |= (columns << cell.column() >> (SIDE / 2)) << (row % 2 * STRIDE);
            }
        }
    }

    /// Quicker than a `for` loop if the set is dense.
    #[inline(always)]
    pub(crate) fn for_each(&self, mut visit: impl FnMut(Cell)) {
        for (place, &word) in self.0.iter().enumerate() {
            let mut left = word;
            while left != 0 {
                visit(Cell((place * 64) as u16 + left.trailing_zeros() as u16));
                left &= left - 1;
            }
        }
    }

    fn combine(self, other: Self, with: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| with(self.0[word], other.0[word])))
    }
}

impl BitAnd for CellSet {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & theirs)
    }
}

impl BitOr for CellSet {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours | theirs)
    }
}

impl BitXor for CellSet {
    type Output = Self;
    fn bitxor(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours ^ theirs)
    }
}

impl Sub for CellSet {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;
    fn into_iter(self) -> Cells {
        let filled = (0..WORDS).fold(0, |all, word| all | u32::from(self.0[word] != 0) << word);
        Cells { set: self, filled }
    }
}

/// The members of a [`CellSet`], from the bottom row up.
pub(crate) struct Cells {
    set: CellSet,
    /// A bit for each word that has members left. Most sets are sparse.
    filled: u32,
}

impl Iterator for Cells {
    type Item = Cell;
    fn next(&mut self) -> Option<Cell> {
        let place = self.filled.trailing_zeros() as usize;
        let word = self.set.0.get_mut(place)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        self.filled ^= u32::from(*word == 0) << place;
        Some(Cell::from_index(place * 64 + bit))
    }
}
