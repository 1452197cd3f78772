//! A game of Blocks in progress: a [`BlocksSession`] at one device, or a [`Round`] on a server.

mod autopilot;
mod bots;
mod messages;
mod resumption;
mod round;
mod session;

pub use self::autopilot::Autopilot;
pub use self::messages::{Event, Request};
pub use self::round::{Attack, Batch, Entrant, Foul, Round, RoundEffect, Target};
pub use self::session::BlocksSession;
