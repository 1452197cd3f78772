//! The fewest inputs that place a piece on an open board, found by search.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::iter::successors;

use crate::well::Falling;
use crate::{Board, Cell, Kicks, Kind, Piece, Placement, Rules, Turn};

/// One input, as finesse counts them. The hard drop at the end is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names are the description")]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum FinesseInput {
    TapLeft,
    TapRight,
    DasLeft,
    DasRight,
    Clockwise,
    Anticlockwise,
}

impl FinesseInput {
    const ALL: [Self; 6] = [
        Self::DasLeft,
        Self::DasRight,
        Self::TapLeft,
        Self::TapRight,
        Self::Clockwise,
        Self::Anticlockwise,
    ];

    fn play(self, from: Falling, board: &Board) -> Falling {
        let shift = |from: &Falling, columns| {
            Some(from.shifted(Cell::new(columns, 0))).filter(|to| board.has_room(to.cells))
        };
        let to_wall = |columns| successors(Some(from), |from| shift(from, columns)).last();
        let turned = |turn| from.kicked(turn, Rules::MODERN, Kicks::Srs, board);
        let moved = match self {
            Self::TapLeft => shift(&from, -1),
            Self::TapRight => shift(&from, 1),
            Self::DasLeft => to_wall(-1),
            Self::DasRight => to_wall(1),
            Self::Clockwise => turned(Turn::Clockwise),
            Self::Anticlockwise => turned(Turn::Anticlockwise),
        };
        moved.unwrap_or(from)
    }
}

/// A shortest way to drop a piece, under SRS, into the columns of `placement`.
///
/// ```
/// use fourfive_blocks::{Board, Kicks, Rules, FinesseInput, finesse, simulate};
///
/// let well = simulate(Rules::MODERN, Kicks::Srs, Board::default(), "T", "left left left drop")?;
/// assert_eq!(finesse(well.last_lock().unwrap()), [FinesseInput::DasLeft]);
/// # Ok::<(), fourfive_blocks::SimError>(())
/// ```
pub fn finesse(placement: Placement) -> Vec<FinesseInput> {
    let found = shortest_inputs(placement.piece.kind)
        .find(|(reached, _)| slot(*reached) == slot(placement));
    found.map(|(_, inputs)| inputs).unwrap_or_default()
}

/// The length of [`finesse`] for every placement, to be looked up at each lock.
#[derive(Debug, PartialEq, Eq)]
pub struct FinesseTable([[u8; 4 * Board::WIDTH]; Kind::ALL.len()]);

impl Default for FinesseTable {
    fn default() -> Self {
        Self(Kind::ALL.map(|kind| {
            let mut fewest = [u8::MAX; 4 * Board::WIDTH];
            for (placement, inputs) in shortest_inputs(kind) {
                fewest[slot(placement)] = fewest[slot(placement)].min(inputs.len() as u8);
            }
            fewest
        }))
    }
}

impl FinesseTable {
    /// The shifts and turns that bring a piece over the columns of `placement`.
    pub fn fewest(&self, placement: Placement) -> u32 {
        self.0[placement.piece.kind as usize][slot(placement)].into()
    }

    /// Tells placements apart by their kind, their look and their columns. It is stored.
    pub fn key(placement: Placement) -> u16 {
        (placement.piece.kind as usize * 4 * Board::WIDTH + slot(placement)) as u16
    }
}

/// Orientations that cover the same cells share a slot.
fn slot(Placement { piece, cells }: Placement) -> usize {
    let looks = match piece.kind {
        Kind::O => 1,
        Kind::I | Kind::S | Kind::Z => 2,
        Kind::T | Kind::L | Kind::J => 4,
    };
    piece.orientation as usize % looks * Board::WIDTH + leftmost(Placement { piece, cells })
}

fn leftmost(placement: Placement) -> usize {
    placement.cells.iter().map(|cell| cell.x as usize).min().unwrap_or(0)
}

/// Breadth first, so the shortest come first.
fn shortest_inputs(kind: Kind) -> impl Iterator<Item = (Placement, Vec<FinesseInput>)> {
    let (start, board) = (Falling::new(Piece::north(kind), Rules::MODERN), Board::default());
    let mut is_seen = [[false; Board::WIDTH]; 4];
    let mut is_new = move |falling: Falling| {
        let turned = &mut is_seen[falling.piece.orientation as usize];
        !core::mem::replace(&mut turned[leftmost(falling.placement())], true)
    };
    is_new(start);
    let mut frontier = VecDeque::from([(start, Vec::new())]);
    core::iter::from_fn(move || {
        let (falling, inputs) = frontier.pop_front()?;
        for input in FinesseInput::ALL {
            let next = input.play(falling, &board);
            if is_new(next) {
                frontier.push_back((next, [&inputs[..], &[input]].concat()));
            }
        }
        Some((falling.placement(), inputs))
    })
}
