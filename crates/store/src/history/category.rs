//! Which falling-block games can be compared, and by what.

use fourfive_blocks::{
    Agent, Ending, Entry, Game, Input, Kicks, Levels, Micros, Mode, Phase, Rules, Setup,
};
use fourfive_text::{Describe, Text, clock_time, tr};

use super::GameId;

/// All in a set-up that changes what can be scored, such as a Sprint of 40 lines under SRS. Each has
/// its own best. The seed is luck, and handling and the countdown are the player's comfort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Category {
    /// What is played.
    pub mode: Mode,
    /// As in [`Setup::goal`].
    pub goal: u16,
    /// The starting level.
    pub level: u8,
    /// The rotation system.
    pub kicks: Kicks,
    /// The rule set.
    pub rules: Rules,
}

/// A finished game that counts towards its category's best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Which game.
    pub id: GameId,
    /// See [`Category::result`].
    pub result: u64,
}

impl Category {
    /// The category of a game.
    pub fn of(setup: &Setup) -> Self {
        // Some rules take no notice of the level or the kicks, whatever the settings put there.
        let Setup { mode, goal, .. } = *setup;
        let (rules, usual) = (setup.rules(), Setup::new(mode, 0).under(setup.rules()));
        let level = rules.levels.choices().map_or(usual.level, |all| setup.level.max(*all.start()));
        Self {
            mode,
            goal,
            level,
            kicks: if rules.has_kicks() { setup.kicks } else { usual.kicks },
            rules,
        }
    }

    /// As they are stored: the kicks and, after a space, any rules that are not the mode's own.
    pub fn kicks_and_rules(self) -> String {
        match self.rules == self.mode.rules() {
            true => self.kicks.name().into(),
            false => format!("{} {}", self.kicks.name(), self.rules),
        }
    }

    /// From what is stored.
    pub fn stored(mode: &str, goal: u16, level: u8, kicks_and_rules: &str) -> Option<Self> {
        let (mode, mut words) = (Mode::from_name(mode)?, kicks_and_rules.split(' '));
        let kicks = Kicks::from_name(words.next()?)?;
        let rules = words.next().and_then(|word| word.parse().ok()).unwrap_or(mode.rules());
        Some(Self { mode, goal, level, kicks, rules })
    }

    /// What `game` is ranked by: its milliseconds in a race or in Survival, and otherwise its score. A game that is
    /// unfinished has none, nor has a race that was lost, a timed game that was paused,
    /// a bot's game, or one under rules that are past the limits of their fields.
    pub fn result(game: &Game) -> Option<u64> {
        let (state, setup) = (game.state(), game.state().setup());
        let began = Micros::from_millis(setup.countdown_millis.into());
        let is_resumption = |(at, entry): &(Micros, Entry)| {
            *at > began && matches!(entry, Entry::Input(_, Input::Resume))
        };
        match state.phase() {
            _ if matches!(setup.mode, Mode::Practice | Mode::Versus) => None,
            _ if setup.agents[0] != Agent::Person => None,
            _ if setup.custom_rules.is_some_and(|own| own.to_string().parse() != Ok(own)) => None,
            Phase::Over(_)
                if setup.mode.is_timed()
                    && game.recording().entries().iter().any(is_resumption) =>
            {
                None
            }
            Phase::Over(Ending::GoalReached) if setup.mode.is_race() => {
                Some(state.time_played().as_millis())
            }
            Phase::Over(_) if setup.mode == Mode::Survival => Some(state.time_played().as_millis()),
            Phase::Over(_) if !setup.mode.is_race() => {
                Some(game.well().score()).filter(|&score| score > 0)
            }
            _ => None,
        }
    }

    /// Orders results so that the better is the greater.
    pub fn rank(self, result: u64) -> i128 {
        if self.mode.is_race() { -i128::from(result) } else { result.into() }
    }

    /// A result as a time or a score.
    pub fn spell(self, result: u64) -> String {
        match self.mode {
            Mode::Survival => clock_time(Micros::from_millis(result), 1),
            mode if mode.is_race() => clock_time(Micros::from_millis(result), 3),
            _ => result.to_string(),
        }
    }

    /// The goal in words, such as "40 lines", if the mode has one.
    pub fn goal_name(self, text: &Text) -> Option<String> {
        let id = match self.mode {
            Mode::Marathon if self.goal == 0 && self.rules.levels == Levels::Course => {
                "goal-course"
            }
            Mode::Marathon if self.goal == 0 => "goal-endless",
            Mode::Survival => "goal-pressure",
            Mode::Marathon | Mode::Sprint => "goal-lines",
            Mode::Dig => "goal-rows",
            Mode::Versus => "goal-rounds",
            Mode::Ultra => {
                return Some(clock_time(Micros::from_secs(self.goal.into()), 0));
            }
            Mode::Classic | Mode::Accelerating | Mode::Minimal | Mode::Practice => return None,
        };
        Some(tr!(text, id, count = self.goal))
    }

    /// The rules, the starting level and the rotation system in words, where they are not the usual ones.
    pub fn unusual_terms(self, text: &Text) -> Option<String> {
        let usual = Setup::new(self.mode, 0).under(self.rules);
        let rules = (self.rules != self.mode.rules()).then(|| self.rules.describe(text));
        let level =
            (self.level != usual.level).then(|| tr!(text, "from-level", level = self.level));
        let kicks = (self.kicks != usual.kicks).then(|| self.kicks.name().to_uppercase());
        rules.into_iter().chain(level).chain(kicks).reduce(joined)
    }
}

impl Describe for Category {
    fn describe(&self, text: &Text) -> String {
        let details = self.goal_name(text).into_iter().chain(self.unusual_terms(text));
        details.fold(self.mode.describe(text), joined)
    }
}

fn joined(first: String, second: String) -> String {
    format!("{first} · {second}")
}
