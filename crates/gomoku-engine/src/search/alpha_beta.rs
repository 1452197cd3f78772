//! Principal variation search (PVS): fail-soft alpha-beta, with null windows after the first move.
//!
//! Estimates may be pruned and reduced freely, but a win or a loss is always proved: no move is
//! dropped while every move so far has lost.

use fourfive_gomoku::Rule;

use super::transposition::{Bound, Entry};
use super::worker::{Stopped, Worker};
use super::{Depth, MAX_PLY, Window, logarithm};
use crate::Score;
use crate::grid::{Cell, CellSet, Threat, Verdict};
use crate::nnue::{Evaluation, POINTS_PER_LOGIT, Shortlist};

const USUAL_ERROR: i32 = 200;
const USUAL_LEAD: f32 = 0.5;
const USUAL_SPREAD: f32 = 0.8;

/// A position whose moves are about to be tried.
pub(super) struct Node {
    pub(super) window: Window,
    pub(super) depth: Depth,
    /// Whether some move is expected to reach beta.
    pub(super) is_cut_node: bool,
    /// How many logits the static evaluation lies below alpha.
    pub(super) deficit: f32,
    /// The only moves that might not lose at once, with the score of the others.
    pub(super) defences: Option<(CellSet, Score)>,
}

/// How the moves of a node have done so far.
struct MoveLoop {
    best: Score,
    best_move: Option<Cell>,
    /// Whether a pass did better than every stone.
    passes: bool,
    tried: CellSet,
    count: usize,
}

impl MoveLoop {
    fn has_cut_off(&self, node: &Node) -> bool {
        self.best_move.is_some() && self.best >= node.window.beta
    }
}

