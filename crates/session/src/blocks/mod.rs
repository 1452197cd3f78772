//! A game of Blocks in progress.

mod bots;
mod messages;
mod resumption;
mod session;

pub use self::messages::{Event, Request};
pub use self::session::BlocksSession;
