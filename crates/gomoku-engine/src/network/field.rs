//! The network's first two layers, which work point by point.
//!
//! In the first, a point turns its own shapes into a *signal* along each of its four lines. That is
//! kept from one position to the next, and redone only on the lines of stones that differ. In the second, it
//! hears the signals of its neighbours on those lines, and so learns what a stone there would join.

use fourfive_gomoku::Size;

use super::layers::{Layers, RANGE};
use super::vector::{Arithmetic, Vector};
use crate::grid::{Cell, CellSet, Prospect, Shapes};

/// Points are laid out by rows, with a silent margin so that none need ask where the board ends.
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

/// The first layer, for the positions in which one side is to move.
pub(super) struct Field {
    /// The vacant points that send signals.
    pub(super) points: CellSet,
    /// The mover's, then the opponent's.
    stones: [CellSet; 2],
    kinds: [[u8; 4]; SLOTS],
    /// What each point knows before it hears anything.
    features: [Vector; SLOTS],
    /// By direction.
    signals: [[Vector; 4]; SLOTS],
}

impl Field {
    pub(super) fn new() -> Box<Self> {
        Box::new(Self {
            points: CellSet::default(),
            stones: [CellSet::default(); 2],
            kinds: [[0; 4]; SLOTS],
            features: [Vector::ZERO; SLOTS],
            signals: [[Vector::ZERO; 4]; SLOTS],
        })
    }

    /// Gives new stones their signals, and silences what no longer sends. Returns the `points` that
    /// must [`send`](Self::send) anew: those that did not before, or whose lines have changed.
    #[inline(always)]
    pub(super) fn move_to(
        &mut self,
        layers: &Layers<Vector>,
        points: CellSet,
        [&own, &theirs]: [&CellSet; 2],
    ) -> CellSet {
        let mut stale = points - self.points;
        for cell in self.points - points {
            self.signals[slot(cell)] = [Vector::ZERO; 4];
        }
        for cell in (self.stones[0] ^ own) | (self.stones[1] ^ theirs) {
            let signal = match (own.contains(cell), theirs.contains(cell)) {
                (true, _) => layers.stones[0],
                (_, true) => layers.stones[1],
                _ => Vector::ZERO,
            };
            self.signals[slot(cell)] = [signal; 4];
            stale.insert_star(cell);
        }
        (self.points, self.stones) = (points, [own, theirs]);
        stale & points
    }

    /// The first layer, for one vacant point.
    #[inline(always)]
    pub(super) fn send<A: Arithmetic>(
        &mut self,
        with: A,
        layers: &Layers<Vector>,
        slot: usize,
        Prospect { shapes, threats }: Prospect,
        is_black: bool,
    ) {
        let kinds = line_kinds(if is_black { shapes } else { [shapes[1], shapes[0]] });
        let [own, theirs] = if is_black { threats } else { [threats[1], threats[0]] };
        let (own, theirs) = (&layers.threats[0][own as usize], &layers.threats[1][theirs as usize]);
        let mut features = with.plus(with.load(&own.feature), &theirs.feature);
        let mut signal = with.plus(with.load(&own.signal), &theirs.signal);
        for kind in kinds {
            features = with.plus(features, &layers.lines[usize::from(kind)].feature);
            signal = with.plus(signal, &layers.lines[usize::from(kind)].signal);
        }
        for (sent, kind) in self.signals[slot].iter_mut().zip(kinds) {
            let along = with.plus(signal, &layers.lines[usize::from(kind)].signal_along);
            *sent = with.store(with.rectify(along));
        }
        self.features[slot] = with.store(features);
        self.kinds[slot] = kinds;
    }

    /// The second layer: a vacant point's features.
    #[inline(always)]
    pub(super) fn hear<A: Arithmetic>(
        &self,
        with: A,
        layers: &Layers<Vector>,
        slot: usize,
    ) -> A::Held {
        // One check of bounds serves all the neighbours.
        let around = &self.signals[slot - MARGIN..][..=2 * MARGIN];
        let mut features = with.load(&self.features[slot]);
        for (way, kind) in self.kinds[slot].into_iter().enumerate() {
            for (steps, gains) in (1..).zip(&layers.lines[usize::from(kind)].gains) {
                let behind = with.load(&around[MARGIN - steps * STRIDES[way]][way]);
                let both = with.plus(behind, &around[MARGIN + steps * STRIDES[way]][way]);
                features = with.add(features, with.scale(both, with.load(gains)));
            }
        }
        with.rectify(features)
    }
}
