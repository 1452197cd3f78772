//! Iterative deepening with aspiration windows over the root moves, and their principal variations.

use std::cmp::Reverse;

use super::alpha_beta::Node;
use super::worker::{Stopped, Worker};
use super::{Analysis, Depth, Line, Window};
use crate::Score;
use crate::grid::{Cell, CellSet, Grid, Threat, Verdict};
use crate::nnue::{Network, POLICY_PER_LOGIT};

const DEEPEST: u32 = 99;
/// A few more iterations may find a quicker win, or a longer defence.
const ITERATIONS_AFTER_A_RESULT: u32 = 4;
const LONGEST_LINE: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct RootMove {
    pub(super) cell: Cell,
    /// In logits.
    policy: f32,
    /// Added to the move's estimate, to vary play.
    pub(super) noise: i32,
    /// With the noise. It is exact only for the best lines.
    score: Score,
}

/// The moves worth considering, likeliest first. In a lost position there still are some.
pub(super) fn root_moves(
    grid: &mut Grid,
    network: &mut Network,
    only: CellSet,
    is_proving: bool,
) -> Vec<RootMove> {
    let (side, opponent) = (grid.turn(), grid.turn().opponent());
    let defences = grid.defences().map(|(cells, _)| cells);
    let choices = [
        only,
        grid.offering(side, Threat::Five).collect(),
        defences.unwrap_or_default(),
        grid.offering(opponent, Threat::Five).collect(),
        if is_proving { grid.vacant() } else { grid.candidates() },
        grid.vacant(),
    ];
    let vacant = grid.vacant();
    let legal =
        |cells: CellSet| (cells & vacant).into_iter().filter(|&cell| grid.is_legal(cell)).collect();
    let cells = choices.into_iter().map(legal).find(|cells: &CellSet| !cells.is_empty());
    let (centre, mut ranked) = (Cell::of(grid.size().centre()), Vec::new());
    network.policy_logits(grid, cells.unwrap_or_default(), defences.is_some(), |cell, policy| {
        let (columns, rows) = cell.gap(centre);
        ranked.push(((Reverse(policy), columns + rows), cell));
    });
    ranked.sort_by_key(|&(rank, _)| rank);
    let score = network.evaluate(grid).score;
    let root_move = |((Reverse(policy), _), cell)| RootMove {
        cell,
        policy: policy as f32 / POLICY_PER_LOGIT,
        noise: 0,
        score,
    };
    ranked.into_iter().map(root_move).collect()
}

