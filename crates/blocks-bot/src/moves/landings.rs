//! The generator's answer: where one piece can lock.

use fourfive_blocks::{Cell, Kind, Orientation, Piece, Placement, Spin};

use super::plane::{Plane, ROWS_PER_WORD, word};
use crate::field::{Mask, ROWS, Rows};

const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];

/// The cells of each piece about its centre, by kind and orientation.
pub(super) const SHAPES: [[[Cell; 4]; 4]; 7] = {
    let (mut shapes, mut index) = ([[[Cell::new(0, 0); 4]; 4]; 7], 0);
    while index < 7 * 4 {
        let piece = Piece { kind: Kind::ALL[index / 4], orientation: Orientation::ALL[index % 4] };
        shapes[index / 4][index % 4] = piece.about_centre();
        index += 1;
    }
    shapes
};

/// The same as masks in the board's corner, and from the centre to that corner.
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
    /// Centre cells: four orientations for each of [`SPINS`].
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
            self.for_each_centre(
                index,
                #[inline(always)]
                |centre| {
                    let cells = shape.map(|cell| cell + centre);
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
            self.for_each_centre(index, |centre| visit(mask.moved(centre + to_corner)));
        }
    }

    #[inline(always)]
    fn for_each_centre(&self, set: usize, mut visit: impl FnMut(Cell)) {
        for place in 0..self.used_words {
            let mut centres = word(&self.sets[set], place);
            while centres != 0 {
                let bit = (16 * self.floor + 64 * place) as u32 + centres.trailing_zeros();
                visit(Cell::new((bit % u16::BITS) as i8, (bit / u16::BITS) as i8));
                centres &= centres - 1;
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
    pub(super) fn push<P: Plane>(&mut self, centres: P) {
        centres.store(&mut self.sets[self.used_sets]);
        self.len += centres.len();
        self.used_sets += 1;
    }
}
