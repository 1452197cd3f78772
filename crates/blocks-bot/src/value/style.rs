//! What a bot plays for.

use fourfive_blocks::{Attack, Clear};

use crate::Sight;

/// Each style has a network of its own, trained for what it values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    /// Whatever sends the most, and lives. Left in peace, that is a tall stack and one long combo.
    #[default]
    AllOut,
    /// T-spins, quads and perfect clears, as a learner is taught. It builds for no combo.
    Steady,
    /// Topping an opponent out first. It takes risks for a combo that is long enough.
    Versus,
    /// Whatever sends the most under `league`: a chain of every piece's spins, and then its surge.
    League,
    /// The score of `retro`: quads, from a stack that the fingers can still get over.
    Retro,
}

impl Style {
    /// Every one.
    pub const ALL: [Self; 5] =
        [Self::AllOut, Self::Steady, Self::Versus, Self::League, Self::Retro];

    /// The name of its network's file, without `.bin`.
    pub fn name(self) -> &'static str {
        match self {
            Self::AllOut => "all-out",
            Self::Steady => "steady",
            Self::Versus => "versus",
            Self::League => "league",
            Self::Retro => "retro",
        }
    }

    /// The one of that [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|style| style.name() == name)
    }

    /// The one that does best in the game of `sight`.
    pub fn strongest(sight: &Sight) -> Self {
        match sight.attack {
            Attack::League => Self::League,
            _ if sight.has_opponent => Self::Versus,
            _ => Self::AllOut,
        }
    }

    /// Whether its network is told of garbage that waits. Any other is shown it risen.
    #[inline(always)]
    pub(crate) fn weighs_waiting_garbage(self) -> bool {
        self == Self::League
    }

    /// In rows of attack, for a clear that has `charged` the chain by so many.
    #[inline(always)]
    pub(crate) fn reward(self, clear: Clear, charged: u16, table: Attack) -> f32 {
        // A network that knows nothing of a charge has the surge counted as it builds up.
        let in_advance = |clear| (table.of(clear) + u32::from(charged)) as f32;
        match self {
            Self::League => table.of(clear) as f32,
            Self::Steady => in_advance(Clear { combo: 0, ..clear }),
            // A few rows are only the stuff of the opponent's next combo. Many at once end the game.
            Self::Versus => {
                in_advance(clear) * (1.0 + 0.08 * clear.combo.saturating_sub(3).min(8) as f32)
            }
            Self::AllOut | Self::Retro => in_advance(clear),
        }
    }
}
