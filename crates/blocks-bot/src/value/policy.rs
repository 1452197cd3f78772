//! The policy: a guess at how good a move is, from what lies around the piece. It is a sum of weights,
//! and takes a twentieth of the network's time, which is then spent only on the likely moves.
//!
//! `lab blocks distil` fits it to a network. Any change here needs that done again.

use fourfive_blocks::{Board, Chains, Kind};

use super::Pressure;
use super::features::{columns, heights};
use super::table::{Feature, Table};
use crate::Move;
use crate::field::{FULL_ROW, Field};
use crate::moves::{corner_of, forms};

/// This much more policy makes a move e times as likely to be the best.
pub const POLICY_PER_LOGIT: f32 = 20.0;

const COLUMNS: usize = Board::WIDTH;
const KINDS: usize = Kind::ALL.len();
/// The orientations that differ, of all pieces: the number of each kind's first, and how many there are.
const FIRST_SHAPE: [usize; KINDS + 1] = {
    let (mut first, mut kind) = ([0; _], 0);
    while kind < KINDS {
        first[kind + 1] = first[kind] + forms(Kind::ALL[kind]);
        kind += 1;
    }
    first
};
const SHAPES: usize = FIRST_SHAPE[KINDS];
/// The ground is looked at from two columns left of the piece, in so many runs of three columns.
const RUNS: usize = 5;

/// A shape, a run, and how high each of its columns stands by the piece's foot, in three bits.
const GROUND: Table<3> = Table::new([SHAPES, RUNS, 1 << 9]);
/// A row of the four from that foot up: before the move, or after it.
const ROW: Table<2> = GROUND.then([2, 1 << COLUMNS]);
/// A shape, and its leftmost column.
const PLACE: Table<2> = ROW.then([SHAPES, COLUMNS]);
/// A shape, how far it lies from the lowest column, and how deep that is.
const BY_WELL: Table<3> = PLACE.then([SHAPES, 11, 4]);
/// How far the foot is over the lowest column and under the highest, and how high that is.
const LEVEL: Table<3> = BY_WELL.then([12, 12, 5]);
/// The cells that it adds over the highest hole, those that are there, and the pressure.
const COVER: Table<3> = LEVEL.then([5, 8, Pressure::GRADES]);
/// The lines, the spin, the combo, back-to-back, and the stack's height.
const CLEAR: Table<5> = COVER.then([5, 3, 5, 2, 5]);
/// The lines, the rows of garbage that wait, and the pressure.
const RELIEF: Table<3> = CLEAR.then([5, 4, Pressure::GRADES]);
/// The piece that is placed, the one that is kept, and whether any line is cleared.
const KEPT: Table<3> = RELIEF.then([KINDS, KINDS, 2]);

/// How many weights a policy has.
pub const MOVE_FEATURES: usize = KEPT.end();

/// Those of one move.
pub type MoveFeatures = [Feature; RUNS + 15];

/// The moves of one position as the policy sees them, each with what the network makes of it.
#[cfg(feature = "lab")]
pub type Lesson = Vec<(MoveFeatures, f32)>;

/// A weight for each feature, and noughts up to any number that a feature could have.
pub(crate) struct Policy(Box<[i8; 1 << Feature::BITS]>);

impl Policy {
    /// None unless there is a byte for each feature.
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights = bytes.iter().map(|byte| byte.cast_signed()).chain(std::iter::repeat(0));
        let weights: Box<[i8]> = weights.take(1 << Feature::BITS).collect();
        weights.try_into().ok().filter(|_| bytes.len() == MOVE_FEATURES).map(Self)
    }

    #[inline(always)]
    pub(crate) fn of(&self, features: MoveFeatures) -> i32 {
        let mut sum = 0;
        for feature in features {
            sum += i32::from(self.0[usize::from(feature)]);
        }
        sum
    }
}

/// What all the moves from one position share.
pub(crate) struct Surroundings<'a> {
    field: &'a Field,
    chains: Chains,
    waiting: u8,
    pressure: usize,
    /// Two walls, the columns, and more walls.
    heights: [u8; 32],
    /// The lowest column, its height, and how far that is below its lower neighbour's.
    well: [usize; 3],
    /// The column of the highest hole, and the cells over it.
    hole: Option<(usize, usize)>,
}

