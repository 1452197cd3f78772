//! When a search must end, and time management.

use std::time::Duration;

use fourfive_common::{Clock, Stop};
use fourfive_gomoku::{Contest, Point};

/// The time that a search may take, with the clock that measures it.
#[derive(Clone, Copy, Debug)]
pub struct TimeLimit {
    /// What is read during the search.
    pub clock: Clock,
    /// The most that this move may take.
    pub move_time: Option<Duration>,
    /// What is left for this move and all later ones.
    pub game_time: Option<Duration>,
    /// What is added to the game time after each move.
    pub increment: Duration,
}

impl TimeLimit {
    /// No limit yet: the search is only timed.
    pub fn new(clock: Clock) -> Self {
        Self { clock, move_time: None, game_time: None, increment: Duration::ZERO }
    }

    /// What the time control of `contest`, if it has one, leaves to the player whose turn it is.
    pub fn of(contest: &Contest, clock: Clock) -> Self {
        let increment = contest.terms().time.map_or(Duration::ZERO, |time| time.increment);
        Self { game_time: contest.clock(contest.actor()), increment, ..Self::new(clock) }
    }
}

/// What a search may spend, and what it is to find. By default it finds the one best line, and goes
/// on until it is stopped or the game is decided.
#[derive(Clone, Debug)]
pub struct Limits {
    /// Without it, a search reads no clock.
    pub time: Option<TimeLimit>,
    /// The most positions to visit. With one thread, this makes a search repeatable.
    pub nodes: Option<u64>,
    /// The last iteration.
    pub depth: Option<u32>,
    /// How many best lines to find.
    pub lines: usize,
    /// The only first moves to consider, if not empty.
    pub only: Vec<Point>,
    /// Ends the search when raised.
    pub stop: Stop,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: None,
            nodes: None,
            depth: None,
            lines: 1,
            only: Vec::new(),
            stop: Stop::default(),
        }
    }
}

impl Limits {
    /// At most so many positions.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// At most so much time.
    pub fn time(time: Duration, clock: Clock) -> Self {
        Self {
            time: Some(TimeLimit { move_time: Some(time), ..TimeLimit::new(clock) }),
            ..Self::default()
        }
    }

    /// The limits for each of so many searches that make up one move.
    pub fn share(&self, parts: u32) -> Self {
        let (time_budget, parts) = (self.time_budget(), parts.max(1));
        let move_time = self.is_timed().then(|| time_budget.hard.min(time_budget.soft) / parts);
        Self {
            time: self.time.map(|time| TimeLimit { move_time, game_time: None, ..time }),
            nodes: self.nodes.map(|nodes| nodes / u64::from(parts)),
            ..self.clone()
        }
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.time.is_some_and(|time| time.move_time.or(time.game_time).is_some())
    }

    /// What the clock reads. Without one, no time passes.
    pub(crate) fn now(&self) -> Duration {
        self.time.map_or(Duration::ZERO, |time| time.clock.now())
    }

    pub(crate) fn since(&self, then: Duration) -> Duration {
        self.now().saturating_sub(then)
    }

    /// Whether a search that `began` then, and has visited so many nodes, must break off.
    pub(crate) fn is_spent(&self, nodes: u64, began: Duration) -> bool {
        nodes >= self.nodes.unwrap_or(u64::MAX)
            || self.stop.is_raised()
            || self.since(began) >= self.time_budget().hard
    }

    pub(crate) fn time_budget(&self) -> TimeBudget {
        // Games are short and decided early, so the first moves deserve the most.
        const MOVES_TO_PLAN_FOR: u32 = 18;
        let hard = self.time.and_then(|time| time.move_time).unwrap_or(Duration::MAX);
        let Some(TimeLimit { game_time: Some(left), increment, .. }) = self.time else {
            return TimeBudget { soft: Duration::MAX, hard };
        };
        let share = (left / MOVES_TO_PLAN_FOR).saturating_add(increment / 2);
        TimeBudget { soft: share, hard: hard.min(share.saturating_mul(3)).min(left / 3) }
    }
}

/// The time for one move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TimeBudget {
    /// What an ordinary move deserves. Time that cannot be saved for later has no such bound.
    soft: Duration,
    /// The search is broken off here.
    hard: Duration,
}

impl TimeBudget {
    /// Whether to begin another iteration, when the last few have agreed on the move, and the last has
    /// lowered the score by so many points.
    pub(crate) fn permits_more(self, spent: Duration, stability: u32, fall: i32) -> bool {
        let patience = (1.3 - 0.12 * f64::from(stability)).max(0.5)
            + (f64::from(fall) / 200.0).clamp(0.0, 0.8);
        spent.as_secs_f64() < self.soft.as_secs_f64() * patience
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limits(move_time: Option<Duration>, left: Duration) -> Limits {
        let time = TimeLimit {
            move_time,
            game_time: Some(left),
            ..TimeLimit::new(Clock(Duration::default))
        };
        Limits { time: Some(time), ..Limits::default() }
    }

    #[test]
    fn a_game_clock_is_never_used_up_however_long_the_game() {
        let mut left = Duration::from_secs(10);
        for _ in 0..242 {
            left -= limits(None, left).time_budget().hard;
        }
        assert!(left > Duration::ZERO);
    }

    #[test]
    fn both_limits_apply_together() {
        let second = Duration::from_secs(1);
        let hard = |left| limits(Some(second), left).time_budget().hard;
        assert_eq!(hard(600 * second), second);
        assert!(hard(second) < second / 4);
    }

    #[test]
    fn a_settled_move_is_played_sooner_than_a_doubtful_one() {
        let limits = limits(None, Duration::from_secs(18));
        assert!(limits.time_budget().permits_more(Duration::from_secs(1), 0, 0));
        assert!(!limits.time_budget().permits_more(Duration::from_secs(1), 6, 0));
        assert!(limits.time_budget().permits_more(Duration::from_secs(1), 6, 150));
    }
}
