//! The search for the best move under the modern rules.

mod appraise;
mod scout;
mod stand;
#[cfg(test)]
mod tests;
mod tree;
mod tuning;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::{Duration, Instant};

use fourfive_arena::Stop;
use fourfive_blocks::{Board, Kind};
use rayon::{ThreadPool, ThreadPoolBuilder};

use self::scout::Scout;
pub(crate) use self::stand::Stand;
use self::tree::Tree;
pub use self::tuning::Tuning;
use crate::perfect::Finder;
use crate::value::{Network, Pressure};
use crate::{Move, Plan, Sight, Style};

/// The most moves that one step of the search tries: under a millisecond of work on one thread.
const WIDEST_STEP: usize = 64;

/// When a search is to end. By default it goes on until it is stopped or its memory is full.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Limits {
    /// The positions to value for this move. With no other limit, the search is repeatable.
    pub nodes: Option<u64>,
    /// The time that one call may take.
    pub time: Option<Duration>,
    /// Ends the search from another thread.
    pub stop: Stop,
}

impl Limits {
    /// So many positions.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// So much time.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }
}

/// The bot at full strength. Show it each position of a game in turn, so that it can build on its
/// earlier work and judge how much garbage to expect.
pub struct Bot {
    network: Arc<Network>,
    tuning: Tuning,
    pool: Option<ThreadPool>,
    study: Option<Study>,
}

/// The work on one position.
struct Study {
    sight: Sight,
    /// The spare piece is not among them.
    queue: Vec<Kind>,
    pressure: Pressure,
    tree: Tree,
    /// The sweeps that are finished, and the depth that the next has come to.
    sweeps: usize,
    depth: usize,
}

impl Default for Bot {
    fn default() -> Self {
        Self::new(Style::AllOut)
    }
}

impl Bot {
    /// A bot on one thread.
    pub fn new(style: Style) -> Self {
        Self::tuned(Network::trained(style), Tuning { style, ..Tuning::default() })
    }

    pub(crate) fn tuned(network: Arc<Network>, tuning: Tuning) -> Self {
        Self { network, tuning, pool: None, study: None }
    }

    /// A bot that works on so many threads. It finds the same moves as on one, only sooner.
    pub fn with_threads(threads: NonZeroUsize) -> Self {
        let pool = || ThreadPoolBuilder::new().num_threads(threads.get()).build().ok();
        Self { pool: (threads.get() > 1).then(pool).flatten(), ..Self::default() }
    }

    /// Searches until a limit is reached, but always far enough to have a move if there is one.
    pub fn think(&mut self, sight: &Sight, limits: &Limits) -> Plan {
        let began = Instant::now();
        self.look(sight);
        while self.step()
            && !(self.has_answer()
                && (limits.stop.is_raised()
                    || limits.nodes.is_some_and(|nodes| self.nodes() >= nodes)
                    || limits.time.is_some_and(|time| began.elapsed() >= time)))
        {}
        self.plan()
    }

    /// Turns to `sight`.
    pub(crate) fn look(&mut self, sight: &Sight) {
        if self.study.as_ref().is_some_and(|study| study.sight == *sight) {
            return;
        }
        let last = self.study.take();
        let Some((stand, queue)) = Stand::of(sight).filter(|_| !sight.queue.is_empty()) else {
            return;
        };
        let queue: Vec<Kind> = queue.collect();
        let (pressure, old) =
            match last.and_then(|last| Some((last.pieces_until(sight, &queue)?, last))) {
                None => (Pressure::ORDINARY, None),
                Some((pieces, last)) => {
                    let pressure = match pieces > 0 && sight.is_contested {
                        true => last.pressure.after(rows_risen(&last.sight, sight)),
                        false => last.pressure,
                    };
                    (pressure, last.tree.find(&stand, pieces).map(|top| (last.tree, top)))
                }
            };
        let tree = self.plant(sight, stand, &queue, pressure, None, old);
        self.study =
            Some(Study { sight: sight.clone(), queue, pressure, tree, sweeps: 0, depth: 0 });
    }

    fn plant(
        &self,
        sight: &Sight,
        stand: Stand,
        queue: &[Kind],
        pressure: Pressure,
        among: Option<&[Move]>,
        old: Option<(Tree, tree::NodeId)>,
    ) -> Tree {
        let tuning = &self.tuning;
        let mut scout =
            Scout::new(Arc::clone(&self.network), tuning, sight, queue.to_vec(), pressure);
        scout.among = among.map(<[Move]>::to_vec);
        let trust = tuning.trust - tuning.doubt * pressure.grade() as f32;
        let mut tree = Tree::new(stand, scout, (tuning.depth, tuning.averages), trust, old);
        // The way to a perfect clear often looks bad until its last move, and would be missed.
        if sight.waiting == 0
            && let Some(line) =
                Finder::new(sight, tuning.perfect_clear_budget, Stop::default()).line()
            && among.is_none_or(|among| among.iter().any(|mv| mv.is_like(line[0])))
        {
            tree.follow(&line);
        }
        tree
    }

    /// Does a little more of the search, and says whether there is any left to do.
    pub(crate) fn step(&mut self) -> bool {
        let Some(study) = self.study.as_mut().filter(|study| study.tree.can_grow()) else {
            return false;
        };
        // Narrow at first, to have a good answer soon; then wider, to waste less on early guesses.
        let width = (1 + study.sweeps * study.sweeps / 4).min(WIDEST_STEP);
        study.tree.widen(study.depth, width, self.pool.as_ref());
        study.depth = (study.depth + 1) % study.tree.horizon();
        study.sweeps += usize::from(study.depth == 0);
        true
    }

    /// Whether a first sweep has come to the horizon.
    fn has_answer(&self) -> bool {
        self.study.as_ref().is_none_or(|study| study.sweeps > 0 || !study.tree.can_grow())
    }

    fn nodes(&self) -> u64 {
        self.study.as_ref().map_or(0, |study| study.tree.nodes_valued())
    }

    /// The best moves as they look with no search.
    pub(crate) fn first_moves(&self) -> impl Iterator<Item = Move> {
        self.study.iter().flat_map(|study| study.tree.first_moves())
    }

    fn plan(&self) -> Plan {
        self.study.as_ref().map_or_else(Plan::default, |study| {
            Plan::of(&study.sight, &study.tree.best_line(), self.nodes())
        })
    }

    #[cfg(feature = "lab")]
    pub(crate) fn retrain(&mut self, network: Arc<Network>) {
        self.network = network;
    }

    #[cfg(feature = "lab")]
    pub(crate) fn pressure(&self) -> Option<Pressure> {
        self.study.as_ref().map(|study| study.pressure)
    }
}

impl Study {
    /// How many pieces were placed between this position and `sight`, if that is none or one.
    fn pieces_until(&self, sight: &Sight, queue: &[Kind]) -> Option<usize> {
        let pieces = usize::from(self.sight.field != sight.field);
        let is_same_game =
            self.sight.kicks == sight.kicks && self.sight.is_contested == sight.is_contested;
        (is_same_game && queue.starts_with(self.queue.get(pieces..)?)).then_some(pieces)
    }
}

/// The protocol does not tell of garbage, but each row of it adds nine cells to the piece's four.
fn rows_risen(before: &Sight, after: &Sight) -> u32 {
    let added = after.field.cell_count().saturating_sub(before.field.cell_count() + 4);
    added / (Board::WIDTH as u32 - 1)
}
