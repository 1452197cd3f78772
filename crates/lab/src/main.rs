//! The workshop in which the engines' numbers are made. `docs/engine.md` says how to use it.
//! It also holds the server's load generator.

mod audit;
mod blocks;
mod book;
mod calibration;
mod contender;
mod duel;
mod findings;
mod games;
mod habits;
mod journal;
mod learn;
mod library;
mod load;
mod puzzles;
mod ratings;
mod self_play;
mod train;
mod tune;

use clap::Parser;
use fourfive_gomoku::Rule;
use indicatif::{ProgressBar, ProgressStyle};

/// Makes the engines' weights and parameters. A command is for Gomoku unless it says otherwise.
#[derive(Parser)]
enum Command {
    /// Runs the next three in turn, generation after generation
    Learn(learn::Args),
    /// Plays the engine against itself, and adds the games to a file
    SelfPlay(self_play::Args),
    /// Trains the network on such games, and fits the winning chances
    Train(train::Args),
    /// Matches two sets of weights or parameters at a fixed number of nodes
    Duel(duel::Args),
    /// Tunes the search's parameters by playing small changes against each other
    Tune(tune::Args),
    /// Compares the chances that are shown with the results of games
    Calibration(calibration::Args),
    /// Makes the puzzles
    Puzzles(puzzles::Args),
    /// Makes the opening book
    Book(book::Args),
    /// Has another engine judge the coach
    Audit(audit::Args),
    /// Rates simulated players of both games, and matches them
    Ratings(ratings::Args),
    /// Has the coach find the habits of simulated players of both games
    Habits(habits::Args),
    /// Plays many games at once on a server, and times their moves
    Load(load::Args),
    /// Makes large files of records, and times the library
    #[command(subcommand)]
    Library(library::Command),
    /// Trains and tries the Blocks bot
    #[command(subcommand)]
    Blocks(blocks::Command),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Learn(args) => learn::run(&args),
        Command::Calibration(args) => {
            calibration::run(&args);
            Ok(())
        }
        Command::SelfPlay(args) => self_play::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Duel(args) => duel::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Audit(args) => audit::run(&args),
        Command::Ratings(args) => {
            ratings::run(&args);
            Ok(())
        }
        Command::Habits(args) => {
            habits::run(&args);
            Ok(())
        }
        Command::Load(args) => load::run(&args),
        Command::Library(command) => library::run(&command),
        Command::Blocks(command) => blocks::run(&command),
    }
}

fn rule_named(name: &str) -> Result<Rule, String> {
    Rule::from_name(name).ok_or_else(|| format!("no rule set is called “{name}”"))
}

fn progress(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {eta} {msg}");
    ProgressBar::new(steps as u64).with_style(style.expect("the template is well formed"))
}
