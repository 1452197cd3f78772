//! A count of one player's clears, by kind.

use crate::{Event, Spin};

/// What a player's clears came to, under rules that judge them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clears {
    /// Singles, doubles, triples and quads, with a spin or without.
    pub by_lines: [u32; 4],
    /// Those of them that were spins, minis included.
    pub spins: u32,
    /// The most lines of any full T-spin.
    pub greatest_t_spin: u8,
    /// Those that were back-to-back.
    pub back_to_backs: u32,
    /// Those that emptied the board.
    pub perfect_clears: u32,
    /// The highest [`Clear::combo`](crate::Clear::combo).
    pub longest_combo: u32,
}

impl Clears {
    pub(super) fn count(&mut self, event: Event) {
        if let Event::Scored(clear) = event
            && let Some(index) = usize::from(clear.lines).checked_sub(1)
        {
            self.by_lines[index] += 1;
            self.spins += u32::from(clear.spin != Spin::None);
            if clear.spin == Spin::Full {
                self.greatest_t_spin = self.greatest_t_spin.max(clear.lines);
            }
            self.back_to_backs += u32::from(clear.is_back_to_back);
            self.perfect_clears += u32::from(clear.is_perfect);
            self.longest_combo = self.longest_combo.max(clear.combo);
        }
    }
}
