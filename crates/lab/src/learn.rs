//! `learn`: self-play, training, a match and promotion, generation after generation.
//!
//! Every step leaves a file from which it goes on, so the whole can be stopped and run again.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fourfive_gomoku::Rule;
use fourfive_gomoku_engine::lab::Weights;

use crate::contender::{Contender, read_weights};
use crate::{duel, self_play, train};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where the games, the networks and the matches are kept. The champion is best.bin there
    folder: PathBuf,
    /// The first champion, in place of the built-in network
    #[arg(long, value_name = "FILE")]
    start: Option<PathBuf>,
    /// How many there should have been at the end
    #[arg(long, default_value_t = 10)]
    generations: u64,
    /// Of self-play in each, with some 35 positions a game
    #[arg(long, default_value_t = 30_000)]
    games: usize,
    /// How many positions to search for each move, in self-play; a match has twice as many
    #[arg(long, default_value_t = 2000)]
    nodes: u64,
    /// How many generations' games each network learns from
    #[arg(long, default_value_t = 8)]
    window: u64,
    /// How many times it goes through them
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    /// The most games of a match
    #[arg(long, default_value_t = 4000)]
    match_games: usize,
    /// The first game's seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// The lead that the sequential test looks for.
const ELO: f64 = 10.0;

pub(crate) fn run(args: &Args) -> Result<()> {
    let file = |generation: u64, kind: &str| args.folder.join(format!("{generation}.{kind}"));
    let mut champion = file(0, "bin");
    fs::create_dir_all(&args.folder).with_context(|| args.folder.display().to_string())?;
    // A copy, so that the run goes on the same after the built-in network has been replaced.
    if !champion.exists() {
        let first = args
            .start
            .as_deref()
            .map_or_else(|| Ok(Weights::clone(Weights::trained())), read_weights)?;
        train::replace(&champion, &first.into_bytes())?;
    }
    for generation in 1..=args.generations {
        let (engine, challenger) = (contender(&champion)?, file(generation, "bin"));
        let (games, nodes, seed) =
            (args.games, args.nodes, args.seed.wrapping_add(generation << 32));
        self_play::run(&self_play::Args {
            output: file(generation, "games"),
            games,
            nodes,
            seed,
            engine: engine.clone(),
        })?;
        if !challenger.exists() {
            let recent = (generation.saturating_sub(args.window) + 1..=generation)
                .map(|it| file(it, "games"));
            train::run(&train::Args::to_refine(
                champion.clone(),
                recent.collect(),
                challenger.clone(),
                args.epochs,
            ))?;
        }
        let (a, journal) = (contender(&challenger)?, Some(file(generation, "results")));
        let terms = duel::Args {
            a,
            b: engine,
            games: args.match_games,
            nodes: 2 * nodes,
            sprt: Some(ELO),
            rule: Rule::Freestyle,
            journal,
        };
        let (result, has_passed) = duel::play(&terms)?;
        println!(
            "Generation {generation}: {result}; {}",
            if has_passed { "promoted" } else { "not promoted" }
        );
        champion = if has_passed { challenger } else { champion };
        train::replace(&args.folder.join("best.bin"), &fs::read(&champion)?)?;
    }
    Ok(())
}

fn contender(weights: &Path) -> Result<Contender> {
    read_weights(weights).map(Contender::of)
}

#[test]
fn a_run_goes_on_where_it_stopped_and_an_unproved_network_is_not_promoted() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| fs::read(folder.path().join(name)).unwrap();
    let args = |generations| Args {
        folder: folder.path().into(),
        start: None,
        generations,
        games: 110,
        nodes: 1,
        window: 2,
        epochs: 1,
        match_games: 2,
        seed: 0,
    };
    run(&args(1)).unwrap();
    let first = [file("1.games"), file("1.bin"), file("1.results")];
    fs::remove_file(folder.path().join("1.bin")).unwrap();
    run(&args(2)).unwrap();
    assert_eq!([file("1.games"), file("1.bin"), file("1.results")], first);
    assert!(file("2.bin") != file("0.bin") && file("best.bin") == file("0.bin"));
}
