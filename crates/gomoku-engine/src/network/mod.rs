//! The learned evaluation: a score for the position, and an appeal for each move.
//!
//! [`field`] gives features to each point near a stone. Their total and their peak make an
//! *outlook* on the whole board. That gives the score, and a *taste*, and a move's appeal is how
//! well its point's features suit the taste. Directions share their weights, so the network sees a
//! position the same way however it is turned, shifted or mirrored, and on a board of any size.

#[cfg(target_arch = "x86_64")]
mod avx2;
pub(crate) mod field;
pub(crate) mod layers;
mod memory;
#[cfg(test)]
mod tests;
pub(crate) mod vector;
mod weights;

use std::sync::Arc;

use fourfive_gomoku::{Rule, Side, Size};

use self::field::{Field, SLOTS, slot};
use self::layers::{Layers, TOTAL_DIVISOR, one};
use self::memory::Memory;
use self::vector::{Arithmetic, Portable, Vector, WIDTH};
pub use self::weights::Weights;
use crate::Score;
use crate::grid::{Cell, CellSet, Grid, Prospect};

/// The network is trained so that this many points multiply the odds of winning by e.
pub const POINTS_PER_LOGIT: i32 = 200;
/// This much more appeal makes a move e times as likely to be the best.
pub(crate) const APPEAL_PER_LOGIT: f32 = one::FEATURE as f32;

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
                let $with = Portable;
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
    fields: [Box<Field>; 2],
    /// The game that the fields follow.
    game: Option<(Rule, Size)>,
    memory: Memory,
    /// The key of the position that the rest describes.
    in_view: Option<u64>,
    features: Box<[Vector; SLOTS]>,
    outlook: [Vector; 2],
}

impl Network {
    /// That of a point that is far from every stone.
    const LEAST_APPEAL: i32 = -100 * one::FEATURE;

    pub(crate) fn new(weights: Arc<Weights>) -> Self {
        Self {
            weights,
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Avx2::detect(),
            fields: [Field::new(), Field::new()],
            game: None,
            memory: Memory::new(),
            in_view: None,
            features: Box::new([Vector::ZERO; SLOTS]),
            outlook: [Vector::ZERO; 2],
        }
    }

    /// How good the position looks for the side to move, with no search.
    pub(crate) fn evaluate(&mut self, grid: &Grid) -> Score {
        self.memory.get(grid.key()).unwrap_or_else(|| self.look_at(grid))
    }

    /// Tells `take` how much each of `moves` looks like the best.
    #[inline(always)]
    pub(crate) fn appeals(
        &mut self,
        grid: &Grid,
        moves: CellSet,
        is_defending: bool,
        take: impl FnMut(Cell, i32),
    ) {
        if self.in_view != Some(grid.key()) {
            self.look_at(grid);
        }
        at_full_speed!(self, |with| self.taste(with, grid, moves, is_defending, take));
    }

    /// The same, if each point offered what `seen` says.
    pub(crate) fn appeals_if(
        &mut self,
        grid: &Grid,
        seen: impl Fn(Cell) -> Prospect,
        moves: CellSet,
        is_defending: bool,
        take: impl FnMut(Cell, i32),
    ) {
        self.follow(None);
        self.run(Portable, grid, seen);
        self.taste(Portable, grid, moves, is_defending, take);
    }

    /// Begins afresh, with a board that has no stones and sends nothing.
    #[cold]
    fn follow(&mut self, game: Option<(Rule, Size)>) {
        (self.fields, self.game, self.in_view) = ([Field::new(), Field::new()], game, None);
    }

    fn look_at(&mut self, grid: &Grid) -> Score {
        let game = Some((grid.rule(), grid.size()));
        if self.game != game {
            self.follow(game);
        }
        let score = at_full_speed!(self, |with| self.run(with, grid, |cell| grid.prospect(cell)));
        self.in_view = Some(grid.key());
        self.memory.put(grid.key(), score);
        score
    }

    #[inline(always)]
    fn run<A: Arithmetic>(
        &mut self,
        with: A,
        grid: &Grid,
        seen: impl Fn(Cell) -> Prospect,
    ) -> Score {
        let (sides, role) = ([grid.turn(), grid.turn().opponent()], grid.role(grid.turn()));
        let layers = &*self.weights.layers[role as usize];
        let (field, all_features) = (&mut *self.fields[sides[0] as usize], &mut *self.features);

        let stale =
            field.move_to(layers, grid.candidates(), sides.map(|side| grid.stones_of(side)));
        for cell in stale {
            field.send(with, layers, slot(cell), seen(cell), sides[0] == Side::Black);
        }

        let [mut total, mut peak] = [with.load(&Vector::ZERO); 2];
        field.points.for_each(
            #[inline(always)]
            |cell| {
                let features = field.hear(with, layers, slot(cell));
                all_features[slot(cell)] = with.store(features);
                (total, peak) = (with.add(total, features), with.max(peak, features));
            },
        );
        let total = with.scale(total, with.load(&Vector([i16::MAX / TOTAL_DIVISOR + 1; WIDTH])));

        let [own, theirs] = sides.map(|side| grid.threats(side).summary());
        for (half, outlook) in self.outlook.iter_mut().enumerate() {
            let sums = mix(with, [total, peak], &layers.outlook[half]);
            let sums = with.plus(sums, &layers.standings[0][own][half]);
            *outlook =
                with.store(with.rectify(with.plus(sums, &layers.standings[1][theirs][half])));
        }
        let inputs = [with.load(&self.outlook[0]), with.load(&self.outlook[1]), total, peak];
        let logit = with.dot(inputs, &layers.score) / one::FEATURE;
        Score::estimate(
            (i64::from(logit) * i64::from(POINTS_PER_LOGIT) / i64::from(one::WEIGHT)) as i32,
        )
    }

    #[inline(always)]
    fn taste<A: Arithmetic>(
        &self,
        with: A,
        grid: &Grid,
        moves: CellSet,
        is_defending: bool,
        mut take: impl FnMut(Cell, i32),
    ) {
        let layers: &Layers<Vector> = &self.weights.layers[grid.role(grid.turn()) as usize];
        let outlook = [with.load(&self.outlook[0]), with.load(&self.outlook[1])];
        let taste = mix(with, outlook, &layers.taste);
        let taste = with.plus(taste, &layers.tastes[usize::from(is_defending)]);
        let points = &self.fields[grid.turn() as usize].points;
        moves.for_each(
            #[inline(always)]
            |cell| {
                let appeal = with.dot([taste], std::array::from_ref(&self.features[slot(cell)]));
                let appeal = appeal >> one::FEATURE.ilog2();
                take(cell, if points.contains(cell) { appeal } else { Self::LEAST_APPEAL });
            },
        );
    }
}

/// A layer in which every output hears every input.
#[inline(always)]
fn mix<A: Arithmetic>(with: A, inputs: [A::Held; 2], weights: &[[Vector; 2]; WIDTH]) -> A::Held {
    let mut sums = Vector::ZERO;
    for (sum, weights) in sums.0.iter_mut().zip(weights) {
        let rounded =
            with.dot(inputs, weights).wrapping_add(one::WEIGHT / 2) >> one::WEIGHT.ilog2();
        *sum = rounded.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
    }
    with.load(&sums)
}
