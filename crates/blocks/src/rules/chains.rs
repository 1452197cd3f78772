//! Combos and back-to-back: what one clear leaves for the next.

use super::{Attack, Spin};
use crate::Kind;

/// From this length, a chain that is broken is sent as a surge.
const SHORTEST_SURGE: u16 = 4;

/// What a piece did as it locked.
#[derive(Clone, Copy, Debug)]
pub struct Lock {
    /// Which piece.
    pub kind: Kind,
    /// From 0 to 4.
    pub lines: u8,
    /// Whether it was a spin.
    pub spin: Spin,
    /// Whether the board is left empty.
    pub is_perfect: bool,
    /// Whether any of those lines held a grey cell.
    pub clears_garbage: bool,
}

/// A lock that cleared rows or was a spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Clear {
    /// Which piece.
    pub kind: Kind,
    /// From 0 to 4.
    pub lines: u8,
    /// Whether it was a spin.
    pub spin: Spin,
    /// Whether it is a difficult clear, and so was the clear before.
    pub is_back_to_back: bool,
    /// How many pieces directly before this one also cleared.
    pub combo: u32,
    /// Whether the board is left empty.
    pub is_perfect: bool,
    /// Whether any of its lines held a grey cell.
    pub clears_garbage: bool,
    /// The [charge](Chains::charge) that it released.
    pub surge: u16,
}

/// What one clear leaves for the next to build on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Chains {
    /// How many of the last pieces have each cleared a row.
    pub clears_in_a_row: u32,
    /// Whether the last clear was four lines or a spin or, under [`Attack::League`], perfect.
    pub last_was_difficult: bool,
    /// Under [`Attack::League`]: how many of the last clears were back-to-back.
    pub chain: u16,
}

impl Chains {
    /// Call for every lock, whether it clears or not.
    #[inline]
    pub fn judge(&mut self, lock: Lock, table: Attack) -> Option<Clear> {
        let Lock { kind, lines, spin, is_perfect, clears_garbage } = lock;
        let (is_back_to_back, combo, surge) = (false, 0, 0);
        let mut clear =
            Clear { kind, lines, spin, is_back_to_back, combo, is_perfect, clears_garbage, surge };
        if lines == 0 {
            self.clears_in_a_row = 0;
            return (spin != Spin::None).then_some(clear);
        }
        let is_league = table == Attack::League;
        let is_difficult = lines == 4 || spin != Spin::None || is_league && is_perfect;
        clear.combo = self.clears_in_a_row;
        clear.is_back_to_back = is_difficult && self.last_was_difficult;
        clear.surge = if is_difficult { 0 } else { self.charge() };
        *self = Self {
            clears_in_a_row: self.clears_in_a_row.saturating_add(1),
            last_was_difficult: is_difficult,
            chain: if is_league && clear.is_back_to_back {
                self.chain.saturating_add(1)
            } else {
                0
            },
        };
        Some(clear)
    }

    /// The rows that an easy clear would send as a surge.
    #[inline]
    pub fn charge(self) -> u16 {
        if self.chain >= SHORTEST_SURGE { self.chain } else { 0 }
    }
}
