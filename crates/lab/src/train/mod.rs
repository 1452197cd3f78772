//! `train`: from self-play games to a network.
//!
//! The network is a few look-ups for each point near a stone. That is little work for loops of our
//! own, and a poor fit for a tensor library, so the gradients are written out in [`backprop`].

mod backprop;
mod floats;
mod loss;
mod model;
mod sample;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use fastrand::Rng;
use rayon::prelude::*;

use self::backprop::Pass;
use self::loss::Loss;
use self::model::{AllLayers, Model};
use self::sample::{Sample, samples};
use crate::contender::read_weights;
use crate::games::{Archive, SelfPlayed};

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct Args {
    /// Files of self-play games, the newest last
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The network to write. Until it is done, OUTPUT.partial lets the run be resumed
    #[arg(long, short)]
    output: PathBuf,
    /// A network to begin from, in place of random weights
    #[arg(long, value_name = "FILE")]
    start: Option<PathBuf>,
    /// How many times to go through the games
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    /// The size of the first steps; they shrink to nothing
    #[arg(long, default_value_t = 0.01)]
    rate: f32,
    /// How hard the weights are pulled towards 0
    #[arg(long, default_value_t = 0.03)]
    decay: f32,
    /// How much a score is corrected by those that followed it, from 0 to 1
    #[arg(long, default_value_t = 0.7)]
    hindsight: f32,
    /// For the first weights, and the order of the positions
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

const BATCH: usize = 1024;
/// A batch is always split so many ways, so the sums are the same with any number of cores.
const SHARDS: usize = 4;
/// Positions of one game are alike, so whole games are held out: one in so many of the newest.
const GAMES_PER_HELD_OUT: usize = 16;

pub(crate) fn run(args: &Args) -> Result<()> {
    train(args, args.epochs)
}

/// Stops early, as if cut off, if `last_epoch` is not the last.
fn train(args: &Args, last_epoch: usize) -> Result<()> {
    let Dataset { samples, held_out, points_per_logit } = Dataset::read(args)?;
    eprintln!(
        "{} positions; the odds of winning grow e-fold in {points_per_logit} points",
        samples.len()
    );
    let mut model = Model::new(args.start.as_deref().map(read_weights).transpose()?, args.seed);
    let partial = args.output.with_added_extension("partial");
    let terms = format!("Fourfive training 1: {args:?}, {} positions\n", samples.len());
    if let Ok(bytes) = fs::read(&partial) {
        let restored = bytes.strip_prefix(terms.as_bytes()).and_then(|rest| model.restore(rest));
        restored.with_context(|| format!("{} is from another run", partial.display()))?;
    }

    let held_out_samples = Vec::from_iter(held_out.iter().flat_map(|game| samples_of(game, args)));
    let batches = samples.len().div_ceil(BATCH);
    let bar = crate::progress(args.epochs * batches).with_position(model.steps.into());
    let mut shards = [(); SHARDS].map(|()| Shard::new());
    for epoch in model.steps as usize / batches + 1..=last_epoch {
        let mut order = Vec::from_iter(&samples);
        Rng::with_seed(args.seed.wrapping_add(epoch as u64)).shuffle(&mut order);
        for batch in order.chunks(BATCH) {
            let parts = batch.par_chunks(BATCH / SHARDS).zip(&mut shards);
            parts.for_each(|(samples, shard)| shard.add_gradients(&model.layers, samples));
            let rate = args.rate * rate_schedule(model.steps, args.epochs * batches);
            model.step(shards.iter_mut().map(|shard| &mut shard.gradients), rate, args.decay);
            bar.inc(1);
        }
        let seen = Loss::of_floats(&model.layers, order.iter().copied().take(50_000));
        let unseen = Loss::of_floats(&model.layers, &held_out_samples);
        bar.suspend(|| eprintln!("epoch {epoch}: {seen}; held out: {unseen}"));
        replace(&partial, &[terms.as_bytes(), &model.save()].concat())?;
    }
    bar.finish_and_clear();
    if last_epoch == args.epochs {
        let weights = model.quantised(points_per_logit);
        eprintln!(
            "in integers, held out: {}",
            Loss::of_engine(&weights, &held_out, args.hindsight)
        );
        replace(&args.output, &weights.into_bytes())?;
        // There is none if no epoch was asked for.
        let _ = fs::remove_file(partial);
    }
    Ok(())
}

struct Dataset {
    samples: Vec<Sample>,
    held_out: Vec<SelfPlayed>,
    points_per_logit: i16,
}

impl Dataset {
    fn read(args: &Args) -> Result<Self> {
        let mut dataset = Self { samples: Vec::new(), held_out: Vec::new(), points_per_logit: 0 };
        for (number, path) in (1..).zip(&args.games) {
            let mut games = Archive::read(path)?.games;
            if number == args.games.len() {
                dataset.points_per_logit = sample::points_per_logit(&games);
                dataset.held_out =
                    games.drain(..games.len().div_ceil(GAMES_PER_HELD_OUT)).collect();
            }
            let samples: Vec<_> = games.par_iter().map(|game| samples_of(game, args)).collect();
            dataset.samples.extend(samples.into_iter().flatten());
        }
        let count = dataset.samples.len();
        ensure!(count >= BATCH, "{count} positions are too few to learn from");
        Ok(dataset)
    }
}

fn samples_of(game: &SelfPlayed, args: &Args) -> Vec<Sample> {
    samples(game, args.hindsight, |_, _| {})
}

/// One thread's part of each batch.
struct Shard {
    pass: Pass,
    gradients: AllLayers,
}

impl Shard {
    fn new() -> Self {
        Self { pass: Pass::new(), gradients: model::zeros() }
    }

    fn add_gradients(&mut self, layers: &AllLayers, samples: &[&Sample]) {
        for sample in samples {
            let role = sample.input.role as usize;
            self.pass.forward(&layers[role], &sample.input);
            self.pass.backward(&layers[role], sample, &mut self.gradients[role]);
        }
    }
}

/// The share of the full rate at a step. It rises while Adam's averages settle, and then falls.
fn rate_schedule(step: u32, steps: usize) -> f32 {
    const WARM_UP: f32 = 30.0;
    ((step + 1) as f32 / WARM_UP).min(1.0) * (1.0 - step as f32 / steps as f32)
}

/// A run that is cut off leaves the old file or the new one, and never half of either.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = AtomicWriteFile::open(path).and_then(|mut file| {
        file.write_all(bytes)?;
        file.commit()
    });
    written.with_context(|| path.display().to_string())
}
