//! Rooms, accounts, ratings and tournaments over WebSocket, and the page that plays in them.
//!
//! | Module | Job |
//! |---|---|
//! | [`room`] | One room as a state machine with no I/O: seats, requests, and the session or round in it |
//! | [`tournament`] | One tournament as another: its pairings and its table |
//! | `club` | Accounts, seeks, ratings, leaderboards and tournaments. Each question is one transaction |
//! | [`admin`] | What an operator does to the database, with or without a server running |
//! | `database` | SQLite or PostgreSQL, and the leases of rooms |
//! | `rooms` | A task for each room that is in use, which stores a change before it tells anyone |
//! | `bus` | The way to a room that another server holds |
//! | `socket` | One connection: its greeting, its limits and its pings. It knows no rules |
//! | `http` | Accepting connections, the page, and the headers |
//! | `lan` | This machine's address on the local network, and announcing it |

pub mod admin;
mod bus;
mod chores;
mod club;
mod database;
mod http;
mod lan;
mod limits;
mod metrics;
mod options;
pub mod room;
mod rooms;
mod secrets;
mod socket;
pub mod tournament;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use fourfive_protocol::Address;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;

use self::bus::Bus;
use self::club::Club;
use self::database::Database;
pub use self::database::Location;
use self::lan::Announcement;
use self::limits::Limits;
use self::metrics::Metrics;
pub use self::options::{Calendar, Options, StartError, USUAL_CONNECTIONS, USUAL_PORT};
use self::rooms::Rooms;

const MOST_ROOMS: u64 = 200_000;
/// After a restart, every visitor comes back at once.
const BACKLOG: u32 = 4096;
/// A window must close within two seconds.
const LONGEST_HANDOVER: Duration = Duration::from_millis(1500);

/// What every connection can reach.
struct Shared {
    options: Options,
    /// By which others on the local network reach it, if they can.
    lan_address: Option<Address>,
    rooms: Arc<Rooms>,
    club: Club,
    limits: Limits,
    metrics: Metrics,
    /// As they were counted within the last half minute.
    stored_rooms: AtomicU64,
}

impl Shared {
    /// Whether to begin no new game.
    fn is_full(&self) -> bool {
        self.limits.is_crowded() || self.stored_rooms.load(Ordering::Relaxed) >= MOST_ROOMS
    }
}

/// It runs on threads of its own. Dropping it hands its games over, to another server or to its own
/// next start. Nothing that it has acknowledged depends on that.
pub struct Server {
    runtime: Option<Runtime>,
    rooms: Arc<Rooms>,
    address: Address,
    metrics_address: Option<SocketAddr>,
    _announcement: Option<Announcement>,
}

impl Server {
    /// Returns once it listens.
    pub fn start(options: Options) -> Result<Self, StartError> {
        let is_alone = matches!(options.database, Location::File(_));
        if is_alone && options.bus.is_some() {
            return Err(StartError::BusWithoutPostgres);
        }
        let runtime = Runtime::new().map_err(|cause| StartError::Listen(options.listen, cause))?;
        let bind = |at| runtime.block_on(listen(at)).map_err(|cause| StartError::Listen(at, cause));
        let ((listener, bound), for_metrics) =
            (bind(options.listen)?, options.metrics.map(bind).transpose()?);
        let unusable = |cause| StartError::of_database(&options.database, cause);
        let database = Database::open(&options.database).map_err(unusable)?;
        let bus = options.bus.clone().map(|address| runtime.block_on(Bus::connect(address)));
        let (bus, arrivals) = bus.transpose().map_err(StartError::Bus)?.unzip();

        let (metrics, calendar) = (Metrics::default(), Arc::clone(&options.calendar));
        let rooms = Rooms::new(database.clone(), is_alone, bus, calendar, metrics.clone());
        let rooms = runtime.block_on(rooms).map_err(unusable)?;
        let announce =
            || Announcement::new(bound).inspect_err(|cause| tracing::warn!(%cause, "mDNS failed"));
        let announcement = options.announces.then(announce).and_then(Result::ok);
        let (address, metrics_address) =
            (lan::address_of(bound), for_metrics.as_ref().map(|&(_, at)| at));
        let shared = Arc::new(Shared {
            lan_address: (!bound.ip().is_loopback()).then(|| address.clone()),
            rooms: Arc::clone(&rooms),
            club: Club::new(database.clone(), &options, &metrics),
            limits: Limits::new(options.most_connections, &metrics),
            metrics: metrics.clone(),
            stored_rooms: AtomicU64::new(0),
            options,
        });
        tracing::info!(%address, most_connections = shared.limits.most_connections, "listening");

        for_metrics.map(|(listener, _)| runtime.spawn(http::serve_metrics(listener, metrics)));
        runtime.spawn(chores::run(Arc::clone(&shared), database));
        runtime.spawn(http::serve(listener, Arc::clone(&shared)));
        if let (Some(mut arrivals), rooms) = (arrivals, Arc::clone(&rooms)) {
            runtime.spawn(async move {
                while let Some(tunnel) = arrivals.recv().await {
                    tokio::spawn(Arc::clone(&rooms).receive(tunnel));
                }
            });
        }
        runtime.spawn(async move {
            tokio::join!(shared.rooms.lease.keep(), shared.limits.measure_lag())
        });
        Ok(Self {
            runtime: Some(runtime),
            rooms,
            address,
            metrics_address,
            _announcement: announcement,
        })
    }

    /// Where it can be reached: from the local network, if it listens there.
    pub fn address(&self) -> &Address {
        &self.address
    }

    /// Where Prometheus can ask, if anywhere.
    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics_address
    }
}

async fn listen(at: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if at.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let another program take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(at)?;
    let bound = socket.local_addr()?;
    Ok((socket.listen(BACKLOG)?, bound))
}

impl Drop for Server {
    fn drop(&mut self) {
        let Some(runtime) = self.runtime.take() else { return };
        let is_handed_over = runtime.block_on(async {
            let ending = tokio::time::timeout(LONGEST_HANDOVER, self.rooms.lease.end()).await;
            // For the last words to reach the other servers' visitors.
            tokio::time::sleep(Duration::from_millis(if self.rooms.bus.is_some() {
                100
            } else {
                0
            }))
            .await;
            ending.is_ok()
        });
        tracing::info!(is_handed_over, "stopped");
        runtime.shutdown_timeout(Duration::from_millis(300));
    }
}
