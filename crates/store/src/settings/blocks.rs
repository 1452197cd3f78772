//! The settings of the falling-block games, among them the options of each mode.

use fourfive_blocks::{Agent, Handling, Kicks, Level, Mode, Seat, Setup};
use serde::{Deserialize, Serialize};

use super::{Bounded, HandlingSettings};

/// The settings of the falling-block games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlocksSettings {
    /// The first player's. Its keys stand directly in this table.
    #[serde(flatten)]
    pub handling: HandlingSettings,
    /// Whether the second of two people at one keyboard has a handling of their own.
    pub separate_handling: bool,
    /// That handling.
    pub player2: HandlingSettings,
    /// The rotation system.
    #[serde(with = "kicks")]
    pub kicks: Kicks,
    /// Whether the place where the piece would land is shown.
    pub ghost: bool,
    /// Whether a game begins with a countdown.
    pub countdown: bool,
    /// Marathon's lines; 0 is endless.
    pub marathon_lines: Bounded<0, 1000>,
    /// Marathon's first level.
    pub marathon_level: Bounded<1, 20>,
    /// Sprint's lines.
    pub sprint_lines: Bounded<1, 1000>,
    /// Dig's rows.
    pub dig_rows: Bounded<1, 1000>,
    /// The rounds that win Versus.
    pub versus_rounds: Bounded<1, 99>,
    /// Who plays Versus.
    #[serde(with = "players")]
    pub versus_players: [Agent; 2],
    /// The command that starts the outside bot; empty for none.
    pub outside_bot: String,
    /// The path of the picture behind Minimal's well; empty for none.
    pub background: String,
}

by_name!(kicks, Kicks);
pair_by_name!(players, Agent);

impl BlocksSettings {
    /// The set-up of a new game.
    pub fn setup(&self, mode: Mode, seed: u64) -> Setup {
        let mut setup = Setup::new(mode, seed);
        let second = if self.separate_handling { self.player2 } else { self.handling };
        (setup.handling, setup.second_handling) = (self.handling.into(), second.into());
        setup.kicks = self.kicks;
        if !self.countdown {
            setup.countdown_millis = 0;
        }
        match mode {
            Mode::Marathon => {
                (setup.goal, setup.level) =
                    (self.marathon_lines.get(), self.marathon_level.get() as u8)
            }
            Mode::Sprint => setup.goal = self.sprint_lines.get(),
            Mode::Dig => setup.goal = self.dig_rows.get(),
            Mode::Versus => setup.goal = self.versus_rounds.get(),
            Mode::Classic | Mode::Accelerating | Mode::Minimal | Mode::Ultra | Mode::Practice => {}
        }
        setup
    }

    /// The same between these players.
    pub fn setup_with(&self, mode: Mode, seed: u64, agents: [Agent; 2]) -> Setup {
        let mut setup = self.setup(mode, seed);
        setup.agents = agents;
        for (agent, handling) in
            agents.into_iter().zip([&mut setup.handling, &mut setup.second_handling])
        {
            // A bot taps, and needs each tap to be one step.
            if agent != Agent::Person {
                *handling = Handling::default();
            }
        }
        if agents.contains(&Agent::Outside) {
            setup.kicks = Kicks::Srs;
        }
        setup
    }

    /// Who plays `mode` unless told otherwise. A person who plays a bot is player 1.
    pub fn agents_of(&self, mode: Mode) -> [Agent; 2] {
        let at_hand = |agent| match agent {
            _ if mode != Mode::Versus => Agent::Person,
            Agent::Outside if self.outside_bot.is_empty() => Agent::Computer(Level::ALL[0]),
            agent => agent,
        };
        let mut agents = self.versus_players.map(at_hand);
        agents.sort_by_key(|&agent| agent != Agent::Person);
        agents
    }

    /// Gives `seat` of Versus to `agent`.
    pub fn seat(&mut self, seat: Seat, agent: Agent) {
        self.versus_players = self.agents_of(Mode::Versus);
        self.versus_players[seat as usize] = agent;
    }

    /// Sets the goal of `mode`, if it has a choice of them.
    pub fn set_goal(&mut self, mode: Mode, goal: u16) {
        match mode {
            Mode::Marathon => self.marathon_lines = Bounded::clamped(goal),
            Mode::Sprint => self.sprint_lines = Bounded::clamped(goal),
            Mode::Dig => self.dig_rows = Bounded::clamped(goal),
            Mode::Versus => self.versus_rounds = Bounded::clamped(goal),
            Mode::Classic | Mode::Accelerating | Mode::Minimal | Mode::Ultra | Mode::Practice => {}
        }
    }
}

impl Default for BlocksSettings {
    fn default() -> Self {
        let usual = |mode| Setup::new(mode, 0);
        Self {
            handling: HandlingSettings::default(),
            separate_handling: false,
            player2: HandlingSettings::default(),
            kicks: usual(Mode::Sprint).kicks,
            ghost: true,
            countdown: true,
            marathon_lines: Bounded::clamped(usual(Mode::Marathon).goal),
            marathon_level: Bounded::clamped(1),
            sprint_lines: Bounded::clamped(usual(Mode::Sprint).goal),
            dig_rows: Bounded::clamped(usual(Mode::Dig).goal),
            versus_rounds: Bounded::clamped(usual(Mode::Versus).goal),
            versus_players: [Agent::Person, Agent::Computer(Level::ALL[0])],
            outside_bot: String::new(),
            background: String::new(),
        }
    }
}
