//! The Gomocup protocol, from both ends: [`serve`] is the engine, and [`OutsideEngine`] the host. A
//! [`Match`] says which of two engines is stronger.

mod host;
mod info;
mod matches;
mod server;
mod stones;
mod swap2;
#[cfg(test)]
mod tests;
mod wire;

pub use self::host::OutsideEngine;
pub use self::matches::{Bout, Match};
pub use self::server::serve;
