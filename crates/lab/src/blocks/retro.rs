//! The benchmark of `retro`: the score from level 18 until level 29, at twelve presses a second.

use std::path::PathBuf;
use std::time::Instant;

use fourfive_blocks::{Agent, Game, Hands, Mode, Reach, Rules, Seat, Setup};
use fourfive_blocks_bot::lab::heuristic_move;
use fourfive_blocks_bot::{Computer, Pilot, Style, provide_network};
use rayon::prelude::*;

const FIRST_LEVEL: u8 = 18;
const LAST_LEVEL: u32 = 29;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The first game's seed; each game has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// A file from `train`, in place of the built-in network
    #[arg(long)]
    weights: Option<PathBuf>,
    /// Plays the heuristic bot, with the same fingers
    #[arg(long)]
    heuristic: bool,
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    if let Some(path) = &args.weights {
        provide_network(Style::Retro, &super::read_weights(path)?.0);
    }
    let (began, bar) = (Instant::now(), crate::progress(args.games as usize));
    let seeds = (args.seed..args.seed + args.games).into_par_iter();
    let mut games: Vec<Game> =
        seeds.map(|seed| play(seed, args.heuristic)).inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();

    games.sort_by_key(|game| game.well().score());
    let [low, median, high] = [1, 2, 3].map(|it| games[it * games.len() / 4].well().score());
    let sum = |figure: fn(&Game) -> u32| f64::from(games.iter().map(figure).sum::<u32>());
    println!(
        "median {median}, quartiles {low} and {high}; {} of {} came to level {LAST_LEVEL}; {:.0}% of lines in quads; {:.1} ms a piece",
        sum(|game| (game.well().level() >= LAST_LEVEL).into()),
        games.len(),
        100.0 * sum(|game| game.well().tally().quad_lines) / sum(|game| game.well().lines()),
        1000.0 * began.elapsed().as_secs_f64() * rayon::current_num_threads() as f64
            / sum(|game| game.well().pieces()),
    );
    Ok(())
}

fn play(seed: u64, is_heuristic: bool) -> Game {
    let mut setup = Setup::new(Mode::Marathon, seed).under(Rules::RETRO);
    (setup.level, setup.countdown_millis, setup.agents) = (FIRST_LEVEL, 0, [Agent::Outside; 2]);
    let mut game = Game::new(setup);
    while let Some(quiet) = game.quiet_for().filter(|_| game.well().level() < LAST_LEVEL) {
        let (pieces, reach) = (game.well().pieces(), Reach::of(game.state(), Seat::One));
        let mv = game.well().active().and_then(|_| match is_heuristic {
            true => heuristic_move(&reach.with_hands(Hands::HYPERTAPPING)),
            false => Computer::choose_at_once(game.well()),
        });
        let Some(mv) = mv else {
            game.advance(quiet);
            continue;
        };
        Pilot::place(&mut game, Seat::One, mv);
        while let Some(quiet) = game.quiet_for().filter(|_| game.well().pieces() == pieces) {
            game.advance(quiet);
        }
    }
    game
}