impl Worker<'_> {
    pub(super) fn search(
        &mut self,
        mut window: Window,
        depth: Depth,
        is_cut_node: bool,
    ) -> Result<Score, Stopped> {
        let (ply, tuning) = (self.grid.ply(), self.tuning);

        // 1. What the threats on the board decide needs no search.
        let verdict = self.grid.verdict();
        match verdict {
            Verdict::Win(moves) => return Ok(Score::win_in(ply + moves)),
            Verdict::Loss(moves) => return Ok(Score::loss_in(ply + moves)),
            _ if ply + 1 >= MAX_PLY => return Ok(self.evaluate().score),
            Verdict::Block(cell) => {
                return self.search_after(cell, window, depth - tuning.block_cost, !is_cut_node);
            }
            Verdict::Blocks | Verdict::Open => {}
        }

        // 2. Mate distance pruning: no win from here can be quicker than one that is already known.
        window.beta = window.beta.min(Score::win_in(ply + 3));
        if window.alpha >= window.beta {
            return Ok(window.alpha);
        }

        // 3. Probe the transposition table. A proof holds at any depth.
        let key = self.grid.key();
        let table_entry = self.shared.table.probe(key, ply);
        if let Some(entry) = table_entry {
            let is_deep_enough = window.is_null() && entry.depth >= depth;
            let (is_high, is_low) =
                (entry.is_at_least(window.beta), entry.is_at_most(window.alpha));
            if is_high && (is_deep_enough || entry.score.is_win())
                || is_low && (is_deep_enough || entry.score.is_loss())
            {
                return Ok(entry.score);
            }
        }
        let Evaluation { score: raw_eval, error } = self.evaluate();
        let corrected = raw_eval + (tuning.correction * self.corrections.get(&self.grid)) as i32;
        // In points. It is 0 for a position that is as hard to judge as most.
        let doubt = (error - USUAL_ERROR) as f32;
        let mut static_eval = corrected;
        if let Some(entry) = table_entry.filter(|entry| !entry.score.is_decided())
            && (entry.is_at_least(static_eval) || entry.is_at_most(static_eval))
        {
            static_eval = entry.score;
        }

        // 4. At the horizon, the quiescence search tries only fours. A threat puts that off a
        // little.
        let is_open = verdict == Verdict::Open;
        let is_threatened =
            self.grid.threats(self.grid.turn().opponent()).reaches(Threat::FourThree);
        let delay = if is_threatened { tuning.threat_horizon } else { 0.0 };
        if is_open && depth + delay <= 0.0 {
            return self.quiescence(static_eval, window.beta);
        }

        // 5. Reverse futility pruning and razoring: a position far outside the window is not likely
        // to come back into it.
        if is_open && window.is_null() && !window.beta.is_decided() {
            let plies = depth.max(0.0);
            let caution = if is_threatened { tuning.futility_if_threatened } else { 0.0 };
            let margin = tuning.futility
                + tuning.futility_per_ply * plies
                + caution
                + tuning.futility_per_doubt * doubt;
            if static_eval - margin.max(0.0) as i32 >= window.beta {
                let excess = (static_eval.points() - window.beta.points()) as f32;
                return Ok(static_eval - (excess * tuning.futility_damping.clamp(0.0, 1.0)) as i32);
            }
            let margin =
                tuning.razor + tuning.razor_per_ply * plies + tuning.razor_per_doubt * doubt;
            if static_eval + margin.max(0.0) as i32 <= window.alpha {
                return self.quiescence(static_eval, window.beta);
            }
        }

        // 6. The move loop, beginning with the table's move. If there is none, the depth is less
        // (internal iterative reduction).
        let defences =
            self.grid.defences().map(|(cells, moves)| (cells, Score::loss_in(ply + moves)));
        let deficit =
            (window.alpha.points() - static_eval.points()) as f32 / POINTS_PER_LOGIT as f32;
        let deficit = if window.alpha.is_decided() { 0.0 } else { deficit.clamp(-2.0, 2.0) };
        let mut node = Node { window, depth, is_cut_node, deficit, defences };
        // A position is searched more deeply if the network is unsure of it, or sure of its move,
        // and less if it lies far from the window.
        let shortlist =
            self.network.shortlist(&self.grid, self.likely_moves(&node), defences.is_some());
        let sharpness = tuning.depth_per_doubt * doubt / POINTS_PER_LOGIT as f32
            + tuning.depth_per_certainty * (USUAL_SPREAD - shortlist.spread())
            - tuning.depth_lost_per_lead * (deficit.abs() - USUAL_LEAD);
        node.depth += sharpness.min(tuning.most_depth_gained);
        let mut depth_done = depth;
        let table_move = table_entry
            .and_then(|entry| entry.best)
            .filter(|&cell| self.grid.vacant().contains(cell));
        if table_move.is_none() && depth >= 3.0 {
            node.depth -= tuning.internal_iterative_reduction;
            depth_done -= tuning.internal_iterative_reduction;
        }
        let extension = match table_entry.zip(table_move) {
            Some((entry, cell)) => self.singular_extension(&node, &shortlist, entry, cell)?,
            None => 0.0,
        };
        let so_far = self.try_moves(
            &node,
            &shortlist,
            table_move.map(|cell| (cell, extension)),
            CellSet::default(),
        )?;

        // 7. Update the history tables, and store the result in the transposition table.
        let bound = match so_far.best_move {
            Some(cell) if so_far.best >= window.beta => {
                self.histories.update(&self.grid, cell, so_far.tried, depth);
                Bound::Lower
            }
            Some(_) => Bound::Exact,
            None if so_far.passes && so_far.best >= window.beta => Bound::Lower,
            None if so_far.best > window.alpha => Bound::Exact,
            None => Bound::Upper,
        };
        let entry = Entry { best: so_far.best_move, score: so_far.best, bound, depth: depth_done };
        if entry.is_at_least(corrected) || entry.is_at_most(corrected) {
            self.corrections.update(&self.grid, so_far.best.points() - raw_eval.points(), depth);
        }
        self.shared.table.store(key, ply, entry);
        Ok(so_far.best)
    }

    /// The score of `cell` for the side that plays it.
    pub(super) fn search_after(
        &mut self,
        cell: Cell,
        window: Window,
        depth: Depth,
        is_cut_node: bool,
    ) -> Result<Score, Stopped> {
        let key = self.grid.key_after(cell);
        self.shared.table.prefetch(key);
        self.network.prefetch(key);
        self.after(cell, |worker| Ok(-worker.search(-window, depth, is_cut_node)?))
    }

    /// A move that is far better than all others decides the position, and earns a deeper look.
    fn singular_extension(
        &mut self,
        node: &Node,
        shortlist: &Shortlist,
        entry: Entry,
        cell: Cell,
    ) -> Result<Depth, Stopped> {
        let tuning = self.tuning;
        let is_worth_testing = node.depth >= tuning.singular_depth.max(2.0)
            && entry.depth >= node.depth - 3.0
            && entry.bound != Bound::Upper
            && !entry.score.is_decided()
            && self.grid.ply() < MAX_PLY / 3;
        if !is_worth_testing {
            return Ok(0.0);
        }
        let window = Window::null_above(entry.score - (tuning.singular_margin * node.depth) as i32);
        let others = Node { window, depth: node.depth / 2.0, ..*node };
        let best_other = self.try_moves(&others, shortlist, None, CellSet::from_iter([cell]))?.best;
        Ok(if best_other < window.beta { tuning.singular_extension } else { 0.0 })
    }

    fn likely_moves(&self, node: &Node) -> CellSet {
        node.defences.map_or_else(|| self.grid.candidates(), |(cells, _)| cells)
    }

    fn try_moves(
        &mut self,
        node: &Node,
        shortlist: &Shortlist,
        table_move: Option<(Cell, Depth)>,
        excluded: CellSet,
    ) -> Result<MoveLoop, Stopped> {
        let floor = node.defences.map_or(-Score::INFINITE, |(_, loss)| loss);
        let mut so_far =
            MoveLoop { best: floor, best_move: None, passes: false, tried: excluded, count: 0 };
        if let Some((cell, extension)) = table_move {
            self.try_move(node, &mut so_far, cell, 0.0, extension)?;
        }
        if !so_far.has_cut_off(node) {
            self.rank_shortlist(shortlist);
            self.try_in_order(node, &mut so_far)?;
            let gap = self.pickers[self.grid.ply()].gap(shortlist.rest());
            if !so_far.has_cut_off(node) && !self.is_pruned(node, &so_far, gap) {
                self.try_more(node, &mut so_far, self.likely_moves(node))?;
            }
        }
        if self.shared.is_proving && node.defences.is_none() && so_far.best.is_loss() {
            self.try_more(node, &mut so_far, self.grid.vacant())?;
            if self.grid.rule() == Rule::Renju && so_far.best.is_loss() {
                self.try_pass(node, &mut so_far)?;
            }
        }
        if so_far.best == -Score::INFINITE && excluded.is_empty() {
            // The board is full, or all that is left is forbidden.
            so_far.best = Score::EVEN;
        }
        Ok(so_far)
    }

    /// In Renju a stone can harm its owner, by making a point forbidden or by freeing one, so a side
    /// whose stones all lose may still be saved by a pass.
    fn try_pass(&mut self, node: &Node, so_far: &mut MoveLoop) -> Result<(), Stopped> {
        let window = Window { alpha: node.window.alpha.max(so_far.best), ..node.window };
        if window.alpha >= window.beta {
            return Ok(());
        }
        // A second pass draws, so a pass never does better than that.
        let mut score = Score::EVEN;
        if !self.grid.follows_a_pass() {
            self.grid.pass();
            let theirs = self.search(-window, node.depth - 1.0, !node.is_cut_node);
            self.grid.undo();
            score = score.min(-theirs?);
        }
        if score > window.alpha {
            (so_far.best_move, so_far.passes) = (None, true);
        }
        so_far.best = so_far.best.max(score);
        Ok(())
    }

    fn try_more(
        &mut self,
        node: &Node,
        so_far: &mut MoveLoop,
        cells: CellSet,
    ) -> Result<(), Stopped> {
        let untried = cells - so_far.tried;
        if untried.is_empty() || so_far.has_cut_off(node) {
            return Ok(());
        }
        self.rank_more(untried, node.defences.is_some());
        self.try_in_order(node, so_far)
    }

    fn try_in_order(&mut self, node: &Node, so_far: &mut MoveLoop) -> Result<(), Stopped> {
        while !so_far.has_cut_off(node)
            && let Some((cell, gap)) = self.pickers[self.grid.ply()].next()
            && !self.is_pruned(node, so_far, gap)
        {
            self.try_move(node, so_far, cell, gap, 0.0)?;
        }
        Ok(())
    }

    /// Move count pruning, and pruning by the policy.
    fn is_pruned(&self, node: &Node, so_far: &MoveLoop, gap: f32) -> bool {
        let (tuning, plies) = (self.tuning, node.depth.max(0.0));
        let move_count = tuning.move_count
            + plies * (tuning.move_count_per_ply + plies * tuning.move_count_per_square_ply);
        let widest_gap = tuning.widest_gap(plies)
            + tuning.policy_cutoff_per_deficit * node.deficit
            + if node.defences.is_some() { tuning.policy_cutoff_if_defending } else { 0.0 };
        !so_far.best.is_loss() && (so_far.count as f32 >= move_count || gap > widest_gap)
    }

    fn try_move(
        &mut self,
        node: &Node,
        so_far: &mut MoveLoop,
        cell: Cell,
        gap: f32,
        extension: Depth,
    ) -> Result<(), Stopped> {
        if so_far.tried.contains(cell) || !self.grid.is_legal(cell) {
            return Ok(());
        }
        let window = Window { alpha: node.window.alpha.max(so_far.best), ..node.window };
        let score = self.search_move(
            &Node { window, depth: node.depth + extension, ..*node },
            cell,
            so_far.count,
            gap,
        )?;
        so_far.tried.insert(cell);
        so_far.count += 1;
        if score > window.alpha {
            so_far.best_move = Some(cell);
        }
        so_far.best = so_far.best.max(score);
        Ok(())
    }

    /// Searches a move that has `earlier` ones before it, and a policy `gap` logits below the
    /// first's.
    pub(super) fn search_move(
        &mut self,
        node: &Node,
        cell: Cell,
        earlier: usize,
        gap: f32,
    ) -> Result<Score, Stopped> {
        let (tuning, window) = (self.tuning, node.window);
        let threat = self.grid.threat(cell, self.grid.turn());
        let depth = node.depth
            - match (node.defences.is_some(), threat.makes_four()) {
                (false, false) if threat > Threat::None => tuning.three_cost,
                (false, false)
                    if self.grid.threat(cell, self.grid.turn().opponent()) > Threat::None =>
                {
                    tuning.parry_cost
                }
                (false, false) => 1.0,
                (false, true) => tuning.four_cost,
                (true, false) => tuning.defence_cost,
                (true, true) => tuning.delay_cost,
            };
        // 1. The first move gets the whole window.
        if earlier == 0 {
            return self.search_after(cell, window, depth, window.is_null() && !node.is_cut_node);
        }
        // 2. Late-move reductions (LMR): any other first gets a shallower search with a null
        // window.
        let when = |applies: bool, plies: Depth| if applies { plies } else { 0.0 };
        let reduction =
            tuning.late_move_reduction * logarithm(node.depth as usize) * logarithm(earlier + 1)
                + tuning.policy_reduction * gap
                + when(node.defences.is_some(), tuning.defence_reduction)
                + when(threat == Threat::OpenThree, tuning.three_reduction)
                + when(node.is_cut_node, tuning.cut_reduction)
                + when(threat == Threat::Four, tuning.idle_four_reduction)
                - when(!window.is_null(), tuning.pv_relief);
        let null_window = Window::null_above(window.alpha);
        if reduction > 0.0 && depth > 0.0 {
            let score = self.search_after(cell, null_window, depth - reduction, true)?;
            if score <= window.alpha || score.is_win() && score >= window.beta {
                return Ok(score);
            }
        }
        // 3. If it beats alpha there, it is searched again to the full depth,
        let score = self.search_after(cell, null_window, depth, !node.is_cut_node)?;
        // 4. and with the whole window if it may begin the principal variation.
        if score > window.alpha && score < window.beta {
            return self.search_after(cell, window, depth, false);
        }
        Ok(score)
    }
}
