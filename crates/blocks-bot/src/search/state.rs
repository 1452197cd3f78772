//! A position inside the search.

use std::hash::{Hash, Hasher};

use fourfive_blocks::{Attack, Board, Chains, Kind};
use rustc_hash::FxHasher;

use crate::field::Field;
use crate::{Move, Sight, Style};

/// The usual limit of Versus.
const MOST_ROWS_PER_LOCK: u8 = 8;

/// All that differs between two positions at one depth.
///
/// An empty hold gives the same choices as a full one with the falling piece in it. So there is
/// always a spare piece, and each move takes exactly one from the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) field: Field,
    pub(crate) spare: Kind,
    pub(crate) chains: Chains,
    waiting: u8,
}

impl State {
    /// Also returns the pieces to come, beside the spare one.
    pub(crate) fn of(sight: &Sight) -> Option<(Self, impl Iterator<Item = Kind>)> {
        let mut pieces = sight.hold.into_iter().chain(sight.queue.iter().copied());
        let waiting = sight.waiting.min(Board::HEIGHT as u32) as u8;
        let (field, chains) = (sight.field, sight.chains);
        Some((Self { field, spare: pieces.next()?, chains, waiting }, pieces))
    }

    pub(super) fn key(&self) -> u64 {
        let hash = |seed| {
            let mut hasher = FxHasher::with_seed(seed);
            self.hash(&mut hasher);
            hasher.finish()
        };
        // The hash is as wide as a pointer, and 32 bits would take some positions for others.
        if usize::BITS < 64 { hash(0) ^ hash(0x9E37_79B9) << 32 } else { hash(0) }
    }

    /// Plays `mv`, when `next` is the first of the queue, and returns what its clear is worth. None
    /// is a top-out.
    #[inline(always)]
    pub(super) fn play(
        &mut self,
        mv: Move,
        next: Kind,
        style: Style,
        table: Attack,
    ) -> Option<u32> {
        if mv.kind() != next {
            self.spare = next;
        }
        let (lock, charge) = (mv.lock(&mut self.field), self.chains.charge());
        let clear = self.chains.judge(lock, table);
        let (attack, reward) = clear.map_or((0, 0), |it| (table.of(it), style.reward(it, table)));
        // The network knows nothing of a charge, so a surge is counted as it builds up.
        let reward = reward + u32::from(self.chains.charge().saturating_sub(charge));
        self.waiting = self.waiting.saturating_sub(attack.min(u8::MAX.into()) as u8);
        let is_above_well =
            mv.placement.cells.iter().all(|cell| cell.y >= Board::WELL_HEIGHT as i8);
        (lock.lines > 0 || !is_above_well && self.take_garbage(MOST_ROWS_PER_LOCK))
            .then_some(reward)
    }

    /// With all that waits risen, since only a run of clears can put it off.
    #[inline(always)]
    pub(super) fn settled(&self) -> Option<Self> {
        let mut settled = *self;
        settled.take_garbage(u8::MAX).then_some(settled)
    }

    #[inline(always)]
    pub(super) fn is_settled(&self) -> bool {
        self.waiting == 0
    }

    /// Nobody knows where the hole will be. It is put under the highest cell, so that no plan
    /// counts on it.
    #[inline(always)]
    fn take_garbage(&mut self, most: u8) -> bool {
        let rows = self.waiting.min(most);
        self.waiting -= rows;
        rows == 0 || {
            let hole = self.field.stack().last().map_or(0, |top| top.trailing_zeros());
            self.field.raise(rows.into(), hole as usize)
        }
    }
}
