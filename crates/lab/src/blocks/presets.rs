//! The bot in Marathon under each preset, and how fast the replays of those games verify.

use std::time::Instant;

use fourfive_blocks::{Agent, Game, Level, Micros, Mode, Rules, Setup};
use fourfive_blocks_bot::play_out;
use rayon::prelude::*;

/// Each with its first level.
const TRIALS: [(Rules, u8); 6] = [
    (Rules::MODERN, 1),
    (Rules::LEAGUE, 1),
    (Rules::RETRO, 0),
    (Rules::RETRO, 9),
    (Rules::RETRO, 18),
    (Rules::TWENTY_G, 0),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// For each line of the report
    #[arg(long, default_value_t = 10)]
    games: u64,
    /// A game is left unfinished after so long
    #[arg(long, default_value_t = 10)]
    minutes: u64,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    for (rules, level) in TRIALS {
        let game = |seed| {
            let agents = [Agent::Computer(Level::ALL[5]); 2];
            let setup = Setup { level, agents, ..Setup::new(Mode::Marathon, seed).under(rules) };
            play_out(setup, Micros::from_secs(60 * args.minutes))
        };
        let games: Vec<Game> = (0..args.games).into_par_iter().map(game).collect();
        let pieces: u32 = games.iter().map(|game| game.well().pieces()).sum();
        let files = Vec::from_iter(games.iter().map(Game::to_bytes));
        let mut times = Vec::new();
        for _ in 0..51 {
            let began = Instant::now();
            files.iter().try_for_each(|file| Game::from_bytes(file).map(drop))?;
            times.push(began.elapsed());
        }
        times.sort();
        println!(
            "{rules} from level {level}: {} lines and {} points a game, {} top-outs; verifies at {:.0} pieces a second",
            games.iter().map(|game| u64::from(game.well().lines())).sum::<u64>()
                / args.games.max(1),
            games.iter().map(|game| game.well().score()).sum::<u64>() / args.games.max(1),
            games.iter().filter(|game| game.well().is_over()).count(),
            f64::from(pieces) / times[25].as_secs_f64(),
        );
    }
    Ok(())
}
