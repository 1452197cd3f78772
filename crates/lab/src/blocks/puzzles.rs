//! `blocks puzzles`: boards of each theme that search has solved.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use fourfive_blocks_bot::training::new_puzzle;
use fourfive_common::Theme;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The file to write
    output: PathBuf,
    /// How many puzzles of each theme
    #[arg(long, default_value_t = 60)]
    each: usize,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let (mut seen, mut lines) = (HashSet::new(), Vec::new());
    for theme in Theme::BLOCKS {
        let found = (0..).filter_map(|seed| new_puzzle(theme, seed));
        lines.extend(found.filter(|line| seen.insert(line.clone())).take(args.each));
    }
    Rng::with_seed(0).shuffle(&mut lines);
    std::fs::write(&args.output, lines.join("\n") + "\n")
        .with_context(|| args.output.display().to_string())
}
