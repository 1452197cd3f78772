//! A player's place at a game.

/// One of the two players. In Gomoku it is not a colour: an opening rule may swap those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Seat {
    /// Player 1, who is the only one in a game for one.
    One,
    /// Player 2.
    Two,
}

impl Seat {
    /// Player 1, then player 2.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The other player.
    pub const fn opponent(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}
