//! The Blocks bot's numbers. `docs/bot.md` says how they were made.

mod audit;
mod cross_entropy;
mod games;
mod ladder;
mod learner;
mod presets;
mod train;
mod trial;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use fourfive_blocks_bot::Style;
use fourfive_blocks_bot::lab::{Network, Tuning};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Trains the network by self-play
    Train(train::Args),
    /// Measures attack and survival, at a fixed number of nodes
    Trial(trial::Args),
    /// Finds the heuristic bot's weights
    Breed(cross_entropy::Args),
    /// Plays each level against the next
    Ladder(ladder::Args),
    /// Plays Marathon under each preset, and times the replays
    Presets(presets::Args),
    /// Has another bot judge the coach
    Audit(audit::Args),
}

pub(crate) fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Train(args) => train::run(args)?,
        Command::Trial(args) => trial::run(args)?,
        Command::Breed(args) => cross_entropy::run(args),
        Command::Ladder(args) => ladder::run(args),
        Command::Presets(args) => presets::run(args)?,
        Command::Audit(args) => audit::run(args)?,
    }
    Ok(())
}

/// How the bot searches. What is not given is as in the game.
#[derive(clap::Args)]
struct Search {
    /// A file from `train` to start from
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Positions to value for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// The most pieces to plan for
    #[arg(long, default_value_t = Tuning::default().depth)]
    depth: usize,
    /// What topping out costs, in rows of attack
    #[arg(long = "fear", default_value_t = Tuning::default().top_out_penalty)]
    top_out_penalty: f32,
    /// How much a step of a plan counts against the one before
    #[arg(long = "trust", default_value_t = Tuning::default().discount)]
    discount: f32,
    /// How much of that is lost with each grade of pressure
    #[arg(long = "doubt", default_value_t = Tuning::default().discount_per_pressure)]
    discount_per_pressure: f32,
    /// Positions to spend on looking for a perfect clear
    #[arg(long, default_value_t = Tuning::default().perfect_clear_budget)]
    perfect_clear_budget: u64,
    /// Ends each plan with the known pieces
    #[arg(long)]
    no_average: bool,
    /// Gives nothing for combos
    #[arg(long)]
    steady: bool,
}

impl Search {
    fn tuning(&self) -> Tuning {
        let Self {
            depth,
            top_out_penalty,
            discount,
            discount_per_pressure,
            perfect_clear_budget,
            ..
        } = *self;
        let style = if self.steady { Style::Steady } else { Style::AllOut };
        Tuning {
            style,
            depth,
            top_out_penalty,
            discount,
            discount_per_pressure,
            perfect_clear_budget,
            expectimax: !self.no_average,
        }
    }
}

fn read_weights(path: &Path) -> anyhow::Result<(Vec<u8>, Arc<Network>)> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let network = Network::from_bytes(&bytes);
    let network = network.with_context(|| format!("{} is not for this network", path.display()))?;
    Ok((bytes, Arc::new(network)))
}
