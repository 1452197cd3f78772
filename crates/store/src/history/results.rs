//! Which falling-block games can be compared, and by what.

use fourfive_blocks::{Agent, Deed, Ending, Game, Input, Micros, Mode, Phase, Setup};
use fourfive_text::{Describe, Text, clock_time, tr};

use super::GameId;

/// A mode with its goal, such as a Sprint of 40 lines. Each has its own best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Course {
    /// What is played.
    pub mode: Mode,
    /// As in [`Setup::goal`].
    pub goal: u16,
}

/// A finished game that counts towards its course's best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// Which game.
    pub id: GameId,
    /// See [`Course::figure`].
    pub figure: u64,
}

impl Course {
    /// The course of a game.
    pub fn of(setup: &Setup) -> Self {
        Self { mode: setup.mode, goal: setup.goal }
    }

    /// What `game` is ranked by: its milliseconds in a race, and otherwise its score. A game that is
    /// unfinished has none, nor has a race that was lost, a timed game that was paused, or
    /// a bot's game.
    pub fn figure(game: &Game) -> Option<u64> {
        let (state, setup) = (game.state(), game.state().setup());
        let began = Micros::from_millis(setup.countdown_millis.into());
        let is_resumption = |(at, deed): &(Micros, Deed)| {
            *at > began && matches!(deed, Deed::Input(_, Input::Resume))
        };
        match state.phase() {
            _ if matches!(setup.mode, Mode::Practice | Mode::Versus) => None,
            _ if setup.agents[0] != Agent::Person => None,
            Phase::Over(_)
                if setup.mode.is_timed() && game.recording().deeds().iter().any(is_resumption) =>
            {
                None
            }
            Phase::Over(Ending::GoalReached) if setup.mode.is_race() => {
                Some(state.time_played().as_millis())
            }
            Phase::Over(_) if !setup.mode.is_race() => {
                Some(game.well().score()).filter(|&score| score > 0)
            }
            _ => None,
        }
    }

    /// Orders figures so that the better is the greater.
    pub fn merit(self, figure: u64) -> i128 {
        if self.mode.is_race() { -i128::from(figure) } else { figure.into() }
    }

    /// A figure as a time or a score.
    pub fn spell(self, figure: u64) -> String {
        if self.mode.is_race() {
            clock_time(Micros::from_millis(figure), 3)
        } else {
            figure.to_string()
        }
    }

    /// The goal in words, such as "40 lines", if the mode has one.
    pub fn goal_name(self, text: &Text) -> Option<String> {
        let id = match self.mode {
            Mode::Marathon if self.goal == 0 => "goal-endless",
            Mode::Marathon | Mode::Sprint => "goal-lines",
            Mode::Dig => "goal-rows",
            Mode::Versus => "goal-rounds",
            Mode::Ultra => {
                return Some(clock_time(Micros::from_secs(self.goal.into()), 0));
            }
            _ => return None,
        };
        Some(tr!(text, id, count = self.goal))
    }
}

impl Describe for Course {
    fn describe(&self, text: &Text) -> String {
        let mode = self.mode.describe(text);
        self.goal_name(text).map_or(mode.clone(), |goal| format!("{mode} · {goal}"))
    }
}
