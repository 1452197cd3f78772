//! One visitor's end of a room, with no I/O: its host lends it [`Socket`]s and tells it the time.
//!
//! A [`Client`] comes back by itself after an outage, sends again what was not acknowledged, and shows
//! one's own moves at once. The window, the page and `fourfive join` all use this one.

mod board;
mod client;
mod connection;
mod inquiry;
mod own_well;
mod socket;
mod wells;

pub use client::{Client, Event, Finished};
pub use connection::Outage;
use fourfive_protocol::{Key, Link};
pub use inquiry::Inquiry;
use sha2::{Digest, Sha256};
pub use socket::{Dial, Failure, Socket, SocketEvent};
pub use wells::Wells;

/// The secret of a device's seat in one room. No server learns the device's key, or can use what it
/// is told anywhere else.
pub fn seat_secret(device: Key, link: &Link) -> Key {
    let hash = Sha256::new().chain_update(device.0).chain_update(link.key.0);
    let hash = hash.chain_update(link.server.origin()).finalize();
    Key(std::array::from_fn(|index| hash[index]))
}
