//! The settings of the falling-block games, among them the options of each mode.

use fourfive_blocks::{Agent, Handling, Kicks, Level, Levels, Mode, Rules, Seat, Setup};
use serde::{Deserialize, Serialize};

use super::{Bounded, HandlingSettings};
use crate::NamedRules;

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
    /// Whether the settings show handling in frames, and not in milliseconds.
    pub handling_in_frames: bool,
    /// Those of every mode that takes them.
    #[serde(with = "rules")]
    pub rules: Rules,
    /// The player's own, each as its name and its spelling. One that cannot be read costs no other.
    pub(super) rule_sets: Vec<[String; 2]>,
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
    /// The first level under the retro rules, in any mode.
    pub retro_level: Bounded<0, 29>,
    /// Whether a race shows the best one beside it.
    pub race_ghost: bool,
    /// Survival's rows of garbage in a minute.
    pub survival_rows: Bounded<1, 200>,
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

mod rules {
    use fourfive_blocks::Rules;
    use serde::de::{Deserialize, Deserializer, Error};

    pub(super) fn serialize<S: serde::Serializer>(rules: &Rules, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(rules)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Rules, D::Error> {
        String::deserialize(from)?.parse().map_err(Error::custom)
    }
}

impl BlocksSettings {
    /// The set-up of a new game.
    pub fn setup(&self, mode: Mode, seed: u64) -> Setup {
        self.setup_under(self.rules, mode, seed)
    }

    fn setup_under(&self, rules: Rules, mode: Mode, seed: u64) -> Setup {
        let mut setup = Setup::new(mode, seed).under(rules);
        let levels = setup.rules().levels;
        if levels == Levels::Retro {
            setup.level = self.retro_level.get() as u8;
        }
        let second = if self.separate_handling { self.player2 } else { self.handling };
        (setup.handling, setup.second_handling) = (self.handling.into(), second.into());
        setup.kicks = self.kicks;
        if !self.countdown {
            setup.countdown_millis = 0;
        }
        match mode {
            Mode::Marathon if matches!(levels, Levels::Retro | Levels::Course) => {}
            Mode::Survival => setup.goal = self.survival_rows.get(),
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

    /// The same between these players, and under `rules` if they are given.
    pub fn setup_with(
        &self,
        mode: Mode,
        rules: Option<Rules>,
        seed: u64,
        agents: [Agent; 2],
    ) -> Setup {
        // The bot protocol has no words for any other rules.
        let rules = if agents.contains(&Agent::Outside) { Some(Rules::MODERN) } else { rules };
        let mut setup = self.setup_under(rules.unwrap_or(self.rules), mode, seed);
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

    /// The player's own rule sets.
    pub fn rule_sets(&self) -> impl Iterator<Item = NamedRules> {
        self.rule_sets
            .iter()
            .filter_map(|[name, rules]| Some(NamedRules::new(name, rules.parse().ok()?)))
    }

    /// Keeps one, in place of any other of its name.
    pub fn save_rules(&mut self, own: &NamedRules) {
        self.delete_rules(&own.name);
        self.rule_sets.push([own.name.clone(), own.rules.to_string()]);
    }

    /// Forgets one. If it is the one in use, it stays so.
    pub fn delete_rules(&mut self, name: &str) {
        self.rule_sets.retain(|[own, _]| own != name);
    }

    /// Adds `others` that are new. One whose name is taken gets a number.
    pub(super) fn add_rule_sets(&mut self, others: Vec<[String; 2]>) {
        for [name, rules] in others {
            let names = (1..).map(|it| if it == 1 { name.clone() } else { format!("{name} {it}") });
            let is_free =
                |name: &String| self.rule_sets.iter().all(|it| it[0] != *name || it[1] == rules);
            let entry =
                [names.take(self.rule_sets.len() + 1).find(is_free).unwrap_or_default(), rules];
            if !self.rule_sets.contains(&entry) {
                self.rule_sets.push(entry);
            }
        }
    }

    /// Sets the goal of `mode`, if it has a choice of them.
    pub fn set_goal(&mut self, mode: Mode, goal: u16) {
        match mode {
            Mode::Marathon => self.marathon_lines = Bounded::clamped(goal),
            Mode::Sprint => self.sprint_lines = Bounded::clamped(goal),
            Mode::Survival => self.survival_rows = Bounded::clamped(goal),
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
            handling_in_frames: false,
            rules: Rules::MODERN,
            rule_sets: Vec::new(),
            retro_level: Bounded::clamped(0),
            race_ghost: true,
            survival_rows: Bounded::clamped(usual(Mode::Survival).goal),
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
