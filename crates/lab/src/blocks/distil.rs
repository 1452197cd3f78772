//! Distillation: the policy learns to rank moves as the network does.

use std::path::PathBuf;

use anyhow::{Context, Result};
use fourfive_blocks_bot::lab::{Lesson, MOVE_FEATURES, MoveFeatures, Network, POLICY_PER_LOGIT};
use rayon::prelude::*;

use super::games::{GarbageSource, Pair, Wells};
use super::{Search, read_weights, write_weights};

/// A move that is worth so many rows less is e times less likely.
const TEMPERATURE: f32 = 1.0;
/// A search meets many positions that good play never reaches.
const EPSILON: f32 = 0.1;
const VERSUS: f32 = 0.6;
const MOST_PIECES: usize = 200;
const GAMES_PER_ROUND: u64 = 100;
const RATE: f32 = 0.15;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to write the network of --weights, with its new policy
    output: PathBuf,
    #[command(flatten)]
    search: Search,
    /// Each is 100 games
    #[arg(long, default_value_t = 20)]
    rounds: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let (bytes, network) = read_weights(args.search.weights.as_ref().context("give --weights")?)?;
    let game = |seed| {
        let (mut random, mut lessons) = (fastrand::Rng::with_seed(seed), Vec::new());
        let players = [(); 2].map(|()| (network.clone(), args.search.tuning()));
        let mut pair = Pair::new(players, GarbageSource::draw(VERSUS, &mut random), random.u64(..));
        for seat in [0, 1].repeat(MOST_PIECES) {
            let exploration = (random.f32() < EPSILON).then(|| random.usize(..4));
            if !pair.play(seat, args.search.nodes, exploration).is_alive {
                break;
            }
            lessons.push(pair.environments[seat].lesson());
        }
        lessons
    };
    let (mut learner, bar) = (Learner::new(), crate::progress(args.rounds as usize));
    for round in 0..args.rounds {
        let first = (args.seed << 32) + round * GAMES_PER_ROUND;
        let mut lessons: Vec<Lesson> =
            (first..first + GAMES_PER_ROUND).into_par_iter().flat_map_iter(game).collect();
        fastrand::Rng::with_seed(first).shuffle(&mut lessons);
        // Each is ranked before it is learnt from.
        let ranks = Vec::from_iter(lessons.iter().map(|lesson| learner.learn(lesson)));
        let [a, b, c] = [1, 4, 10].map(|most| {
            100.0 * ranks.iter().filter(|&&rank| rank < most).count() as f32 / ranks.len() as f32
        });
        bar.inc(1);
        bar.suspend(|| {
            eprintln!("the best is first in {a:.1}%, of 4 in {b:.1}%, of 10 in {c:.1}%")
        });
    }
    bar.finish_and_clear();
    let policy =
        learner.weights.iter().map(|it| ((it * POLICY_PER_LOGIT).round() as i8).cast_unsigned());
    write_weights(
        &args.output,
        &Vec::from_iter(bytes[..Network::BYTES].iter().copied().chain(policy)),
    )
}

/// AdaGrad, on the cross-entropy between the policy's chances and the network's.
struct Learner {
    weights: Vec<f32>,
    squares: Vec<f32>,
    /// Summed over one lesson's moves, in which those of a feature that all share cancel out.
    gradients: Vec<f32>,
}

impl Learner {
    fn new() -> Self {
        let [weights, squares, gradients] = [0.0, 0.1, 0.0].map(|it| vec![it; MOVE_FEATURES]);
        Self { weights, squares, gradients }
    }

    /// Takes one step. Returns how many moves the policy had put before the network's best.
    fn learn(&mut self, lesson: &[(MoveFeatures, f32)]) -> usize {
        let logit = |features: &MoveFeatures| {
            features.iter().map(|&it| self.weights[usize::from(it)]).sum()
        };
        let guessed = softmax(lesson.iter().map(|(features, _)| logit(features)));
        let wanted = softmax(lesson.iter().map(|(_, value)| value / TEMPERATURE));
        for (((features, _), guessed), wanted) in lesson.iter().zip(&guessed).zip(&wanted) {
            features.iter().for_each(|&it| self.gradients[usize::from(it)] += guessed - wanted);
        }
        for feature in lesson.iter().flat_map(|(features, _)| features.map(usize::from)) {
            let gradient = std::mem::take(&mut self.gradients[feature]);
            self.squares[feature] += gradient * gradient;
            self.weights[feature] -= RATE * gradient / self.squares[feature].sqrt();
        }
        let best = wanted.iter().zip(&guessed).max_by(|a, b| a.0.total_cmp(b.0));
        best.map_or(0, |(_, best)| guessed.iter().filter(|&other| other > best).count())
    }
}

fn softmax(logits: impl Iterator<Item = f32>) -> Vec<f32> {
    let logits = Vec::from_iter(logits);
    let greatest = logits.iter().copied().fold(f32::MIN, f32::max);
    // Systems differ in the last bit of an `exp`. That of an f64 is lost in the rounding.
    let odds = Vec::from_iter(logits.iter().map(|it| f64::from(it - greatest).exp() as f32));
    let sum: f32 = odds.iter().sum();
    odds.iter().map(|it| it / sum).collect()
}

#[test]
fn the_policy_comes_to_rank_first_the_move_that_is_worth_most() {
    let lesson = [([1; _], 0.0), ([2; _], 3.0), ([3; _], 1.0)];
    let mut learner = Learner::new();
    learner.weights[3] = 0.2;
    assert_eq!(learner.learn(&lesson), 1);
    assert_eq!((0..20).map(|_| learner.learn(&lesson)).last(), Some(0));
}
