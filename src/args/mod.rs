//! The shape of the command line. Its help is in `commands.ftl`, under each item's name.

mod library;
mod network;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{ArgPredicate, PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand, value_parser};
use fourfive_arena::Sprt;
use fourfive_blocks::{Kicks, Kind, Mode};
use fourfive_gomoku::{Level, Rule, Side, parse_moves};
use fourfive_store::{Day, GameKind};
use fourfive_text::Language;

pub(crate) use self::library::{ExploreArgs, ImportArgs, LibraryCommand, SearchArgs};
pub(crate) use self::network::{
    AdminArgs, AdminCommand, CreateArgs, GameArgs, JoinArgs, RoomCommand, ServeArgs,
    TournamentArgs, TournamentCommand,
};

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
    Progress,
    Backup {
        #[arg(value_name = "FILE")]
        backup: PathBuf,
    },
    Restore {
        #[arg(value_name = "FILE")]
        backup: PathBuf,
    },
    Serve(ServeArgs),
    #[command(subcommand)]
    Room(RoomCommand),
    #[command(subcommand)]
    Tournament(TournamentCommand),
    Join(JoinArgs),
    Admin(AdminArgs),
    Bench,
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    Manual,
}

#[derive(clap::Args)]
pub(crate) struct HistoryArgs {
    #[command(subcommand)]
    pub(crate) command: Option<HistoryCommand>,
    #[arg(id = "only-game", value_name = "GAME", long = "game", ignore_case = true, value_parser = one_of(GameKind::ALL, GameKind::name))]
    pub(crate) game: Option<GameKind>,
    #[arg(long, conflicts_with = "unfinished")]
    pub(crate) finished: bool,
    #[arg(long)]
    pub(crate) unfinished: bool,
    #[arg(long, value_name = "WORDS", allow_hyphen_values = true)]
    pub(crate) search: Option<String>,
    #[arg(long, value_name = "N")]
    pub(crate) limit: Option<usize>,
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
    #[arg(long, default_value = "classic", default_value_ifs([("opponent", ArgPredicate::IsPresent, "versus"), ("play-rules", ArgPredicate::IsPresent, "marathon")]), ignore_case = true, value_parser = one_of(Mode::ALL, Mode::name))]
    pub(crate) mode: Mode,
    #[arg(id = "play-rules", long = "rules", value_name = "RULES")]
    pub(crate) rules: Option<String>,
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u64>,
    #[arg(id = "opponent", long = "computer", value_name = "LEVEL", value_parser = level())]
    pub(crate) computer: Option<Level>,
    #[arg(long)]
    pub(crate) watch: bool,
}

#[derive(Subcommand)]
pub(crate) enum BlocksCommand {
    Sim(SimArgs),
    Perft(PerftArgs),
    Chance(ChanceArgs),
    Verify {
        #[arg(value_name = "FILE")]
        replay: PathBuf,
    },
    Fumen {
        text: String,
    },
    ToFumen {
        #[command(flatten)]
        played: PlayerArgs,
        #[arg(long, value_name = "N")]
        round: Option<std::num::NonZeroUsize>,
    },
    Review {
        #[command(flatten)]
        played: PlayerArgs,
        #[arg(long = "all")]
        every: bool,
    },
    Bot(BotArgs),
    Match(BotMatchArgs),
}

#[derive(clap::Args)]
pub(crate) struct PlayerArgs {
    #[arg(value_name = "FILE")]
    pub(crate) replay: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=2))]
    pub(crate) player: u8,
}

#[derive(clap::Args)]
pub(crate) struct BotArgs {
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(..=256))]
    pub(crate) threads: u16,
    #[arg(id = "bot_nodes", long = "nodes", value_name = "N")]
    pub(crate) nodes: Option<u64>,
}

