//! Temporal-difference learning: the bot plays, and each forecast is moved towards what followed it.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use fourfive_blocks_bot::lab::{Forecast, Network, Tuning, Turn};
use rayon::prelude::*;

use super::games::{Pair, Weather};
use super::learner::{Learner, Sample, Weights};
use super::{Search, read_weights};

/// A piece counts this much against the one before it, so a forecast covers about fifty.
const DISCOUNT: f32 = 0.98;
/// Attack is counted from this rate, to keep forecasts near nought.
const ORDINARY_ATTACK: f32 = 0.8;
/// How far what really happened is believed, against the next forecast.
const TRACE: f32 = 0.7;
/// The share of moves that are made on a whim, so that the bot also meets what it would avoid.
const WHIMS: f32 = 0.04;
/// A game that lasts is ended after about so many pieces, to make room for other weather.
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
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let mut random = fastrand::Rng::with_seed(args.seed);
    let mut learner = Learner::new(match &args.search.weights {
        Some(path) => Weights::from_bytes(&read_weights(path)?.0),
        None => Weights::random(&mut random),
    });
    let mut pupils: Vec<Pupil> = (0..PAIRS).map(|_| Pupil::new(random.fork())).collect();
    let (bar, mut samples) = (crate::progress(args.rounds), Vec::<Sample>::new());
    let mut totals = Totals::default();
    for round in 1..=args.rounds {
        let weights = learner.weights.clone();
        let network =
            Network::from_bytes(&weights.to_bytes()).expect("they have the network's shape");
        let lesson = Lesson {
            network: Arc::new(network),
            weights,
            tuning: args.search.tuning(),
            nodes: args.search.nodes,
        };
        let rate = args.rate[0] + (args.rate[1] - args.rate[0]) * round as f32 / args.rounds as f32;
        // This round's games are played while the last round's are learnt from.
        let (error, played) = rayon::join(
            || samples.chunks(BATCH).map(|batch| learner.learn(batch, rate)).sum::<f32>(),
            || {
                pupils
                    .par_iter_mut()
                    .with_max_len(4)
                    .map(|pupil| pupil.play(&lesson))
                    .collect::<Vec<_>>()
            },
        );
        totals.squared_error += error;
        pupils.iter_mut().for_each(|pupil| totals.take(&mut pupil.totals));
        samples = played.into_iter().flatten().collect();
        random.shuffle(&mut samples);
        bar.inc(1);
        if round % args.rounds.div_ceil(20) == 0 || round == args.rounds {
            bar.suspend(|| eprintln!("round {round}: {}", std::mem::take(&mut totals).summary()));
            std::fs::write(&args.output, learner.weights.to_bytes())
                .with_context(|| format!("cannot write {}", args.output.display()))?;
        }
    }
    bar.finish_and_clear();
    Ok(())
}

/// What all games of a round share.
struct Lesson {
    network: Arc<Network>,
    weights: Weights,
    tuning: Tuning,
    nodes: u64,
}

/// A pair of wells that plays one game after another.
struct Pupil {
    pair: Option<Pair>,
    random: fastrand::Rng,
    totals: Totals,
}

impl Pupil {
    fn new(random: fastrand::Rng) -> Self {
        Self { pair: None, random, totals: Totals::default() }
    }

    fn play(&mut self, lesson: &Lesson) -> Vec<Sample> {
        for table in self.pair.iter_mut().flat_map(|pair| &mut pair.tables) {
            table.retrain(Arc::clone(&lesson.network));
        }
        let (mut samples, mut turns) = (Vec::new(), [Vec::new(), Vec::new()]);
        for _ in 0..PIECES_PER_ROUND {
            let pair = self.pair.get_or_insert_with(|| new_game(lesson, &mut self.random));
            let mut goes_on = self.random.u32(..USUAL_LENGTH) > 0;
            for (seat, turns) in turns.iter_mut().enumerate() {
                let whim = (self.random.f32() < WHIMS).then(|| self.random.usize(..8));
                let turn = pair.play(seat, lesson.nodes, whim);
                goes_on &= turn.is_alive;
                self.totals.count(&turn);
                turns.push((turn, whim.is_some()));
            }
            if !goes_on {
                self.pair = None;
                turns
                    .iter_mut()
                    .for_each(|turns| label(std::mem::take(turns), lesson, &mut samples));
            }
        }
        turns.into_iter().for_each(|turns| label(turns, lesson, &mut samples));
        samples
    }
}

fn new_game(lesson: &Lesson, random: &mut fastrand::Rng) -> Pair {
    let weather = match random.u8(..10) {
        0..2 => Weather::Rain(0.0),
        2..7 => Weather::Rain(0.1 + 0.7 * random.f32()),
        _ => Weather::Versus,
    };
    Pair::new(
        [(); 2].map(|()| (Arc::clone(&lesson.network), lesson.tuning)),
        weather,
        random.u64(..),
    )
}

/// Works back through one well's turns. What followed a whim says nothing of the position before it.
fn label(turns: Vec<(Turn, bool)>, lesson: &Lesson, samples: &mut Vec<Sample>) {
    let mut outcome = None;
    for (turn, is_whim) in turns.into_iter().rev() {
        if !turn.is_alive {
            outcome = Some(Forecast { attack: 0.0, risk: 1.0 });
        }
        let forecast = lesson.weights.forecast(&turn.features);
        let seen = outcome.unwrap_or(forecast);
        samples.extend(outcome.map(|outcome| Sample { features: turn.features, outcome }));
        let blend = |seen: f32, forecast: f32| DISCOUNT * (TRACE * seen + (1.0 - TRACE) * forecast);
        outcome = (!is_whim).then(|| Forecast {
            attack: turn.worth as f32 - ORDINARY_ATTACK + blend(seen.attack, forecast.attack),
            risk: blend(seen.risk, forecast.risk),
        });
    }
}

#[derive(Default)]
struct Totals {
    pieces: u32,
    attack: u32,
    deaths: u32,
    squared_error: f32,
}

impl Totals {
    fn count(&mut self, turn: &Turn) {
        self.pieces += 1;
        self.attack += turn.attack;
        self.deaths += u32::from(!turn.is_alive);
    }

    fn take(&mut self, other: &mut Self) {
        let other = std::mem::take(other);
        self.pieces += other.pieces;
        self.attack += other.attack;
        self.deaths += other.deaths;
    }

    fn summary(&self) -> String {
        let pieces = self.pieces as f32;
        format!(
            "{:.3} attack a piece, {:.0} pieces a top-out, error {:.3}",
            self.attack as f32 / pieces,
            pieces / self.deaths as f32,
            (self.squared_error / pieces).sqrt()
        )
    }
}
