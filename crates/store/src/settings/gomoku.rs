//! The settings of Gomoku, among them the options of the next game.

use std::time::Duration;

use fourfive_gomoku::{Agent, Level, Opening, Position, Rule, Seat, Size, Terms, TimeControl};
use fourfive_jobs::Program;
use serde::{Deserialize, Serialize};

use super::Bounded;
use crate::Seating;

/// The settings of Gomoku.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GomokuSettings {
    /// How the board looks.
    pub board: BoardDesign,
    /// Whether stones show the number of their move.
    pub move_numbers: bool,
    /// Whether a click only picks a point, and a second places the stone.
    pub confirm_stones: bool,
    /// Whether fours and open threes are marked during play.
    pub mark_threats: bool,
    /// The next game's rule set.
    #[serde(with = "rule")]
    pub rule: Rule,
    /// Its board, unless the rule set has its own.
    pub size: Bounded<5, 22>,
    /// Its opening rule.
    #[serde(with = "opening")]
    pub opening: Opening,
    /// Whether Renju is played as in a tournament: no point is marked, and a forbidden one loses.
    pub fouls_lose: bool,
    /// Each player's time; 0 for no clocks.
    pub clock_minutes: Bounded<0, 600>,
    /// The time added for each turn.
    pub increment_seconds: Bounded<0, 600>,
    /// The name of a person who plays a machine, or in a room; empty for none.
    pub name: String,
    /// The names of two people who play each other, each empty for none.
    pub players: [String; 2],
    /// Who or what the two players are.
    #[serde(with = "agents")]
    pub agents: [Seating; 2],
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
        self.terms_between(self.agents.each_ref().map(|seating| seating.agent))
    }

    /// The programs of its outside engines, by seat.
    pub fn programs(&self) -> [Option<Program>; 2] {
        self.agents.each_ref().map(|seating| seating.program.clone())
    }

    /// The terms for one person against the computer. The person has White only if the options say so.
    pub fn terms_against_computer(&self) -> Terms {
        let mut agents = [Agent::Person, Agent::Computer(self.computer_level())];
        if !self.agents[0].agent.is_person() && self.agents[1].agent.is_person() {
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
        terms.agents = agents;
        terms.fouls_lose = self.fouls_lose && self.rule == Rule::Renju;
        for (seat, agent) in Seat::BOTH.into_iter().zip(agents) {
            let (index, program) = (seat as usize, &self.agents[seat as usize].program);
            match agent {
                Agent::Person if agents[seat.opponent() as usize].is_machine() => {
                    terms.names[index] = self.name.trim().to_owned();
                }
                Agent::Person => terms.names[index] = self.players[index].trim().to_owned(),
                Agent::Computer(level) => terms.seat_computer(seat, level),
                Agent::Outside => terms.names[index] = program.iter().map(Program::name).collect(),
                Agent::Remote => {}
            }
        }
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
            self.agents.each_mut().map(|seating| &mut seating.agent)
        {
            *old = level;
        }
    }

    /// Fills `seat` in the options.
    pub fn seat(&mut self, seat: Seat, seating: Seating) {
        self.agents[seat as usize] = seating;
        if let Agent::Computer(level) = self.agents[seat as usize].agent {
            self.set_level(level);
        }
    }

    /// Puts an engine on the list, unless it is there.
    pub fn add_engine(&mut self, Program(command): Program) {
        if !self.engines.contains(&command) {
            self.engines.push(command);
        }
    }

    /// Takes an engine off the list, and out of any seat.
    pub fn remove_engine(&mut self, command: &str) {
        self.engines.retain(|listed| listed != command);
        let removed = Seating::outside(Program(command.to_owned()));
        for seating in self.agents.iter_mut().filter(|seating| **seating == removed) {
            *seating = Seating::default();
        }
    }
}

impl Default for GomokuSettings {
    fn default() -> Self {
        Self {
            board: BoardDesign::Wood,
            move_numbers: false,
            confirm_stones: false,
            mark_threats: false,
            rule: Rule::Freestyle,
            size: Bounded::clamped(19),
            opening: Opening::Free,
            clock_minutes: Bounded::clamped(0),
            increment_seconds: Bounded::clamped(0),
            fouls_lose: false,
            name: String::new(),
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
pair_by_name!(agents, Seating);

/// A look for the Gomoku board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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
