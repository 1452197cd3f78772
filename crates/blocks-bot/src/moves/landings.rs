//! The generator's answer: where one piece can lock.

use fourfive_blocks::{Cell, Kind, Orientation, Piece, Placement, Spin};

use super::plane::{Plane, ROWS_PER_WORD, word};
use crate::field::{Mask, ROWS, Rows};

const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];

/// From a piece's centre to the cell that stands for it here. For I that is in its lowest row, and
/// the same for both twins: they then need no shift, and a plane needs fewer rows over the stack.
pub(super) const fn anchor(piece: Piece) -> Cell {
    match (piece.kind, piece.orientation) {
        (Kind::I, Orientation::East) => Cell::new(0, -2),
        (Kind::I, Orientation::South) => Cell::new(-1, 0),
        (Kind::I, Orientation::West) => Cell::new(0, -1),
        _ => Cell::new(0, 0),
    }
}

/// The cells of each piece about its anchor, by kind and orientation.
pub(super) const SHAPES: [[[Cell; 4]; 4]; 7] = {
    let (mut shapes, mut index) = ([[[Cell::new(0, 0); 4]; 4]; 7], 0);
    while index < 7 * 4 * 4 {
        let (kind, facing, cell) = (index / 16, index / 4 % 4, index % 4);
        let piece = Piece { kind: Kind::ALL[kind], orientation: Orientation::ALL[facing] };
        let (Cell { x, y }, anchor) = (piece.about_centre()[cell], anchor(piece));
        shapes[kind][facing][cell] = Cell::new(x - anchor.x, y - anchor.y);
        index += 1;
    }
    shapes
};

/// The same as masks in the board's corner, and from the anchor to that corner.
const CORNERED: [[(Mask, Cell); 4]; 7] = {
    let (mut all, mut index) = ([[Mask::cornered(SHAPES[0][0]); 4]; 7], 0);
    while index < 7 * 4 {
        all[index / 4][index % 4] = Mask::cornered(SHAPES[index / 4][index % 4]);
        index += 1;
    }
    all
};

/// The mask of a placement from the generator, and the lower left corner of the box around it.
#[inline(always)]
pub(crate) fn corner_of(Placement { piece, cells }: Placement) -> (Mask, Cell) {
    let (kind, facing) = (piece.kind as usize, piece.orientation as usize);
    let ((mask, to_corner), first) = (CORNERED[kind][facing], SHAPES[kind][facing][0]);
    let corner = cells[0] + Cell::new(-first.x, -first.y) + to_corner;
    (mask.moved(corner), corner)
}

/// It is large, so it is filled again and again where it lies.
#[derive(Clone)]
pub(crate) struct Landings {
    kind: Kind,
    /// Anchors: four orientations for each of [`SPINS`].
    sets: [Rows; 4 * SPINS.len()],
    /// The row at which each set begins.
    floor: usize,
    /// How many of the sets are in use, and how many words of each.
    used_sets: usize,
    used_words: usize,
    len: u32,
}

impl Default for Landings {
    fn default() -> Self {
        Self { kind: Kind::I, sets: [[0; ROWS]; _], floor: 0, used_sets: 0, used_words: 0, len: 0 }
    }
}

impl Landings {
    pub(crate) fn len(&self) -> u32 {
        self.len
    }

    #[inline(always)]
    pub(crate) fn for_each(&self, mut visit: impl FnMut(Placement, Spin)) {
        for index in 0..self.used_sets {
            let piece = Piece { kind: self.kind, orientation: Orientation::ALL[index % 4] };
            let shape = SHAPES[self.kind as usize][index % 4];
            self.for_each_anchor(
                index,
                #[inline(always)]
                |anchor| {
                    let cells = shape.map(|cell| cell + anchor);
                    visit(Placement { piece, cells }, SPINS[index / 4]);
                },
            );
        }
    }

    /// The same places, for a caller that wants only their cells.
    #[inline(always)]
    pub(crate) fn for_each_mask(&self, mut visit: impl FnMut(Mask)) {
        for index in 0..self.used_sets {
            let (mask, to_corner) = CORNERED[self.kind as usize][index % 4];
            self.for_each_anchor(index, |anchor| visit(mask.moved(anchor + to_corner)));
        }
    }

    #[inline(always)]
    fn for_each_anchor(&self, set: usize, mut visit: impl FnMut(Cell)) {
        for place in 0..self.used_words {
            let mut anchors = word(&self.sets[set], place);
            while anchors != 0 {
                let bit = (16 * self.floor + 64 * place) as u32 + anchors.trailing_zeros();
                visit(Cell::new((bit % u16::BITS) as i8, (bit / u16::BITS) as i8));
                anchors &= anchors - 1;
            }
        }
    }

    #[inline(always)]
    pub(super) fn begin<P: Plane>(&mut self, kind: Kind, floor: usize) {
        (self.kind, self.floor) = (kind, floor);
        (self.used_sets, self.used_words, self.len) = (0, P::ROWS / ROWS_PER_WORD, 0);
    }

    /// Adds the next set, in the order in which they are kept.
    #[inline(always)]
    pub(super) fn push<P: Plane>(&mut self, anchors: P) {
        anchors.store(&mut self.sets[self.used_sets]);
        self.len += anchors.len();
        self.used_sets += 1;
    }

    /// Adds north and east, each with the twin that covers the same cells.
    #[inline(always)]
    pub(super) fn push_twins<P: Plane>(&mut self, all: [P; 4], [to_south, to_west]: [Cell; 2]) {
        self.push(all[0] | all[2].shifted(-to_south.x, -to_south.y));
        self.push(all[1] | all[3].shifted(-to_west.x, -to_west.y));
    }
}
