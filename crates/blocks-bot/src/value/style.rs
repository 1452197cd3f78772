//! What a bot plays for.

use fourfive_blocks::{Attack, Clear};

/// Each style has a network of its own, trained for what it values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Whatever sends the most. Left in peace, that is a tall stack and one long combo.
    #[default]
    AllOut,
    /// T-spins, quads and perfect clears, as a learner is taught. It builds for no combo.
    Steady,
}

impl Style {
    /// In rows of attack, leaving out a surge.
    #[inline(always)]
    pub(crate) fn reward(self, mut clear: Clear, table: Attack) -> u32 {
        if self == Self::Steady {
            clear.combo = 0;
        }
        table.of(Clear { surge: 0, ..clear })
    }
}
