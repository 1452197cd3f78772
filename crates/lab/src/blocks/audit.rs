//! The Blocks coach, judged by another bot. That bot plays Marathon, has a piece dropped at random,
//! and plays on to show whether that was a blunder.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use fastrand::Rng;
use fourfive_arena::all_cores;
use fourfive_arena::tbp::OutsideBot;
use fourfive_blocks::{Agent, Button, Edit, Game, Kicks, Mode, Replay, Seat, Setup, Well};
use fourfive_blocks_bot::{Coverage, Mistake, Move, Pilot, Sight, Stop, review};
use fourfive_jobs::Program;

use crate::findings::Findings;

const PIECES: usize = 100;
const PLANTED_IN_A_GAME: usize = 5;
/// A blunder is confirmed if, within so many pieces, the peer is this much worse off than after its
/// own move, by the rows of attack that it has not made and those by which its stack is higher.
const SOON: usize = 20;
const LEAST_LOSS: f32 = 4.0;
/// In one game even a sound move can lose that much by luck, so it must happen again in others.
const OTHER_FUTURES: usize = 3;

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
    let mut peer = Peer {
        bot: OutsideBot::new(Program(args.peer.clone())),
        time: Duration::from_millis(args.millis),
    };
    let mut findings = Findings::new(args.blunders);
    for seed in args.seed.. {
        let (mut rng, mode) =
            (Rng::with_seed(seed), if args.sprint { Mode::Sprint } else { Mode::Marathon });
        let (mut stages, mut moves) = (vec![new_game(mode, seed)], Vec::new());
        for piece in 0..PIECES {
            stages.push(stages[piece].clone());
            moves.push(peer.play(&mut stages[piece + 1])?);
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
            let drops = stages[kept]
                .well()
                .routes()
                .into_iter()
                .filter(|route| !route.taps.contains(&Button::Down));
            let stray = rng.choice(Vec::from_iter(drops)).context("the game is not over")?;
            if planted == PLANTED_IN_A_GAME || findings.is_complete() {
                break;
            }
            let (own, stray) = (moves[kept], Move::of(&stray));
            let true_standing = mean_standing(&stages[kept + 1..][..SOON]);
            let astray = peer.play_on(&stages[kept], stray)?;
            if true_standing - mean_standing(&astray) >= LEAST_LOSS
                && peer.loss_in_other_futures(stages[kept].well(), own, stray, &mut rng)?
                    >= LEAST_LOSS
            {
                let is_found = mistakes(&astray[SOON - 1], || {})
                    .iter()
                    .any(|mistake| mistake.number == kept + 1);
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

struct Peer {
    bot: OutsideBot,
    time: Duration,
}

impl Peer {
    fn play(&mut self, game: &mut Game) -> Result<Move> {
        let mv = self.bot.choose(&Sight::of(game.well()), self.time, &Stop::default())?;
        Pilot::place(game, Seat::One, mv);
        Ok(mv)
    }

    /// The game after `first`, and after each of the peer's moves that follow.
    fn play_on(&mut self, start: &Game, first: Move) -> Result<Vec<Game>> {
        let mut game = start.clone();
        Pilot::place(&mut game, Seat::One, first);
        let mut stages = vec![game.clone()];
        while stages.len() < SOON {
            self.play(&mut game)?;
            stages.push(game.clone());
        }
        Ok(stages)
    }

    /// The mean of what `stray` costs when the pieces that were not yet in view are dealt anew.
    fn loss_in_other_futures(
        &mut self,
        well: &Well,
        own: Move,
        stray: Move,
        rng: &mut Rng,
    ) -> Result<f32> {
        let mut loss = 0.0;
        for _ in 0..OTHER_FUTURES {
            let (mut scene, mut unseen) = (well.scene(), Vec::from_iter(well.rest_of_bag()));
            rng.shuffle(&mut unseen);
            scene.queue.extend(unseen);
            let mut game = new_game(Mode::Practice, rng.u64(..));
            game.edit(Edit::Load(scene.into()));
            loss += mean_standing(&self.play_on(&game, own)?)
                - mean_standing(&self.play_on(&game, stray)?);
        }
        Ok(loss / OTHER_FUTURES as f32)
    }
}

fn new_game(mode: Mode, seed: u64) -> Game {
    let mut setup = Setup::new(mode, seed);
    (setup.kicks, setup.countdown_millis, setup.agents[0]) = (Kicks::Srs, 0, Agent::Outside);
    Game::new(setup)
}

/// Attack less height. One clear moves that by nine, so it is the mean over the later half.
fn mean_standing(stages: &[Game]) -> f32 {
    let later = &stages[stages.len() / 2..];
    let standing = |game: &Game| game.well().attack() as f32 - game.well().board().height() as f32;
    later.iter().map(standing).sum::<f32>() / later.len() as f32
}

fn mistakes(game: &Game, mut report: impl FnMut()) -> Vec<Mistake> {
    let pieces = Vec::from_iter(Replay::new(game.recording().clone()).pieces(Seat::One));
    review(&pieces, Seat::One, Coverage::Worst, &Stop::default(), &all_cores(), |_| report())
        .mistakes
}
