//! The cross-entropy method: each generation of the heuristic bot is drawn around the best of the
//! last.

use fourfive_blocks::Board;
use fourfive_blocks_bot::lab::{HeuristicWeights, heuristic_game};
use rayon::prelude::*;

const POPULATION: usize = 48;
const ELITE: usize = 8;
/// Under the real ceiling a good bot lasts for days, which is too long to wait.
const LOW_CEILING: usize = 7;
const PIECES: u32 = 1000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Breeds for Classic's score, and not for survival
    #[arg(long)]
    score: bool,
    #[arg(long, default_value_t = 20)]
    generations: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(super) fn run(args: &Args) {
    let mut random = fastrand::Rng::with_seed(args.seed);
    // To begin with, whatever can be counted is thought a little bad.
    let (mut mean, mut spread): (HeuristicWeights, HeuristicWeights) = ([-0.5; _], [1.0; _]);
    spread[1..5].fill(4.0);
    if args.score {
        // And lines are thought to be worth waiting for.
        mean[1..5].copy_from_slice(&[-5.0, -5.0, 0.0, 15.0]);
    }
    let bar = crate::progress(args.generations);
    for generation in 1..=args.generations {
        let mut normal = || (0..12).map(|_| random.f32()).sum::<f32>() - 6.0;
        let population: Vec<HeuristicWeights> = (0..POPULATION)
            .map(|_| std::array::from_fn(|index| mean[index] + spread[index] * normal()))
            .collect();
        let seed = random.u64(..);
        let mut ranked: Vec<_> = population
            .into_par_iter()
            .map(|weights| (fitness(weights, args.score, seed), weights))
            .collect();
        ranked.sort_by(|(a, _), (b, _)| b.total_cmp(a));
        // Some spread is added, less and less, or the population would agree too soon.
        let noise = 0.2 * (1.0 - generation as f32 / args.generations as f32);
        for index in 0..mean.len() {
            let values = ranked[..ELITE].iter().map(|(_, weights)| weights[index]);
            mean[index] = values.clone().sum::<f32>() / ELITE as f32;
            spread[index] = (values.map(|value| (value - mean[index]).powi(2)).sum::<f32>()
                / ELITE as f32
                + noise)
                .sqrt();
        }
        bar.inc(1);
        bar.suspend(|| eprintln!("generation {generation}: {:.1}", ranked[ELITE / 2].0));
    }
    bar.finish_and_clear();
    println!("{mean:.2?}");
}

/// The points for each piece that could have been placed, or the pieces for each game.
fn fitness(weights: HeuristicWeights, is_for_score: bool, seed: u64) -> f32 {
    if is_for_score {
        return heuristic_game(weights, true, Board::WELL_HEIGHT - 2, PIECES, seed).1 as f32
            / PIECES as f32;
    }
    let (mut placed, mut games) = (0, 0);
    while placed < PIECES {
        placed +=
            1 + heuristic_game(weights, false, LOW_CEILING, PIECES, seed.wrapping_add(games)).0;
        games += 1;
    }
    placed as f32 / games as f32
}
