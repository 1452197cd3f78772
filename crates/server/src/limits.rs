//! What one address may ask for, and how much the server takes on. A whole school can be behind one.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use prometheus_client::metrics::gauge::Gauge;
use tokio::time::Instant;

use crate::metrics::Metrics;

/// A browser opens up to six to load the page.
const MOST_FROM_ONE_ADDRESS: usize = 1000;
const MOST_ADDRESSES_REMEMBERED: usize = 50_000;
/// Of one connection. Blocks sends ten a second, and a few seconds' worth at once after an outage.
const MESSAGES: Quota = quota(Quota::per_second(count(100)), 300);
/// Files for the database, the bus and the page.
const OTHER_FILES: u64 = 200;
/// With work waiting so long for a core, one more game would be felt in all the others.
const MOST_LAG: Duration = Duration::from_millis(100);

/// What is counted for each address.
#[derive(Clone, Copy)]
pub(crate) enum Deed {
    Greeting,
    Question,
    /// A room, a challenge or a tournament.
    Creation,
    /// Whatever has a password hashed, or a replay verified.
    Work,
    SignUp,
}

const QUOTAS: [Quota; 5] = [
    quota(Quota::per_second(count(50)), 1000),
    quota(Quota::per_second(count(500)), 2000),
    quota(Quota::per_minute(count(30)), 300),
    quota(Quota::per_second(count(5)), 300),
    quota(Quota::per_minute(count(2)), 200),
];

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).expect("no limit is zero")
}

const fn quota(rate: Quota, at_once: u32) -> Quota {
    rate.allow_burst(count(at_once))
}

type Shares = Arc<Mutex<HashMap<IpAddr, usize>>>;

pub(crate) struct Limits {
    /// Past so many connections, only those who have a seat are let in.
    pub(crate) most_connections: usize,
    connections: Gauge,
    lag: Gauge,
    shares: Shares,
    deeds: Vec<DefaultKeyedRateLimiter<IpAddr>>,
}

/// A connection counts against the total until this is dropped.
pub(crate) struct Admission(Gauge);

/// And against its address until this is.
pub(crate) struct Share {
    shares: Shares,
    /// For IPv6 it is the whole /64, all of which one visitor can use.
    pub(crate) peer: IpAddr,
}

impl Limits {
    /// It asks the system for the files that so many connections need, and makes do with what it gets.
    pub(crate) fn new(wanted: usize, metrics: &Metrics) -> Self {
        let files = (with_headroom(wanted) as u64).saturating_add(OTHER_FILES);
        let granted = rlimit::increase_nofile_limit(files).unwrap_or(files);
        let possible = granted.saturating_sub(OTHER_FILES + 100) / 21 * 20;
        Self {
            most_connections: if granted < files { wanted.min(possible as usize) } else { wanted },
            connections: metrics.connections.clone(),
            lag: metrics.lag.clone(),
            shares: Arc::default(),
            deeds: QUOTAS.map(RateLimiter::keyed).into(),
        }
    }

    /// Some more than the most are accepted, to be told that the server is full or to return to a seat.
    pub(crate) fn admit(&self) -> Option<Admission> {
        let (before, admission) = (self.connections.inc(), Admission(self.connections.clone()));
        (before < with_headroom(self.most_connections) as i64).then_some(admission)
    }

    /// Behind a proxy on this machine everyone comes from loopback, which only the total limits.
    pub(crate) fn share(&self, peer: IpAddr) -> Option<Share> {
        let peer = match peer.to_canonical() {
            IpAddr::V6(ip) if !ip.is_loopback() => {
                Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into()
            }
            ip => ip,
        };
        let mut shares = lock(&self.shares);
        let own = shares.entry(peer).or_default();
        (*own < MOST_FROM_ONE_ADDRESS || peer.is_loopback()).then(|| {
            *own += 1;
            Share { shares: Arc::clone(&self.shares), peer }
        })
    }

    /// Whether to refuse newcomers, so that the games in progress go on.
    pub(crate) fn is_crowded(&self) -> bool {
        self.connections.get() > self.most_connections as i64
            || self.lag.get() > MOST_LAG.as_micros() as i64
    }

    /// Keeps a moving average, over some two seconds, of how late a timer fires.
    pub(crate) async fn measure_lag(&self) {
        const EVERY: Duration = Duration::from_millis(200);
        loop {
            let due = Instant::now() + EVERY;
            tokio::time::sleep_until(due).await;
            // One long stop, such as a laptop's sleep, is no load.
            let late = due.elapsed().min(5 * MOST_LAG).as_micros() as i64;
            self.lag.set((9 * self.lag.get() + late) / 10);
        }
    }

    pub(crate) fn allows(&self, deed: Deed, peer: IpAddr) -> bool {
        self.deeds[deed as usize].check_key(&peer).is_ok()
    }

    pub(crate) fn forget_the_quiet(&self) {
        self.deeds
            .iter()
            .filter(|it| it.len() > MOST_ADDRESSES_REMEMBERED)
            .for_each(|it| it.retain_recent());
    }

    pub(crate) fn for_messages() -> DefaultDirectRateLimiter {
        RateLimiter::direct(MESSAGES)
    }
}

fn with_headroom(connections: usize) -> usize {
    connections.saturating_add(connections / 20 + 100)
}

fn lock(shares: &Shares) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
    shares.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drop for Admission {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut shares = lock(&self.shares);
        if let Some(own @ 2..) = shares.remove(&self.peer) {
            shares.insert(self.peer, own - 1);
        }
    }
}

#[test]
fn one_address_has_its_share_and_gets_it_back() {
    let limits = Limits::new(100, &Metrics::default());
    let [school, same_line, other] =
        ["2001:db8::1", "2001:db8::2", "192.0.2.1"].map(|ip| ip.parse().unwrap());
    let mut held = Vec::from_iter(std::iter::from_fn(|| limits.share(school)));
    assert_eq!(held.len(), MOST_FROM_ONE_ADDRESS);
    assert!(limits.share(same_line).is_none() && limits.share(other).is_some());
    held.pop();
    assert!(limits.share(school).is_some());
    assert!(
        (300..320).contains(&(0..1000).filter(|_| limits.allows(Deed::Creation, other)).count())
    );
}
