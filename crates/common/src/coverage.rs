//! How much a review lists.

/// How many of a game's mistakes a review is to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Coverage {
    /// Those that mattered most, in a bounded time.
    #[default]
    Worst,
    /// All, however long that takes.
    Every,
}

impl Coverage {
    /// More moments than this are not remembered by anyone.
    pub const MOMENTS: usize = 5;

    /// `worst`, or no bound at all.
    pub fn bound(self, worst: usize) -> usize {
        match self {
            Self::Worst => worst,
            Self::Every => usize::MAX,
        }
    }
}
