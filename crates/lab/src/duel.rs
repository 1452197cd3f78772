//! `duel`: the match of `fourfive gomoku match`, between two engines inside this program.

use anyhow::{Result, anyhow};
use fourfive_gomoku::{Rule, Size};
use fourfive_gomoku_engine::{Limits, Match, Sprt, balanced_opening};

use crate::contender::Contender;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Changes to the first engine, such as weights=FILE,razor=120
    a: Contender,
    /// Changes to the second
    #[arg(default_value = "")]
    b: Contender,
    /// The most games to play
    #[arg(long, default_value_t = 1000)]
    games: usize,
    /// How many positions to search for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// Stop once it is clear whether the first engine is this far ahead, or level
    #[arg(long, value_name = "ELO")]
    sprt: Option<f64>,
    /// The rule set
    #[arg(long, default_value = "freestyle", value_parser = crate::rule_named)]
    rule: Rule,
}

/// Far from the seeds of self-play, so that no engine is tested on what it learnt from.
const FIRST_SEED: u64 = 1 << 60;

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut terms = Match::new(args.games.div_ceil(2), Limits::nodes(args.nodes));
    terms.parallel = crate::cores();
    terms.sprt = args.sprt.map(|elo1| Sprt { elo0: 0.0, elo1 });
    let bar = crate::progress(args.games);
    let tally = terms.play(
        |pair| balanced_opening(args.rule, Size::STANDARD, FIRST_SEED + pair as u64),
        |seat| [&args.a, &args.b][seat as usize].engine(),
        |_, tally| {
            bar.set_position(tally.games().into());
            bar.set_message(format!("{:+.0} Elo", tally.elo().estimate));
        },
    );
    bar.finish_and_clear();
    let tally = tally.map_err(|(_, fault)| anyhow!(fault))?;
    let elo = tally.elo();
    println!(
        "{}-{}-{}: {:+.0} Elo ({:+.0} to {:+.0})",
        tally.wins, tally.losses, tally.draws, elo.estimate, elo.low, elo.high
    );
    Ok(())
}
