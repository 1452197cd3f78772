//! Grey rows that rise from below: an opponent's attacks, or the rows to be dug out in Dig.

use alloc::collections::VecDeque;

use crate::random::Random;
use crate::{Board, Micros};

/// Dig keeps this many rows on the board, while it has more to give.
const DIG_ROWS_SHOWN: u32 = 10;

/// One attack, whose rows share a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Batch {
    rows: u32,
    hole: usize,
    ready_at: Micros,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Garbage {
    waiting: VecDeque<Batch>,
    most_per_lock: u32,
    dig_rows_to_come: u32,
    /// The rows that were left of the player's own attacks.
    sent: u32,
    last_hole: usize,
    random: Random,
}

impl Garbage {
    pub(crate) fn new(seed: u64, most_per_lock: u32, dig_rows: u32) -> Self {
        // Not the pieces' own sequence, or the holes would give those away.
        let mut random = Random::new(!seed);
        let last_hole = random.below(Board::WIDTH);
        Self {
            waiting: VecDeque::new(),
            most_per_lock,
            dig_rows_to_come: dig_rows,
            sent: 0,
            last_hole,
            random,
        }
    }

    pub(crate) fn receive(&mut self, rows: u32, hole: Option<u8>, ready_at: Micros) {
        let hole = hole.map_or_else(|| self.random.below(Board::WIDTH), usize::from);
        self.waiting.push_back(Batch { rows, hole, ready_at });
    }

    /// Each attack's rows, and when they may rise, oldest first.
    pub(crate) fn waiting(&self) -> impl Iterator<Item = (u32, Micros)> + '_ {
        self.waiting.iter().map(|attack| (attack.rows, attack.ready_at))
    }

    pub(crate) fn dig_rows_to_come(&self) -> u32 {
        self.dig_rows_to_come
    }

    /// Sets `rows` of attack against what is waiting, and returns the rest. In the opening, a player
    /// who has sent no more than is waiting cancels as much again.
    pub(crate) fn cancel(&mut self, rows: u32, is_opening: bool) -> u32 {
        let is_doubled =
            is_opening && self.waiting().map(|(rows, _)| rows).sum::<u32>() >= self.sent;
        let most = if is_doubled { 2 * rows } else { rows };
        let cancelled = (0..most).map_while(|_| self.take_row(Micros(u64::MAX))).count();
        let rest = rows.saturating_sub(cancelled as u32);
        self.sent = self.sent.saturating_add(rest);
        rest
    }

    /// Raises what is due after a lock, and returns the number of rows. None means that a cell was
    /// lifted off the board. Nothing interrupts a run of clears, unless Dig has no row left to show.
    pub(crate) fn rise(
        &mut self,
        board: &mut Board,
        has_cleared: bool,
        now: Micros,
    ) -> Option<u32> {
        let (mut risen, mut fits) = (0, true);
        while !has_cleared
            && risen < self.most_per_lock
            && let Some(hole) = self.take_row(now)
        {
            fits &= board.raise(hole);
            risen += 1;
        }
        if self.dig_rows_to_come > 0 && (!has_cleared || board.grey_rows() == 0) {
            let rows = DIG_ROWS_SHOWN.saturating_sub(board.grey_rows()).min(self.dig_rows_to_come);
            for _ in 0..rows {
                // Never the same column twice, so that each row must be dug by itself.
                self.last_hole =
                    (self.last_hole + 1 + self.random.below(Board::WIDTH - 1)) % Board::WIDTH;
                fits &= board.raise(self.last_hole);
            }
            self.dig_rows_to_come -= rows;
            risen += rows;
        }
        fits.then_some(risen)
    }

    /// The hole of the oldest row, if that is ready.
    fn take_row(&mut self, now: Micros) -> Option<usize> {
        let attack = self.waiting.front_mut().filter(|attack| attack.ready_at <= now)?;
        attack.rows -= 1;
        let hole = attack.hole;
        self.waiting.pop_front_if(|attack| attack.rows == 0);
        Some(hole)
    }
}
