//! `duel`: a match between two engines inside this program. It is the gate for any change.

use std::cmp::Ordering;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use fourfive_arena::{Sprt, Tally};
use fourfive_gomoku::{Game, Rule, Size};
use fourfive_gomoku_engine::{Limits, Score, balanced_opening};

use crate::contender::Contender;
use crate::journal::{Journal, Pair};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Changes to the first engine, such as weights=FILE,razor=120
    pub(crate) a: Contender,
    /// Changes to the second
    #[arg(default_value = "")]
    pub(crate) b: Contender,
    /// The most games to play
    #[arg(long, default_value_t = 1000)]
    pub(crate) games: usize,
    /// How many positions to search for each move
    #[arg(long, default_value_t = 10_000)]
    pub(crate) nodes: u64,
    /// Stop once it is clear whether the first engine is this far ahead, and fail unless it is
    #[arg(long, value_name = "ELO")]
    pub(crate) sprt: Option<f64>,
    /// The rule set
    #[arg(long, default_value = "freestyle", value_parser = crate::rule_named)]
    pub(crate) rule: Rule,
    /// A file for the results, from which the match goes on if it is run again
    #[arg(long, value_name = "FILE")]
    pub(crate) journal: Option<PathBuf>,
}

/// Far from the seeds of self-play, so that no engine is tested on what it learnt from.
const FIRST_SEED: u64 = 1 << 60;
/// Few games are decided after so many moves, and the time is better spent on new ones.
const MOST_MOVES: usize = 60;
/// A lead of so many points, about 92% in chances, is taken for a win.
const DECISIVE: i32 = 540;
/// The sequential test is consulted after every so many pairs.
const PAIRS_PER_ROUND: usize = 25;

pub(crate) fn run(args: &Args) -> Result<()> {
    let (result, has_passed) = play(args)?;
    println!("{result}");
    ensure!(has_passed, "the first engine was not shown to be ahead");
    Ok(())
}

/// The result in words, and whether the first engine has passed any sequential test.
pub(crate) fn play(args: &Args) -> Result<(String, bool)> {
    let terms = format!("duel {} {} {} {}", args.a, args.b, args.nodes, args.rule.name());
    let mut journal = Journal::open(args.journal.as_deref(), &terms)?;
    let (pairs, mut tally) = (args.games.div_ceil(2), Tally::default());
    let verdict = |tally: &Tally| Sprt { elo0: 0.0, elo1: args.sprt? }.verdict(tally);
    let bar = crate::progress(2 * pairs);
    for first in (0..pairs).step_by(PAIRS_PER_ROUND) {
        let play = |pair| {
            let opening = balanced_opening(args.rule, Size::STANDARD, FIRST_SEED + pair as u64);
            play_pair([&args.a, &args.b], &opening, args.nodes)
        };
        let round = journal.results(first..pairs.min(first + PAIRS_PER_ROUND), &bar, play)?;
        round.iter().for_each(|&pair| tally.add_pair(pair));
        bar.set_message(format!("{:+.0} Elo", tally.elo().estimate));
        if verdict(&tally).is_some() {
            break;
        }
    }
    bar.finish_and_clear();
    let elo = tally.elo();
    let result = format!(
        "{}-{}-{}: {:+.0} Elo ({:+.0} to {:+.0})",
        tally.wins, tally.losses, tally.draws, elo.estimate, elo.low, elo.high
    );
    Ok((result, args.sprt.is_none() || verdict(&tally) == Some(true)))
}

/// Two games from `opening`, one with each colour.
pub(crate) fn play_pair(contenders: [&Contender; 2], opening: &Game, nodes: u64) -> Pair {
    let [a, b] = contenders;
    [play_game([a, b], opening, nodes), play_game([b, a], opening, nodes).reverse()]
}

/// The result for the contender that moves first. A game ends as soon as either has found a win, or both
/// agree that the lead is decisive.
fn play_game(contenders: [&Contender; 2], opening: &Game, nodes: u64) -> Ordering {
    let (mut engines, mut position) =
        (contenders.map(Contender::engine), opening.position().clone());
    let mut last = Score::EVEN;
    for mover in [0, 1].into_iter().cycle().take(MOST_MOVES) {
        let analysis = engines[mover].analyse(&position, &Limits::nodes(nodes), |_| {});
        let score = analysis.score();
        if score.is_win() || score.min(-last) > Score::EVEN + DECISIVE {
            return [Ordering::Greater, Ordering::Less][mover];
        }
        last = score;
        position.play(analysis.best_move()).expect("the engine plays legal moves");
    }
    Ordering::Equal
}
