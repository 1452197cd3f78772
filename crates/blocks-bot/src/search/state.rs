//! A position inside the search.

use std::hash::{Hash, Hasher};

use fourfive_blocks::{Attack, Board, Chains, Kind};
use rustc_hash::FxHasher;

use crate::field::Field;
use crate::value::{Features, Pressure, Surroundings};
use crate::{Move, Sight, Style};

/// The usual limit of Versus.
pub(crate) const MOST_ROWS_PER_LOCK: u8 = 8;

/// All that differs between two positions at one depth.
///
/// An empty hold gives the same choices as a full one with the falling piece in it. So there is
/// always a spare piece, and each move takes exactly one from the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub(crate) field: Field,
    grey_rows: u8,
    pub(crate) spare: Kind,
    pub(crate) chains: Chains,
    pub(crate) waiting: u8,
    /// Nobody knows where theirs will be. It is put under the highest cell of the root, so that no plan
    /// counts on it, and it must stay there: a search would steer one that depended on its moves.
    hole: u8,
}

impl State {
    /// Also returns the pieces to come, beside the spare one.
    pub(crate) fn of(sight: &Sight) -> Option<(Self, impl Iterator<Item = Kind>)> {
        let mut pieces = sight.hold.into_iter().chain(sight.queue.iter().copied());
        let waiting = sight.waiting.min(Board::HEIGHT as u32) as u8;
        let Sight { field, grey_rows, chains, .. } = *sight;
        let top = field.stack().last().filter(|_| waiting > 0);
        let hole = top.map_or(0, |top| top.trailing_zeros() as u8);
        Some((Self { field, grey_rows, spare: pieces.next()?, chains, waiting, hole }, pieces))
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
    /// is a top-out. Rows that cancel are left out: the position gains by those, and the opponent gets none.
    #[inline(always)]
    pub(crate) fn play(
        &mut self,
        mv: Move,
        next: Kind,
        style: Style,
        table: Attack,
    ) -> Option<f32> {
        self.spare = self.spare_after(mv, next);
        let (lock, charge) = (mv.lock(&mut self.field, &mut self.grey_rows), self.chains.charge());
        let clear = self.chains.judge(lock, table);
        let charged = self.chains.charge().saturating_sub(charge);
        let (attack, reward) =
            clear.map_or((0, 0.0), |it| (table.of(it), style.reward(it, charged, table)));
        let cancelled = attack.min(self.waiting.into()) as u8;
        self.waiting -= cancelled;
        let is_above_well =
            mv.placement.cells.iter().all(|cell| cell.y >= Board::WELL_HEIGHT as i8);
        (lock.lines > 0 || !is_above_well && self.take_garbage(MOST_ROWS_PER_LOCK, table))
            .then_some(reward - f32::from(cancelled))
    }

    #[inline(always)]
    pub(super) fn spare_after(&self, mv: Move, next: Kind) -> Kind {
        if mv.kind() == next { self.spare } else { next }
    }

    /// With all that waits risen, since only a run of clears can put it off.
    #[inline(always)]
    pub(super) fn settled(&self, table: Attack) -> Option<Self> {
        let mut settled = *self;
        settled.take_garbage(u8::MAX, table).then_some(settled)
    }

    #[inline(always)]
    pub(super) fn is_settled(&self) -> bool {
        self.waiting == 0
    }

    /// Replaces `features` with those of this position, leaving out the queue and the pressure.
    #[inline(always)]
    pub(crate) fn describe(&self, features: &mut Features) {
        features.describe(&self.field, self.spare, self.chains);
        if self.waiting > 0 {
            features.add_waiting(self.waiting.into(), self.chains.clears_in_a_row > 0);
        }
        if self.grey_rows > 0 {
            features.add_garbage_under(self.field.height().saturating_sub(self.grey_rows.into()));
        }
    }

    #[inline(always)]
    pub(super) fn surroundings(&self, pressure: Pressure) -> Surroundings<'_> {
        Surroundings::of(&self.field, self.chains, self.waiting, pressure)
    }

    #[inline(always)]
    fn take_garbage(&mut self, most: u8, table: Attack) -> bool {
        let rows = self.waiting.min(most);
        self.waiting -= rows;
        rows == 0 || {
            self.grey_rows += if table == Attack::League { rows } else { 0 };
            self.field.raise(rows.into(), self.hole.into())
        }
    }
}
