//! Rooms over WebSocket, and the page that plays in them.
//!
//! | Module | Job |
//! |---|---|
//! | [`room`] | One room as a state machine with no I/O: seats, requests, and the session or round in it |
//! | `database` | What is left of each room after a kill |
//! | `rooms` | A task for each room that is in use, which stores a change before it tells anyone |
//! | `socket` | One connection: its greeting, its limits and its pings. It knows no rules |
//! | `http` | Accepting connections, the page, and the headers |
//! | `lan` | This machine's address on the local network, and announcing it |

mod database;
mod http;
mod lan;
mod limits;
pub mod room;
mod rooms;
mod socket;

use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use fourfive_protocol::Address;
use fourfive_text::{Describe, Text, tr};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use self::database::Database;
use self::lan::Announcement;
use self::limits::Limits;
use self::rooms::Rooms;

/// The one that is used unless another is named.
pub const USUAL_PORT: u16 = 4545;

/// How a server is run.
#[derive(Clone, Debug)]
pub struct Options {
    /// Port 0 picks a free one.
    pub listen: SocketAddr,
    /// Whether it announces itself on the local network, and shows its listed rooms there.
    pub announces: bool,
    /// The SQLite file. It is made if it is not there.
    pub database: PathBuf,
    /// The folder that holds the page.
    pub page: Option<PathBuf>,
    /// The address to put in links, behind a proxy.
    pub public: Option<Address>,
    /// Hears of a fault that no player can do anything about. No key or name is in it.
    pub complain: fn(&str),
}

impl Options {
    /// For this machine alone, with the page if it came with the program.
    pub fn on_loopback(port: u16, database: PathBuf) -> Self {
        let complain = |words: &str| _ = writeln!(io::stderr(), "{words}");
        let listen = (Ipv4Addr::LOCALHOST, port).into();
        Self { listen, announces: false, database, page: http::find_page(), public: None, complain }
    }

    /// The same on every interface, and announced.
    pub fn for_the_lan(self) -> Self {
        Self { listen: (Ipv4Addr::UNSPECIFIED, self.listen.port()).into(), announces: true, ..self }
    }
}

/// Why a server could not be started.
#[derive(Debug)]
pub enum StartError {
    /// The address is taken, or is not this machine's.
    Listen(SocketAddr, io::Error),
    /// The file cannot be opened, in these words of SQLite's.
    Database(PathBuf, String),
    /// It was written by a later version.
    Newer(PathBuf),
}

impl Describe for StartError {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::Listen(address, cause) => tr!(
                text,
                "serve-cannot-listen",
                address = address.to_string(),
                cause = cause.describe(text)
            ),
            Self::Database(file, cause) => {
                tr!(text, "serve-cannot-open", file = file.display().to_string(), cause = cause)
            }
            Self::Newer(file) => tr!(text, "serve-newer", file = file.display().to_string()),
        }
    }
}

/// What every connection can reach.
struct Shared {
    options: Options,
    /// By which others on the local network reach it, if they can.
    lan_address: Option<Address>,
    rooms: Arc<Rooms>,
    limits: Limits,
}

/// It runs on threads of its own until it is dropped. Nothing that it has acknowledged needs saving then.
pub struct Server {
    runtime: Option<Runtime>,
    address: Address,
    _announcement: Option<Announcement>,
}

impl Server {
    /// Returns once it listens.
    pub fn start(options: Options) -> Result<Self, StartError> {
        let cannot_listen = |cause| StartError::Listen(options.listen, cause);
        let runtime = Runtime::new().map_err(cannot_listen)?;
        let listener =
            runtime.block_on(TcpListener::bind(options.listen)).map_err(cannot_listen)?;
        let bound = listener.local_addr().map_err(cannot_listen)?;
        let database = Database::open(&options.database)?;

        let address = lan::address_of(bound);
        let announce = || {
            Announcement::new(bound)
                .inspect_err(|cause| (options.complain)(&format!("mDNS: {cause}")))
        };
        let announcement = options.announces.then(announce).and_then(Result::ok);
        let (rooms, limits) = (Rooms::new(database, options.complain), Limits::default());
        let lan_address = (!bound.ip().is_loopback()).then(|| address.clone());
        runtime.spawn(Arc::clone(&rooms).forget_old_ones());
        runtime
            .spawn(http::serve(listener, Arc::new(Shared { options, lan_address, rooms, limits })));
        Ok(Self { runtime: Some(runtime), address, _announcement: announcement })
    }

    /// Where it can be reached: from the local network, if it listens there.
    pub fn address(&self) -> &Address {
        &self.address
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.runtime
            .take()
            .into_iter()
            .for_each(|runtime| runtime.shutdown_timeout(Duration::from_secs(1)));
    }
}

/// From the system's source of entropy.
fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has entropy");
    bytes
}
