//! The commands for playing over a network. Their help is in `rooms.ftl` and `club.ftl`.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use clap::{Subcommand, value_parser};
use fourfive_gomoku::{Level, Opening};
use fourfive_protocol::club::{Pool, Registration, System, TournamentTerms};
use fourfive_server::USUAL_CONNECTIONS;
use fourfive_store::GameKind;

use super::{level, one_of};

#[derive(clap::Args)]
pub(crate) struct ServeArgs {
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = socket_address)]
    pub(crate) listen: Option<SocketAddr>,
    #[arg(long)]
    pub(crate) lan: bool,
    #[arg(long, value_name = "FOLDER")]
    pub(crate) web: Option<PathBuf>,
    #[arg(long, value_name = "URL")]
    pub(crate) public_url: Option<String>,
    #[arg(long, value_name = "IP", value_delimiter = ',', value_parser = ip_address)]
    pub(crate) trusted_proxy: Vec<IpAddr>,
    #[arg(long, value_name = "WHO", default_value = "open", ignore_case = true, value_parser = one_of(Registration::ALL, Registration::name))]
    pub(crate) registration: Registration,
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = socket_address)]
    pub(crate) metrics: Option<SocketAddr>,
    #[arg(long, value_name = "N", default_value_t = USUAL_CONNECTIONS as u32, value_parser = value_parser!(u32).range(2..))]
    pub(crate) max_connections: u32,
    #[arg(long, value_name = "URL")]
    pub(crate) database: Option<String>,
    #[arg(long, value_name = "URL")]
    pub(crate) bus: Option<String>,
}

#[derive(clap::Args)]
pub(crate) struct AdminArgs {
    #[command(subcommand)]
    pub(crate) command: AdminCommand,
    #[arg(long, global = true, value_name = "URL")]
    pub(crate) database: Option<String>,
}

#[derive(Subcommand)]
pub(crate) enum AdminCommand {
    Ban {
        #[arg(value_name = "NAME")]
        account: String,
    },
    Unban {
        #[arg(value_name = "NAME")]
        account: String,
    },
    Rename {
        #[arg(value_name = "NAME")]
        account: String,
        new_name: String,
    },
    ResetPassword {
        #[arg(value_name = "NAME")]
        account: String,
    },
    Invite {
        #[arg(id = "invitations", long = "count", value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=5000))]
        count: u16,
    },
    Backup {
        #[arg(id = "server-backup", value_name = "FILE")]
        file: PathBuf,
    },
    Restore {
        #[arg(id = "server-backup", value_name = "FILE")]
        file: PathBuf,
    },
}

#[derive(Subcommand)]
pub(crate) enum TournamentCommand {
    Create(TournamentArgs),
    Show {
        link: String,
    },
    Export {
        link: String,
        #[arg(id = "tournament-file", value_name = "FILE")]
        file: PathBuf,
    },
}

#[derive(clap::Args)]
pub(crate) struct TournamentArgs {
    #[command(flatten)]
    pub(crate) game: GameArgs,
    #[arg(long, value_name = "SYSTEM", ignore_case = true, value_parser = one_of(System::ALL, System::name))]
    pub(crate) system: System,
    #[arg(id = "tournament-players", long = "players", value_name = "N", value_parser = value_parser!(u16).range(2..=System::Swiss.most_players().into()))]
    pub(crate) players: u16,
    #[arg(id = "tournament-rounds", long = "rounds", value_name = "N", value_parser = value_parser!(u16).range(1..=TournamentTerms::MOST_ROUNDS.into()))]
    pub(crate) rounds: Option<u16>,
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=TournamentTerms::MOST_MINUTES.into()))]
    pub(crate) minutes: Option<u16>,
    #[arg(long, value_name = "N", conflicts_with = "room-race", value_parser = value_parser!(u16).range(1..=99))]
    pub(crate) wins: Option<u16>,
    #[arg(long, value_name = "TITLE", allow_hyphen_values = true)]
    pub(crate) title: Option<String>,
    #[arg(long, conflicts_with = "room-race")]
    pub(crate) rated: bool,
}

