//! One thread's share of a search.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::correction::CorrectionHistory;
use super::ordering::{Histories, MovePicker};
use super::transposition::TranspositionTable;
use super::{Limits, MAX_PLY, Stop, Tuning};
use crate::grid::{Cell, Grid};
use crate::nnue::{Evaluation, Network, Weights};

/// What one thread keeps from one search to the next.
pub(super) struct ThreadData {
    pub(super) histories: Histories,
    pub(super) corrections: CorrectionHistory,
    pub(super) network: Network,
}

impl ThreadData {
    pub(super) fn new(weights: &Arc<Weights>) -> Self {
        Self {
            histories: Histories::new(),
            corrections: CorrectionHistory::new(),
            network: Network::new(weights.clone()),
        }
    }

    pub(super) fn forget(&mut self) {
        (self.histories, self.corrections) = (Histories::new(), CorrectionHistory::new());
    }
}

/// What all threads of one search have in common.
pub(super) struct Shared<'a> {
    pub(super) table: &'a TranspositionTable,
    pub(super) tuning: &'a Tuning,
    pub(super) limits: &'a Limits,
    pub(super) began: Duration,
    /// Whether a loss must hold for every vacant point, however far from the stones.
    pub(super) is_proving: bool,
    pub(super) nodes: AtomicU64,
    /// Raised for the helpers when the first thread is done.
    pub(super) finished: Stop,
}

/// The search ran into a limit. It unwinds to the root, and what was half done is ignored.
pub(crate) struct Stopped;

pub(super) struct Worker<'a> {
    pub(super) shared: &'a Shared<'a>,
    pub(super) tuning: &'a Tuning,
    pub(super) grid: Grid,
    pub(super) histories: &'a mut Histories,
    pub(super) corrections: &'a mut CorrectionHistory,
    pub(super) network: &'a mut Network,
    /// One for each ply, kept to spare allocations.
    pub(super) pickers: Vec<MovePicker>,
    /// Whether an iteration has been completed.
    pub(super) has_a_move: bool,
    /// Not yet added to the shared count.
    fresh_nodes: u64,
}

impl<'a> Worker<'a> {
    /// A fraction of a millisecond's work.
    const NODES_BETWEEN_CHECKS: u64 = 128;
    /// Even with no time at all, the first iteration gets this much, so that no plain win is missed.
    const NODES_FOR_A_FIRST_MOVE: u64 = 3000;

    pub(super) fn new(shared: &'a Shared<'a>, grid: Grid, data: &'a mut ThreadData) -> Self {
        let pickers = (0..MAX_PLY).map(|_| MovePicker::default()).collect();
        Self {
            shared,
            tuning: shared.tuning,
            grid,
            histories: &mut data.histories,
            corrections: &mut data.corrections,
            network: &mut data.network,
            pickers,
            has_a_move: false,
            fresh_nodes: 0,
        }
    }

    /// Searches the position after `cell`, and counts it as a node.
    pub(super) fn after<T>(
        &mut self,
        cell: Cell,
        search: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        self.fresh_nodes += 1;
        if self.fresh_nodes >= Self::NODES_BETWEEN_CHECKS {
            self.check_limits()?;
        }
        self.grid.play(cell);
        let found = search(self);
        self.grid.undo();
        found
    }

    pub(super) fn evaluate(&mut self) -> Evaluation {
        self.network.evaluate(&self.grid)
    }

    /// The nodes of all threads so far.
    pub(super) fn nodes(&mut self) -> u64 {
        let fresh = std::mem::take(&mut self.fresh_nodes);
        self.shared.nodes.fetch_add(fresh, Relaxed) + fresh
    }

    fn check_limits(&mut self) -> Result<(), Stopped> {
        let (Shared { limits, began, finished, .. }, nodes) = (self.shared, self.nodes());
        let may_stop = self.has_a_move || nodes > Self::NODES_FOR_A_FIRST_MOVE;
        let is_over = finished.is_raised() || may_stop && limits.is_spent(nodes, *began);
        if is_over { Err(Stopped) } else { Ok(()) }
    }
}
