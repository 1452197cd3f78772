//! The strength of Fourfive's own players.

use core::fmt;

/// How well the computer plays either game, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Level(u8);

impl Level {
    /// From the weakest up.
    pub const ALL: [Self; 8] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];
    /// A child can beat it.
    pub const LOWEST: Self = Self(1);
    /// It makes no mistakes on purpose.
    pub const HIGHEST: Self = Self(8);

    /// The level with that [`number`](Self::number), if there is one.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    /// From 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The level so many steps higher, or lower if negative.
    pub fn offset(self, steps: i8) -> Option<Self> {
        Self::new(self.0.checked_add_signed(steps)?)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
