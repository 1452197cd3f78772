//! The search for the best move under the modern rules.
//!
//! 1. The subtree under the move that was played is reused, and a perfect clear's line is added.
//! 2. A beam search (`beam`) follows the known pieces, and expands each node with the value
//!    network.
//! 3. An expectimax step scores the ends of the best lines, over the pieces that the bag can give.
//! 4. Steps 2 and 3 are repeated with a wider beam until a limit is met. The principal variation is
//!    the plan.

mod among;
mod beam;
mod expand;
mod move_list;
mod state;
#[cfg(test)]
mod tests;
mod tuning;

use std::sync::Arc;

use fourfive_blocks::{Board, Kind};
use fourfive_common::{Stop, Threads};

use self::beam::Tree;
use self::expand::Expander;
#[cfg(feature = "lab")]
pub(crate) use self::state::MOST_ROWS_PER_LOCK;
pub(crate) use self::state::State;
pub use self::tuning::Tuning;
use crate::perfect::PerfectClearSearch;
use crate::value::{Network, Pressure};
use crate::{Move, Plan, Sight, Style};

/// The most moves that one step of the search tries: under a millisecond of work on one thread.
const WIDEST_BEAM: usize = 64;

/// When a search is to end. By default it goes on until it is stopped or its memory is full.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    /// The positions to value for this move. With no other limit, the search is repeatable.
    pub nodes: Option<u64>,
    /// Ends the search from another thread.
    pub stop: Stop,
}

impl Limits {
    /// So many positions.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }
}

/// The bot at full strength. Show it each position of a game in turn, so that it can build on its
/// earlier work and judge how much garbage to expect.
pub struct Bot {
    network: Arc<Network>,
    tuning: Tuning,
    threads: Threads,
    search: Option<Search>,
}