#[derive(clap::Args)]
pub(crate) struct BotMatchArgs {
    #[command(flatten)]
    pub(crate) pairing: PairingArgs,
    #[arg(id = "piece_time", long = "time", value_name = "SECONDS", default_value = "0.02", allow_negative_numbers = true, value_parser = seconds)]
    pub(crate) time: Duration,
    #[arg(id = "most_pieces", long = "pieces", value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..=100_000))]
    pub(crate) pieces: u32,
    #[arg(id = "first_seed", long = "seed", value_name = "N", default_value_t = 0)]
    pub(crate) seed: u64,
    #[arg(long, value_name = "FOLDER")]
    pub(crate) replays: Option<PathBuf>,
}

/// What the matches of both games have in common.
#[derive(clap::Args)]
pub(crate) struct PairingArgs {
    #[arg(long, value_name = "CMD")]
    pub(crate) a: String,
    #[arg(long, value_name = "CMD")]
    pub(crate) b: String,
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=256))]
    pub(crate) parallel: u16,
}

impl PairingArgs {
    pub(crate) fn pairs(&self) -> usize {
        self.games.div_ceil(2) as usize
    }
}

#[derive(clap::Args)]
pub(crate) struct SimArgs {
    #[arg(long)]
    pub(crate) rules: String,
    #[arg(id = "first-level", long = "level", value_name = "N")]
    pub(crate) level: Option<u8>,
    #[arg(long, default_value = "srs", ignore_case = true, value_parser = one_of(Kicks::ALL, Kicks::name))]
    pub(crate) kicks: Kicks,
    #[arg(long)]
    pub(crate) pieces: String,
    #[arg(long)]
    pub(crate) actions: Option<String>,
    #[arg(long, value_name = "ROWS")]
    pub(crate) board: Option<String>,
}

#[derive(clap::Args)]
pub(crate) struct PerftArgs {
    pub(crate) queue: String,
    #[arg(long, value_name = "ROWS")]
    pub(crate) board: Option<String>,
    #[arg(long, default_value = "srs", ignore_case = true, value_parser = one_of(Kicks::ALL, Kicks::name))]
    pub(crate) kicks: Kicks,
    #[arg(long)]
    pub(crate) spins: bool,
}

#[derive(clap::Args)]
pub(crate) struct ChanceArgs {
    #[arg(long, value_name = "ROWS")]
    pub(crate) board: String,
    #[arg(id = "chance-hold", long = "hold", value_name = "PIECE", ignore_case = true, value_parser = one_of(&Kind::ALL, |kind| &"IOTLJSZ"[kind as usize..=kind as usize]))]
    pub(crate) hold: Option<Kind>,
    #[arg(id = "chance-pieces", long = "pieces", value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(1..=7))]
    pub(crate) pieces: u8,
    #[arg(id = "chance-rows", long = "rows", value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(1..=6))]
    pub(crate) rows: u8,
    #[arg(long, default_value = "srs", ignore_case = true, value_parser = one_of(Kicks::ALL, Kicks::name))]
    pub(crate) kicks: Kicks,
}

#[derive(clap::Args)]
pub(crate) struct GomokuArgs {
    #[command(subcommand)]
    pub(crate) command: Option<GomokuCommand>,
    #[command(flatten)]
    pub(crate) terms: TermsArgs,
    #[arg(long, value_name = "LEVEL", value_parser = level())]
    pub(crate) computer: Option<Level>,
}

#[derive(Subcommand)]
pub(crate) enum GomokuCommand {
    Judge(PositionArgs),
    Convert(ConvertArgs),
    Solve(SolveArgs),
    Review(GomokuReviewArgs),
    Puzzle {
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
        date: Option<Day>,
    },
    #[command(subcommand)]
    Library(LibraryCommand),
    Engine(EngineArgs),
    Match(MatchArgs),
}

#[derive(clap::Args)]
pub(crate) struct SolveArgs {
    #[command(flatten)]
    pub(crate) position: PositionArgs,
    #[arg(long)]
    pub(crate) vcf: bool,
    #[arg(long, value_name = "SECONDS", default_value = "10", allow_negative_numbers = true, value_parser = seconds)]
    pub(crate) time: Duration,
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) threads: usize,
}

