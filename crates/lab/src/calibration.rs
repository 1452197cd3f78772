//! `calibration`: how the chances that are shown compare with what came of them.

use fourfive_gomoku_engine::Score;
use rayon::prelude::*;

use crate::contender::Contender;
use crate::games::{SelfPlayed, Turn};
use crate::self_play::{Purpose, play};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many games the engine plays against itself
    #[arg(long, default_value_t = 4000)]
    games: u64,
    /// How many positions to search for each move
    #[arg(long, default_value_t = 1500)]
    nodes: u64,
    /// The first game's seed; each game has the next. `learn` uses those from 2³² up
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// The share of its points that are taken.
const CROWDED: f32 = 0.25;

pub(crate) fn run(args: &Args) {
    let bar = crate::progress(args.games as usize);
    let play_one = |number| {
        bar.inc(1);
        let seed = args.seed.wrapping_add(number);
        play(&mut Contender::default().engine(), args.nodes, seed, Purpose::Results)
    };
    let games: Vec<_> = (0..args.games).into_par_iter().map(play_one).collect();
    bar.finish_and_clear();
    for (name, is_crowded) in [("Open boards", false), ("Crowded boards", true)] {
        println!("{name}: positions, chances shown, points taken");
        for (count, shown, taken) in tenths(&games, is_crowded) {
            let [shown, taken] = [shown, taken].map(|sum| 100.0 * sum / f64::from(count.max(1)));
            println!("{count:8} {shown:5.1} {taken:5.1}");
        }
    }
}

/// By the chance that was shown to the mover: how many positions, and the sums of those chances and of the results.
fn tenths(games: &[SelfPlayed], is_crowded: bool) -> [(u32, f64, f64); 10] {
    let mut tenths = [(0, 0.0, 0.0); 10];
    for game in games {
        for (number, turn) in
            game.turns.iter().enumerate().filter(|(_, turn)| turn.score.abs() < Turn::WON)
        {
            if (game.fill_at(number) >= CROWDED) == is_crowded {
                let chance = Score::from_text(&turn.score.to_string()).map_or(0.5, Score::chance);
                let (count, shown, taken) = &mut tenths[((10.0 * chance) as usize).min(9)];
                (*count, *shown, *taken) = (
                    *count + 1,
                    *shown + f64::from(chance),
                    *taken + f64::from(game.points_at(number)),
                );
            }
        }
    }
    tenths
}
