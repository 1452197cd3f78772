//! The arguments of `fourfive gomoku library`.

use std::path::PathBuf;

use clap::Subcommand;
use fourfive_gomoku::{NamedOpening, Rule, Side, read_day};
use fourfive_library::Scope;

use super::{PositionArgs, TermsArgs, one_of};

#[derive(Subcommand)]
pub(crate) enum LibraryCommand {
    Import(ImportArgs),
    Explore(ExploreArgs),
    Search(Box<SearchArgs>),
    List,
    Rename {
        #[arg(id = "collection-name", value_name = "NAME")]
        old: String,
        #[arg(id = "new-name", value_name = "NEW")]
        new: String,
    },
    Remove {
        #[arg(id = "collection-name", value_name = "NAME")]
        name: String,
    },
}

#[derive(clap::Args)]
pub(crate) struct ImportArgs {
    #[arg(value_name = "PATH", required = true)]
    pub(crate) paths: Vec<PathBuf>,
    #[arg(
        id = "into-collection",
        long = "collection",
        value_name = "NAME",
        allow_hyphen_values = true
    )]
    pub(crate) collection: Option<String>,
    #[command(flatten)]
    pub(crate) terms: TermsArgs,
    #[arg(long, value_name = "RULE", conflicts_with = "rule", ignore_case = true, value_parser = one_of(Rule::ALL, Rule::name))]
    pub(crate) assume: Option<Rule>,
}

#[derive(clap::Args)]
pub(crate) struct ScopeArgs {
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    collection: Option<String>,
    #[arg(long, conflicts_with = "collection")]
    own: bool,
}

impl ScopeArgs {
    pub(crate) fn scope(&self) -> Scope {
        self.collection
            .clone()
            .map_or(if self.own { Scope::Own } else { Scope::All }, Scope::Collection)
    }
}

#[derive(clap::Args)]
pub(crate) struct ExploreArgs {
    #[command(flatten)]
    pub(crate) position: PositionArgs,
    #[command(flatten)]
    pub(crate) scope: ScopeArgs,
}

#[derive(clap::Args)]
pub(crate) struct SearchArgs {
    #[command(flatten)]
    pub(crate) position: PositionArgs,
    #[command(flatten)]
    pub(crate) scope: ScopeArgs,
    #[arg(id = "player-name", long = "player", value_name = "NAME", allow_hyphen_values = true)]
    pub(crate) player: Option<String>,
    #[arg(
        id = "opponent-name",
        long = "opponent",
        value_name = "NAME",
        allow_hyphen_values = true
    )]
    pub(crate) opponent: Option<String>,
    #[arg(long, value_name = "WORDS", allow_hyphen_values = true)]
    pub(crate) event: Option<String>,
    #[arg(long, value_name = "DATE", value_parser = day)]
    pub(crate) from: Option<String>,
    #[arg(long, value_name = "DATE", value_parser = day)]
    pub(crate) to: Option<String>,
    #[arg(long, ignore_case = true, value_parser = one_of(&[Some(Side::Black), Some(Side::White), None], result_name))]
    pub(crate) result: Option<Winner>,
    #[arg(id = "named-opening", long = "opening", value_name = "CODE", value_parser = opening)]
    pub(crate) opening: Option<NamedOpening>,
    #[arg(long)]
    pub(crate) best: bool,
    #[arg(id = "page-limit", long = "limit", value_name = "N", default_value_t = 20)]
    pub(crate) limit: usize,
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) offset: usize,
}

/// Nobody, in a draw.
type Winner = Option<Side>;

fn result_name(winner: Winner) -> &'static str {
    winner.map_or("draw", |side| if side == Side::Black { "black-wins" } else { "white-wins" })
}

/// An error is the id of a message, here and in [`opening`].
fn day(word: &str) -> Result<String, &'static str> {
    read_day(word).ok_or("expected-date")
}

fn opening(word: &str) -> Result<NamedOpening, &'static str> {
    NamedOpening::all()
        .find(|opening| opening.code().eq_ignore_ascii_case(word))
        .ok_or("expected-opening")
}
