//! The settings of Gomoku, among them the options of the next game.

use std::time::Duration;

use fourfive_gomoku::{Agent, Level, Opening, Position, Rule, Seat, Size, Terms, TimeControl};
use fourfive_gomoku_engine::OutsideEngine;
use serde::{Deserialize, Serialize};

use super::Bounded;

/// The settings of Gomoku.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GomokuSettings {
    /// How the board looks.
    pub board: BoardDesign,
    /// Whether stones show the number of their move.
    pub move_numbers: bool,
    /// Whether a click only picks a point, and a second places the stone.
    pub confirm_stones: bool,
    /// The next game's rule set.
    #[serde(with = "rule")]
    pub rule: Rule,
    /// Its board, unless the rule set has its own.
    pub size: Bounded<5, 22>,
    /// Its opening rule.
    #[serde(with = "opening")]
    pub opening: Opening,
    /// Each player's time; 0 for no clocks.
    pub clock_minutes: Bounded<0, 600>,
    /// The time added for each turn.
    pub increment_seconds: Bounded<0, 600>,
    /// The two players' names, each empty for none.
    pub players: [String; 2],
    /// Who or what the two players are.
    #[serde(with = "agents")]
    pub agents: [Agent; 2],
    /// The computer's level in a game that is started from the home screen.
    pub level: Bounded<1, 8>,
    /// The commands that start outside engines.
    pub engines: Vec<String>,
    /// Whether the study board analyses with every core, or with one.
    pub all_cores: bool,
}

impl GomokuSettings {
    /// The terms of the next game.
    pub fn terms(&self) -> Terms {
        self.terms_between(self.agents.clone())
    }

    /// The same for one person against the computer. The person has White only if the options say so.
    pub fn terms_against_computer(&self) -> Terms {
        let mut agents = [Agent::Person, Agent::Computer(self.computer_level())];
        if !self.agents[0].is_person() && self.agents[1].is_person() {
            agents.reverse();
        }
        self.terms_between(agents)
    }

    /// The same between these two.
    pub fn terms_between(&self, agents: [Agent; 2]) -> Terms {
        let size = self.rule.own_size().or(Size::new(self.size.get().into())).unwrap_or(Size::GO);
        let mut terms = Terms::new(Position::new(self.rule, size));
        let base = Duration::from_mins(self.clock_minutes.get().into());
        let increment = Duration::from_secs(self.increment_seconds.get().into());
        terms.time = (!base.is_zero()).then_some(TimeControl { base, increment });
        terms.opening = self.opening;
        let name = |seat: usize| {
            record_name(&agents[seat]).unwrap_or(self.players[seat].trim().to_owned())
        };
        (terms.names, terms.agents) = ([0, 1].map(name), agents);
        terms
    }

    /// [`level`](Self::level) as a level.
    pub fn computer_level(&self) -> Level {
        Level::new(self.level.get() as u8).unwrap_or(Level::LOWEST)
    }

    /// Sets the level, and that of the computer in the options if a person is to play it.
    pub fn set_level(&mut self, level: Level) {
        self.level = Bounded::clamped(level.number().into());
        if let [Agent::Person, Agent::Computer(old)] | [Agent::Computer(old), Agent::Person] =
            &mut self.agents
        {
            *old = level;
        }
    }

    /// Gives `seat` to `agent` in the options.
    pub fn seat(&mut self, seat: Seat, agent: Agent) {
        self.agents[seat as usize] = agent;
        if let Agent::Computer(level) = self.agents[seat as usize] {
            self.set_level(level);
        }
    }

    /// Takes an engine off the list, and out of any seat.
    pub fn remove_engine(&mut self, command: &str) {
        self.engines.retain(|listed| listed != command);
        let removed = Agent::Engine(command.to_owned());
        self.agents
            .iter_mut()
            .filter(|agent| **agent == removed)
            .for_each(|agent| *agent = Agent::Person);
    }
}

/// What a computer or an engine is called in records, which outlast any choice of language.
pub fn record_name(agent: &Agent) -> Option<String> {
    match agent {
        Agent::Computer(level) => Some(format!("Fourfive L{level}")),
        Agent::Engine(command) => Some(OutsideEngine::name_of(command)),
        _ => None,
    }
}

impl Default for GomokuSettings {
    fn default() -> Self {
        Self {
            board: BoardDesign::Wood,
            move_numbers: false,
            confirm_stones: false,
            rule: Rule::Freestyle,
            size: Bounded::clamped(19),
            opening: Opening::Free,
            clock_minutes: Bounded::clamped(0),
            increment_seconds: Bounded::clamped(0),
            players: Default::default(),
            agents: Default::default(),
            level: Bounded::clamped(2),
            engines: Vec::new(),
            all_cores: false,
        }
    }
}

by_name!(rule, Rule);
by_name!(opening, Opening);
pair_by_name!(agents, Agent, |agent| agent.to_string());

/// A look for the Gomoku board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BoardDesign {
    /// Golden wood.
    Wood,
    /// Pale green stone.
    Jade,
    /// Rice paper with red lines.
    Paper,
    /// Flat black and white on yellow, for the highest contrast.
    Contrast,
}

impl BoardDesign {
    /// Every design.
    pub const ALL: &[Self] = &[Self::Wood, Self::Jade, Self::Paper, Self::Contrast];
}
