//! The NNUE (efficiently updatable neural network): a value for the position, and a policy over its
//! moves.
//!
//! The `accumulator` gives features to each point near a stone. Sum and max pooling over them feed
//! a hidden layer. The value head turns that into the score, and the error head into how sure that is. The policy head turns it into a query,
//! and a move's policy logit is the dot product of the query and its point's features. Directions
//! share their weights, so the network sees a position the same way however it is turned, shifted
//! or mirrored, and on a board of any size.

pub(crate) mod accumulator;
#[cfg(target_arch = "x86_64")]
mod avx2;
pub(crate) mod combination;
mod eval_cache;
mod kernel;
pub(crate) mod layers;
#[cfg(target_arch = "aarch64")]
mod neon;
mod shortlist;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(test)]
mod tests;
pub(crate) mod vector;
mod weights;

use std::sync::Arc;

use fourfive_gomoku::{Rule, Side, Size};

use self::accumulator::{Accumulator, SLOTS, line_kinds, slot};
use self::eval_cache::EvalCache;
use self::kernel::{Kernel, with_kernel};
use self::layers::{HIDDEN, Layers, SUM_POOL_DIVISOR, one, stage};
use self::shortlist::ShortlistCache;
pub(crate) use self::shortlist::{Ranked, Shortlist};
use self::vector::{Arithmetic, Portable, Vector, WIDTH};
pub use self::weights::{Weights, provide_weights};
use crate::Score;
use crate::grid::{Cell, CellSet, Grid, Shapes};

/// The network is trained so that this many points multiply the odds of winning by e.
pub const POINTS_PER_LOGIT: i32 = 200;
/// This much more policy makes a move e times as likely to be the best.
pub(crate) const POLICY_PER_LOGIT: f32 = one::FEATURE as f32;

/// What the network makes of a position with no search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Evaluation {
    /// For the side to move.
    pub(crate) score: Score,
    /// By how many points a search is expected to differ.
    pub(crate) error: i32,
}

impl Evaluation {
    const GREATEST_ERROR: i32 = 1023;
}

/// One thread's copy of the network at work.
pub(crate) struct Network {
    weights: Arc<Weights>,
    kernel: Kernel,
    /// By the side to move.
    accumulators: [Box<Accumulator>; 2],
    /// The game that the accumulators follow.
    game: Option<(Rule, Size)>,
    eval_cache: EvalCache,
    shortlists: ShortlistCache,
    /// Room for the points that must be embedded anew.
    changed: Box<[Cell; 512]>,
    /// The key of the position that the rest describes.
    evaluated_key: Option<u64>,
    features: Box<[Vector; SLOTS]>,
    hidden: [Vector; HIDDEN],
}

impl Network {
    /// That of a point that is far from every stone.
    const LEAST_POLICY: i32 = -100 * one::FEATURE;

    pub(crate) fn new(weights: Arc<Weights>) -> Self {
        Self {
            weights,
            kernel: Kernel::available().next().unwrap_or(Kernel::Portable),
            accumulators: [Accumulator::new(), Accumulator::new()],
            game: None,
            eval_cache: EvalCache::new(),
            shortlists: ShortlistCache::new(),
            changed: Box::new([Cell::from_index(0); 512]),
            evaluated_key: None,
            features: Box::new([Vector::ZERO; SLOTS]),
            hidden: [Vector::ZERO; HIDDEN],
        }
    }

    /// Starts to fetch what is known of a position, while the move to it is being made.
    pub(crate) fn prefetch(&self, key: u64) {
        self.eval_cache.prefetch(key);
    }

    pub(crate) fn evaluate(&mut self, grid: &Grid) -> Evaluation {
        self.shortlists.prefetch(grid.key());
        self.eval_cache.get(grid.key()).unwrap_or_else(|| self.evaluate_afresh(grid))
    }

    /// The policy: tells `take` how much each of `moves` looks like the best.
    #[inline(always)]
    pub(crate) fn policy_logits(
        &mut self,
        grid: &Grid,
        moves: CellSet,
        is_defending: bool,
        take: impl FnMut(Cell, i32),
    ) {
        if self.evaluated_key != Some(grid.key()) {
            self.evaluate_afresh(grid);
        }
        with_kernel!(self.kernel, |with| self.policy_head(with, grid, moves, is_defending, take));
    }

    /// The best of `moves`, which must be the same whenever this position is asked about.
    pub(crate) fn shortlist(
        &mut self,
        grid: &Grid,
        moves: CellSet,
        is_defending: bool,
    ) -> Shortlist {
        if let Some(known) = self.shortlists.get(grid.key()) {
            return known;
        } else if self.evaluated_key != Some(grid.key()) {
            self.evaluate_afresh(grid);
        }
        let shortlist = with_kernel!(self.kernel, |with| {
            let (mut all, mut count) = ([Ranked::default(); 512], 0);
            self.policy_head(with, grid, moves, is_defending, |cell, policy| {
                all[count % all.len()] = Ranked::new(cell, policy);
                count += 1;
            });
            Shortlist::of(grid.key(), &mut all[..count])
        });
        self.shortlists.put(shortlist);
        shortlist
    }