/// The work on one position.
struct Search {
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
        Self::tuned(Network::trained(style), Tuning::of(style))
    }

    pub(crate) fn tuned(network: Arc<Network>, tuning: Tuning) -> Self {
        Self { network, tuning, threads: Threads::default(), search: None }
    }

    /// A bot that works on `threads`. It finds the same moves as on one, only sooner.
    pub fn with_threads(threads: Threads) -> Self {
        Self { threads, ..Self::default() }
    }

    /// Plays for that from now on.
    pub fn adopt(&mut self, style: Style) {
        if style != self.tuning.style {
            (self.network, self.tuning) = (Network::trained(style), Tuning::of(style));
            self.search = None;
        }
    }

    /// Searches until a limit is reached, but always far enough to have a move if there is one.
    pub fn think(&mut self, sight: &Sight, limits: &Limits) -> Plan {
        self.look(sight);
        while self.step()
            && !(self.has_answer()
                && (limits.stop.is_raised()
                    || limits.nodes.is_some_and(|nodes| self.nodes() >= nodes)))
        {}
        self.plan()
    }

    /// Thinks about `sight` for under a millisecond, and says whether there is more to think about.
    /// The next [`think`](Self::think) builds on it.
    pub fn ponder(&mut self, sight: &Sight) -> bool {
        self.look(sight);
        self.step()
    }

    /// Turns to `sight`.
    pub(crate) fn look(&mut self, sight: &Sight) {
        if self.search.as_ref().is_some_and(|search| search.sight == *sight) {
            return;
        }
        let last = self.search.take();
        let Some((state, queue)) = State::of(sight).filter(|_| !sight.queue.is_empty()) else {
            return;
        };
        let queue: Vec<Kind> = queue.collect();
        let (pressure, old) =
            match last.and_then(|last| Some((last.pieces_until(sight, &queue)?, last))) {
                None => (Pressure::ORDINARY, None),
                Some((pieces, last)) => {
                    let pressure = match pieces > 0 && sight.is_contested {
                        true => last
                            .pressure
                            .after(rows_risen(&last.sight, sight), self.tuning.pressure_memory),
                        false => last.pressure,
                    };
                    (pressure, last.tree.find(&state, pieces).map(|top| (last.tree, top)))
                }
            };
        let tree = self.new_tree(sight, state, &queue, pressure, None, old);
        self.search =
            Some(Search { sight: sight.clone(), queue, pressure, tree, sweeps: 0, depth: 0 });
    }

    fn new_tree(
        &self,
        sight: &Sight,
        state: State,
        queue: &[Kind],
        pressure: Pressure,
        among: Option<&[Move]>,
        old: Option<(Tree, beam::NodeId)>,
    ) -> Tree {
        let tuning = &self.tuning;
        let mut expander =
            Expander::new(Arc::clone(&self.network), tuning, sight, queue.to_vec(), pressure);
        expander.among = among.map(<[Move]>::to_vec);
        let discount = tuning.discount - tuning.discount_per_pressure * pressure.grade() as f32;
        let mut tree = Tree::new(state, expander, (tuning.depth, tuning.expectimax), discount, old);
        // The way to a perfect clear often looks bad until its last move, and would be missed.
        if sight.waiting == 0
            && let Some(line) =
                PerfectClearSearch::new(sight, tuning.perfect_clear_budget, Stop::default()).line()
            && among.is_none_or(|among| among.iter().any(|mv| mv.is_like(line[0])))
        {
            tree.follow(&line);
        }
        tree
    }

    /// Does a little more of the search, and says whether there is any left to do.
    pub(crate) fn step(&mut self) -> bool {
        let Some(search) = self.search.as_mut().filter(|search| search.tree.can_grow()) else {
            return false;
        };
        // Narrow at first, to have a good answer soon; then wider, to waste less on early guesses.
        let width = (1 + search.sweeps * search.sweeps / 4).min(WIDEST_BEAM);
        search.tree.widen(search.depth, width, &self.threads);
        search.depth = (search.depth + 1) % search.tree.horizon();
        search.sweeps += usize::from(search.depth == 0);
        true
    }

    /// Whether a first sweep has come to the horizon.
    fn has_answer(&self) -> bool {
        self.search.as_ref().is_none_or(|search| search.sweeps > 0 || !search.tree.can_grow())
    }

    fn nodes(&self) -> u64 {
        self.search.as_ref().map_or(0, |search| search.tree.nodes_valued())
    }

    /// The best moves as they look with no search.
    pub(crate) fn first_moves(&self) -> impl Iterator<Item = Move> {
        self.search.iter().flat_map(|search| search.tree.first_moves())
    }

    fn plan(&self) -> Plan {
        self.search.as_ref().map_or_else(Plan::default, |search| {
            Plan::of(&search.sight, &search.tree.principal_variation(), self.nodes())
        })
    }

    #[cfg(feature = "lab")]
    pub(crate) fn retrain(&mut self, network: Arc<Network>) {
        self.network = network;
    }

    #[cfg(feature = "lab")]
    pub(crate) fn lesson(&self) -> crate::value::Lesson {
        self.search.as_ref().map_or_else(Vec::new, |search| search.tree.lesson())
    }

    #[cfg(feature = "lab")]
    pub(crate) fn pressure(&self) -> Option<Pressure> {
        self.search.as_ref().map(|search| search.pressure)
    }
}

impl Search {
    /// How many pieces were placed between this position and `sight`, if that is none or one.
    fn pieces_until(&self, sight: &Sight, queue: &[Kind]) -> Option<usize> {
        let pieces = usize::from(self.sight.field != sight.field);
        let terms = |it: &Sight| (it.kicks, it.has_all_spins, it.attack, it.is_contested);
        let is_same_game = terms(&self.sight) == terms(sight);
        (is_same_game && queue.starts_with(self.queue.get(pieces..)?)).then_some(pieces)
    }
}

/// The protocol does not tell of garbage, but each row of it adds nine cells to the piece's four.
fn rows_risen(before: &Sight, after: &Sight) -> u32 {
    let added = after.field.cell_count().saturating_sub(before.field.cell_count() + 4);
    added / (Board::WIDTH as u32 - 1)
}