impl<'a> Surroundings<'a> {
    #[inline(always)]
    pub(crate) fn of(field: &'a Field, chains: Chains, waiting: u8, pressure: Pressure) -> Self {
        let columns = columns(field);
        let (mut walled, mut lowest) = ([2 * Board::HEIGHT as u8; _], usize::MAX);
        for (x, height) in heights(&columns).into_iter().enumerate() {
            (walled[x + 2], lowest) = (height as u8, lowest.min(height << 4 | x));
        }
        let (foot, x) = (lowest >> 4, lowest & 15);
        let well = [x, foot, usize::from(walled[x + 1].min(walled[x + 3])) - foot];
        let hole = highest_hole(field)
            .map(|(x, y)| (x, columns[x].unbounded_shr(y as u32).count_ones() as usize));
        Self { field, chains, waiting, pressure: pressure.grade(), heights: walled, well, hole }
    }

    /// `kept` is the piece that is spare after the move.
    #[inline(always)]
    pub(crate) fn describe(&self, mv: Move, kept: Kind) -> MoveFeatures {
        let (field, chains, kind) = (self.field, self.chains, mv.kind() as usize);
        let shape = (FIRST_SHAPE[kind] + mv.placement.piece.orientation as usize).min(SHAPES - 1);
        let (mask, corner) = corner_of(mv.placement);
        let (left, foot) = (corner.x as usize & 15, corner.y as usize);
        let [well, lowest, depth] = self.well;

        let (mut features, ground, mut lines) = ([0; _], self.ground(left, foot), 0);
        for (run, feature) in features[..RUNS].iter_mut().enumerate() {
            *feature = GROUND.at([shape, run, ground >> (3 * run) & 511]);
        }
        let (before, cells) = (&field.rows()[foot..foot + 4], mask.rows());
        for y in 0..4 {
            let after = (before[y] | cells[y]) & FULL_ROW;
            features[RUNS + y] = ROW.at([0, (before[y] & FULL_ROW).into()]);
            features[RUNS + 4 + y] = ROW.at([1, after.into()]);
            lines += usize::from(after == FULL_ROW);
        }
        let (added, cover) = self.hole.map_or((0, 0), |(x, cover)| (mask.cells_in(x), cover));
        let (combo, tall) = (chains.clears_in_a_row as usize, field.height() / 4);
        features[RUNS + 8..].copy_from_slice(&[
            PLACE.at([shape, left]),
            BY_WELL.at([shape, (left + 6).saturating_sub(well), depth.div_ceil(2)]),
            LEVEL.at([
                (foot + 1).saturating_sub(lowest),
                field.height().saturating_sub(foot),
                tall,
            ]),
            COVER.at([added, cover, self.pressure]),
            CLEAR.at([lines, mv.spin as usize, combo, chains.last_was_difficult.into(), tall]),
            RELIEF.at([lines, usize::from(self.waiting).div_ceil(3), self.pressure]),
            KEPT.at([kind, kept as usize, lines]),
        ]);
        features
    }

    /// Eight columns in three bits each: from 0 for three rows below `foot`, to 7 for four above.
    #[inline(always)]
    fn ground(&self, left: usize, foot: usize) -> usize {
        // Sixteen are worked out, since only a whole vector becomes WebAssembly's SIMD.
        let mut columns = [0; 16];
        for (column, height) in columns.iter_mut().zip(&self.heights[left..left + 16]) {
            *column = (height + 3).saturating_sub(foot as u8).min(7);
        }
        let bits = u128::from_le_bytes(columns) as u64;
        let bits = (bits | bits >> 5) & 0x003F_003F_003F_003F;
        let bits = (bits | bits >> 10) & 0x0000_0FFF_0000_0FFF;
        (bits | bits >> 20) as usize & 0xFF_FFFF
    }
}

#[inline(always)]
fn highest_hole(field: &Field) -> Option<(usize, usize)> {
    let mut shade = 0;
    for (y, &row) in field.stack().iter().enumerate().rev() {
        if shade & !row != 0 {
            return Some(((shade & !row).trailing_zeros() as usize, y));
        }
        shade |= row;
    }
    None
}
