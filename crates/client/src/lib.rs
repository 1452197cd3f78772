//! One visitor's end of a room, with no I/O: its host lends it [`Socket`]s and tells it the time.
//!
//! A [`Client`] comes back by itself after an outage, sends again what was not acknowledged, and shows
//! one's own moves at once. The window, the page and `fourfive join` all use this one.
//! A [`Desk`] asks the server for all that is outside a room.

mod board;
mod client;
mod connection;
mod desk;
mod inquiry;
mod own_well;
mod socket;
mod wells;

pub use client::{Client, Event, Finished};
pub use connection::Outage;
pub use desk::Desk;
use fourfive_protocol::{Address, Key, Link};
pub use inquiry::Inquiry;
use sha2::{Digest, Sha256};
pub use socket::{Dial, Failure, Socket, SocketEvent};
pub use wells::Wells;

/// The secret of a device's seat in one room. No server learns the device's key, or can use what it
/// is told anywhere else.
pub fn seat_secret(device: Key, link: &Link) -> Key {
    derive(device, link.key, &link.server)
}

/// The pass by which one server knows a device that is not signed in.
pub fn guest_pass(device: Key, server: &Address) -> Key {
    derive(device, device, server)
}

fn derive(device: Key, purpose: Key, server: &Address) -> Key {
    let hash = Sha256::new().chain_update(device.0).chain_update(purpose.0);
    let hash = hash.chain_update(server.origin()).finalize();
    Key(std::array::from_fn(|index| hash[index]))
}
