//! Iterative deepening over the first moves, and the lines that come of it.

use std::cmp::Reverse;

use super::node::Node;
use super::worker::{Stopped, Worker};
use super::{Analysis, Depth, Line, Window};
use crate::Score;
use crate::grid::{Cell, CellSet, Grid, Threat, Verdict};
use crate::network::{APPEAL_PER_LOGIT, Network};

const DEEPEST: u32 = 99;
/// A few more iterations may find a quicker win, or a longer defence.
const ITERATIONS_AFTER_A_RESULT: u32 = 4;
const LONGEST_LINE: usize = 40;

#[derive(Clone, Copy)]
pub(super) struct FirstMove {
    pub(super) cell: Cell,
    /// In logits.
    appeal: f32,
    /// Added to the move's estimate, to vary play.
    pub(super) whim: i32,
    /// With the whim. It is exact only for the best lines.
    score: Score,
}

/// The moves worth considering, likeliest first. In a lost position there still are some.
pub(super) fn first_moves(
    grid: &mut Grid,
    network: &mut Network,
    only: CellSet,
    is_proving: bool,
) -> Vec<FirstMove> {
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
    network.appeals(grid, cells.unwrap_or_default(), defences.is_some(), |cell, appeal| {
        let (columns, rows) = cell.gap(centre);
        ranked.push(((Reverse(appeal), columns + rows), cell));
    });
    ranked.sort_by_key(|&(rank, _)| rank);
    let score = network.evaluate(grid);
    let first_move = |((Reverse(appeal), _), cell)| FirstMove {
        cell,
        appeal: appeal as f32 / APPEAL_PER_LOGIT,
        whim: 0,
        score,
    };
    ranked.into_iter().map(first_move).collect()
}

impl Worker<'_> {
    /// Searches ever deeper until a limit is met. `report` hears of each iteration.
    pub(super) fn deepen(
        &mut self,
        mut moves: Vec<FirstMove>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let (shared, limits) = (self.shared, self.shared.limits);
        let lines = limits.lines.max(1).min(moves.len());
        let is_timed = limits.move_time.or(limits.game_time).is_some() || limits.nodes.is_some();
        let is_forced =
            moves.len() == 1 && limits.only.is_empty() && is_timed && !shared.is_proving;
        let (mut reached, mut agreeing, mut decided_for) = (0, 0, 0);
        for depth in 1..=limits.depth.unwrap_or(DEEPEST).clamp(1, DEEPEST) {
            let Some(favourite) = moves.first().map(|first| first.cell) else { break };
            let done = (0..lines).try_for_each(|line| self.find_best(&mut moves[line..], depth));
            if done.is_err() {
                break;
            }
            moves[..lines].sort_by_key(|first| Reverse(first.score));
            (reached, self.has_a_move) = (depth, true);
            report(&self.analysis(&moves[..lines], reached));
            agreeing = if moves[0].cell == favourite { agreeing + 1 } else { 0 };
            let is_decided = moves[..lines].iter().all(|first| first.score.is_decided());
            decided_for = if is_decided { decided_for + 1 } else { 0 };
            if decided_for > if shared.is_proving { 0 } else { ITERATIONS_AFTER_A_RESULT }
                || is_forced && depth >= 4
                || !limits.allowance().permits_more(shared.began.elapsed(), agreeing)
            {
                break;
            }
        }
        self.analysis(&moves[..lines], reached)
    }

    /// Brings the best of `moves` to the front. A window around its last score is quicker than an
    /// open one, and is widened until the score falls inside.
    fn find_best(&mut self, moves: &mut [FirstMove], depth: u32) -> Result<(), Stopped> {
        let mut margin = self.tuning.aspiration.max(5.0) as i32;
        let expected = moves[0].score;
        let mut window = match depth < 4 || expected.is_decided() {
            true => Window::OPEN,
            false => Window { alpha: expected - margin, beta: expected + margin },
        };
        loop {
            let score = self.try_first_moves(moves, window, depth as Depth)?;
            margin *= 2;
            let is_far = score.is_decided() || margin > 1000;
            if score <= window.alpha {
                window.alpha = if is_far { Window::OPEN.alpha } else { score - margin };
            } else if score >= window.beta {
                window.beta = if is_far { Window::OPEN.beta } else { score + margin };
            } else {
                return Ok(());
            }
        }
    }

    /// A move goes to the front as soon as it proves better, so half an iteration is not wasted.
    fn try_first_moves(
        &mut self,
        moves: &mut [FirstMove],
        mut window: Window,
        depth: Depth,
    ) -> Result<Score, Stopped> {
        let defences = self.grid.defences().map(|(cells, moves)| (cells, Score::loss_in(moves)));
        let mut best = -Score::INFINITE;
        let greatest = moves.iter().map(|first| first.appeal).fold(f32::MIN, f32::max);
        let tuning = self.tuning;
        let widest_gap = tuning.widest_gap(depth) + tuning.appeal_cutoff_at_root;
        for index in 0..moves.len() {
            let FirstMove { cell, whim, appeal, .. } = moves[index];
            // Looks say nothing of which win is quickest, or of the moves that the caller named.
            let is_decided = index > 0 && best.is_decided();
            let goes_by_looks = self.shared.limits.only.is_empty() && !is_decided;
            let gap = if goes_by_looks { greatest - appeal } else { 0.0 };
            if index > 0 && gap > widest_gap {
                continue;
            }
            let shifted =
                Window { alpha: window.alpha.nudged(-whim), beta: window.beta.nudged(-whim) };
            let node =
                Node { window: shifted, depth, expects_cutoff: false, deficit: 0.0, defences };
            let score = match self.grid.threat(cell, self.grid.turn()) {
                Threat::Five => Score::win_in(1),
                _ => self.score_move(&node, cell, index, gap)?.nudged(whim),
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

    fn analysis(&mut self, moves: &[FirstMove], depth: u32) -> Analysis {
        let line = |first: &FirstMove| {
            let mut cells = vec![first.cell];
            if self.grid.threat(first.cell, self.grid.turn()) != Threat::Five {
                self.follow(&mut cells);
            }
            Line {
                score: first.score.nudged(-first.whim),
                moves: cells.into_iter().map(Cell::point).collect(),
            }
        };
        let lines = moves.iter().map(line).collect();
        Analysis { lines, depth, nodes: self.nodes(), time: self.shared.began.elapsed() }
    }

    /// Adds the expected continuation to `line`, from the hash table.
    fn follow(&mut self, line: &mut Vec<Cell>) {
        let Some(&last) = line.last() else { return };
        self.grid.play(last);
        let next = match self.grid.verdict() {
            Verdict::Block(cell) => Some(cell),
            Verdict::Win(_) | Verdict::Loss(_) => None,
            _ => self.shared.table.get(self.grid.key(), 0).and_then(|entry| entry.best),
        };
        if let Some(next) =
            next.filter(|&cell| self.grid.vacant().contains(cell) && line.len() < LONGEST_LINE)
        {
            line.push(next);
            self.follow(line);
        }
        self.grid.undo();
    }
}
