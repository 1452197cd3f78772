//! `tune`: simultaneous perturbation (SPSA). All parameters are nudged at once, each a random way;
//! that engine plays the one nudged the opposite way, and the parameters drift towards the winner.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use fastrand::Rng;
use fourfive_gomoku::{Rule, Size};
use fourfive_gomoku_engine::{balanced_opening, lab};

use crate::contender::Contender;
use crate::duel::play_pair;
use crate::journal::Journal;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to begin, such as the last line of an earlier run
    #[arg(default_value = "")]
    start: Contender,
    /// The parameters to tune, between commas. Each that is tuned for nothing drifts, and costs a little
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// How many pairs of games to play
    #[arg(long, default_value_t = 5000)]
    pairs: usize,
    /// How many positions to search for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// The part of its step by which a parameter first moves for each game won
    #[arg(long, default_value_t = 0.04)]
    rate: f32,
    /// The first pair's seed; each pair has the next
    #[arg(long, default_value_t = 1 << 50)]
    seed: u64,
    /// A file for the results, from which the tuning goes on if it is run again
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
}

/// So many pairs are played around the same values, so the result is the same with any number of cores.
const PAIRS_PER_ROUND: usize = 20;
const PAIRS_PER_REPORT: usize = 500;

struct Parameter {
    name: &'static str,
    value: f32,
    step: f32,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let Args { start, pairs, nodes, rate, seed, .. } = args;
    let terms = format!("tune {start} {pairs} {nodes} {rate} {seed} {}", args.only.join(","));
    let mut journal = Journal::open(args.journal.as_deref(), &terms)?;
    let mut engine = start.engine();
    let known = lab::parameters(&mut engine).into_iter();
    let known = known
        .filter(|(name, ..)| args.only.is_empty() || args.only.iter().any(|wanted| wanted == name));
    let mut parameters =
        Vec::from_iter(known.map(|(name, &mut value, step)| Parameter { name, value, step }));
    ensure!(parameters.len() >= args.only.len(), "--only names a parameter that there is not");
    let (bar, seed_of) = (crate::progress(2 * pairs), |pair| seed.wrapping_add(pair as u64));
    for first in (0..*pairs).step_by(PAIRS_PER_ROUND) {
        let round = first..args.pairs.min(first + PAIRS_PER_ROUND);
        let results = journal.results(round.clone(), &bar, |pair| {
            let [up, down] =
                [1.0, -1.0].map(|sign| perturbed(start, &parameters, sign, seed_of(pair)));
            let opening = balanced_opening(Rule::Freestyle, Size::STANDARD, seed_of(pair));
            play_pair([&up, &down], &opening, *nodes)
        })?;
        for (pair, &[one, other]) in round.zip(results) {
            let lead = f32::from(one as i8 + other as i8);
            let rate = rate * (1.0 - 0.8 * pair as f32 / *pairs as f32);
            for (parameter, direction) in parameters.iter_mut().zip(directions(seed_of(pair))) {
                parameter.value += rate * lead * direction * parameter.step;
            }
        }
        if first > 0 && first.is_multiple_of(PAIRS_PER_REPORT) {
            bar.suspend(|| println!("{}", spell(&parameters)));
        }
    }
    bar.finish_and_clear();
    println!("{}", spell(&parameters));
    Ok(())
}

/// Which way each parameter is nudged in the pair with that seed.
fn directions(seed: u64) -> impl Iterator<Item = f32> {
    let mut rng = Rng::with_seed(!seed);
    std::iter::repeat_with(move || if rng.bool() { 1.0 } else { -1.0 })
}

fn perturbed(start: &Contender, centre: &[Parameter], sign: f32, seed: u64) -> Contender {
    let perturb = |(known, direction): (&Parameter, f32)| {
        (known.name.to_owned(), known.value + sign * direction * known.step)
    };
    let mut contender = start.clone();
    contender.parameters.extend(centre.iter().zip(directions(seed)).map(perturb));
    contender
}

fn spell(parameters: &[Parameter]) -> String {
    Vec::from_iter(parameters.iter().map(|known| format!("{}={:.3}", known.name, known.value)))
        .join(",")
}
