//! A seat's agent together with its program, as the settings and the history spell the two.

use std::fmt;

use fourfive_gomoku::{Agent, Terms};
use fourfive_jobs::Program;

/// Who is to sit in a seat of Gomoku.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seating {
    /// What the game knows of them.
    pub agent: Agent,
    /// What starts them, if they are an outside engine.
    pub program: Option<Program>,
}

impl Seating {
    /// The engine that `program` starts.
    pub fn outside(program: Program) -> Self {
        Self { agent: Agent::Outside, program: Some(program) }
    }

    /// What a record calls it, if it is a machine.
    pub fn name(&self) -> Option<String> {
        match self.agent {
            Agent::Computer(level) => Some(Terms::computer_name(level)),
            Agent::Outside => self.program.as_ref().map(Program::name),
            Agent::Person | Agent::Remote => None,
        }
    }

    /// The seating that displays as `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        match name.strip_prefix("engine:") {
            Some(command) => Some(Self::outside(Program(command.to_owned()))),
            None => Agent::from_name(name).filter(|&agent| agent != Agent::Outside).map(Self::from),
        }
    }
}

impl From<Agent> for Seating {
    fn from(agent: Agent) -> Self {
        Self { agent, program: None }
    }
}

/// As the agent does, but `engine:COMMAND` for an outside engine.
impl fmt::Display for Seating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.agent {
            Agent::Outside => {
                write!(f, "engine:{}", self.program.as_ref().map_or("", |program| &program.0))
            }
            Agent::Person | Agent::Computer(_) | Agent::Remote => self.agent.fmt(f),
        }
    }
}
