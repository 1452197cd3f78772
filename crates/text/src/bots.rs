//! The players of falling blocks by name, and what an outside one did wrong.

use fourfive_blocks::{Agent, Seat};
use fourfive_blocks_bot::{Fault, Unheard};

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

    /// What the bot called `name` did wrong, as a sentence.
    pub fn bot_fault(&self, name: &str, fault: &Fault) -> String {
        let quoting = |id, line: &str| tr!(self, id, name = name, line = line);
        match fault {
            Fault::NotStarted(cause) => {
                tr!(self, "engine-not-started", name = name, cause = cause.describe(self))
            }
            Fault::Refused(reason) => quoting("engine-refused", reason),
            Fault::Garbled(line) => quoting("bot-garbled", line),
            Fault::Illegal(mv) => quoting("bot-illegal", mv),
            Fault::NoMove => tr!(self, "bot-no-move", name = name),
            Fault::Unheard(Unheard::Exited) => tr!(self, "bot-exited", name = name),
            Fault::Unheard(Unheard::Silent) => tr!(self, "engine-silent", name = name),
            Fault::Unheard(Unheard::Stopped) => tr!(self, "engine-stopped", name = name),
        }
    }
}