impl Worker<'_> {
    /// Searches ever deeper until a limit is met. `report` hears of each iteration.
    pub(super) fn iterative_deepening(
        &mut self,
        mut moves: Vec<RootMove>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let (shared, limits) = (self.shared, self.shared.limits);
        let lines = limits.lines.max(1).min(moves.len());
        let is_timed = limits.is_timed() || limits.nodes.is_some();
        let is_forced =
            moves.len() == 1 && limits.only.is_empty() && is_timed && !shared.is_proving;
        let (mut reached, mut stability, mut decided_for) = (0, 0, 0);
        for depth in 1..=limits.depth.unwrap_or(DEEPEST).clamp(1, DEEPEST) {
            let Some(&RootMove { cell: favourite, score: before, .. }) = moves.first() else {
                break;
            };
            let done =
                (0..lines).try_for_each(|line| self.aspiration_search(&mut moves[line..], depth));
            if done.is_err() {
                break;
            }
            moves[..lines].sort_by_key(|first| Reverse(first.score));
            (reached, self.has_a_move) = (depth, true);
            report(&self.analysis(&moves[..lines], reached));
            stability = if moves[0].cell == favourite { stability + 1 } else { 0 };
            let fall = before.points() - moves[0].score.points();
            let is_decided = moves[..lines].iter().all(|first| first.score.is_decided());
            decided_for = if is_decided { decided_for + 1 } else { 0 };
            if decided_for > if shared.is_proving { 0 } else { ITERATIONS_AFTER_A_RESULT }
                || is_forced && depth >= 4
                || !limits.time_budget().permits_more(limits.since(shared.began), stability, fall)
            {
                break;
            }
        }
        self.analysis(&moves[..lines], reached)
    }

    /// Brings the best of `moves` to the front. An aspiration window around its last score is
    /// quicker than a full one, and is widened until the score falls inside.
    fn aspiration_search(&mut self, moves: &mut [RootMove], depth: u32) -> Result<(), Stopped> {
        let mut margin = self.tuning.aspiration.max(5.0) as i32;
        let expected = moves[0].score;
        let mut window = match depth < 4 || expected.is_decided() {
            true => Window::FULL,
            false => Window { alpha: expected - margin, beta: expected + margin },
        };
        loop {
            let score = self.search_root(moves, window, depth as Depth)?;
            margin *= 2;
            let is_far = score.is_decided() || margin > 1000;
            if score <= window.alpha {
                window.alpha = if is_far { Window::FULL.alpha } else { score - margin };
            } else if score >= window.beta {
                window.beta = if is_far { Window::FULL.beta } else { score + margin };
            } else {
                return Ok(());
            }
        }
    }

    /// A move goes to the front as soon as it proves better, so half an iteration is not wasted.
    fn search_root(
        &mut self,
        moves: &mut [RootMove],
        mut window: Window,
        depth: Depth,
    ) -> Result<Score, Stopped> {
        let defences = self.grid.defences().map(|(cells, moves)| (cells, Score::loss_in(moves)));
        let mut best = -Score::INFINITE;
        let greatest = moves.iter().map(|first| first.policy).fold(f32::MIN, f32::max);
        let tuning = self.tuning;
        let widest_gap = tuning.widest_gap(depth) + tuning.policy_cutoff_at_root;
        // The network never learns from a position that the threats decide, so it may scorn the win.
        let is_won = matches!(self.grid.verdict(), Verdict::Win(_));
        for index in 0..moves.len() {
            let RootMove { cell, noise, policy, .. } = moves[index];
            // The policy says nothing of which win is quickest, or of the moves that the caller
            // named.
            let is_decided = index > 0 && best.is_decided();
            let goes_by_policy = self.shared.limits.only.is_empty() && !is_decided && !is_won;
            let gap = if goes_by_policy { greatest - policy } else { 0.0 };
            if index > 0 && gap > widest_gap {
                continue;
            }
            let shifted =
                Window { alpha: window.alpha.nudged(-noise), beta: window.beta.nudged(-noise) };
            let node = Node { window: shifted, depth, is_cut_node: false, deficit: 0.0, defences };
            let score = match self.grid.threat(cell, self.grid.turn()) {
                Threat::Five => Score::win_in(1),
                _ => self.search_move(&node, cell, index, gap)?.nudged(noise),
            };
            best = best.max(score);
            if score > window.alpha {
                moves[index].score = score;
                moves[..=index].rotate_right(1);
                window.alpha = score;
                if score >= window.beta {
                    break;
                }
            }
        }
        Ok(best)
    }

    fn analysis(&mut self, moves: &[RootMove], depth: u32) -> Analysis {
        let line = |first: &RootMove| {
            let mut cells = vec![first.cell];
            if self.grid.threat(first.cell, self.grid.turn()) != Threat::Five {
                self.extend_principal_variation(&mut cells);
            }
            Line {
                score: first.score.nudged(-first.noise),
                moves: cells.into_iter().map(Cell::point).collect(),
            }
        };
        let lines = moves.iter().map(line).collect();
        Analysis {
            lines,
            depth,
            nodes: self.nodes(),
            time: self.shared.limits.since(self.shared.began),
        }
    }

    /// Extends the principal variation `line` from the transposition table.
    fn extend_principal_variation(&mut self, line: &mut Vec<Cell>) {
        let Some(&last) = line.last() else { return };
        self.grid.play(last);
        let next = match self.grid.verdict() {
            Verdict::Block(cell) => Some(cell),
            Verdict::Win(_) | Verdict::Loss(_) => None,
            _ => self.shared.table.probe(self.grid.key(), 0).and_then(|entry| entry.best),
        };
        if let Some(next) =
            next.filter(|&cell| self.grid.vacant().contains(cell) && line.len() < LONGEST_LINE)
        {
            line.push(next);
            self.extend_principal_variation(line);
        }
        self.grid.undo();
    }
}
