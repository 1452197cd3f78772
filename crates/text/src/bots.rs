//! The players of falling blocks by name.

use fourfive_blocks::{Agent, Seat};

use crate::{Describe, Text, tr};

impl Describe for Agent {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::Person => tr!(text, "person"),
            Self::Computer(level) => tr!(text, "bot-level", number = level.number()),
            Self::Outside => tr!(text, "outside-bot"),
            Self::Remote => tr!(text, "remote-player"),
        }
    }
}

impl Text {
    /// What tells the player in `seat` from the other.
    pub fn player(&self, agents: [Agent; 2], seat: Seat) -> String {
        match (agents[seat as usize], agents[0] == agents[1]) {
            (Agent::Person, true) => seat.describe(self),
            (Agent::Person, false) => tr!(self, "you"),
            (agent, true) => format!("{} ({})", agent.describe(self), ["A", "B"][seat as usize]),
            (agent, false) => agent.describe(self),
        }
    }
}
