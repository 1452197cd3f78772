//! A position as the network sees it: some fifty small facts, each a number in its own table.
//!
//! The trained weights are indexed by these numbers, so any change here needs a new training.

use fourfive_blocks::{Board, Chains, Kind};

use super::Pressure;
use super::slots::{SLOT_SHAPES, slot_beside};
use super::table::{Feature, Table};
use crate::field::{FULL_ROW, Field};

/// How many of the coming pieces the network is told of.
pub(crate) const KNOWN_AHEAD: usize = 5;

const COLUMNS: usize = Board::WIDTH;
const KINDS: usize = Kind::ALL.len();
/// A stack that is any taller is as good as lost, and its top is not looked at.
pub(super) const TALLEST: usize = 24;
/// Deeper changes of the hole's column are only counted.
const SEAMS_DESCRIBED: usize = 4;

/// A place in the queue, and its piece.
const COMING: Table<2> = Table::new([KNOWN_AHEAD, KINDS]);
const PRESSURE: Table<1> = COMING.then([Pressure::GRADES]);
const SPARE: Table<1> = PRESSURE.then([KINDS]);
/// Back-to-back, and the length of the combo.
const CHAINS: Table<2> = SPARE.then([2, 12]);
/// The stack's height, and its cells if it is low enough to think of a perfect clear.
const FILL: Table<2> = CHAINS.then([TALLEST + 1, 46]);
/// A column, and its height.
const HEIGHT: Table<2> = FILL.then([COLUMNS, TALLEST + 1]);
/// Three columns, by the two steps between them; and four, more coarsely.
const STEPS: Table<3> = HEIGHT.then([COLUMNS - 2, 13, 13]);
const CONTOUR: Table<4> = STEPS.then([COLUMNS - 3, 7, 7, 7]);
/// Whether a row has a covered cell, and its cells.
const ROW: Table<2> = CONTOUR.then([2, 1 << COLUMNS]);
/// The lowest column, and how many rows at its foot lack nothing else.
const WELL: Table<2> = ROW.then([COLUMNS, 9]);
/// A column's highest gap: its depth, the cells over it, and how high each neighbour stands by it.
const GAP: Table<4> = WELL.then([4, 6, 5, 5]);
/// A T-slot beside such a gap.
const SLOT: Table<1> = GAP.then([SLOT_SHAPES]);
/// A run of rows with the same holes: which it is from the top, the column of its hole, the cells
/// over that which lie above all holes, and its length.
const SEAM: Table<4> = SLOT.then([SEAMS_DESCRIBED, COLUMNS, 7, 4]);
/// The number of such runs, and the empty cells to be filled before the first can be reached.
const DIG: Table<2> = SEAM.then([12, 32]);
/// Under `league`: the length of the chain, and the rows that lie over the garbage.
const CHAIN: Table<1> = DIG.then([32]);
const OVER_GARBAGE: Table<1> = CHAIN.then([16]);
/// Under `retro`: the frames for a row.
const SPEED: Table<1> = OVER_GARBAGE.then([6]);
/// Whether a combo is holding garbage off, and its rows.
const WAITING: Table<2> = SPEED.then([2, 32]);

/// How many features there are.
pub const FEATURES: usize = WAITING.end();

/// Those of one position.
pub(crate) struct Features {
    /// Longer than any position needs, so that no byte can index past it.
    found: [Feature; 256],
    len: u8,
}

impl Default for Features {
    fn default() -> Self {
        Self { found: [0; _], len: 0 }
    }
}

impl Features {
    pub(crate) fn coming(place: usize, kind: Kind) -> Feature {
        COMING.at([place, kind as usize])
    }

    pub(crate) fn pressure(pressure: Pressure) -> Feature {
        PRESSURE.at([pressure.grade()])
    }

    pub(crate) fn speed(frames_per_row: u8) -> Feature {
        SPEED.at([[1, 2, 3, 5, 8].iter().filter(|&&most| frames_per_row > most).count()])
    }

    #[inline(always)]
    pub(crate) fn as_slice(&self) -> &[Feature] {
        &self.found[..self.len.into()]
    }

    /// Replaces the features by those of a position, leaving out the queue and the pressure.
    #[inline(always)]
    pub(crate) fn describe(&mut self, field: &Field, spare: Kind, chains: Chains) {
        let rows = &field.stack()[..field.height().min(TALLEST)];
        let columns = columns(field);
        let heights = heights(&columns);
        let cells = if rows.len() <= 6 { field.cell_count() as usize } else { 0 };
        self.len = 0;
        self.push(SPARE.at([spare as usize]));
        self.push(CHAINS.at([chains.last_was_difficult.into(), chains.clears_in_a_row as usize]));
        if chains.chain > 0 {
            self.push(CHAIN.at([chains.chain.into()]));
        }
        self.push(FILL.at([rows.len(), cells]));
        self.surface(field, &heights);
        self.gaps(field, &columns, &heights);
        self.rows(rows, &columns);
    }

    /// Makes them those of the same position with another spare piece.
    #[inline(always)]
    pub(crate) fn set_spare(&mut self, spare: Kind) {
        self.found[0] = SPARE.at([spare as usize]);
    }

