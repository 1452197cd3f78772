//! What the host has said with `INFO`, and the limits that follow from it.

use std::time::Duration;

use fourfive_gomoku::Rule;
use fourfive_gomoku_engine::{Engine, Limits, TimeLimit};

use super::wire;
use crate::CLOCK;
use crate::lines::quoted;

#[derive(Debug, Default)]
pub(super) struct Info {
    rule: i64,
    turn: Option<Duration>,
    game: Option<Duration>,
    left: Option<Duration>,
    /// Whether the host has given `left` since the last move. Then it holds whatever else is said.
    is_left_fresh: bool,
    increment: Duration,
    nodes: Option<u64>,
    depth: Option<u32>,
    most_memory: Option<usize>,
    hash_size: Option<usize>,
    pub(super) threads: Option<usize>,
    /// Whether to think in the opponent's time. Tournaments forbid it.
    pub(super) ponders: bool,
}

impl Info {
    /// The time for a move when the host sets no limit of any kind.
    const USUAL_TURN: Duration = Duration::from_secs(1);
    /// All that the program needs besides its hash table, with room to spare.
    const OTHER_MEMORY: usize = 16 << 20;
    pub(super) const LARGEST_TABLE: usize = 1 << 30;

    /// Unknown keys are ignored. An error is a complaint to pass on, and leaves the value as it was.
    pub(super) fn set(&mut self, line: &str) -> Result<(), String> {
        let (key, value) = wire::split(line);
        let number = || {
            value.parse::<i64>().map_err(|_| format!("INFO {} needs a whole number", quoted(line)))
        };
        let time = || number().map(|ms| Duration::from_millis(ms.max(0).unsigned_abs()));
        let unless_zero =
            || number().map(|count| usize::try_from(count).ok().filter(|&count| count > 0));
        match key.as_str() {
            "TIMEOUT_TURN" => self.turn = Some(time()?),
            "TIMEOUT_MATCH" => {
                self.game = Some(time()?).filter(|time| !time.is_zero());
                self.left.take_if(|_| !self.is_left_fresh);
            }
            "TIME_LEFT" => {
                self.left = Some(time()?).filter(|left| left.as_millis() < i32::MAX as u128);
                self.is_left_fresh = true;
            }
            "TIME_INCREMENT" => self.increment = time()?,
            "MAX_NODE" => self.nodes = unless_zero()?.map(|nodes| nodes as u64),
            "MAX_DEPTH" => self.depth = unless_zero()?.and_then(|depth| depth.try_into().ok()),
            "MAX_MEMORY" => self.most_memory = unless_zero()?,
            "HASH_SIZE" => self.hash_size = unless_zero()?.map(|kb| kb.saturating_mul(1024)),
            "THREAD_NUM" => self.threads = Some(unless_zero()?.unwrap_or(0)),
            "PONDERING" => self.ponders = number()? != 0,
            "RULE" => self.rule = number()?,
            _ => {}
        }
        Ok(())
    }

    pub(super) fn rule(&self) -> Result<Rule, String> {
        wire::numbered_rule(self.rule).ok_or_else(|| format!("rule {} is not supported", self.rule))
    }

    pub(super) fn begin_game(&mut self) {
        if self.game.is_some() && !self.is_left_fresh {
            self.left = None;
        }
    }

    /// Keeps the clock for a host that does not send `time_left`.
    pub(super) fn spend(&mut self, time: Duration) {
        self.is_left_fresh = false;
        self.left =
            self.clock().map(|left| left.saturating_sub(time).saturating_add(self.increment));
    }

    fn clock(&self) -> Option<Duration> {
        self.left.or(self.game)
    }

    /// Some time is held back for the pipes, and for a host that is slow to wake.
    pub(super) fn limits(&self) -> Limits {
        let is_unlimited = self.clock().is_none() && self.nodes.is_none() && self.depth.is_none();
        let turn = self.turn.or(is_unlimited.then_some(Self::USUAL_TURN));
        let time = TimeLimit {
            clock: CLOCK,
            move_time: turn
                .map(|turn| (turn - turn / 50).saturating_sub(Duration::from_millis(10))),
            game_time: self.clock().map(|left| left.saturating_sub(Duration::from_millis(150))),
            increment: self.increment,
        };
        Limits { time: Some(time), nodes: self.nodes, depth: self.depth, ..Limits::default() }
    }

    /// The bytes of hash table to use. No more is taken than one move can fill, since making the
    /// table comes out of the first move's time.
    pub(super) fn table_size(&self) -> usize {
        const BYTES_PER_MILLISECOND: u128 = 64 << 10;
        let turn = self.turn.into_iter().chain(self.game.map(|game| game / 20)).min();
        let useful = turn.unwrap_or(Self::USUAL_TURN).as_millis().max(16) * BYTES_PER_MILLISECOND;
        let allowed = self.most_memory.map(|most| most.saturating_sub(Self::OTHER_MEMORY) / 8 * 7);
        let usual = useful.min(allowed.unwrap_or(Engine::DEFAULT_MEMORY) as u128) as usize;
        self.hash_size.unwrap_or(usual).min(allowed.unwrap_or(usize::MAX)).min(Self::LARGEST_TABLE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn info(lines: &[&str]) -> Info {
        let mut info = Info::default();
        lines.iter().for_each(|line| info.set(line).unwrap());
        info
    }

    #[test]
    fn the_table_keeps_within_the_memory_limit_whatever_else_is_asked() {
        let megabytes = |lines| info(lines).table_size() >> 20;
        assert_eq!(megabytes(&["timeout_turn 30000"]), 32);
        assert_eq!(megabytes(&["timeout_turn 30000", "max_memory 83886080"]), 56);
        assert_eq!(megabytes(&["hash_size 999999999", "max_memory 83886080"]), 56);
        assert_eq!(megabytes(&["hash_size 8192"]), 8);
        assert_eq!(megabytes(&["max_memory 1000"]), 0);
    }

    #[test]
    fn odd_times_mean_what_the_protocol_says() {
        let times = |lines| {
            let limits = info(lines).limits().time.unwrap();
            [limits.move_time, limits.game_time].map(|time| time.map(|time| time.as_millis()))
        };
        assert_eq!(times(&["timeout_turn 0", "timeout_match 0"]), [Some(0), None]);
        assert_eq!(times(&["timeout_turn 200", "time_left 2147483647"]), [Some(186), None]);
        assert_eq!(times(&["timeout_match 5000", "time_left -20"]), [None, Some(0)]);
        assert_eq!(times(&["max_node 500"]), [None, None]);
        assert_eq!(times(&[]), [Some(970), None]);
    }

    #[test]
    fn the_time_left_holds_whether_it_comes_before_start_or_before_the_match_time() {
        let mut lines = ["timeout_match 60000", "time_left 400"];
        for _ in 0..2 {
            let mut info = info(&lines);
            info.begin_game();
            assert_eq!(
                info.limits().time.unwrap().game_time,
                Some(Duration::from_millis(250)),
                "{lines:?}"
            );
            lines.reverse();
        }
    }

    #[test]
    fn the_clock_runs_down_when_the_host_does_not_report_it() {
        let mut info = info(&["timeout_match 5150"]);
        info.spend(Duration::from_secs(2));
        assert_eq!(info.limits().time.unwrap().game_time, Some(Duration::from_secs(3)));
        info.begin_game();
        assert_eq!(info.limits().time.unwrap().game_time, Some(Duration::from_secs(5)));
    }
}
