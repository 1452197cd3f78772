//! The built-in levels, and the players of falling blocks, by name.

use fourfive_blocks::{Agent, Seat};
use fourfive_gomoku::Level;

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
    /// Such as "Panda".
    pub fn character(&self, level: Level) -> String {
        tr!(self, &format!("character-{level}"))
    }

    /// Such as "Panda, level 4".
    pub fn character_and_level(&self, level: Level) -> String {
        tr!(self, "character", name = self.character(level), number = level.number())
    }

    /// What tells the player in `seat` from the other.
    pub fn player(&self, agents: [Agent; 2], seat: Seat) -> String {
        let name = |agent: Agent| match agent {
            Agent::Computer(level) => self.character(level),
            _ => agent.describe(self),
        };
        match (agents[seat as usize], agents[0] == agents[1]) {
            (Agent::Person, true) => seat.describe(self),
            (Agent::Person, false) => tr!(self, "you"),
            (agent, true) => format!("{} ({})", name(agent), ["A", "B"][seat as usize]),
            (agent, false) => name(agent),
        }
    }
}
