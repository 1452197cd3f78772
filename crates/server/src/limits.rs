//! What one address may ask for. A whole school can be behind one.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

const MOST_CONNECTIONS: usize = 10_000;
/// A browser opens up to six to load the page.
const MOST_FROM_ONE_ADDRESS: usize = 1000;
const ENTRIES: Quota = quota(Quota::per_second(count(50)), 1000);
const NEW_ROOMS: Quota = quota(Quota::per_minute(count(30)), 300);
/// Of one connection. Blocks sends ten a second, and a few seconds' worth at once after an outage.
const MESSAGES: Quota = quota(Quota::per_second(count(100)), 300);

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).expect("no limit is zero")
}

const fn quota(rate: Quota, at_once: u32) -> Quota {
    rate.allow_burst(count(at_once))
}

#[derive(Default)]
struct Connections {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

pub(crate) struct Limits {
    connections: Arc<Mutex<Connections>>,
    entries: DefaultKeyedRateLimiter<IpAddr>,
    new_rooms: DefaultKeyedRateLimiter<IpAddr>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: Arc::default(),
            entries: RateLimiter::keyed(ENTRIES),
            new_rooms: RateLimiter::keyed(NEW_ROOMS),
        }
    }
}

/// A connection counts until this is dropped.
pub(crate) struct Admission {
    connections: Arc<Mutex<Connections>>,
    /// For IPv6 it is the whole /64, all of which one visitor can use.
    pub(crate) peer: IpAddr,
}

impl Limits {
    /// Behind a proxy on this machine everyone comes from loopback, which only the total limits.
    pub(crate) fn admit(&self, peer: IpAddr) -> Option<Admission> {
        let peer = match peer.to_canonical() {
            IpAddr::V6(ip) if !ip.is_loopback() => {
                Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into()
            }
            ip => ip,
        };
        let mut all = lock(&self.connections);
        let own = all.by_address.get(&peer).copied().unwrap_or(0);
        if all.total >= MOST_CONNECTIONS || own >= MOST_FROM_ONE_ADDRESS && !peer.is_loopback() {
            return None;
        }
        all.total += 1;
        all.by_address.insert(peer, own + 1);
        Some(Admission { connections: Arc::clone(&self.connections), peer })
    }

    pub(crate) fn may_enter(&self, peer: IpAddr) -> bool {
        check(&self.entries, peer)
    }

    pub(crate) fn may_open_a_room(&self, peer: IpAddr) -> bool {
        check(&self.new_rooms, peer)
    }

    pub(crate) fn for_messages() -> DefaultDirectRateLimiter {
        RateLimiter::direct(MESSAGES)
    }
}

fn check(limiter: &DefaultKeyedRateLimiter<IpAddr>, peer: IpAddr) -> bool {
    if limiter.len() > MOST_CONNECTIONS {
        limiter.retain_recent();
    }
    limiter.check_key(&peer).is_ok()
}

fn lock(connections: &Mutex<Connections>) -> MutexGuard<'_, Connections> {
    connections.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut all = lock(&self.connections);
        all.total -= 1;
        if let Some(own @ 2..) = all.by_address.remove(&self.peer) {
            all.by_address.insert(self.peer, own - 1);
        }
    }
}

#[test]
fn one_address_has_its_share_and_gets_it_back() {
    let (limits, [school, same_line, other]) = (
        Limits::default(),
        ["2001:db8::1", "2001:db8::2", "192.0.2.1"].map(|ip| ip.parse().unwrap()),
    );
    let mut held = Vec::from_iter(std::iter::from_fn(|| limits.admit(school)));
    assert_eq!(held.len(), MOST_FROM_ONE_ADDRESS);
    assert!(limits.admit(same_line).is_none() && limits.admit(other).is_some());
    held.pop();
    assert!(limits.admit(school).is_some());
    assert!((300..320).contains(&(0..1000).filter(|_| limits.may_open_a_room(other)).count()));
}
