//! A quick measure of one set of weights and parameters.

use std::collections::BTreeMap;
use std::time::Instant;

use fourfive_blocks_bot::lab::Turn;
use rayon::prelude::*;

use super::Search;
use super::games::{GarbageSource, Pair, Wells};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    search: Search,
    /// Rows of garbage for each piece
    #[arg(long, default_value_t = 0.0)]
    garbage: f32,
    #[arg(long, default_value_t = 20)]
    games: u64,
    /// The most pieces of a game
    #[arg(long, default_value_t = 500)]
    pieces: usize,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let network = args.search.network()?;
    let (began, bar) = (Instant::now(), crate::progress(args.games as usize));
    let game = |seed| {
        let players = [(); 2].map(|()| (network.clone(), args.search.tuning()));
        let (mut pair, mut turns) =
            (Pair::new(players, GarbageSource::Random(args.garbage), seed), Vec::<Turn>::new());
        while turns.len() < args.pieces && turns.last().is_none_or(|turn| turn.is_alive) {
            turns.push(pair.play(0, args.search.nodes, None));
        }
        bar.inc(1);
        turns
    };
    let turns: Vec<Turn> = (0..args.games).into_par_iter().flat_map_iter(game).collect();
    bar.finish_and_clear();

    let mut clears = BTreeMap::<String, u32>::new();
    for clear in turns.iter().filter_map(|turn| turn.clear).filter(|clear| clear.lines > 0) {
        let name = if clear.is_perfect {
            "Perfect".into()
        } else {
            format!("{:?}{}", clear.spin, clear.lines)
        };
        *clears.entry(name).or_default() += 1;
    }
    let pieces = turns.len() as f64;
    println!(
        "{:.3} attack a piece, {:.0} pieces a game, {} top-outs, {:.1} s, {clears:?}",
        f64::from(turns.iter().map(|turn| turn.attack).sum::<u32>()) / pieces,
        pieces / args.games as f64,
        turns.iter().filter(|turn| !turn.is_alive).count(),
        began.elapsed().as_secs_f64(),
    );
    Ok(())
}
