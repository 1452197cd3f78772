//! Finding the servers that announce themselves on the local network, by mDNS.

use std::collections::BTreeMap;

use fourfive_protocol::{Address, MDNS_SERVICE};
use mdns_sd::{Receiver, ServiceDaemon, ServiceEvent};

/// More than any classroom has, and a bound on what a noisy network can cost.
const MOST_FOUND: usize = 64;

/// It listens until it is dropped.
pub struct Search {
    daemon: ServiceDaemon,
    events: Receiver<ServiceEvent>,
    /// By the name of their announcement.
    found: BTreeMap<String, Address>,
}

impl Search {
    /// An error has the system's words.
    pub fn start() -> Result<Self, String> {
        let daemon = ServiceDaemon::new().map_err(|cause| cause.to_string())?;
        let events = daemon.browse(MDNS_SERVICE).map_err(|cause| cause.to_string())?;
        Ok(Self { daemon, events, found: BTreeMap::new() })
    }

    /// Those that are there so far.
    pub fn servers(&mut self) -> Vec<Address> {
        for event in self.events.try_iter() {
            match event {
                ServiceEvent::ServiceResolved(service) if self.found.len() < MOST_FOUND => {
                    // An announcement must not send anyone out of the local network.
                    let local = service
                        .get_addresses_v4()
                        .into_iter()
                        .filter(|ip| ip.is_private() || ip.is_link_local());
                    let address = local
                        .max()
                        .and_then(|ip| Address::parse(&format!("{ip}:{}", service.port)));
                    self.found.extend(address.map(|address| (service.fullname, address)));
                }
                ServiceEvent::ServiceRemoved(_, name) => _ = self.found.remove(&name),
                _ => {}
            }
        }
        self.found.values().cloned().collect()
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.daemon.shutdown().ok();
    }
}
