//! This machine on the local network.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use fourfive_protocol::{Address, MDNS_SERVICE};
use mdns_sd::{ServiceDaemon, ServiceInfo};

/// The address of a server that is bound there. For every interface, it is the likeliest for a home.
pub(crate) fn address_of(bound: SocketAddr) -> Address {
    let interfaces =
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|it| it.is_oper_up());
    let own =
        interfaces.filter_map(|it| if let IpAddr::V4(ip) = it.ip() { Some(ip) } else { None });
    // Containers' bridges are mostly in 172.16.0.0/12.
    let rank = |ip: &Ipv4Addr| {
        (!ip.is_loopback(), ip.is_private(), ip.octets()[0] == 192, ip.octets()[0] == 10)
    };
    let likeliest = own.max_by_key(rank).unwrap_or(Ipv4Addr::LOCALHOST);
    let ip = if bound.ip().is_unspecified() { likeliest.into() } else { bound.ip() };
    Address::parse(&SocketAddr::new(ip, bound.port()).to_string()).expect("it is a host and a port")
}

/// Whether a visitor is on this machine or on its local network.
pub(crate) fn is_near(peer: IpAddr) -> bool {
    match peer {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private() || ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
    }
}

/// The server is announced by mDNS until this is dropped. Nothing in it names the machine or its owner.
pub(crate) struct Announcement(ServiceDaemon);

impl Announcement {
    pub(crate) fn new(bound: SocketAddr) -> mdns_sd::Result<Self> {
        let name = format!("fourfive-{:08x}", u32::from_le_bytes(crate::secrets::random()));
        let (host, port) = (format!("{name}.local."), bound.port());
        let service = match bound.ip() {
            any if any.is_unspecified() => {
                ServiceInfo::new(MDNS_SERVICE, &name, &host, (), port, None)?.enable_addr_auto()
            }
            ip => ServiceInfo::new(MDNS_SERVICE, &name, &host, ip, port, None)?,
        };
        let announcement = Self(ServiceDaemon::new()?);
        announcement.0.register(service)?;
        Ok(announcement)
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}
