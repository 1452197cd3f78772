//! `train`: from self-play games to a network.
//!
//! The network is a few look-ups for each point near a stone. That is little work for loops of our
//! own, and a poor fit for a tensor library, so the gradients are written out in [`backprop`].

mod backprop;
mod floats;
mod loss;
mod model;
mod sample;
mod scale;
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
use self::scale::Scale;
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
    #[arg(long, default_value_t = DECAY)]
    decay: f32,
    /// How much a score is corrected by those that followed it, from 0 to 1
    #[arg(long, default_value_t = HINDSIGHT)]
    hindsight: f32,
    /// For the first weights, and the order of the positions
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Args {
    /// For a network that is good already, and so takes smaller steps.
    pub(crate) fn to_refine(
        start: PathBuf,
        games: Vec<PathBuf>,
        output: PathBuf,
        epochs: usize,
    ) -> Self {
        Self {
            games,
            output,
            start: Some(start),
            epochs,
            rate: 0.004,
            decay: DECAY,
            hindsight: HINDSIGHT,
            seed: 0,
        }
    }
}

const DECAY: f32 = 0.03;
const HINDSIGHT: f32 = 0.7;
const BATCH: usize = 2048;
/// So many games are turned into positions at a time, and those are shuffled. A position takes a
/// kilobyte then, and four bytes until then.
const GAMES_SHUFFLED_TOGETHER: usize = 16_384;
/// A batch is always split so many ways, so the sums are the same with any number of cores.
const SHARDS: usize = 4;
/// Positions of one game are alike, so whole games are held out: one in so many of the newest.
const GAMES_PER_HELD_OUT: usize = 16;
const MOST_HELD_OUT: usize = 1000;

pub(crate) fn run(args: &Args) -> Result<()> {
    train(args, args.epochs)
}

/// Stops early, as if cut off, if `last_epoch` is not the last.
fn train(args: &Args, last_epoch: usize) -> Result<()> {
    let Dataset { games, held_out, points_per_logit } = Dataset::read(args)?;
    let positions: usize = games.iter().map(|game| game.turns.len()).sum();
    ensure!(positions >= BATCH, "{positions} positions are too few to learn from");
    eprintln!(
        "{positions} positions; the odds of winning grow e-fold in {points_per_logit} points"
    );
    let mut model = Model::new(args.start.as_deref().map(read_weights).transpose()?, args.seed);
    let partial = args.output.with_added_extension("partial");
    let terms = format!("Fourfive training 2: {args:?}, {positions} positions\n");
    if let Ok(bytes) = fs::read(&partial) {
        let restored = bytes.strip_prefix(terms.as_bytes()).and_then(|rest| model.restore(rest));
        restored.with_context(|| format!("{} is from another run", partial.display()))?;
    }

    let held_out_samples = Vec::from_iter(held_out.iter().flat_map(|game| samples_of(game, args)));
    let steps = args.epochs * games.len();
    let bar = crate::progress(steps);
    let mut shards = [(); SHARDS].map(|()| Shard::new());
    for epoch in model.epochs as usize + 1..=last_epoch {
        let (mut order, mut rng) =
            (Vec::from_iter(&games), Rng::with_seed(args.seed.wrapping_add(epoch as u64)));
        rng.shuffle(&mut order);
        let (mut done, mut seen) = ((epoch - 1) * games.len(), Loss::default());
        for some in order.chunks(GAMES_SHUFFLED_TOGETHER) {
            let mut samples: Vec<_> =
                some.par_iter().flat_map_iter(|game| samples_of(game, args)).collect();
            rng.shuffle(&mut samples);
            for (index, batch) in samples.chunks(BATCH).enumerate() {
                let parts = batch.par_chunks(BATCH / SHARDS).zip(&mut shards);
                parts.for_each(|(samples, shard)| shard.add_gradients(&model.layers, samples));
                let done = done + some.len() * index * BATCH / samples.len();
                let rate = args.rate * rate_schedule(model.steps, done as f32 / steps as f32);
                model.step(shards.iter_mut().map(|shard| &mut shard.gradients), rate, args.decay);
                bar.set_position(done as u64);
            }
            done += some.len();
            if done.is_multiple_of(games.len()) {
                seen = Loss::of_floats(&model.layers, samples.iter().take(30_000));
            }
        }
        model.epochs += 1;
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
    games: Vec<SelfPlayed>,
    held_out: Vec<SelfPlayed>,
    points_per_logit: i16,
}

impl Dataset {
    fn read(args: &Args) -> Result<Self> {
        let mut dataset = Self { games: Vec::new(), held_out: Vec::new(), points_per_logit: 0 };
        for (number, path) in (1..).zip(&args.games) {
            let mut games = Archive::read(path)?.games;
            let scale = Scale::of(&games);
            eprintln!("{}: {scale:?}", path.display());
            games.iter_mut().for_each(|game| scale.deflate(game));
            if number == args.games.len() {
                dataset.points_per_logit = scale.points_per_logit;
                dataset.held_out = games
                    .drain(..games.len().div_ceil(GAMES_PER_HELD_OUT).min(MOST_HELD_OUT))
                    .collect();
            }
            dataset.games.append(&mut games);
        }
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

    fn add_gradients(&mut self, layers: &AllLayers, samples: &[Sample]) {
        for sample in samples {
            let role = sample.input.role as usize;
            self.pass.forward(&layers[role], &sample.input);
            self.pass.backward(&layers[role], sample, &mut self.gradients[role]);
        }
    }
}

/// The share of the full rate at a step. It rises while Adam's averages settle, and then falls.
fn rate_schedule(step: u32, progress: f32) -> f32 {
    const WARM_UP: f32 = 30.0;
    ((step + 1) as f32 / WARM_UP).min(1.0) * (1.0 - progress)
}

/// A run that is cut off leaves the old file or the new one, and never half of either.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = AtomicWriteFile::open(path).and_then(|mut file| {
        file.write_all(bytes)?;
        file.commit()
    });
    written.with_context(|| path.display().to_string())
}
