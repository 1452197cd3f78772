//! `ratings`: built-in levels stand in for people, and are rated and matched as a person would be.
//!
//! Each pairing is really played many times, and a simulated player draws its results from those.

use std::collections::BTreeMap;

use fastrand::Rng;
use fourfive_blocks::{Micros, Mode, Setup};
use fourfive_blocks_bot::play_out;
use fourfive_common::{Agent, Level};
use fourfive_gomoku::{Contest, Opening, Position, Rule, Side, Size, Terms};
use fourfive_gomoku_engine::{Computer, Limits};
use fourfive_progress::{Duel, Ladder, Rating};
use fourfive_store::GameKind;
use rayon::prelude::*;

const GAMES: usize = 30;
/// As in a usual game of Versus.
const ROUNDS_TO_WIN: f32 = 3.0;
/// A game of Gomoku is called a draw here.
const LONGEST_GAME: usize = 150;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Real games of Gomoku for each pairing. Blocks has a fifth as many rounds
    #[arg(long, default_value_t = 300)]
    games: u64,
    /// Leave Blocks out
    #[arg(long)]
    only_gomoku: bool,
    /// The highest level to simulate
    #[arg(long, default_value_t = 5)]
    highest: u8,
    /// The first game's seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Args) {
    const PLAYERS: u64 = 1000;
    for &kind in GameKind::ALL.iter().filter(|&&it| it == GameKind::Gomoku || !args.only_gomoku) {
        for level in Level::ALL.into_iter().take(args.highest.into()) {
            let (mut results, mut close, mut score) = (BTreeMap::new(), 0, 0.0);
            for player in 0..PLAYERS {
                let mut rng = Rng::with_seed(player);
                let (error, later) = career(kind, level, &mut rng.fork(), |opponent, side| {
                    let pool = results
                        .entry((side.name(), opponent))
                        .or_insert_with(|| pool(kind, [level, opponent], side, args));
                    pool[rng.usize(..pool.len())]
                });
                (close, score) = (close + u32::from(error.abs() <= 100.0), score + later);
            }
            let percent = |sum: f32, count: f32| (100.0 * sum / count).round();
            let against = results.iter().map(|((side, opponent), pool)| {
                format!(
                    "{opponent} as {side}: {}% of {}",
                    percent(pool.iter().sum(), pool.len() as f32),
                    pool.len()
                )
            });
            println!(
                "{} level {level}: {}% within 100 Elo, then {}% of the points; against level {}",
                kind.name(),
                percent(close as f32, PLAYERS as f32),
                percent(score, PLAYERS as f32),
                Vec::from_iter(against).join(", "),
            );
        }
    }
}

/// The error of the rating after 30 matched games, and the share of the next 30 that are won.
fn career(
    kind: GameKind,
    level: Level,
    rng: &mut Rng,
    mut play: impl FnMut(Level, Side) -> f32,
) -> (f32, f32) {
    let (truth, rounds) = match kind {
        GameKind::Blocks => (Ladder::of_blocks(), ROUNDS_TO_WIN),
        GameKind::Gomoku => (Ladder::of_gomoku(Side::Black, Opening::Swap2), 0.5),
    };
    // The answer to the first question is right to within a level.
    let (first, mut duels) = (level.offset(rng.i8(-1..=1)).unwrap_or(level), Vec::<Duel>::new());
    for _ in 0..2 * GAMES {
        let rating = Rating::of(duels.iter().copied());
        let (ladder, side) = match kind {
            GameKind::Blocks => (truth, Side::Black),
            GameKind::Gomoku => {
                let side = rating
                    .as_ref()
                    .map_or(Side::Black, |it| it.matched_side(Side::Black, Opening::Free));
                (Ladder::of_gomoku(side, Opening::Free), side)
            }
        };
        let level = rating.map_or(first, |it| it.matched_level(ladder));
        let (opponent, at) = (ladder.rating(level), Default::default());
        let mut duel = Duel { level, opponent, won: 0.0, lost: 0.0, at };
        while duel.won.max(duel.lost) < rounds {
            let score = play(level, side);
            (duel.won, duel.lost) = (duel.won + score, duel.lost + 1.0 - score);
        }
        duels.push(duel);
    }
    let rating = Rating::of(duels[..GAMES].iter().copied()).map_or(f32::NAN, |it| it.value());
    let score = |duel: &Duel| f32::from(1 + duel.won.total_cmp(&duel.lost) as i8) / 2.0;
    (rating - truth.rating(level), duels[GAMES..].iter().map(score).sum::<f32>() / GAMES as f32)
}

/// The scores of `level`. Pairings that are far apart are seldom met, and are played less.
fn pool(kind: GameKind, [level, opponent]: [Level; 2], side: Side, args: &Args) -> Vec<f32> {
    let games =
        if level.number().abs_diff(opponent.number()) > 1 { args.games / 15 } else { args.games };
    let seeds = |count: u64| (0..count.max(1)).into_par_iter().map(|index| args.seed + 2 * index);
    match kind {
        // Against itself, a round is a result for each seat.
        GameKind::Blocks if level == opponent => seeds(games / 5)
            .map(|seed| round([level; 2], seed))
            .flat_map_iter(|score| [score, 1.0 - score])
            .collect(),
        GameKind::Blocks => seeds(games / 5).map(|seed| round([level, opponent], seed)).collect(),
        GameKind::Gomoku => seeds(games)
            .map(|seed| match side {
                Side::Black => game_as_black([level, opponent], seed),
                Side::White => 1.0 - game_as_black([opponent, level], seed),
            })
            .collect(),
    }
}

fn round(mut levels: [Level; 2], seed: u64) -> f32 {
    // The two seats open differently, so they are taken in turn.
    let own = (seed / 2 % 2) as usize;
    levels.rotate_left(own);
    let setup =
        Setup { agents: levels.map(Agent::Computer), goal: 1, ..Setup::new(Mode::Versus, seed) };
    let rounds = play_out(setup, Micros::from_secs(600)).state().rounds_won().map(f32::from);
    0.5 + (rounds[own] - rounds[1 - own]) / 2.0
}

fn game_as_black(levels: [Level; 2], seed: u64) -> f32 {
    let mut contest = Contest::new(Terms::new(Position::new(Rule::Freestyle, Size::STANDARD)));
    let mut players = [0, 1].map(|seat| Computer::new(levels[seat], seed + seat as u64));
    while contest.steps().len() < LONGEST_GAME
        && let Some(step) = players[contest.actor() as usize].step(&contest, &Limits::default())
    {
        contest.take(step).expect("the computer keeps the rules");
    }
    let winner = contest.game().outcome().and_then(|outcome| outcome.winner);
    winner.map_or(0.5, |side| f32::from(side == Side::Black))
}
