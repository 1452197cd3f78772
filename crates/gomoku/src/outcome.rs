//! How a game ends.

use crate::Side;

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome {
    /// Who won; nobody, in a draw.
    pub winner: Option<Side>,
    /// What ended it.
    pub ending: Ending,
}

impl Outcome {
    /// `playing` for no outcome, else `black-wins`, `white-wins` or `draw`.
    pub fn status(outcome: Option<Self>) -> &'static str {
        match outcome.map(|outcome| outcome.winner) {
            None => "playing",
            Some(Some(Side::Black)) => "black-wins",
            Some(Some(Side::White)) => "white-wins",
            Some(None) => "draw",
        }
    }

    pub(crate) fn win(winner: Side, ending: Ending) -> Self {
        Self { winner: Some(winner), ending }
    }

    pub(crate) fn draw(ending: Ending) -> Self {
        Self { winner: None, ending }
    }
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Ending {
    /// The winner made five.
    Five,
    /// No point is left.
    FullBoard,
    /// Black played a point that Renju forbids.
    Forbidden,
    /// The loser gave up.
    Resignation,
    /// The loser's clock ran out.
    Time,
    /// The players agreed to a draw, in words or by both passing in Renju.
    Agreement,
    /// A record gives the result, but not the reason.
    Unstated,
}

impl Ending {
    /// The name in JSON and in the history.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Five => "five",
            Self::FullBoard => "full-board",
            Self::Forbidden => "forbidden",
            Self::Resignation => "resignation",
            Self::Time => "time",
            Self::Agreement => "agreement",
            Self::Unstated => "unstated",
        }
    }

    /// Whether the stones themselves show it.
    pub const fn is_on_board(self) -> bool {
        matches!(self, Self::Five | Self::FullBoard | Self::Forbidden)
    }

    /// The ending with that [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        use Ending::{Agreement, Five, Forbidden, FullBoard, Resignation, Time, Unstated};
        let all = [Five, FullBoard, Forbidden, Resignation, Time, Agreement, Unstated];
        all.into_iter().find(|ending| ending.name() == name)
    }
}
