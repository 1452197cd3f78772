//! Alpha-beta search of one position.
//!
//! Estimates may be pruned and reduced freely, but a win or a loss is always proved: no move is
//! dropped while every move so far has lost.

use fourfive_gomoku::Rule;

use super::table::{Bound, Entry};
use super::worker::{Stopped, Worker};
use super::{Depth, MOST_PLIES, Window, logarithm};
use crate::Score;
use crate::grid::{Cell, CellSet, Threat, Verdict};
use crate::network::POINTS_PER_LOGIT;

/// A position whose moves are about to be tried.
pub(super) struct Node {
    pub(super) window: Window,
    pub(super) depth: Depth,
    /// Whether some move is expected to reach beta.
    pub(super) expects_cutoff: bool,
    /// How many logits the estimate lies below alpha.
    pub(super) deficit: f32,
    /// The only moves that might not lose at once, with the score of the others.
    pub(super) defences: Option<(CellSet, Score)>,
}

/// How the moves of a node have done so far.
struct Trial {
    best: Score,
    best_move: Option<Cell>,
    /// Whether a pass did better than every stone.
    passes: bool,
    tried: CellSet,
    count: usize,
}

impl Worker<'_> {
    pub(super) fn search(
        &mut self,
        mut window: Window,
        depth: Depth,
        expects_cutoff: bool,
    ) -> Result<Score, Stopped> {
        let (ply, tuning) = (self.grid.ply(), self.tuning);

        // 1. What the threats on the board decide needs no search.
        let verdict = self.grid.verdict();
        match verdict {
            Verdict::Win(moves) => return Ok(Score::win_in(ply + moves)),
            Verdict::Loss(moves) => return Ok(Score::loss_in(ply + moves)),
            _ if ply + 1 >= MOST_PLIES => return Ok(self.evaluate()),
            Verdict::Block(cell) => {
                return self.search_after(cell, window, depth - tuning.block_cost, !expects_cutoff);
            }
            Verdict::Blocks | Verdict::Open => {}
        }

        // 2. No win from here can be quicker than one that is already known.
        window.beta = window.beta.min(Score::win_in(ply + 3));
        if window.alpha >= window.beta {
            return Ok(window.alpha);
        }

        // 3. An earlier search may have the answer. A proof holds at any depth.
        let key = self.grid.key();
        let known = self.shared.table.get(key, ply);
        if let Some(entry) = known {
            let is_deep_enough = window.is_narrow() && entry.depth >= depth;
            let (is_high, is_low) =
                (entry.is_at_least(window.beta), entry.is_at_most(window.alpha));
            if is_high && (is_deep_enough || entry.score.is_win())
                || is_low && (is_deep_enough || entry.score.is_loss())
            {
                return Ok(entry.score);
            }
        }
        let mut estimate = self.evaluate();
        if let Some(entry) = known.filter(|entry| !entry.score.is_decided())
            && (entry.is_at_least(estimate) || entry.is_at_most(estimate))
        {
            estimate = entry.score;
        }

        // 4. At the horizon, only fours are tried. A threat holds the horizon off a little.
        let is_open = verdict == Verdict::Open;
        let is_threatened =
            self.grid.threats(self.grid.turn().opponent()).reaches(Threat::FourThree);
        if is_open && depth <= if is_threatened { -tuning.threat_horizon } else { 0.0 } {
            return self.leaf(estimate, window.beta);
        }

        // 5. A position far outside the window is not likely to come back into it.
        if is_open && window.is_narrow() && !window.beta.is_decided() {
            let plies = depth.max(0.0);
            let caution = if is_threatened { tuning.futility_if_threatened } else { 0.0 };
            let margin = tuning.futility + tuning.futility_per_ply * plies + caution;
            if estimate - margin.max(0.0) as i32 >= window.beta {
                return Ok(estimate);
            }
            if estimate + (tuning.razor + tuning.razor_per_ply * plies).max(0.0) as i32
                <= window.alpha
            {
                return self.leaf(estimate, window.beta);
            }
        }

        // 6. The moves, beginning with the one that was best before.
        let defences =
            self.grid.defences().map(|(cells, moves)| (cells, Score::loss_in(ply + moves)));
        let deficit = (window.alpha.points() - estimate.points()) as f32 / POINTS_PER_LOGIT as f32;
        let deficit = if window.alpha.is_decided() { 0.0 } else { deficit.clamp(-2.0, 2.0) };
        let mut node = Node { window, depth, expects_cutoff, deficit, defences };
        let first =
            known.and_then(|entry| entry.best).filter(|&cell| self.grid.vacant().contains(cell));
        if first.is_none() && depth >= 3.0 {
            node.depth -= tuning.unknown_reduction;
        }
        let extension = match known.zip(first) {
            Some((entry, cell)) => self.singular_extension(&node, entry, cell)?,
            None => 0.0,
        };
        let trial =
            self.try_moves(&node, first.map(|cell| (cell, extension)), CellSet::default())?;

        // 7. Remember the result.
        let bound = match trial.best_move {
            Some(cell) if trial.best >= window.beta => {
                self.experience.learn(&self.grid, cell, trial.tried, depth);
                Bound::AtLeast
            }
            Some(_) => Bound::Exact,
            None if trial.passes && trial.best >= window.beta => Bound::AtLeast,
            None if trial.best > window.alpha => Bound::Exact,
            None => Bound::AtMost,
        };
        let entry = Entry { best: trial.best_move, score: trial.best, bound, depth: node.depth };
        self.shared.table.put(key, ply, entry);
        Ok(trial.best)
    }

    /// The score of `cell` for the side that plays it.
    pub(super) fn search_after(
        &mut self,
        cell: Cell,
        window: Window,
        depth: Depth,
        expects_cutoff: bool,
    ) -> Result<Score, Stopped> {
        self.shared.table.prefetch(self.grid.key_after(cell));
        self.after(cell, |worker| Ok(-worker.search(-window, depth, expects_cutoff)?))
    }

    /// A move that is far better than all others decides the position, and earns a deeper look.
    fn singular_extension(
        &mut self,
        node: &Node,
        entry: Entry,
        cell: Cell,
    ) -> Result<Depth, Stopped> {
        let tuning = self.tuning;
        let is_worth_testing = node.depth >= tuning.singular_depth.max(2.0)
            && entry.depth >= node.depth - 3.0
            && entry.bound != Bound::AtMost
            && !entry.score.is_decided()
            && self.grid.ply() < MOST_PLIES / 3;
        if !is_worth_testing {
            return Ok(0.0);
        }
        let window = Window::above(entry.score - (tuning.singular_margin * node.depth) as i32);
        let others = Node { window, depth: node.depth / 2.0, ..*node };
        let best_other = self.try_moves(&others, None, CellSet::from_iter([cell]))?.best;
        Ok(if best_other < window.beta { tuning.singular_extension } else { 0.0 })
    }

    fn try_moves(
        &mut self,
        node: &Node,
        first: Option<(Cell, Depth)>,
        barred: CellSet,
    ) -> Result<Trial, Stopped> {
        let floor = node.defences.map_or(-Score::INFINITE, |(_, loss)| loss);
        let mut trial =
            Trial { best: floor, best_move: None, passes: false, tried: barred, count: 0 };
        if let Some((cell, extension)) = first {
            self.try_move(node, &mut trial, cell, 0.0, extension)?;
        }
        let likely = node.defences.map_or_else(|| self.grid.candidates(), |(cells, _)| cells);
        self.try_in_order(node, &mut trial, likely)?;
        if self.shared.is_proving && node.defences.is_none() && trial.best.is_loss() {
            self.try_in_order(node, &mut trial, self.grid.vacant())?;
            if self.grid.rule() == Rule::Renju && trial.best.is_loss() {
                self.try_pass(node, &mut trial)?;
            }
        }
        if trial.best == -Score::INFINITE && barred.is_empty() {
            // The board is full, or all that is left is forbidden.
            trial.best = Score::EVEN;
        }
        Ok(trial)
    }

    /// In Renju a stone can harm its owner, by making a point forbidden or by freeing one, so a side
    /// whose stones all lose may still be saved by a pass.
    fn try_pass(&mut self, node: &Node, trial: &mut Trial) -> Result<(), Stopped> {
        let window = Window { alpha: node.window.alpha.max(trial.best), ..node.window };
        if window.alpha >= window.beta {
            return Ok(());
        }
        // A second pass draws, so a pass never does better than that.
        let mut score = Score::EVEN;
        if !self.grid.follows_a_pass() {
            self.grid.pass();
            let theirs = self.search(-window, node.depth - 1.0, !node.expects_cutoff);
            self.grid.undo();
            score = score.min(-theirs?);
        }
        if score > window.alpha {
            (trial.best_move, trial.passes) = (None, true);
        }
        trial.best = trial.best.max(score);
        Ok(())
    }

    fn try_in_order(
        &mut self,
        node: &Node,
        trial: &mut Trial,
        cells: CellSet,
    ) -> Result<(), Stopped> {
        let has_cut_off =
            |trial: &Trial| trial.best_move.is_some() && trial.best >= node.window.beta;
        if has_cut_off(trial) {
            return Ok(());
        }
        let (ply, tuning, plies) = (self.grid.ply(), self.tuning, node.depth.max(0.0));
        let breadth = tuning.breadth
            + plies * (tuning.breadth_per_ply + plies * tuning.breadth_per_square_ply);
        let is_defending = node.defences.is_some();
        let widest_gap = tuning.widest_gap(plies)
            + tuning.appeal_cutoff_per_deficit * node.deficit
            + if is_defending { tuning.appeal_cutoff_if_defending } else { 0.0 };
        self.rank(cells, is_defending);
        while let Some((cell, gap)) = self.queues[ply].next() {
            if !trial.best.is_loss() && (trial.count as f32 >= breadth || gap > widest_gap) {
                break;
            }
            self.try_move(node, trial, cell, gap, 0.0)?;
            if has_cut_off(trial) {
                break;
            }
        }
        Ok(())
    }

    fn try_move(
        &mut self,
        node: &Node,
        trial: &mut Trial,
        cell: Cell,
        gap: f32,
        extension: Depth,
    ) -> Result<(), Stopped> {
        if trial.tried.contains(cell) || !self.grid.is_legal(cell) {
            return Ok(());
        }
        let window = Window { alpha: node.window.alpha.max(trial.best), ..node.window };
        let score = self.score_move(
            &Node { window, depth: node.depth + extension, ..*node },
            cell,
            trial.count,
            gap,
        )?;
        trial.tried.insert(cell);
        trial.count += 1;
        if score > window.alpha {
            trial.best_move = Some(cell);
        }
        trial.best = trial.best.max(score);
        Ok(())
    }

    /// Searches a move that has `earlier` ones before it and `gap` less appeal than the first. A late
    /// move gets a narrow, shallow search, and a full one only if it does well in that.
    pub(super) fn score_move(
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
                (false, false) => 1.0,
                (false, true) => tuning.four_cost,
                (true, false) => tuning.defence_cost,
                (true, true) => tuning.delay_cost,
            };
        if earlier == 0 {
            return self.search_after(
                cell,
                window,
                depth,
                window.is_narrow() && !node.expects_cutoff,
            );
        }
        let when = |applies: bool, plies: Depth| if applies { plies } else { 0.0 };
        let reduction =
            tuning.late_reduction * logarithm(node.depth as usize) * logarithm(earlier + 1)
                + tuning.appeal_reduction * gap
                + when(node.expects_cutoff, tuning.cut_reduction)
                + when(threat == Threat::Four, tuning.idle_four_reduction)
                - when(!window.is_narrow(), tuning.best_line_relief);
        let narrow = Window::above(window.alpha);
        if reduction > 0.0 && depth > 0.0 {
            let score = self.search_after(cell, narrow, depth - reduction, true)?;
            if score <= window.alpha || score.is_win() && score >= window.beta {
                return Ok(score);
            }
        }
        let score = self.search_after(cell, narrow, depth, !node.expects_cutoff)?;
        if score > window.alpha && score < window.beta {
            return self.search_after(cell, window, depth, false);
        }
        Ok(score)
    }
}
