//! The fewest inputs that place a piece on an open board, found by search.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::event::Log;
use crate::well::Queue;
use crate::{Action, Board, Kind, Micros, Mode, Piece, Placement, Seat, Setup, Well};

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

    fn play(self, well: &mut Well) {
        let log = &mut Log { seat: Seat::One, now: Micros::ZERO, events: &mut Vec::new() };
        let action = match self {
            Self::TapLeft | Self::DasLeft => Action::Left,
            Self::TapRight | Self::DasRight => Action::Right,
            Self::Clockwise => Action::Clockwise,
            Self::Anticlockwise => Action::Anticlockwise,
        };
        while well.apply(action, log) && matches!(self, Self::DasLeft | Self::DasRight) {}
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
    let mut start = Well::new(
        Setup::new(Mode::Sprint, 0),
        Board::default(),
        Queue::fixed([Piece::north(kind)]),
    );
    start.spawn(&mut Log { seat: Seat::One, now: Micros::ZERO, events: &mut Vec::new() });
    let mut frontier = VecDeque::from([(start, Vec::new())]);
    let mut is_seen = [[false; Board::WIDTH]; 4];
    core::iter::from_fn(move || {
        loop {
            let (well, inputs) = frontier.pop_front()?;
            let (piece, cells) = well.active()?;
            let placement = Placement { piece, cells };
            if core::mem::replace(
                &mut is_seen[piece.orientation as usize][leftmost(placement)],
                true,
            ) {
                continue;
            }
            for input in FinesseInput::ALL {
                let mut next = well.clone();
                input.play(&mut next);
                frontier.push_back((next, [&inputs[..], &[input]].concat()));
            }
            return Some((placement, inputs));
        }
    })
}
