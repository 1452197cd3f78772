//! The stones, stored four times over: by row, by column and by both diagonals.
//!
//! Each line is one word with two bits to a point, so a point's surroundings are a shift away.

use fourfive_gomoku::{Rule, Side, Size};

use super::cell::{Cell, Direction};
use super::shape::{EDGE, FARTHEST, Shape, ShapeTable, stone_bits};
use super::threat::Shapes;

#[derive(Clone)]
pub(super) struct Lines {
    table: &'static ShapeTable,
    words: [[u64; 64]; 4],
}

impl Lines {
    pub(super) fn new(rule: Rule, size: Size) -> Self {
        let mut lines = Self { table: ShapeTable::of(rule), words: [[u64::MAX; 64]; 4] };
        size.points().for_each(|point| lines.flip(Cell::of(point), EDGE));
        lines
    }

    /// Puts a stone of `side` on `cell`, or takes it off.
    pub(super) fn toggle(&mut self, cell: Cell, side: Side) {
        self.flip(cell, stone_bits(side));
    }

    fn flip(&mut self, cell: Cell, bits: u64) {
        for direction in Direction::ALL {
            let (line, place) = locate(cell, direction);
            self.words[direction as usize][line] ^= bits << shift(place);
        }
    }

    pub(super) fn through(&self, cell: Cell, direction: Direction) -> Line {
        let (line, place) = locate(cell, direction);
        Line { table: self.table, word: self.words[direction as usize][line], place }
    }

    /// What a stone of `side` on `cell` would make in each direction.
    pub(super) fn shapes(&self, cell: Cell, side: Side) -> Shapes {
        Shapes::new(Direction::ALL.map(|direction| self.through(cell, direction).shape(0, side)))
    }
}

/// Which line holds `cell`, and how far along.
fn locate(cell: Cell, direction: Direction) -> (usize, i32) {
    let (column, row) = (cell.column(), cell.row());
    let (line, place) = match direction {
        Direction::Across => (row, column),
        Direction::Up => (column, row),
        Direction::Rising => (column - row + 32, column),
        Direction::Falling => (column + row, column),
    };
    (line as usize % 64, place)
}

/// A line begins with enough edge for its first point to look back on.
fn shift(place: i32) -> i32 {
    2 * (place + FARTHEST as i32)
}

/// One line, seen from one of its points. Other points are given as steps from there.
#[derive(Clone, Copy)]
pub(super) struct Line {
    table: &'static ShapeTable,
    word: u64,
    place: i32,
}

impl Line {
    /// Black's shape and White's at a point, as bits.
    pub(super) fn shape_bits(self, steps: i32) -> [u16; 2] {
        self.table.look_up(self.word >> (2 * (self.place + steps)))
    }

    pub(super) fn shape(self, steps: i32, side: Side) -> Shape {
        Shape::from_bits(self.shape_bits(steps)[side as usize])
    }

    /// The line as it would be with one more stone.
    pub(super) fn with(self, steps: i32, side: Side) -> Self {
        Self { word: self.word | stone_bits(side) << shift(self.place + steps), ..self }
    }

    /// The other vacant points that are near enough to bear on this one.
    pub(super) fn vacancies(self) -> impl Iterator<Item = i32> {
        let points = self.word >> (2 * self.place);
        let in_reach = if self.table.reach == FARTHEST as i32 { 0x15_5155 } else { 0x05_5154 };
        let mut vacant = !(points | points >> 1) & in_reach;
        std::iter::from_fn(move || {
            let steps = (vacant != 0).then(|| vacant.trailing_zeros() as i32 / 2)?;
            vacant &= vacant - 1;
            Some(steps - FARTHEST as i32)
        })
    }
}
