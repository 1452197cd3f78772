//! Temporal-difference learning, TD(λ): the bot plays, and each value is moved towards what
//! followed.

use std::path::PathBuf;
use std::sync::Arc;

use fourfive_blocks_bot::Style;
use fourfive_blocks_bot::lab::{Network, RetroEnvironment, Tuning, Turn, Value};
use rayon::prelude::*;

use super::games::{GarbageSource, Pair, Wells};
use super::learner::{Learner, Sample, Weights};
use super::{Search, read_weights, write_weights};

/// A piece counts this much against the one before it, so a value covers about fifty.
const DISCOUNT: f32 = 0.98;
/// Attack is counted from this rate, to keep values near nought.
const ORDINARY_ATTACK: f32 = 0.8;
/// How far what really happened is believed, against the next value.
const LAMBDA: f32 = 0.7;
/// The share of moves that explore, so that the bot also meets what it would avoid.
const EPSILON: f32 = 0.04;
/// A game that lasts is ended after about so many pieces, to make room for other garbage.
const USUAL_LENGTH: u32 = 250;

const PAIRS: usize = 256;
const PIECES_PER_ROUND: usize = 32;
const BATCH: usize = 256;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to write the weights, after every few rounds
    output: PathBuf,
    #[command(flatten)]
    search: Search,
    /// Each is 16,384 pieces
    #[arg(long, default_value_t = 1000)]
    rounds: usize,
    /// The first size of a step, and the last
    #[arg(long, num_args = 2, default_values_t = [1e-3, 1e-4])]
    rate: Vec<f32>,
    /// The share of the games that are Versus. The others have random garbage, or none
    #[arg(long, default_value_t = 0.3)]
    versus: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let mut random = fastrand::Rng::with_seed(args.seed);
    let mut learner = Learner::new(match &args.search.weights {
        Some(path) => Weights::from_bytes(&read_weights(path)?.0),
        None => Weights::random(&mut random),
    });
    let mut actors: Vec<Actor> = (0..PAIRS).map(|_| Actor::new(random.fork())).collect();
    let (bar, mut samples) = (crate::progress(args.rounds), Vec::<Sample>::new());
    let mut totals = Totals::default();
    for round in 1..=args.rounds {
        let weights = learner.weights.clone();
        let network =
            Network::from_bytes(&weights.to_bytes()).expect("they have the network's shape");
        let shared = Round {
            network: Arc::new(network),
            weights,
            tuning: args.search.tuning(),
            nodes: args.search.nodes,
            versus: args.versus,
        };
        let rate = args.rate[0] + (args.rate[1] - args.rate[0]) * round as f32 / args.rounds as f32;
        // This round's games are played while the last round's are learnt from.
        let (error, played) = rayon::join(
            || samples.chunks(BATCH).map(|batch| learner.learn(batch, rate)).sum::<f32>(),
            || {
                actors
                    .par_iter_mut()
                    .with_max_len(4)
                    .map(|actor| actor.play(&shared))
                    .collect::<Vec<_>>()
            },
        );
        totals.squared_error += error;
        actors.iter_mut().for_each(|actor| totals.take(&mut actor.totals));
        samples = played.into_iter().flatten().collect();
        random.shuffle(&mut samples);
        bar.inc(1);
        if round % args.rounds.div_ceil(20) == 0 || round == args.rounds {
            bar.suspend(|| eprintln!("round {round}: {}", std::mem::take(&mut totals).summary()));
            write_weights(&args.output, &learner.weights.to_bytes())?;
        }
    }
    bar.finish_and_clear();
    Ok(())
}

/// What all games of a round share.
struct Round {
    network: Arc<Network>,
    weights: Weights,
    tuning: Tuning,
    nodes: u64,
    versus: f32,
}

/// A pair of wells that plays one game after another.
struct Actor {
    pair: Option<Box<dyn Wells>>,
    random: fastrand::Rng,
    totals: Totals,
}

impl Actor {
    fn new(random: fastrand::Rng) -> Self {
        Self { pair: None, random, totals: Totals::default() }
    }

    fn play(&mut self, shared: &Round) -> Vec<Sample> {
        self.pair.iter_mut().for_each(|pair| pair.retrain(&shared.network));
        let (mut samples, mut turns) = (Vec::new(), [Vec::new(), Vec::new()]);
        for _ in 0..PIECES_PER_ROUND {
            let pair = self.pair.get_or_insert_with(|| new_game(shared, &mut self.random));
            let mut goes_on = self.random.u32(..USUAL_LENGTH) > 0;
            for (seat, turns) in turns.iter_mut().enumerate() {
                let exploration = (self.random.f32() < EPSILON).then(|| self.random.usize(..8));
                let turn = pair.play(seat, shared.nodes, exploration);
                goes_on &= turn.is_alive;
                self.totals.count(&turn);
                turns.push((turn, exploration.is_some()));
            }
            if !goes_on {
                self.pair = None;
                turns
                    .iter_mut()
                    .for_each(|turns| label(std::mem::take(turns), shared, &mut samples));
            }
        }
        turns.into_iter().for_each(|turns| label(turns, shared, &mut samples));
        samples
    }
}

fn new_game(shared: &Round, random: &mut fastrand::Rng) -> Box<dyn Wells> {
    let network = || Arc::clone(&shared.network);
    if shared.tuning.style == Style::Retro {
        return Box::new([(); 2].map(|()| RetroEnvironment::new(network(), random.u64(..))));
    }
    let garbage = GarbageSource::draw(shared.versus, random);
    Box::new(Pair::new([(); 2].map(|()| (network(), shared.tuning)), garbage, random.u64(..)))
}

/// Works back through one well's turns. What followed exploration says nothing of the position
/// before it.
fn label(turns: Vec<(Turn, bool)>, shared: &Round, samples: &mut Vec<Sample>) {
    let mut outcome = None;
    for (turn, is_exploratory) in turns.into_iter().rev() {
        if !turn.is_alive {
            outcome = Some(Value { attack: 0.0, risk: 1.0 });
        }
        let value = shared.weights.evaluate(&turn.features);
        let seen = outcome.unwrap_or(value);
        samples.extend(outcome.map(|outcome| Sample { features: turn.features, outcome }));
        let blend = |seen: f32, value: f32| DISCOUNT * (LAMBDA * seen + (1.0 - LAMBDA) * value);
        outcome = (!is_exploratory).then(|| Value {
            attack: turn.reward - ORDINARY_ATTACK + blend(seen.attack, value.attack),
            risk: blend(seen.risk, value.risk),
        });
    }
}

#[derive(Default)]
struct Totals {
    pieces: u32,
    reward: f32,
    deaths: u32,
    squared_error: f32,
}

impl Totals {
    fn count(&mut self, turn: &Turn) {
        self.pieces += 1;
        self.reward += turn.reward;
        self.deaths += u32::from(!turn.is_alive);
    }

    fn take(&mut self, other: &mut Self) {
        let other = std::mem::take(other);
        self.pieces += other.pieces;
        self.reward += other.reward;
        self.deaths += other.deaths;
    }

    fn summary(&self) -> String {
        let pieces = self.pieces as f32;
        format!(
            "{:.3} reward a piece, {:.0} pieces a top-out, error {:.3}",
            self.reward / pieces,
            pieces / self.deaths as f32,
            (self.squared_error / pieces).sqrt()
        )
    }
}
