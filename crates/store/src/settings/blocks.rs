//! The settings of the falling-block games, among them the options of each mode.

use fourfive_blocks::{Agent, Handling, Kicks, Level, Mode, Seat, Setup};
use serde::{Deserialize, Serialize};

use super::Bounded;

/// The settings of the falling-block games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BlocksSettings {
    /// The wait before a held shift repeats.
    pub das_ms: Bounded<0, 500>,
    /// The gap between repeats.
    pub arr_ms: Bounded<0, 200>,
    /// How many times faster than gravity a soft drop is; 0 is instant.
    pub soft_drop_factor: Bounded<0, 40>,
    /// The pause of a repeating shift when a piece appears.
    pub das_cut_ms: Bounded<0, 300>,
    /// How long a hard drop is ignored after a piece has locked by itself.
    pub guard_ms: Bounded<0, 300>,
    /// Whether a turn or hold that is held as a piece appears applies to it.
    pub carry_held: bool,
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
        let handling = &mut setup.handling;
        (handling.das_millis, handling.arr_millis) = (self.das_ms.get(), self.arr_ms.get());
        (handling.das_cut_millis, handling.guard_millis) =
            (self.das_cut_ms.get(), self.guard_ms.get());
        (handling.soft_drop_factor, handling.initial_actions) =
            (self.soft_drop_factor.get(), self.carry_held);
        (setup.second_handling, setup.kicks) = (setup.handling, self.kicks);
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
        let (handling, usual) = (Handling::default(), |mode| Setup::new(mode, 0));
        Self {
            das_ms: Bounded::clamped(handling.das_millis),
            arr_ms: Bounded::clamped(handling.arr_millis),
            soft_drop_factor: Bounded::clamped(handling.soft_drop_factor),
            das_cut_ms: Bounded::clamped(handling.das_cut_millis),
            guard_ms: Bounded::clamped(handling.guard_millis),
            carry_held: handling.initial_actions,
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
