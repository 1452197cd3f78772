//! A line of play, as a bot hands it over.

use fourfive_blocks::{Board, Cell, Clear};

use crate::field::FULL_ROW;
use crate::{Move, Sight};

/// The moves that a bot means to make. There are none if no piece can be placed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Plan {
    /// In order.
    pub steps: Vec<Step>,
    /// The positions that were looked at to find them.
    pub nodes: u64,
}

/// One move of a [`Plan`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Step {
    /// On the board as it will be by then.
    pub mv: Move,
    /// Its cells on the board as it is now, before any row has gone.
    pub cells: [Cell; 4],
    /// Whether hold is pressed first.
    pub holds: bool,
    /// What it clears.
    pub clear: Option<Clear>,
}

impl Plan {
    /// The move to make now.
    pub fn first(&self) -> Option<Move> {
        self.steps.first().map(|step| step.mv)
    }

    pub(crate) fn of(sight: &Sight, line: &[Move], nodes: u64) -> Self {
        let mut sight = sight.clone();
        // The search knows the last piece of a bag before it is shown.
        sight
            .queue
            .extend(sight.bag.iter().filter(|bag| bag.len() == 1).flat_map(|bag| bag.kinds()));
        // Garbage would move all but the first step, by rows that are not on the board yet.
        let known = if sight.waiting > 0 { 1 } else { line.len() };
        let mut rows_now: Vec<i8> = (0..2 * Board::HEIGHT as i8).collect();
        let steps = line.iter().take(known).map(|&mv| {
            let cells = mv.placement.cells.map(|cell| Cell::new(cell.x, rows_now[cell.y as usize]));
            let mut rows = sight.field.rows_with(mv.placement.cells).into_iter();
            rows_now.retain(|_| rows.next() != Some(FULL_ROW));
            rows_now.resize(2 * Board::HEIGHT, i8::MAX);
            let holds = sight.queue.front() != Some(&mv.kind());
            Step { mv, cells, holds, clear: sight.play(mv) }
        });
        Self { steps: steps.collect(), nodes }
    }
}
