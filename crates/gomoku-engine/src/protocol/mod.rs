//! The Gomocup protocol, from both ends: [`serve`] is the engine, and [`OutsideEngine`] the host.

mod fault;
mod host;
mod info;
mod server;
mod stones;
mod swap2;
#[cfg(test)]
mod tests;
mod wire;

pub use self::fault::Fault;
pub use self::host::OutsideEngine;
pub use self::server::serve;
