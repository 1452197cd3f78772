//! The NNUE (efficiently updatable neural network): a value for the position, and a policy over its
//! moves.
//!
//! The `accumulator` gives features to each point near a stone. Sum and max pooling over them feed
//! a hidden layer. The value head turns that into the score. The policy head turns it into a query,
//! and a move's policy logit is the dot product of the query and its point's features. Directions
//! share their weights, so the network sees a position the same way however it is turned, shifted
//! or mirrored, and on a board of any size.

pub(crate) mod accumulator;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod eval_cache;
pub(crate) mod layers;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(test)]
mod tests;
pub(crate) mod vector;
mod weights;

use std::sync::Arc;

use fourfive_gomoku::{Rule, Side, Size};

use self::accumulator::{Accumulator, SLOTS, slot};
use self::eval_cache::EvalCache;
use self::layers::{Layers, SUM_POOL_DIVISOR, one};
use self::vector::{Arithmetic, Portable, Vector, WIDTH};
pub use self::weights::{Weights, provide_weights};
use crate::Score;
use crate::grid::{Cell, CellSet, Grid, Patterns};

/// The network is trained so that this many points multiply the odds of winning by e.
pub const POINTS_PER_LOGIT: i32 = 200;
/// This much more policy makes a move e times as likely to be the best.
pub(crate) const POLICY_PER_LOGIT: f32 = one::FEATURE as f32;

/// Runs `$work` with `$with` as the fastest arithmetic that the network may use.
macro_rules! at_full_speed {
    ($network:expr, |$with:ident| $work:expr) => {
        match () {
            #[cfg(target_arch = "x86_64")]
            () if let Some($with) = $network.avx2 => $with.run(
                #[inline(always)]
                || $work,
            ),
            () => {
                let $with = cfg_select! {
                    target_feature = "simd128" => simd128::Simd128,
                    _ => Portable,
                };
                $work
            }
        }
    };
}

/// One thread's copy of the network at work.
pub(crate) struct Network {
    weights: Arc<Weights>,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<avx2::Avx2>,
    /// By the side to move.
    accumulators: [Box<Accumulator>; 2],
    /// The game that the accumulators follow.
    game: Option<(Rule, Size)>,
    eval_cache: EvalCache,
    /// The key of the position that the rest describes.
    evaluated_key: Option<u64>,
    features: Box<[Vector; SLOTS]>,
    hidden: [Vector; 2],
}

impl Network {
    /// That of a point that is far from every stone.
    const LEAST_POLICY: i32 = -100 * one::FEATURE;

    pub(crate) fn new(weights: Arc<Weights>) -> Self {
        Self {
            weights,
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Avx2::detect(),
            accumulators: [Accumulator::new(), Accumulator::new()],
            game: None,
            eval_cache: EvalCache::new(),
            evaluated_key: None,
            features: Box::new([Vector::ZERO; SLOTS]),
            hidden: [Vector::ZERO; 2],
        }
    }

    /// The value: how good the position looks for the side to move, with no search.
    pub(crate) fn evaluate(&mut self, grid: &Grid) -> Score {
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
        at_full_speed!(self, |with| self.policy_head(with, grid, moves, is_defending, take));
    }

    /// The same, if each point offered what `seen` says.
    pub(crate) fn policy_logits_if(
        &mut self,
        grid: &Grid,
        seen: impl Fn(Cell) -> Patterns,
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

    fn evaluate_afresh(&mut self, grid: &Grid) -> Score {
        let game = Some((grid.rule(), grid.size()));
        if self.game != game {
            self.reset(game);
        }
        let score =
            at_full_speed!(self, |with| self.forward(with, grid, |cell| grid.patterns(cell)));
        self.evaluated_key = Some(grid.key());
        self.eval_cache.put(grid.key(), score);
        score
    }

    #[inline(always)]
    fn forward<A: Arithmetic>(
        &mut self,
        with: A,
        grid: &Grid,
        seen: impl Fn(Cell) -> Patterns,
    ) -> Score {
        let (sides, role) = ([grid.turn(), grid.turn().opponent()], grid.role(grid.turn()));
        let layers = &*self.weights.layers[role as usize];
        let (accumulator, all_features) =
            (&mut *self.accumulators[sides[0] as usize], &mut *self.features);

        let stale =
            accumulator.update(layers, grid.candidates(), sides.map(|side| grid.stones_of(side)));
        for cell in stale {
            accumulator.embed(with, layers, slot(cell), seen(cell), sides[0] == Side::Black);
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
        for (half, hidden) in self.hidden.iter_mut().enumerate() {
            let sums = dense(with, [sum_pool, max_pool], &layers.hidden[half]);
            let sums = with.plus(sums, &layers.threat_biases[0][own][half]);
            *hidden =
                with.store(with.relu(with.plus(sums, &layers.threat_biases[1][theirs][half])));
        }
        let inputs = [with.load(&self.hidden[0]), with.load(&self.hidden[1]), sum_pool, max_pool];
        let logit = with.dot(inputs, &layers.value_head) / one::FEATURE;
        Score::estimate(
            (i64::from(logit) * i64::from(POINTS_PER_LOGIT) / i64::from(one::WEIGHT)) as i32,
        )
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
        let hidden = [with.load(&self.hidden[0]), with.load(&self.hidden[1])];
        let query = dense(with, hidden, &layers.policy_head);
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

/// A fully connected layer.
#[inline(always)]
fn dense<A: Arithmetic>(
    with: A,
    inputs: [A::Register; 2],
    weights: &[[Vector; 2]; WIDTH],
) -> A::Register {
    let mut sums = Vector::ZERO;
    for (sum, weights) in sums.0.iter_mut().zip(weights) {
        let rounded =
            with.dot(inputs, weights).wrapping_add(one::WEIGHT / 2) >> one::WEIGHT.ilog2();
        *sum = rounded.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    }
    with.load(&sums)
}
