//! `tune`: simultaneous perturbation (SPSA). All parameters are nudged at once, each a random way;
//! that engine plays the one nudged the opposite way, and the parameters drift towards the winner.

use std::sync::Mutex;
use std::thread;

use anyhow::Result;
use fastrand::Rng;
use fourfive_gomoku::{Rule, Size};
use fourfive_gomoku_engine::{Limits, Match, balanced_opening, lab};

use crate::contender::Contender;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to begin, such as the last line of an earlier run
    #[arg(default_value = "")]
    start: Contender,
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
}

#[derive(Clone, Copy)]
struct Parameter {
    name: &'static str,
    value: f32,
    step: f32,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut engine = args.start.engine();
    let known = lab::parameters(&mut engine).into_iter();
    let parameters = Mutex::new(Vec::from_iter(known.map(|(name, value, step)| Parameter {
        name,
        value: *value,
        step,
    })));
    let lock = || parameters.lock().expect("no thread panics with the parameters");
    let (bar, threads) = (crate::progress(args.pairs), crate::cores());
    let play_share = |first: usize| {
        for pair in (first..args.pairs).step_by(threads) {
            let (seed, centre) = (args.seed + pair as u64, lock().clone());
            let mut rng = Rng::with_seed(!seed);
            let nudges = Vec::from_iter(
                centre.iter().map(|known| if rng.bool() { known.step } else { -known.step }),
            );
            let lead = lead_of_nudged(args, &centre, &nudges, seed);
            let rate = args.rate * (1.0 - 0.8 * pair as f32 / args.pairs as f32);
            let mut parameters = lock();
            for (parameter, nudge) in parameters.iter_mut().zip(nudges) {
                parameter.value += rate * lead * nudge;
            }
            bar.inc(1);
            if pair % 250 == 0 {
                bar.suspend(|| println!("{}", spell(&parameters)));
            }
        }
    };
    thread::scope(|scope| {
        for first in 0..threads {
            scope.spawn(move || play_share(first));
        }
    });
    bar.finish_and_clear();
    println!("{}", spell(&lock()));
    Ok(())
}

/// Wins less losses over a pair of games.
fn lead_of_nudged(args: &Args, centre: &[Parameter], nudges: &[f32], seed: u64) -> f32 {
    let engine = |sign: f32| {
        let mut contender = args.start.clone();
        let nudged = |(known, nudge): (&Parameter, &f32)| {
            (known.name.to_owned(), known.value + sign * nudge)
        };
        contender.parameters = centre.iter().zip(nudges).map(nudged).collect();
        contender.engine()
    };
    let played = Match::new(1, Limits::nodes(args.nodes)).play(
        |_| balanced_opening(Rule::Freestyle, Size::STANDARD, seed),
        |seat| engine([1.0, -1.0][seat as usize]),
        |_, _| {},
    );
    played.map_or(0.0, |tally| tally.wins as f32 - tally.losses as f32)
}

fn spell(parameters: &[Parameter]) -> String {
    Vec::from_iter(parameters.iter().map(|known| format!("{}={:.3}", known.name, known.value)))
        .join(",")
}