    /// Adds that there is garbage under so many other rows.
    #[inline(always)]
    pub(crate) fn add_garbage_under(&mut self, rows: usize) {
        self.push(OVER_GARBAGE.at([rows]));
    }

    /// Adds that so many rows wait to rise.
    #[inline(always)]
    pub(crate) fn add_waiting(&mut self, rows: usize, is_in_combo: bool) {
        self.push(WAITING.at([is_in_combo.into(), rows]));
    }

    #[inline(always)]
    fn push(&mut self, feature: Feature) {
        self.found[usize::from(self.len)] = feature;
        self.len = self.len.wrapping_add(1);
    }

    #[inline(always)]
    fn surface(&mut self, field: &Field, heights: &[usize; COLUMNS]) {
        // From 0 for a drop of `most` rows or more.
        let step = |x: usize, most: usize| (heights[x + 1] + most).saturating_sub(heights[x]);
        for (x, &height) in heights.iter().enumerate() {
            self.push(HEIGHT.at([x, height]));
        }
        for x in 0..COLUMNS - 2 {
            self.push(STEPS.at([x, step(x, 6), step(x + 1, 6)]));
        }
        for x in 0..COLUMNS - 3 {
            self.push(CONTOUR.at([x, step(x, 3), step(x + 1, 3), step(x + 2, 3)]));
        }
        let lowest = (0..COLUMNS).fold(usize::MAX, |lowest, x| lowest.min(heights[x] << 4 | x));
        let (foot, x) = (lowest >> 4, lowest & 15);
        let mut ready = 0;
        for &row in &field.rows()[foot..foot + 8] {
            ready += usize::from(row == FULL_ROW ^ 1 << x);
        }
        self.push(WELL.at([x, ready]));
    }

    #[inline(always)]
    fn gaps(&mut self, field: &Field, columns: &Columns, heights: &[usize; COLUMNS]) {
        let mut with_gap = (0..COLUMNS)
            .fold(0u16, |set, x| set | u16::from(columns[x] & (columns[x] + 1) != 0) << x);
        while with_gap != 0 {
            let x = with_gap.trailing_zeros() as usize;
            with_gap &= with_gap - 1;
            let from_top = columns[x] << (u32::BITS as usize - heights[x]);
            let cover = from_top.leading_ones() as usize;
            let y = heights[x] - cover - 1;
            let depth = ((from_top << cover).leading_zeros() as usize).min(y + 1);
            let beside =
                |x: usize| heights.get(x).map_or(4, |&height| (height + 2).saturating_sub(y));
            self.push(GAP.at([depth - 1, cover - 1, beside(x.wrapping_sub(1)), beside(x + 1)]));
            for neighbour in [x.wrapping_sub(1), x + 1] {
                if let Some(shape) = slot_beside(field, x, y, neighbour) {
                    self.push(SLOT.at([shape]));
                }
            }
        }
    }

    #[inline(always)]
    fn rows(&mut self, rows: &[u16], columns: &Columns) {
        // 1. Each row, noting where the holes change.
        let (mut shade, mut holes_above, mut with_holes, mut seams) = (0, 0, 0u32, 0u32);
        let mut holes_of = [0; TALLEST];
        for (y, &row) in rows.iter().enumerate().rev() {
            let holes = shade & !row;
            self.push(ROW.at([(holes != 0).into(), row.into()]));
            with_holes |= u32::from(holes != 0) << y;
            seams |= u32::from(holes & !holes_above != 0) << y;
            (holes_of[y], holes_above, shade) = (holes & !holes_above, holes, shade | row);
        }
        let Some(top) = seams.checked_ilog2() else { return self.push(DIG.at([0, 0])) };

        // 2. The work that lies over the first hole.
        let first = holes_of[top as usize];
        let mut work = 0;
        for row in &rows[top as usize + 1..] {
            work += usize::from(row & first != 0) * (COLUMNS - row.count_ones() as usize);
        }
        self.push(DIG.at([seams.count_ones() as usize, work]));

        // 3. The first few runs.
        for rank in 0..SEAMS_DESCRIBED {
            let Some(y) = seams.checked_ilog2() else { break };
            seams ^= 1 << y;
            let x = holes_of[y as usize].trailing_zeros() as usize;
            let length = ((with_holes & !seams) << (u32::BITS - 1 - y)).leading_ones();
            let cover = (columns[x] >> (top + 1)).count_ones();
            self.push(SEAM.at([rank, x, cover as usize, length as usize - 1]));
        }
    }
}

/// Row `y` in bit `y`. Sixteen of them, because that is two whole vectors.
pub(super) type Columns = [u32; 16];

#[cfg(target_feature = "simd128")]
pub(super) use super::simd128::columns;

#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
pub(super) fn columns(field: &Field) -> Columns {
    let mut columns = [0; _];
    for &row in field.stack()[..field.height().min(TALLEST)].iter().rev() {
        for (x, column) in columns.iter_mut().enumerate() {
            *column = *column << 1 | u32::from(u32::from(row) & 1 << x != 0);
        }
    }
    columns
}

#[inline(always)]
pub(super) fn heights(columns: &Columns) -> [usize; COLUMNS] {
    let mut heights = [0; COLUMNS];
    for x in 0..COLUMNS {
        heights[x] = (u32::BITS - columns[x].leading_zeros()) as usize;
    }
    heights
}
