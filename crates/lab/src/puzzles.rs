//! `puzzles`: won positions from self-play, each proved by the solver.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use fourfive_gomoku::{Position, Rule, Size, Symmetry};
use fourfive_gomoku_engine::{Engine, Limits, Puzzle, balanced_opening};
use rayon::prelude::*;

/// A crowded board is hard for the wrong reason.
const MOST_STONES: usize = 44;
const LONGEST_WIN: usize = 9;
const MEMORY: usize = 4 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to write
    output: PathBuf,
    /// How many puzzles of each grade
    #[arg(long, default_value_t = 120)]
    each: usize,
    /// The first game's seed; each game has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let bar = crate::progress(args.each * usize::from(Puzzle::GRADES));
    let (mut seeds, mut seen, mut lines) = (args.seed.., HashSet::new(), String::new());
    for grade in 1..=Puzzle::GRADES {
        let mut puzzles = Vec::new();
        while puzzles.len() < args.each {
            // One puzzle at most from a game, so that none gives another away.
            let batch = Vec::from_iter(seeds.by_ref().take(16));
            let found: Vec<Puzzle> =
                batch.into_par_iter().filter_map(|seed| puzzle(grade, seed)).collect();
            for puzzle in found
                .into_iter()
                .filter(|puzzle| seen.insert(likeness(puzzle)))
                .take(args.each - puzzles.len())
            {
                puzzles.push(puzzle);
                bar.inc(1);
            }
        }
        lines.extend(puzzles.iter().map(|puzzle| format!("{puzzle}\n")));
    }
    bar.finish_and_clear();
    std::fs::write(&args.output, lines).with_context(|| args.output.display().to_string())
}

/// Plays a quick game, and goes back from its end to a win of that grade.
fn puzzle(grade: u8, seed: u64) -> Option<Puzzle> {
    let rule = if seed.is_multiple_of(3) { Rule::Renju } else { Rule::Freestyle };
    let (mut game, mut engine) =
        (balanced_opening(rule, Size::STANDARD, seed), Engine::new(MEMORY));
    // Unequal players, so that the game is soon won.
    let nodes = if Rng::with_seed(seed).bool() { [150, 2500] } else { [2500, 150] };
    while game.outcome().is_none() && game.moves().len() < MOST_STONES + 2 * LONGEST_WIN {
        let limits = Limits::nodes(nodes[game.position().turn() as usize]);
        game.play(engine.analyse(game.position(), &limits, |_| {}).best_move()).ok()?;
    }
    let winner = game.outcome()?.winner?;
    while !game.moves().is_empty() {
        game.undo();
        if game.position().turn() == winner && game.moves().len() <= MOST_STONES {
            let puzzle = Puzzle::proved(game.position(), &mut engine, &Limits::nodes(60_000))?;
            if puzzle.grade() >= grade {
                return Some(puzzle)
                    .filter(|puzzle| puzzle.grade() == grade && is_fair(puzzle, &mut engine));
            }
        }
    }
    None
}

/// No quicker win than the stated one may be in plain sight.
fn is_fair(puzzle: &Puzzle, engine: &mut Engine) -> bool {
    let score = engine.analyse(&puzzle.position, &Limits::nodes(100_000), |_| {}).score();
    puzzle.moves <= LONGEST_WIN
        && score.is_win()
        && score.moves_to_five() >= Some(2 * puzzle.moves - 1)
}

/// The same for all turns and mirror images of the stones.
fn likeness(Puzzle { position, .. }: &Puzzle) -> String {
    let image = |symmetry: Symmetry| {
        let stones = position
            .board()
            .stones()
            .map(|(point, side)| (symmetry.apply(point, position.size()), Some(side)));
        Puzzle::new(
            Position::new(Rule::Freestyle, position.size()).set_up(stones, position.turn()),
            0,
        )
        .to_string()
    };
    Symmetry::all().map(image).min().unwrap_or_default()
}
