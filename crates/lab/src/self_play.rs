//! `self-play`: the games that the network learns from.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use fourfive_gomoku::{Game, Move, Point, Position, Rule, Size};
use fourfive_gomoku_engine::lab::{self, Probe};
use fourfive_gomoku_engine::{Engine, Limits};
use rayon::prelude::*;

use crate::contender::Contender;
use crate::games::{Archive, FORMAT, SelfPlayed, Turn};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file of games. If it exists, the run goes on from its last whole game
    pub(crate) output: PathBuf,
    /// How many games it should hold
    #[arg(long, default_value_t = 10_000)]
    pub(crate) games: usize,
    /// How many positions to search for each move
    #[arg(long, default_value_t = 1500)]
    pub(crate) nodes: u64,
    /// The first game's seed; each game has the next
    #[arg(long, default_value_t = 0)]
    pub(crate) seed: u64,
    /// Changes to the engine, such as weights=FILE,razor=120
    #[arg(long, default_value = "")]
    pub(crate) engine: Contender,
}

/// What a game is played for.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    /// Varied positions, at little cost.
    Training,
    /// A true result: every move is the search's, to the very end.
    Results,
}

/// A game that is still open by now is seldom won, and teaches little.
const LONGEST_GAME: usize = 110;
/// A search meets many positions that good play never reaches, so the data must hold some too.
const MOVES_PER_EXPLORATION: u32 = 5;
/// The other games have no exploration, so that their results show what a score is worth.
const GAMES_WITH_EXPLORATION: f32 = 0.75;
/// Games are written in the order of their seeds, so many at a time, whichever core played them.
const GAMES_PER_WRITE: usize = 50;

pub(crate) fn run(args: &Args) -> Result<()> {
    let (mut file, done) = open(args)?;
    let bar = crate::progress(args.games).with_position(done as u64);
    for first in (done..args.games).step_by(GAMES_PER_WRITE) {
        let numbers = (first..args.games.min(first + GAMES_PER_WRITE)).into_par_iter();
        let play_one = |number: usize| {
            bar.inc(1);
            let seed = args.seed.wrapping_add(number as u64);
            play(&mut args.engine.engine(), args.nodes, seed, Purpose::Training).to_bytes()
        };
        let games: Vec<_> = numbers.with_max_len(1).map(play_one).collect();
        file.write_all(&games.concat()).with_context(|| args.output.display().to_string())?;
    }
    Ok(())
}

/// The file, ready to add to, and the number of games in it.
fn open(args: &Args) -> Result<(File, usize)> {
    let name = || args.output.display().to_string();
    let terms = format!("--seed {} --nodes {} --engine {}", args.seed, args.nodes, args.engine);
    if !args.output.exists() {
        fs::write(&args.output, format!("{FORMAT}{terms}\n")).with_context(name)?;
    }
    let archive = Archive::read(&args.output)?;
    ensure!(archive.terms == terms, "{} was begun with {}", name(), archive.terms);
    let file = File::options().append(true).open(&args.output).with_context(name)?;
    file.set_len(archive.length as u64).with_context(name)?;
    Ok((file, archive.games.len()))
}

pub(crate) fn play(engine: &mut Engine, nodes: u64, seed: u64, purpose: Purpose) -> SelfPlayed {
    let mut rng = Rng::with_seed(!seed);
    let (rule, lines) = match rng.u32(0..40) {
        0..18 => (Rule::Freestyle, 15),
        18..21 => (Rule::Freestyle, rng.i32(19..=20)),
        21..26 => (Rule::Standard, 15),
        26 => (Rule::Caro, 15),
        27 | 28 => (Rule::ALL[rng.usize(..Rule::ALL.len())], rng.i32(9..=Size::MAX.lines())),
        _ => (Rule::Renju, 15),
    };
    let start = Position::new(rule, Size::new(lines).expect("it is in range"));
    let opening = playable_opening(engine, &start, &mut rng);
    let (explores, longest) = match purpose {
        Purpose::Training => (rng.f32() < GAMES_WITH_EXPLORATION, LONGEST_GAME),
        Purpose::Results => (false, usize::MAX),
    };
    let (mut game, mut turns, mut winner) = (opening.clone(), Vec::new(), None);
    while game.moves().len() < longest && winner.is_none() {
        let analysis = engine.analyse(game.position(), &Limits::nodes(nodes), |_| {});
        let (Move::Place(best), score) = (analysis.best_move(), analysis.score()) else { break };
        let is_free =
            explores && score.moves_to_five().is_none() && rng.u32(0..MOVES_PER_EXPLORATION) == 0;
        let explored = is_free.then(|| explore(engine, game.position(), &mut rng));
        let played = explored.flatten().unwrap_or(best);
        turns.push(Turn { played, best, score: lab::points(score).clamp(-Turn::WON, Turn::WON) });
        if score.is_win() && score.moves_to_five() <= Some(5) {
            winner = Some(game.position().turn());
        }
        game.play(Move::Place(played)).expect("the engine plays legal moves");
    }
    SelfPlayed { opening, winner, turns }
}

/// Random stones that the network alone finds about even. A search would cost a quarter of the game.
fn playable_opening(engine: &mut Engine, start: &Position, rng: &mut Rng) -> Game {
    lab::scatter_until(start, rng, |position, leeway| {
        let mut probe = Probe::new(position);
        probe.input().is_some()
            && probe.predict(engine).0.abs() * (lab::POINTS_PER_LOGIT as f32) < leeway as f32
    })
}

/// A move such as a search tries: drawn from the policy.
fn explore(engine: &mut Engine, position: &Position, rng: &mut Rng) -> Option<Point> {
    const TEMPERATURE: f32 = 1.7;
    let mut probe = Probe::new(position);
    probe.input()?;
    let (_, moves) = probe.predict(engine);
    // The greatest logit after Gumbel noise is such a draw.
    let noisy = moves.iter().map(|&(at, logit)| (at, logit / TEMPERATURE - (-rng.f32().ln()).ln()));
    noisy.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point)
}

#[test]
fn a_run_that_was_cut_off_goes_on_to_the_same_file_and_other_terms_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("games");
    let args = Args {
        output: output.clone(),
        games: 3,
        nodes: 200,
        seed: 5,
        engine: Contender::default(),
    };
    run(&args).unwrap();
    let whole = fs::read(&output).unwrap();
    fs::write(&output, &whole[..whole.len() - 7]).unwrap();
    run(&args).unwrap();
    assert_eq!(fs::read(&output).unwrap(), whole);
    assert_eq!(Archive::read(&output).unwrap().games.len(), 3);
    assert!(run(&Args { seed: 6, ..args }).unwrap_err().to_string().contains("--seed 5"));
}
