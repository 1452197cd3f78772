//! The built-in levels, measured in real games: each against the next, and alone.

use fourfive_blocks::{Agent, Ending, Game, Level, Micros, Mode, Phase, Seat, Setup};
use fourfive_blocks_bot::play_out;
use rayon::prelude::*;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// For each line of the report
    #[arg(long, default_value_t = 40)]
    games: u64,
    /// A game is left undecided after so long
    #[arg(long, default_value_t = 10)]
    minutes: u64,
    /// Plays the three original modes instead
    #[arg(long)]
    originals: bool,
}

pub(super) fn run(args: &Args) {
    let play = |mode, agents: [Agent; 2]| -> Vec<Game> {
        let bar = crate::progress(args.games as usize);
        let game = |seed| {
            let mut setup = Setup::new(mode, seed);
            // One round of Versus, and a Sprint with no end.
            (setup.agents, setup.goal) = (agents, (mode == Mode::Versus).into());
            let game = play_out(setup, Micros::from_secs(60 * args.minutes));
            bar.inc(1);
            game
        };
        let games = (0..args.games).into_par_iter().map(game).collect();
        bar.finish_and_clear();
        games
    };
    if args.originals {
        for mode in [Mode::Classic, Mode::Accelerating, Mode::Minimal] {
            let games = play(mode, [Agent::Computer(Level::HIGHEST); 2]);
            let pieces = total(&games, |game| game.well().pieces().into());
            let score = total(&games, |game| game.well().score() as f64) / pieces;
            let lost = games.iter().filter(|game| game.state().is_over()).count();
            println!(
                "{}: {pieces} pieces, {score:.2} points a piece, {lost} top-outs",
                mode.name()
            );
        }
        return;
    }
    let alone = play(Mode::Sprint, [Agent::Computer(Level::ALL[0]); 2]);
    let mut seconds: Vec<u64> =
        alone.iter().map(|game| game.state().time_played().as_millis() / 1000).collect();
    seconds.sort_unstable();
    println!("level 1, left alone, lasts {} s in the median", seconds[seconds.len() / 2]);
    for &[lower, higher] in Level::ALL.array_windows() {
        let games = play(Mode::Versus, [lower, higher].map(Agent::Computer));
        let won = |seat| {
            games
                .iter()
                .filter(|game| game.state().phase() == Phase::Over(Ending::Won(seat)))
                .count()
        };
        let minutes = total(&games, |game| game.state().time_played().as_secs_f64() / 60.0);
        let attack = Seat::BOTH.map(|seat| {
            total(&games, |game| game.state().players()[seat as usize].well().attack().into())
                / minutes
        });
        println!(
            "level {} against {}: {} to {}, attack a minute {:.0} to {:.0}, {:.0} s a game",
            higher.number(),
            lower.number(),
            won(Seat::Two),
            won(Seat::One),
            attack[1],
            attack[0],
            60.0 * minutes / games.len() as f64,
        );
    }
}

fn total(games: &[Game], figure: impl Fn(&Game) -> f64) -> f64 {
    games.iter().map(figure).sum()
}
