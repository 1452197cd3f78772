//! The Blocks coach, judged by another bot. That bot plays Marathon, has a piece dropped at random,
//! and plays on to show whether that was a blunder.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use fourfive_blocks::{Agent, Button, Game, Kicks, Mode, Seat, Setup, Timeline};
use fourfive_blocks_bot::{Mistake, Move, OutsideBot, Pilot, Review, Sight, Stop, review};

use crate::findings::Findings;

const PIECES: usize = 100;
const PLANTED_IN_A_GAME: usize = 5;
/// A blunder is confirmed if the peer is this much worse off than in the true game, by the rows of
/// attack that it has not made and those by which its stack is higher. One clear moves that by nine,
/// so it is the mean over the second half of so many pieces.
const LEAST_LOSS: i64 = 4;
const SOON: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The command that starts a bot
    peer: String,
    /// How many confirmed blunders to plant
    #[arg(long, default_value_t = 100)]
    blunders: u32,
    /// The peer's time for a piece
    #[arg(long, default_value_t = 15)]
    millis: u64,
    /// The first game's seed; each game has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Plays Sprint, and not Marathon
    #[arg(long)]
    sprint: bool,
    /// A folder to write the peer's own games to
    #[arg(long)]
    replays: Option<PathBuf>,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let mut peer = OutsideBot::new(&args.peer);
    let mut play = |game: &mut Game| -> Result<()> {
        let mv = peer.choose(
            &Sight::of(game.well()),
            Duration::from_millis(args.millis),
            &Stop::default(),
        )?;
        Pilot::place(game, Seat::One, mv);
        Ok(())
    };
    let mut findings = Findings::new(args.blunders);
    for seed in args.seed.. {
        let (mut rng, mut setup) = (
            Rng::with_seed(seed),
            Setup::new(if args.sprint { Mode::Sprint } else { Mode::Marathon }, seed),
        );
        (setup.kicks, setup.countdown_millis, setup.agents[0]) = (Kicks::Srs, 0, Agent::Outside);
        let mut stages = vec![Game::new(setup)];
        for piece in 0..PIECES {
            stages.push(stages[piece].clone());
            play(&mut stages[piece + 1])?;
        }
        findings.add_game(PIECES, |report| {
            let blamed = mistakes(&stages[PIECES], report);
            blamed.iter().map(|mistake| mistake.reason.is_proved()).collect()
        });
        for path in args.replays.iter().map(|folder| folder.join(format!("{seed}.replay"))) {
            std::fs::write(&path, stages[PIECES].to_bytes())
                .with_context(|| path.display().to_string())?;
        }

        let mut planted = 0;
        for _ in 0..4 * PLANTED_IN_A_GAME {
            let kept = rng.usize(..PIECES - SOON);
            let mut other = stages[kept].clone();
            let drops = other
                .well()
                .routes()
                .into_iter()
                .filter(|route| !route.taps.contains(&Button::Down));
            let stray = rng.choice(Vec::from_iter(drops)).context("the game is not over")?;
            if planted == PLANTED_IN_A_GAME || findings.is_complete() {
                break;
            }
            Pilot::place(&mut other, Seat::One, Move::of(&stray));
            let mut loss = 0;
            for placed in 2..=SOON {
                play(&mut other)?;
                loss += if placed > SOON / 2 {
                    standing(&stages[kept + placed]) - standing(&other)
                } else {
                    0
                };
            }
            if loss >= LEAST_LOSS * (SOON / 2) as i64 {
                let is_found =
                    mistakes(&other, || {}).iter().any(|mistake| mistake.number == kept + 1);
                findings.add_blunder(is_found, || {
                    format!("{:?} on{:?}", stray.placement, stages[kept].well().board())
                });
                planted += 1;
            }
        }
        if findings.is_complete() {
            break;
        }
    }
    findings.print();
    Ok(())
}

fn standing(game: &Game) -> i64 {
    i64::from(game.well().attack()) - game.well().board().height() as i64
}

fn mistakes(game: &Game, mut report: impl FnMut()) -> Vec<Mistake> {
    let pieces = Timeline::new(game.recording().clone()).pieces(Seat::One, Review::MOST_PIECES);
    review(&pieces, Seat::One, &Stop::default(), |_| report()).mistakes
}
