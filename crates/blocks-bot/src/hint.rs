//! Help during play: plans that the player can still carry out.

use fourfive_blocks::{Reach, Well};
use fourfive_common::Stop;

use crate::follower::{self, Follower};
use crate::perfect::PerfectClearSearch;
use crate::{Bot, Computer, Limits, Move, PerfectClear, Plan, Sight, Style, perfect_clear};

/// Quick enough to feel immediate.
const NODES: u64 = 150_000;
/// Further on, a plan is too likely to change to be worth reading.
const MOST_STEPS: usize = 4;

/// What a player can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Help {
    /// Where the bot would put the next few pieces.
    BestMove,
    /// A way to empty the board.
    PerfectClear,
}

impl Help {
    /// A hint sees what a player would in a real game; a perfect clear may use the whole queue.
    pub fn sight(self, well: &Well) -> Sight {
        match self {
            Self::BestMove => Sight::of(well),
            Self::PerfectClear => Sight::of(well).with_queue(&well.scene().queue),
        }
    }
}

/// Gives [`Help`]. Ask again whenever the piece has moved: it keeps to its plan for as long as that
/// can be reached.
#[derive(Default)]
pub struct Adviser {
    bot: Option<Bot>,
    /// The last question, and its line. An empty one means that there is none even without gravity.
    last: Option<((Help, Sight), Vec<Move>)>,
}

impl Adviser {
    /// The plan has no steps if there is nothing to show.
    pub fn advise(&mut self, help: Help, reach: &Reach, stop: &Stop) -> Plan {
        let (sight, mut follower) = (help.sight(reach.well()), Follower::new(reach));
        let question = (help, sight.clone());
        let mut known =
            self.last.take().filter(|(asked, _)| *asked == question).map(|(_, line)| line);
        if known.is_none() && help == Help::PerfectClear {
            known = match perfect_clear(&sight, stop) {
                PerfectClear::Found(plan) => Some(plan.steps.iter().map(|step| step.mv).collect()),
                PerfectClear::None | PerfectClear::Unknown => Some(Vec::new()),
            };
        }
        let kept = known
            .as_ref()
            .and_then(|line| Some(follower.follow(line)).filter(|made| made.len() == line.len()));
        let line = kept.unwrap_or_else(|| match help {
            Help::BestMove => follower.follow(&self.best_line(&sight, reach, stop)),
            Help::PerfectClear => PerfectClearSearch::new(&sight, u64::MAX, stop.clone())
                .within(reach)
                .line()
                .unwrap_or_default(),
        });
        let remembered = if line.is_empty() { known } else { Some(line.clone()) };
        self.last = remembered.filter(|_| !stop.is_raised()).map(|line| (question, line));
        Plan::of(&sight, &line, 0)
    }

    fn best_line(&mut self, sight: &Sight, reach: &Reach, stop: &Stop) -> Vec<Move> {
        let moves = Vec::from_iter(follower::moves(reach));
        if !Computer::searches_under(reach.well().rules()) {
            return Vec::from_iter(Computer::best_at_once(reach.well(), &moves).map(|(_, mv)| mv));
        }
        let bot = self.bot.get_or_insert_with(|| Bot::new(Style::Steady));
        let limits = Limits { stop: stop.clone(), ..Limits::nodes(NODES) };
        let plan = bot.think_among(sight, &moves, &limits);
        plan.steps.iter().take(MOST_STEPS).map(|step| step.mv).collect()
    }
}
