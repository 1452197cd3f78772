//! `audit`: the Gomoku coach, judged by another engine. That engine plays itself, has a move replaced
//! by a random one, and plays on to show whether that was a blunder.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use fourfive_arena::gomocup::OutsideEngine;
use fourfive_arena::{CLOCK, all_cores};
use fourfive_gomoku::{Game, Move, Rule, Side, Size, spell_moves};
use fourfive_gomoku_engine::{Brief, Coverage, Limits, Stop, balanced_opening, review};
use fourfive_jobs::Program;

use crate::findings::Findings;

const PLANTED_IN_A_GAME: usize = 4;
const LONGEST_GAME: usize = 90;
/// A blunder is confirmed if it loses within so many moves, and the true game went on for twice that.
const SOON: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The command that starts a Gomocup engine
    peer: String,
    /// How many confirmed blunders to plant
    #[arg(long, default_value_t = 100)]
    blunders: u32,
    /// The peer's time for a move
    #[arg(long, default_value_t = 80)]
    millis: u64,
    /// The first game's seed; each game has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// A file to write the games to, one move list to a line
    #[arg(long)]
    games: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (mut peer, limits) = (
        OutsideEngine::new(Program(args.peer.clone())),
        Limits::time(Duration::from_millis(args.millis), CLOCK),
    );
    let mut play_on = |mut game: Game, most: usize| -> Result<Game> {
        // Some engines now and then miss the start of a game.
        peer.begin(&game, &limits).or_else(|_| peer.begin(&game, &limits))?;
        while game.outcome().is_none() && game.moves().len() < most {
            game.play(peer.choose(&game, &limits)?)?;
        }
        Ok(game)
    };
    let (mut findings, mut lists) = (Findings::new(args.blunders), String::new());
    for seed in args.seed.. {
        let (mut rng, opening) =
            (Rng::with_seed(seed), balanced_opening(Rule::Freestyle, Size::STANDARD, seed));
        // The opening's stones are random, and nobody's moves.
        let game = play_on(Game::new(opening.position().clone()), LONGEST_GAME)?;
        let spell = |game: &Game| spell_moves(&[opening.moves(), game.moves()].concat());
        findings.add_game(game.moves().len(), |report| {
            let mistakes = review(
                &Brief::of_game(&game, &Side::BOTH),
                Coverage::Worst,
                &Stop::default(),
                &all_cores(),
                |_| report(),
            )
            .mistakes;
            mistakes.iter().map(|mistake| mistake.reason.is_proved()).collect()
        });
        lists += &(spell(&game) + "\n");

        let mut planted = 0;
        for _ in 0..3 * PLANTED_IN_A_GAME {
            let mut other = game.clone();
            let kept = rng.usize(1..game.moves().len());
            while other.moves().len() > kept {
                other.undo();
            }
            let (victim, last) =
                (other.position().turn(), other.last_point().context("a move was kept")?);
            let is_lost = |game: &Game| {
                game.outcome().is_some_and(|outcome| outcome.winner == Some(victim.opponent()))
            };
            let stray = last
                .offset(rng.i32(-3..=3), rng.i32(-3..=3))
                .map(Move::Place)
                .filter(|&mv| mv != game.moves()[kept]);
            let may_be_lost_anyway = (is_lost(&game) || game.outcome().is_none())
                && game.moves().len() < kept + 2 * SOON;
            if planted == PLANTED_IN_A_GAME
                || findings.is_complete()
                || may_be_lost_anyway
                || stray.is_none_or(|mv| other.play(mv).is_err())
            {
                continue;
            }
            let other = play_on(other, kept + 1 + SOON)?;
            if is_lost(&other) {
                let mistakes = review(
                    &Brief::of_game(&other, &Side::BOTH),
                    Coverage::Worst,
                    &Stop::default(),
                    &all_cores(),
                    |_| {},
                )
                .mistakes;
                let is_found = mistakes.iter().any(|mistake| mistake.number == kept + 1);
                findings.add_blunder(is_found, || {
                    format!("move {} of {}", opening.moves().len() + kept + 1, spell(&other))
                });
                planted += 1;
            }
        }
        if findings.is_complete() {
            break;
        }
    }
    findings.print();
    args.games.iter().try_for_each(|path| {
        std::fs::write(path, &lists).with_context(|| path.display().to_string())
    })
}