#[derive(Subcommand)]
pub(crate) enum RoomCommand {
    Create(CreateArgs),
    Show { link: String },
    Find,
}

/// What is played, and where.
#[derive(clap::Args)]
pub(crate) struct GameArgs {
    #[arg(value_name = "URL")]
    pub(crate) server: String,
    #[arg(id = "room-game", long = "game", value_name = "GAME", ignore_case = true, value_parser = one_of(GameKind::ALL, GameKind::name))]
    pub(crate) game: GameKind,
    #[arg(id = "room-rule", long = "rule", value_name = "RULE")]
    pub(crate) rule: Option<String>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub(crate) size: Option<i32>,
    #[arg(id = "room-opening", long = "opening", value_name = "OPENING", ignore_case = true, value_parser = one_of(Opening::ALL, Opening::name))]
    pub(crate) opening: Option<Opening>,
    #[arg(id = "room-clock", long = "clock", value_name = "SECONDS", value_parser = value_parser!(u32).range(1..=86_400))]
    pub(crate) clock: Option<u32>,
    #[arg(id = "room-increment", long = "increment", value_name = "SECONDS", requires = "room-clock", value_parser = value_parser!(u32).range(..=86_400))]
    pub(crate) increment: Option<u32>,
    #[arg(id = "room-race", long = "race", value_name = "LINES", value_parser = value_parser!(u16).range(1..=1000))]
    pub(crate) race: Option<u16>,
}

#[derive(clap::Args)]
pub(crate) struct CreateArgs {
    #[command(flatten)]
    pub(crate) game: GameArgs,
    #[arg(id = "room-days", long = "days", value_name = "N", conflicts_with = "room-clock", value_parser = value_parser!(u8).range(1..=14))]
    pub(crate) days: Option<u8>,
    #[arg(id = "room-rounds", long = "rounds", value_name = "N", conflicts_with = "room-race", value_parser = value_parser!(u16).range(1..=99))]
    pub(crate) rounds: Option<u16>,
    #[arg(id = "room-players", long = "players", value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(2..=8))]
    pub(crate) players: u8,
    #[arg(id = "room-computer", long = "computer", value_name = "LEVEL", value_parser = level())]
    pub(crate) computers: Vec<Level>,
    #[arg(id = "room-attack", long = "attack", value_name = "N,N", value_delimiter = ',', value_parser = value_parser!(u8).range(1..=100))]
    pub(crate) attacks: Vec<u8>,
    #[arg(id = "room-listed", long = "listed")]
    pub(crate) listed: bool,
}

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("machine").args(["join-computer", "join-engine"])))]
pub(crate) struct JoinArgs {
    pub(crate) link: String,
    #[arg(long, allow_hyphen_values = true)]
    pub(crate) name: Option<String>,
    #[arg(id = "join-computer", long = "computer", value_name = "LEVEL", value_parser = level())]
    pub(crate) computer: Option<Level>,
    #[arg(id = "join-engine", long = "engine", value_name = "CMD")]
    pub(crate) engine: Option<String>,
    #[arg(long, value_name = "MS", requires = "machine")]
    pub(crate) pace: Option<u32>,
    #[arg(long, value_name = "POOL", requires = "machine", ignore_case = true, value_parser = one_of(Pool::ALL, Pool::name))]
    pub(crate) pair: Option<Pool>,
}

/// An error is the id of a message.
fn socket_address(word: &str) -> Result<SocketAddr, &'static str> {
    word.replacen("localhost:", "127.0.0.1:", 1).parse().map_err(|_| "expected-socket-address")
}

fn ip_address(word: &str) -> Result<IpAddr, &'static str> {
    word.trim().parse().map(|ip: IpAddr| ip.to_canonical()).map_err(|_| "expected-ip-address")
}