#[derive(clap::Args)]
pub(crate) struct GomokuReviewArgs {
    #[command(flatten)]
    pub(crate) position: PositionArgs,
    #[arg(long, ignore_case = true, value_parser = one_of(&Side::BOTH, Side::name))]
    pub(crate) side: Option<Side>,
    #[arg(long = "all")]
    pub(crate) every: bool,
}

#[derive(clap::Args)]
pub(crate) struct EngineArgs {
    #[arg(long, value_parser = level())]
    pub(crate) level: Option<Level>,
}

#[derive(clap::Args)]
pub(crate) struct MatchArgs {
    #[command(flatten)]
    pub(crate) pairing: PairingArgs,
    #[command(flatten)]
    pub(crate) terms: TermsArgs,
    #[arg(id = "move_time", long = "time", value_name = "SECONDS", allow_negative_numbers = true, value_parser = seconds)]
    pub(crate) time: Option<Duration>,
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, value_parser = seconds)]
    pub(crate) clock: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..=i64::MAX as u64))]
    pub(crate) nodes: Option<u64>,
    #[arg(long, value_name = "FILE")]
    pub(crate) openings: Option<PathBuf>,
    #[arg(
        id = "opening_seed",
        long = "seed",
        value_name = "N",
        default_value_t = 0,
        conflicts_with = "openings"
    )]
    pub(crate) seed: u64,
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true, value_parser = sprt)]
    pub(crate) sprt: Option<Sprt>,
    #[arg(long, value_name = "FILE")]
    pub(crate) sgf: Option<PathBuf>,
}

impl MatchArgs {
    /// For a move, when no limit is given.
    pub(crate) const USUAL_TIME: Duration = Duration::from_millis(200);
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
    #[arg(long = "game", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub(crate) game_number: Option<u32>,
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

fn level() -> impl TypedValueParser<Value = Level> {
    value_parser!(u8)
        .range(1..=Level::ALL.len() as i64)
        .map(|number| Level::new(number).expect("it is in range"))
}

/// An error is the id of a message, here and in the next two.
fn seconds(word: &str) -> Result<Duration, &'static str> {
    let time = word.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected-seconds")
}

fn date(word: &str) -> Result<Day, &'static str> {
    word.parse().map_err(|_| "expected-date")
}

fn sprt(word: &str) -> Result<Sprt, &'static str> {
    let elo = |word: &str| word.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
    let bounds = word
        .split_once(',')
        .and_then(|(low, high)| Some(Sprt { elo0: elo(low)?, elo1: elo(high)? }));
    bounds.filter(|sprt| sprt.elo0 < sprt.elo1).ok_or("expected-elo-bounds")
}

/// The value of `--lang`, found without parsing the rest.
pub(crate) fn find_language(words: impl Iterator<Item = OsString>) -> Option<Language> {
    let mut words = words.map(|word| word.to_string_lossy().into_owned());
    let flag = words.find(|word| word == "--lang" || word.starts_with("--lang="))?;
    Language::from_tag(&flag.strip_prefix("--lang=").map(str::to_owned).or_else(|| words.next())?)
}

/// A word that names no file is a move list, or a text that holds one, unless it was plainly meant
/// as a path.
pub(crate) fn is_file(word: &OsStr) -> bool {
    let (path, text) = (Path::new(word), word.to_string_lossy());
    let is_link = ["://", "#/", "?g="].iter().any(|sign| text.contains(sign));
    let is_prose = text.contains([' ', '\n', '<', '[', '|']);
    let looks_like_path =
        text.contains(['/', '\\']) && !is_prose || path.extension().is_some_and(is_extension);
    path.exists() || (looks_like_path && !is_link && parse_moves(&text).is_err())
}

fn is_extension(word: &OsStr) -> bool {
    !word.is_empty() && word.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic)
}
