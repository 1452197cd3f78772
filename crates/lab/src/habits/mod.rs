//! `habits`: simulated players, with one planted habit or with none, are shown to the coach.
//!
//! All of them also make a random move now and then. No habit is planted by the code that finds it.

mod blocks;
mod gomoku;

use fastrand::Rng;
use fourfive_common::Habit;
use fourfive_progress::{Examined, diagnose, most_games_read};
use fourfive_store::{GameId, GameKind};
use rayon::prelude::*;

/// The share of every player's moves that are random.
const SLIPS: f32 = 0.02;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// So many with a habit, and as many without
    #[arg(long, default_value_t = 40)]
    players: usize,
    /// The first player's seed; each has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Args) {
    for is_planted in [true, false] {
        let is_right = |&index: &usize| {
            // A player without the habit plays the same game and mode as one with it.
            let habit = Habit::ALL[index % Habit::ALL.len()];
            let mut rng = Rng::with_seed(args.seed + (2 * index + usize::from(is_planted)) as u64);
            let (kind, play): (_, fn(_, _, &mut _) -> _) = match habit.is_of_blocks() {
                true => (GameKind::Blocks, blocks::game),
                false => (GameKind::Gomoku, gomoku::game),
            };
            let games = Vec::from_iter((0..most_games_read(kind) as i64).map(|id| Examined {
                id: GameId(id),
                at: Default::default(),
                evidence: play(habit, is_planted, &mut rng),
            }));
            let named = diagnose(&games).habits;
            let is_right = named.first().map(|it| it.habit) == is_planted.then_some(habit);
            if !is_right {
                let named = named.iter().map(|it| (it.habit, it.lapses(), it.occasions));
                let own = games.iter().flat_map(|it| &it.evidence).filter(|it| it.habit == habit);
                let (lapses, all) =
                    (own.clone().filter(|it| it.lapse.is_some()).count(), own.count());
                println!(
                    "{habit:?}, planted: {is_planted}, in {lapses} of {all}; named {:?}",
                    Vec::from_iter(named)
                );
            }
            is_right
        };
        let (right, all) =
            ((0..args.players).into_par_iter().filter(is_right).count(), args.players);
        match is_planted {
            true => println!("the planted habit is named first for {right} of {all}"),
            false => println!("none is named for {right} of {all} without one"),
        }
    }
}
