//! What two players agree before they begin.

use alloc::format;
use alloc::string::String;
use core::time::Duration;

use super::Opening;
use crate::{Agent, Level, Position, Seat};

/// How much time each player has. With no increment it is sudden death.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TimeControl {
    /// The time at the start.
    pub base: Duration,
    /// Added whenever the turn passes to the opponent.
    pub increment: Duration,
}

/// Everything but the players' steps that decides how a [`Contest`](super::Contest) goes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Terms {
    /// The rule, the board and any stones already on it.
    pub start: Position,
    /// Ignored unless the board is empty, Black is to move, and the rule [fits](Opening::fits).
    pub opening: Opening,
    /// Whether Black can play a point that Renju forbids, and so lose, as in a tournament. If not,
    /// the point is refused.
    pub fouls_lose: bool,
    /// The clocks, if there are any.
    pub time: Option<TimeControl>,
    /// The players' names, by [`Seat`]. An empty one is no name.
    pub names: [String; 2],
    /// Who or what each player is, by [`Seat`].
    pub agents: [Agent; 2],
    /// Who begins with Black.
    pub opener: Seat,
}

impl Terms {
    /// A game between two people from `start`, with a free opening, no clocks and no names.
    pub fn new(start: Position) -> Self {
        Self {
            start,
            opening: Opening::Free,
            fouls_lose: false,
            time: None,
            names: Default::default(),
            agents: Default::default(),
            opener: Seat::One,
        }
    }

    /// The computer's name in records, which outlast any choice of language.
    pub fn computer_name(level: Level) -> String {
        format!("Fourfive L{level}")
    }

    /// Gives `seat` to the computer.
    pub fn seat_computer(&mut self, seat: Seat, level: Level) {
        self.names[seat as usize] = Self::computer_name(level);
        self.agents[seat as usize] = Agent::Computer(level);
    }

    /// The name of the player in `seat`, if they have one.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        Some(self.names[seat as usize].as_str()).filter(|name| !name.trim().is_empty())
    }
}
