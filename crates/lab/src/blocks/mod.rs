//! The Blocks bot's numbers. `docs/bot.md` says how they were made.

mod audit;
mod cross_entropy;
mod distil;
mod duel;
mod games;
mod ladder;
mod learner;
mod presets;
mod puzzles;
mod retro;
mod train;
mod trial;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use fourfive_blocks_bot::Style;
use fourfive_blocks_bot::lab::{Network, Tuning, trained};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Trains the network by self-play
    Train(train::Args),
    /// Fits a policy to a network
    Distil(distil::Args),
    /// Measures attack and survival, at a fixed number of nodes
    Trial(trial::Args),
    /// Plays Versus between two sets of weights or parameters, under the real rules
    Duel(duel::Args),
    /// Plays `retro` from level 18 to 29, with the real keys
    Retro(retro::Args),
    /// Finds the heuristic bot's weights
    Breed(cross_entropy::Args),
    /// Plays each level against the next
    Ladder(ladder::Args),
    /// Plays Marathon under each preset, and times the replays
    Presets(presets::Args),
    /// Has another bot judge the coach
    Audit(audit::Args),
    /// Makes the puzzles
    Puzzles(puzzles::Args),
}

pub(crate) fn run(command: &Command) -> anyhow::Result<()> {
    match command {
        Command::Train(args) => train::run(args)?,
        Command::Distil(args) => distil::run(args)?,
        Command::Trial(args) => trial::run(args)?,
        Command::Duel(args) => duel::run(args)?,
        Command::Retro(args) => retro::run(args)?,
        Command::Breed(args) => cross_entropy::run(args),
        Command::Ladder(args) => ladder::run(args),
        Command::Presets(args) => presets::run(args)?,
        Command::Audit(args) => audit::run(args)?,
        Command::Puzzles(args) => puzzles::run(args)?,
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
    #[arg(long)]
    depth: Option<usize>,
    /// What topping out costs, in rows of attack
    #[arg(long = "fear")]
    top_out_penalty: Option<f32>,
    /// How much a step of a plan counts against the one before
    #[arg(long = "trust")]
    discount: Option<f32>,
    /// How much of that is lost with each grade of pressure
    #[arg(long = "doubt")]
    discount_per_pressure: Option<f32>,
    /// Over how many pieces the pressure is averaged
    #[arg(long)]
    pressure_memory: Option<f32>,
    /// How much foreseen attack counts against one that is made
    #[arg(long)]
    patience: Option<f32>,
    /// Positions to spend on looking for a perfect clear
    #[arg(long)]
    perfect_clear_budget: Option<u64>,
    /// The depth from which the policy is heeded
    #[arg(long)]
    policy_depth: Option<usize>,
    /// Of a position's moves, the most that the network values
    #[arg(long)]
    policy_moves: Option<usize>,
    /// How many logits below the best a move's policy may be
    #[arg(long)]
    policy_cutoff: Option<f32>,
    /// Ends each plan with the known pieces
    #[arg(long)]
    no_average: bool,
    /// What it plays for, and under which rules: all-out, steady, versus, league or retro
    #[arg(long, default_value = "all-out", value_parser = style_named)]
    style: Style,
}

impl Search {
    fn tuning(&self) -> Tuning {
        let usual = Tuning::of(self.style);
        Tuning {
            style: self.style,
            depth: self.depth.unwrap_or(usual.depth),
            top_out_penalty: self.top_out_penalty.unwrap_or(usual.top_out_penalty),
            discount: self.discount.unwrap_or(usual.discount),
            discount_per_pressure: self
                .discount_per_pressure
                .unwrap_or(usual.discount_per_pressure),
            pressure_memory: self.pressure_memory.unwrap_or(usual.pressure_memory),
            patience: self.patience.unwrap_or(usual.patience),
            perfect_clear_budget: self.perfect_clear_budget.unwrap_or(usual.perfect_clear_budget),
            policy_depth: self.policy_depth.unwrap_or(usual.policy_depth),
            policy_moves: self.policy_moves.unwrap_or(usual.policy_moves),
            policy_cutoff: self.policy_cutoff.unwrap_or(usual.policy_cutoff),
            expectimax: !self.no_average,
        }
    }

    fn network(&self) -> anyhow::Result<Arc<Network>> {
        let read = self.weights.as_deref().map(read_weights).transpose()?;
        Ok(read.map_or_else(|| trained(self.style), |(_, network)| network))
    }
}

fn style_named(name: &str) -> Result<Style, String> {
    Style::named(name).ok_or_else(|| format!("no style is called “{name}”"))
}

fn read_weights(path: &Path) -> anyhow::Result<(Vec<u8>, Arc<Network>)> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let network = Network::from_bytes(&bytes);
    let network = network.with_context(|| format!("{} is not for this network", path.display()))?;
    Ok((bytes, Arc::new(network)))
}

fn write_weights(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
