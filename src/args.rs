//! The shape of the command line. Its help is in `commands.ftl`, under each item's name.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use fourfive_blocks::{Mode, Rules};
use fourfive_gomoku::{Rule, Side};
use fourfive_text::Language;

#[derive(Parser)]
#[command(name = "fourfive", version)]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    pub(crate) file: Option<PathBuf>,
    #[arg(long, global = true, display_order = 90)]
    pub(crate) json: bool,
    #[arg(long, global = true, display_order = 91, ignore_case = true, value_parser = one_of(Language::ALL, Language::tag))]
    pub(crate) lang: Option<Language>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    Blocks(BlocksArgs),
    Gomoku(GomokuArgs),
    History(HistoryArgs),
}

#[derive(clap::Args)]
pub(crate) struct HistoryArgs {
    #[command(subcommand)]
    pub(crate) command: Option<HistoryCommand>,
}

#[derive(Subcommand)]
pub(crate) enum HistoryCommand {
    Export {
        id: i64,
        #[arg(value_name = "FILE")]
        output: PathBuf,
    },
}

#[derive(clap::Args)]
pub(crate) struct BlocksArgs {
    #[command(subcommand)]
    pub(crate) command: Option<BlocksCommand>,
    #[arg(long, default_value = "classic", ignore_case = true, value_parser = one_of(Mode::ALL, Mode::name))]
    pub(crate) mode: Mode,
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
}

#[derive(Subcommand)]
pub(crate) enum BlocksCommand {
    Sim(SimArgs),
}

#[derive(clap::Args)]
pub(crate) struct SimArgs {
    #[arg(long, ignore_case = true, value_parser = one_of(Rules::ALL, Rules::name))]
    pub(crate) rules: Rules,
    #[arg(long)]
    pub(crate) pieces: String,
    #[arg(long)]
    pub(crate) actions: Option<String>,
    #[arg(long, value_name = "ROWS")]
    pub(crate) board: Option<String>,
}

#[derive(clap::Args)]
pub(crate) struct GomokuArgs {
    #[command(subcommand)]
    pub(crate) command: Option<GomokuCommand>,
    #[command(flatten)]
    pub(crate) terms: TermsArgs,
}

#[derive(Subcommand)]
pub(crate) enum GomokuCommand {
    Judge(PositionArgs),
    Convert(ConvertArgs),
}

#[derive(clap::Args)]
pub(crate) struct ConvertArgs {
    #[command(flatten)]
    pub(crate) position: PositionArgs,
    #[arg(long, short, value_name = "FILE")]
    pub(crate) output: PathBuf,
}

#[derive(clap::Args)]
pub(crate) struct TermsArgs {
    #[arg(long, ignore_case = true, value_parser = one_of(Rule::ALL, Rule::name))]
    pub(crate) rule: Option<Rule>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) size: Option<i32>,
}

#[derive(clap::Args)]
pub(crate) struct PositionArgs {
    pub(crate) game: Option<OsString>,
    #[command(flatten)]
    pub(crate) terms: TermsArgs,
    #[arg(long, value_name = "POINTS")]
    pub(crate) black: Option<String>,
    #[arg(long, value_name = "POINTS")]
    pub(crate) white: Option<String>,
    #[arg(long, ignore_case = true, value_parser = one_of(&Side::BOTH, Side::name))]
    pub(crate) turn: Option<Side>,
}

/// Accepts the name of any of `all`, and lists them in the help and in errors.
fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|&choice| name(choice))).map(move |word| {
        let found = all.iter().find(|&&choice| name(choice).eq_ignore_ascii_case(&word));
        *found.expect("clap lets only listed names through")
    })
}

/// The value of `--lang`, found without parsing the rest.
pub(crate) fn find_language(words: impl Iterator<Item = OsString>) -> Option<Language> {
    let mut words = words.map(|word| word.to_string_lossy().into_owned());
    let flag = words.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    Language::from_tag(&flag.strip_prefix("--lang=").map(str::to_owned).or_else(|| words.next())?)
}
