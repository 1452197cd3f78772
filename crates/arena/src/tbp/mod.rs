//! The bot protocol (TBP), from both ends: [`serve`] is the bot, and [`OutsideBot`] the game. A
//! [`Match`] says which of two bots is stronger.

mod host;
mod matches;
mod messages;
mod server;
#[cfg(test)]
mod tests;

pub use self::host::OutsideBot;
pub use self::matches::{Bout, Match};
pub use self::server::{Complaint, serve};
