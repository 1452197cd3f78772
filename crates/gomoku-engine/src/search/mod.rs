//! The search for the best move: iterative deepening (`root`) over a principal variation search
//! (`alpha_beta`) that ends in a quiescence search. Several threads work together by Lazy SMP.

mod alpha_beta;
mod correction;
mod limits;
mod ordering;
mod quiescence;
mod root;
mod transposition;
mod tuning;
mod worker;

use std::ops::Neg;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use fastrand::Rng;
use fourfive_common::{Stop, Task, Threads};
use fourfive_gomoku::{Move, Point, Position, Rule, Size};

pub use self::limits::{Limits, TimeLimit};
use self::transposition::TranspositionTable;
pub(crate) use self::tuning::Tuning;
pub(crate) use self::worker::Stopped;
use self::worker::{Shared, ThreadData, Worker};
use crate::Score;
use crate::grid::{Cell, Grid};
use crate::nnue::{Network, Weights};

/// In plies, which need not be whole: a forcing move uses up less than a quiet one.
type Depth = f32;

const MAX_PLY: usize = 128;

/// The scores that matter to a search lie strictly between alpha and beta.
#[derive(Clone, Copy, Debug)]
struct Window {
    alpha: Score,
    beta: Score,
}

impl Window {
    const FULL: Self = Self { alpha: Score::INFINITE.negated(), beta: Score::INFINITE };

    /// A null window, which asks only whether the score is above `alpha`.
    fn null_above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }
}

impl Neg for Window {
    type Output = Self;
    fn neg(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }
}

/// The natural logarithm, with 0 for 0, and no more than that of 63.
fn logarithm(number: usize) -> f32 {
    // Rounded, so that a last digit on which systems differ cannot change the search.
    static TABLE: LazyLock<[f32; 64]> = LazyLock::new(|| {
        std::array::from_fn(|number| ((number.max(1) as f32).ln() * 256.0).round() / 256.0)
    });
    TABLE[number.min(63)]
}

/// A principal variation (PV): a first move, with the best play that is expected to follow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Line {
    /// For the side that plays the first move.
    pub score: Score,
    /// Both sides' stones in turn. Never empty.
    pub moves: Vec<Point>,
}

/// What a search has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Analysis {
    /// Best first. There are none if the game is over, or no stone may be placed.
    pub lines: Vec<Line>,
    /// The last iteration that was completed.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
    /// The time taken, if the limits had a clock.
    pub time: Duration,
}

impl Analysis {
    /// The first move of the best line, or a pass if there is none.
    pub fn best_move(&self) -> Move {
        self.lines.first().map_or(Move::Pass, |line| Move::Place(line.moves[0]))
    }

    /// The score of the best line, or an even one if there is none.
    pub fn score(&self) -> Score {
        self.lines.first().map_or(Score::EVEN, |line| line.score)
    }
}

/// How a search departs from plain best play.
pub(crate) enum SearchMode<'a> {
    Best,
    /// Each root move is favoured by a random number of points, up to this many.
    Noisy(i32, &'a mut Rng),
    /// Every defence is tried, and the search ends with the first proof.
    Proving,
}

/// Searches positions, and remembers what it found from one search to the next.
pub struct Engine {
    table: TranspositionTable,
    threads: Threads,
    /// One for each thread.
    thread_data: Vec<ThreadData>,
    /// Whether all that the table holds was found in [`SearchMode::Proving`].
    holds_only_proofs: bool,
    weights: Arc<Weights>,
    pub(crate) tuning: Tuning,
}

impl Default for Engine {
    fn default() -> Self {
        Self::new(Self::DEFAULT_MEMORY)
    }
}

impl Engine {
    /// The bytes of transposition table that serve for moves of up to several seconds.
    pub const DEFAULT_MEMORY: usize = 32 << 20;
    /// The most threads that a search uses.
    pub const MOST_THREADS: usize = 256;

    /// An engine with one thread, and a transposition table of so many bytes.
    pub fn new(memory: usize) -> Self {
        Self::with_weights(memory, Weights::trained().clone())
    }

    pub(crate) fn with_weights(memory: usize, weights: Arc<Weights>) -> Self {
        Self {
            table: TranspositionTable::new(memory),
            threads: Threads::default(),
            thread_data: vec![ThreadData::new(&weights)],
            holds_only_proofs: true,
            weights,
            tuning: Tuning::default(),
        }
    }

    /// Replaces the transposition table with an empty one of so many bytes.
    pub fn set_memory(&mut self, memory: usize) {
        // The old table goes first, so that the two are never held together.
        self.table = TranspositionTable::new(0);
        self.table = TranspositionTable::new(memory);
    }

    /// Searches on `threads` from then on.
    pub fn set_threads(&mut self, threads: Threads) {
        let count = threads.count().min(Self::MOST_THREADS);
        self.thread_data.resize_with(count, || ThreadData::new(&self.weights));
        self.threads = threads;
    }

    /// Builds a rule's tables, which its first search would otherwise do on the clock.
    pub fn prepare(rule: Rule) {
        Grid::new(&Position::new(rule, Size::MIN));
    }

    /// Forgets all earlier searches.
    pub fn clear(&mut self) {
        self.table.clear();
        self.thread_data.iter_mut().for_each(ThreadData::forget);
        self.holds_only_proofs = true;
    }

    /// Finds the best lines for the side to move. `report` hears of each iteration as it ends.
    pub fn analyse(
        &mut self,
        position: &Position,
        limits: &Limits,
        mut report: impl FnMut(&Analysis),
    ) -> Analysis {
        if position.outcome().is_some() {
            return Analysis::default();
        }
        let began = limits.now();
        self.search(Grid::new(position), limits, began, SearchMode::Best, &mut report)
    }

    pub(crate) fn network(&mut self) -> &mut Network {
        &mut self.thread_data[0].network
    }

    /// Lazy SMP: all threads search the same position, and share only the transposition table.
    pub(crate) fn search(
        &mut self,
        mut grid: Grid,
        limits: &Limits,
        began: Duration,
        mut mode: SearchMode,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let is_proving = matches!(mode, SearchMode::Proving);
        if is_proving && !self.holds_only_proofs {
            self.clear();
        }
        self.holds_only_proofs = is_proving;
        self.table.begin_search();

        let on_board = |point: &&Point| grid.size().contains(**point);
        let only = limits.only.iter().filter(on_board).map(|&point| Cell::of(point)).collect();
        let mut moves = root::root_moves(&mut grid, self.network(), only, is_proving);
        let remembered = self.table.probe(grid.key(), 0).and_then(|entry| entry.best);
        moves.sort_by_key(|first| Some(first.cell) != remembered);
        if let SearchMode::Noisy(most, rng) = &mut mode {
            moves.iter_mut().for_each(|first| first.noise = rng.i32(0..=*most));
        }
        let shared = Shared {
            table: &self.table,
            tuning: &self.tuning,
            limits,
            began,
            is_proving,
            nodes: 0.into(),
            finished: Stop::default(),
        };
        let (own, others) = self.thread_data.split_first_mut().expect("there is always one thread");
        let helpers = others.iter_mut().map(|data| {
            let (shared, grid, moves) = (&shared, grid.clone(), moves.clone());
            Box::new(move || {
                Worker::new(shared, grid, data).iterative_deepening(moves, &mut |_| {});
            }) as Task
        });
        self.threads.join(helpers.collect(), || {
            let analysis = Worker::new(&shared, grid, own).iterative_deepening(moves, report);
            shared.finished.raise();
            analysis
        })
    }
}
