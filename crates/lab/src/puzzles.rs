//! `puzzles`: wins and defences from self-play, each proved by the solver.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use fourfive_common::Theme;
use fourfive_gomoku::{Position, Rule, Size, Symmetry};
use fourfive_gomoku_engine::{Engine, Limits, ListedPuzzle, Puzzle, balanced_opening};
use rayon::prelude::*;

/// A crowded board is hard for the wrong reason.
const MOST_STONES: usize = 48;
const LONGEST_GAME: usize = 60;
const MEMORY: usize = 2 << 20;
const GAMES_AT_ONCE: usize = 32;
/// The rarest first, since a game is used for the first theme that it can serve.
const QUOTAS: [(Theme, usize); 10] = [
    (Theme::Trap, 60),
    (Theme::Vcf, 400),
    (Theme::PreventFork, 200),
    (Theme::Vct, 900),
    (Theme::Fork, 500),
    (Theme::BlockStraight, 200),
    (Theme::BlockDiagonal, 250),
    (Theme::BlockFour, 120),
    (Theme::OpenFour, 250),
    (Theme::Five, 120),
];

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to write
    output: PathBuf,
    /// The first game's seed; each game has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let bar = crate::progress(QUOTAS.iter().map(|(_, count)| count).sum());
    let (mut seeds, mut seen, mut lines) = (args.seed.., HashSet::new(), Vec::new());
    let mut lacking = HashMap::from(QUOTAS);
    while lacking.values().any(|&count| count > 0) {
        let wanted = Vec::from_iter(QUOTAS.map(|it| it.0).into_iter().filter(|it| lacking[it] > 0));
        let batch = Vec::from_iter(seeds.by_ref().take(GAMES_AT_ONCE));
        let found: Vec<_> =
            batch.into_par_iter().flat_map_iter(|seed| puzzles(&wanted, seed)).collect();
        for listed in found.into_iter().filter(|it| seen.insert(likeness(&it.puzzle))) {
            if let Some(count) = lacking.get_mut(&listed.label.theme).filter(|count| **count > 0) {
                *count -= 1;
                lines.push(format!("{listed}\n"));
                bar.inc(1);
            }
        }
    }
    bar.finish_and_clear();
    Rng::with_seed(args.seed).shuffle(&mut lines);
    std::fs::write(&args.output, lines.concat()).with_context(|| args.output.display().to_string())
}

/// A win and a defence at most from one quick game, so that no puzzle gives another away.
fn puzzles(wanted: &[Theme], seed: u64) -> Vec<ListedPuzzle> {
    let is_renju = seed.is_multiple_of(3) || wanted == [Theme::Trap];
    let rule = if is_renju { Rule::Renju } else { Rule::Freestyle };
    let (mut game, mut engine) =
        (balanced_opening(rule, Size::STANDARD, seed), Engine::new(MEMORY));
    // Unequal players, so that the game is soon won. Only White can set a trap.
    let is_white_stronger = Rng::with_seed(seed).bool() || is_renju && wanted[0] == Theme::Trap;
    let (nodes, mut positions) =
        (if is_white_stronger { [100, 1200] } else { [1200, 100] }, vec![]);
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        positions.push(game.position().clone());
        let limits = Limits::nodes(nodes[game.position().turn() as usize]);
        if game.play(engine.analyse(game.position(), &limits, |_| {}).best_move()).is_err() {
            return Vec::new();
        }
    }
    positions.retain(|position| position.board().stones().count() <= MOST_STONES);
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    let ending = positions.iter().rev().filter(|position| Some(position.turn()) == winner);
    let wins = Vec::from_iter(ending.map_while(|position| engine.win_puzzle(position)));
    let win = wanted.iter().find_map(|&theme| {
        let own = Vec::from_iter(wins.iter().filter(|it| it.label.theme == theme));
        Rng::with_seed(seed).choice(own).filter(|it| engine.is_quickest(&it.puzzle)).cloned()
    });
    // The first of its kind is the least likely to be lost already.
    let defence = wanted.iter().filter(|theme| theme.is_defence()).find_map(|&theme| {
        engine.defence_puzzle(positions.iter().find(|it| Engine::defence_theme(it) == Some(theme))?)
    });
    win.into_iter().chain(defence).collect()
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
