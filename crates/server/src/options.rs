//! How a server is run, and why it could not be.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use fourfive_protocol::Address;
use fourfive_protocol::club::Registration;
use fourfive_text::{Describe, Text, tr};

use crate::database::{Error, Location};

/// The one that is used unless another is named.
pub const USUAL_PORT: u16 = 4545;
/// Unless another limit is named. They take some 450 MB.
pub const USUAL_CONNECTIONS: usize = 25_000;

/// Gives the time since 1970.
pub type Calendar = Arc<dyn Fn() -> Duration + Send + Sync>;

/// How a server is run.
#[derive(Clone)]
pub struct Options {
    /// Port 0 picks a free one.
    pub listen: SocketAddr,
    /// Whether it announces itself on the local network, and shows its listed rooms there.
    pub announces: bool,
    /// All that lasts.
    pub database: Location,
    /// The address of what carries messages to other servers of the same database.
    pub bus: Option<String>,
    /// The folder that holds the page.
    pub page: Option<PathBuf>,
    /// The address to put in links, behind a proxy.
    pub public: Option<Address>,
    /// Those whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpAddr>,
    /// Who may open an account.
    pub registration: Registration,
    /// Where Prometheus may ask, if anywhere.
    pub metrics: Option<SocketAddr>,
    /// Past so many, newcomers are refused.
    pub most_connections: usize,
    /// For deadlines, waits and dates. A lease goes by the database's own clock.
    pub calendar: Calendar,
}

impl Options {
    /// For this machine alone, on an SQLite file, with the page if it came with the program.
    pub fn on_loopback(port: u16, database: PathBuf) -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, port).into(),
            announces: false,
            database: Location::File(database),
            bus: None,
            page: find_page(),
            public: None,
            trusted_proxies: Vec::new(),
            registration: Registration::Open,
            metrics: None,
            most_connections: USUAL_CONNECTIONS,
            calendar: Arc::new(|| SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()),
        }
    }

    /// The same on every interface, and announced.
    pub fn for_the_lan(self) -> Self {
        Self { listen: (Ipv4Addr::UNSPECIFIED, self.listen.port()).into(), announces: true, ..self }
    }
}

/// Where the page is if it came with this program: in a package, or in the checkout that built both.
fn find_page() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let places = ["../share/fourfive/web", "web", "../../dist/web"];
    places
        .into_iter()
        .filter_map(|place| Some(program.parent()?.join(place)))
        .find(|it| it.join("index.html").is_file())
}

/// Why a server could not be started.
#[derive(Debug)]
pub enum StartError {
    /// The address is taken, or is not this machine's.
    Listen(SocketAddr, io::Error),
    /// The database of that name cannot be used, in these words of its own.
    Database(String, String),
    /// It was written by a later version.
    Newer(String),
    /// The bus cannot be reached, in these words.
    Bus(String),
    /// Several servers cannot share an SQLite file.
    BusWithoutPostgres,
}

impl StartError {
    pub(crate) fn of_database(location: &Location, cause: Error) -> Self {
        match cause {
            Error::Newer => Self::Newer(location.to_string()),
            cause => Self::Database(location.to_string(), cause.to_string()),
        }
    }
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
            Self::Database(name, cause) => {
                tr!(text, "serve-cannot-open", file = name, cause = cause)
            }
            Self::Newer(name) => tr!(text, "serve-newer", file = name),
            Self::Bus(cause) => tr!(text, "serve-no-bus", cause = cause),
            Self::BusWithoutPostgres => tr!(text, "serve-bus-alone"),
        }
    }
}
