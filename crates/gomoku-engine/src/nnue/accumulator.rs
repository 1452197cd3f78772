//! The NNUE accumulator, and the convolution over it: the two layers that work point by point.
//!
//! In the first, a point sums the embeddings of its shapes and their combinations into an activation along
//! each of its four lines. That is kept from one position to the next, and updated only on the
//! lines of stones that differ. The second is a depthwise convolution along those lines, by which a
//! point learns what a stone there would join.

use fourfive_gomoku::Size;

use super::combination::combination;
use super::layers::{Layers, RANGE};
use super::vector::{Arithmetic, Vector};
use crate::grid::{Cell, CellSet, Shapes};

/// Points are laid out by rows, with a margin of zeros so that none need ask where the board ends.
const ROW: usize = Size::MAX.lines() as usize + RANGE;
const MARGIN: usize = RANGE * (ROW + 1);
/// The length of an array that every [`slot`] and its neighbours can index.
pub const SLOTS: usize = ROW * ROW + 2 * MARGIN;
/// How many slots lie between neighbours, in each direction.
pub const STRIDES: [usize; 4] = [1, ROW, ROW + 1, ROW - 1];

pub(crate) fn slot(cell: Cell) -> usize {
    MARGIN + cell.row() as usize * ROW + cell.column() as usize
}

/// Which [`Layers::lines`] apply to a point, by direction, given the mover's shapes and the opponent's.
#[inline(always)]
pub(crate) fn line_kinds([own, theirs]: [Shapes; 2]) -> [u8; 4] {
    (own.spread() << 4 | theirs.spread()).to_le_bytes()
}

/// Those of a point that has no activations of its own. Both sides cannot have fouls.
const NO_KINDS: [u8; 4] = [u8::MAX; 4];

/// The first layer, for the positions in which one side is to move.
pub(super) struct Accumulator {
    /// The vacant points that have activations.
    pub(super) points: CellSet,
    /// The mover's, then the opponent's.
    stones: [CellSet; 2],
    kinds: [[u8; 4]; SLOTS],
    /// What each point knows before the convolution.
    features: [Vector; SLOTS],
    /// By direction.
    activations: [[Vector; 4]; SLOTS],
}

impl Accumulator {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self {
            points: CellSet::default(),
            stones: [CellSet::default(); 2],
            kinds: [NO_KINDS; SLOTS],
            features: [Vector::ZERO; SLOTS],
            activations: [[Vector::ZERO; 4]; SLOTS],
        })
    }

    /// Gives new stones their activations, and clears those of points that have dropped out.
    /// Returns the `points` that may have to [`embed`](Self::embed) anew: those that are new, or whose
    /// lines have changed.
    #[inline(always)]
    pub(super) fn update(
        &mut self,
        layers: &Layers<Vector>,
        points: CellSet,
        [&own, &theirs]: [&CellSet; 2],
    ) -> CellSet {
        let mut stale = points - self.points;
        for cell in self.points - points {
            (self.activations[slot(cell)], self.kinds[slot(cell)]) = ([Vector::ZERO; 4], NO_KINDS);
        }
        for cell in (self.stones[0] ^ own) | (self.stones[1] ^ theirs) {
            let activation = match (own.contains(cell), theirs.contains(cell)) {
                (true, _) => layers.stones[0],
                (_, true) => layers.stones[1],
                _ => Vector::ZERO,
            };
            self.activations[slot(cell)] = [activation; 4];
            stale.insert_star(cell);
        }
        (self.points, self.stones) = (points, [own, theirs]);
        stale & points
    }

    /// Says whether they are others than before.
    #[inline(always)]
    pub(super) fn set_kinds(&mut self, slot: usize, kinds: [u8; 4]) -> bool {
        std::mem::replace(&mut self.kinds[slot], kinds) != kinds
    }

    /// The first layer, for one vacant point.
    #[inline(always)]
    pub(super) fn embed<A: Arithmetic>(
        &mut self,
        with: A,
        layers: &Layers<Vector>,
        slot: usize,
        shapes: [Shapes; 2],
    ) {
        let kinds = self.kinds[slot];
        let [own, theirs] =
            [0, 1].map(|side| &layers.combinations[side][usize::from(combination(shapes[side]))]);
        let mut features = with.plus(with.load(&own.feature), &theirs.feature);
        let mut activation = with.plus(with.load(&own.activation), &theirs.activation);
        for kind in kinds {
            features = with.plus(features, &layers.lines[usize::from(kind)].feature);
            activation = with.plus(activation, &layers.lines[usize::from(kind)].activation);
        }
        for (activated, kind) in self.activations[slot].iter_mut().zip(kinds) {
            let along = with.plus(activation, &layers.lines[usize::from(kind)].activation_along);
            *activated = with.store(with.relu(along));
        }
        self.features[slot] = with.store(features);
    }

    /// The second layer: a vacant point's features.
    #[inline(always)]
    pub(super) fn convolve<A: Arithmetic>(
        &self,
        with: A,
        layers: &Layers<Vector>,
        slot: usize,
    ) -> A::Register {
        // One check of bounds serves all the neighbours.
        let around = &self.activations[slot - MARGIN..][..=2 * MARGIN];
        let mut features = with.load(&self.features[slot]);
        for (way, kind) in self.kinds[slot].into_iter().enumerate() {
            for (steps, kernel) in (1..).zip(&layers.lines[usize::from(kind)].kernel) {
                let behind = with.load(&around[MARGIN - steps * STRIDES[way]][way]);
                let both = with.plus(behind, &around[MARGIN + steps * STRIDES[way]][way]);
                features = with.add(features, with.scale(both, with.load(kernel)));
            }
        }
        with.relu(features)
    }
}
