//! The bot protocol (TBP), from both ends: [`serve`] is the bot, and [`OutsideBot`] the game.

mod host;
mod messages;
mod server;
#[cfg(test)]
mod tests;

pub use self::host::{Fault, OutsideBot};
pub use self::server::{Complaint, serve};
