//! When a search must end, and time management.

use std::time::{Duration, Instant};

use fourfive_arena::Stop;
use fourfive_gomoku::Point;

/// What a search may spend, and what it is to find. By default it finds the one best line, and goes
/// on until it is stopped or the game is decided.
#[derive(Clone, Debug)]
pub struct Limits {
    /// The most that this move may take.
    pub move_time: Option<Duration>,
    /// What is left for this move and all later ones.
    pub game_time: Option<Duration>,
    /// What is added to the game time after each move.
    pub increment: Duration,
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
            move_time: None,
            game_time: None,
            increment: Duration::ZERO,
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
    pub fn time(time: Duration) -> Self {
        Self { move_time: Some(time), ..Self::default() }
    }

    /// The limits for each of so many searches that make up one move.
    pub(crate) fn share(&self, parts: u32) -> Self {
        let (time_budget, parts) = (self.time_budget(), parts.max(1));
        let is_timed = self.move_time.or(self.game_time).is_some();
        Self {
            move_time: is_timed.then(|| time_budget.hard.min(time_budget.soft) / parts),
            game_time: None,
            nodes: self.nodes.map(|nodes| nodes / u64::from(parts)),
            ..self.clone()
        }
    }

    /// Whether a search that `began` then, and has visited so many nodes, must break off.
    pub(crate) fn is_spent(&self, nodes: u64, began: Instant) -> bool {
        nodes >= self.nodes.unwrap_or(u64::MAX)
            || self.stop.is_raised()
            || began.elapsed() >= self.time_budget().hard
    }

    pub(crate) fn time_budget(&self) -> TimeBudget {
        // Games are short and decided early, so the first moves deserve the most.
        const MOVES_TO_PLAN_FOR: u32 = 18;
        let hard = self.move_time.unwrap_or(Duration::MAX);
        let Some(left) = self.game_time else { return TimeBudget { soft: Duration::MAX, hard } };
        let share = (left / MOVES_TO_PLAN_FOR).saturating_add(self.increment / 2);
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
    /// Whether to begin another iteration, when the last few have agreed on the move.
    pub(crate) fn permits_more(self, spent: Duration, stability: u32) -> bool {
        let patience = (1.3 - 0.12 * f64::from(stability)).max(0.5);
        spent.as_secs_f64() < self.soft.as_secs_f64() * patience
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_clock_is_never_used_up_however_long_the_game() {
        let mut left = Duration::from_secs(10);
        for _ in 0..242 {
            left -= Limits { game_time: Some(left), ..Limits::default() }.time_budget().hard;
        }
        assert!(left > Duration::ZERO);
    }

    #[test]
    fn both_limits_apply_together() {
        let second = Duration::from_secs(1);
        let hard =
            |left| Limits { game_time: Some(left), ..Limits::time(second) }.time_budget().hard;
        assert_eq!(hard(600 * second), second);
        assert!(hard(second) < second / 4);
    }

    #[test]
    fn a_settled_move_is_played_sooner_than_a_doubtful_one() {
        let limits = Limits { game_time: Some(Duration::from_secs(18)), ..Limits::default() };
        assert!(limits.time_budget().permits_more(Duration::from_secs(1), 0));
        assert!(!limits.time_budget().permits_more(Duration::from_secs(1), 6));
    }
}
