//! The generator's answer: where one piece can lock.

use fourfive_blocks::{Cell, Kind, Orientation, Piece, Placement, Spin};

use super::plane::{Plane, ROWS_PER_WORD, word};
use crate::field::{ROWS, Rows};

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

/// It is large, so it is filled again and again where it lies.
#[derive(Clone)]
pub(crate) struct Landings {
    kind: Kind,
    /// Centre cells: four orientations for each of [`SPINS`].
    sets: [Rows; 4 * SPINS.len()],
    /// How many of the sets are in use, and how many words of each.
    used_sets: usize,
    used_words: usize,
    len: u32,
}

impl Default for Landings {
    fn default() -> Self {
        Self { kind: Kind::I, sets: [[0; ROWS]; _], used_sets: 0, used_words: 0, len: 0 }
    }
}

impl Landings {
    pub(crate) fn len(&self) -> u32 {
        self.len
    }

    #[inline(always)]
    pub(crate) fn for_each(&self, mut visit: impl FnMut(Placement, Spin)) {
        for (index, set) in self.sets[..self.used_sets].iter().enumerate() {
            let piece = Piece { kind: self.kind, orientation: Orientation::ALL[index % 4] };
            let shape = SHAPES[self.kind as usize][index % 4];
            for place in 0..self.used_words {
                let mut centres = word(set, place);
                while centres != 0 {
                    let bit = 64 * place as u32 + centres.trailing_zeros();
                    let centre = Cell::new((bit % u16::BITS) as i8, (bit / u16::BITS) as i8);
                    visit(
                        Placement { piece, cells: shape.map(|cell| cell + centre) },
                        SPINS[index / 4],
                    );
                    centres &= centres - 1;
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn begin<P: Plane>(&mut self, kind: Kind) {
        (self.kind, self.used_sets, self.used_words, self.len) =
            (kind, 0, P::ROWS / ROWS_PER_WORD, 0);
    }

    /// Adds the next set, in the order in which they are kept.
    #[inline(always)]
    pub(super) fn push<P: Plane>(&mut self, centres: P) {
        centres.store(&mut self.sets[self.used_sets]);
        self.len += centres.len();
        self.used_sets += 1;
    }
}