    /// As [`policy_logits`](Self::policy_logits), if each point offered what `seen` says.
    pub(crate) fn policy_logits_if(
        &mut self,
        grid: &Grid,
        seen: impl Fn(Cell) -> [Shapes; 2],
        moves: CellSet,
        is_defending: bool,
        take: impl FnMut(Cell, i32),
    ) {
        self.reset(None);
        self.forward(Portable, grid, seen);
        self.policy_head(Portable, grid, moves, is_defending, take);
    }

    /// Begins afresh, with a board that has no stones and no activations.
    #[cold]
    fn reset(&mut self, game: Option<(Rule, Size)>) {
        (self.accumulators, self.game, self.evaluated_key) =
            ([Accumulator::new(), Accumulator::new()], game, None);
    }

    fn evaluate_afresh(&mut self, grid: &Grid) -> Evaluation {
        let game = Some((grid.rule(), grid.size()));
        if self.game != game {
            self.reset(game);
        }
        let evaluation = with_kernel!(self.kernel, |with| self
            .forward(with, grid, |cell| grid.patterns(cell).shapes));
        self.evaluated_key = Some(grid.key());
        self.eval_cache.put(grid.key(), evaluation);
        evaluation
    }

    #[inline(always)]
    fn forward<A: Arithmetic>(
        &mut self,
        with: A,
        grid: &Grid,
        seen: impl Fn(Cell) -> [Shapes; 2],
    ) -> Evaluation {
        let (sides, role) = ([grid.turn(), grid.turn().opponent()], grid.role(grid.turn()));
        let layers = &*self.weights.layers[role as usize];
        let (accumulator, all_features) =
            (&mut *self.accumulators[sides[0] as usize], &mut *self.features);

        let movers_first = |[black, white]: [Shapes; 2]| match sides[0] {
            Side::Black => [black, white],
            Side::White => [white, black],
        };
        let stale =
            accumulator.update(layers, grid.candidates(), sides.map(|side| grid.stones_of(side)));
        // Half of them look as they did. They are sifted out first, since no branch could foresee which.
        let (changed, mut count) = (&mut *self.changed, 0);
        stale.for_each(
            #[inline(always)]
            |cell| {
                let kinds = line_kinds(movers_first(seen(cell)));
                changed[count % changed.len()] = cell;
                count += usize::from(accumulator.set_kinds(slot(cell), kinds));
            },
        );
        for &cell in &changed[..count] {
            accumulator.embed(with, layers, slot(cell), movers_first(seen(cell)));
        }

        let [mut sum_pool, mut max_pool] = [with.load(&Vector::ZERO); 2];
        accumulator.points.for_each(
            #[inline(always)]
            |cell| {
                let features = accumulator.convolve(with, layers, slot(cell));
                all_features[slot(cell)] = with.store(features);
                (sum_pool, max_pool) = (with.add(sum_pool, features), with.max(max_pool, features));
            },
        );
        let sum_pool =
            with.scale(sum_pool, with.load(&Vector([i16::MAX / SUM_POOL_DIVISOR + 1; WIDTH])));

        let [own, theirs] = sides.map(|side| grid.threats(side).summary());
        let (stage, mut inputs) = (stage(grid), [sum_pool; HIDDEN + 2]);
        for (part, hidden) in self.hidden.iter_mut().enumerate() {
            let mut sums = with.dense([sum_pool, max_pool], &layers.hidden[part]);
            for biases in [
                &layers.threat_biases[0][own],
                &layers.threat_biases[1][theirs],
                &layers.stage_biases[stage],
            ] {
                sums = with.plus(sums, &biases[part]);
            }
            inputs[part] = with.relu(sums);
            *hidden = with.store(inputs[part]);
        }
        inputs[HIDDEN + 1] = max_pool;
        let points = |sum: i32| {
            (i64::from(sum) * i64::from(POINTS_PER_LOGIT) / i64::from(one::FEATURE * one::WEIGHT))
                as i32
        };
        Evaluation {
            score: Score::estimate(points(with.dot(inputs, &layers.value_heads[stage]))),
            error: points(with.dot(inputs, &layers.error_head))
                .clamp(0, Evaluation::GREATEST_ERROR),
        }
    }

    #[inline(always)]
    fn policy_head<A: Arithmetic>(
        &self,
        with: A,
        grid: &Grid,
        moves: CellSet,
        is_defending: bool,
        mut take: impl FnMut(Cell, i32),
    ) {
        let layers: &Layers<Vector> = &self.weights.layers[grid.role(grid.turn()) as usize];
        let query =
            with.dense(self.hidden.each_ref().map(|part| with.load(part)), &layers.policy_head);
        let query = with.plus(query, &layers.policy_biases[usize::from(is_defending)]);
        let points = &self.accumulators[grid.turn() as usize].points;
        moves.for_each(
            #[inline(always)]
            |cell| {
                let policy = with.dot([query], std::array::from_ref(&self.features[slot(cell)]));
                let policy = policy >> one::FEATURE.ilog2();
                take(cell, if points.contains(cell) { policy } else { Self::LEAST_POLICY });
            },
        );
    }
}
