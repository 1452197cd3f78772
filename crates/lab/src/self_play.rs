//! `self-play`: the games that everything is fitted to.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result};
use fastrand::Rng;
use fourfive_gomoku::{Game, Move, Point, Rule, Side, Size};
use fourfive_gomoku_engine::{Engine, Limits, balanced_opening, lab};

use crate::contender::Contender;
use crate::games::{SelfPlayed, Turn};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to add the games to
    output: PathBuf,
    /// How many games to play
    #[arg(long, default_value_t = 10_000)]
    games: usize,
    /// How many positions to search for each move
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// The first game's seed; each game has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Changes to the engine, such as weights=FILE,razor=120
    #[arg(long, default_value = "")]
    engine: Contender,
}

/// A game that is still open by now is a draw in all but name.
const LONGEST_GAME: usize = 110;
/// A search meets many positions that good play never reaches, so the data must hold some too.
const MOVES_PER_STRAY: u32 = 14;

pub(crate) fn run(args: &Args) -> Result<()> {
    let file = File::options().create(true).append(true).open(&args.output);
    let file = Mutex::new(file.with_context(|| args.output.display().to_string())?);
    let (bar, threads) = (crate::progress(args.games), crate::cores());
    let play_share = |first: usize| -> Result<()> {
        let mut engine = args.engine.engine();
        for number in (first..args.games).step_by(threads) {
            let line = format!("{}\n", play(&mut engine, args.nodes, args.seed + number as u64));
            file.lock().expect("no thread panics with the file").write_all(line.as_bytes())?;
            bar.inc(1);
        }
        Ok(())
    };
    thread::scope(|scope| {
        let shares: Vec<_> =
            (0..threads).map(|first| scope.spawn(move || play_share(first))).collect();
        shares.into_iter().try_for_each(|share| share.join().expect("self-play does not panic"))
    })
}

fn play(engine: &mut Engine, nodes: u64, seed: u64) -> SelfPlayed {
    let mut rng = Rng::with_seed(!seed);
    let (rule, size) = match rng.u32(0..20) {
        0..11 => (Rule::Freestyle, Size::STANDARD),
        11..13 => (Rule::Freestyle, Size::GO),
        13 => (Rule::Standard, Size::STANDARD),
        14 => (Rule::Caro, Size::STANDARD),
        _ => (Rule::Renju, Size::STANDARD),
    };
    let opening = balanced_opening(rule, size, seed);
    let (mut game, mut turns, mut winner) = (opening.clone(), Vec::new(), None);
    engine.clear();
    while game.moves().len() < LONGEST_GAME {
        let analysis = engine.analyse(game.position(), &Limits::nodes(nodes), |_| {});
        let (Move::Place(best), score) = (analysis.best_move(), analysis.score()) else { break };
        let is_free = !score.is_win() && !score.is_loss() && rng.u32(0..MOVES_PER_STRAY) == 0;
        let played = is_free.then(|| stray(&game, &mut rng)).flatten().unwrap_or(best);
        turns.push(Turn { played, best, score: lab::points(score) });
        let mover = game.position().turn();
        game.play(Move::Place(played)).expect("the engine plays legal moves");
        if score.is_win() && score.moves_to_five() <= Some(5) {
            winner = Some(mover);
            break;
        }
    }
    let black_points = winner.map_or(0.5, |side| f32::from(side == Side::Black));
    SelfPlayed { opening, black_points, turns }
}

/// A move that the search would consider, near the last one.
fn stray(game: &Game, rng: &mut Rng) -> Option<Point> {
    let (mut probe, last) = (lab::Probe::new(game), game.last_point()?);
    let is_near = |point: &Point| {
        (point.column() - last.column()).abs().max((point.row() - last.row()).abs()) <= 2
    };
    let moves = probe.is_open().then(|| probe.move_terms())?;
    rng.choice(moves.into_iter().map(|(point, _)| point).filter(is_near).collect::<Vec<_>>())
}
