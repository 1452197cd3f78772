//! Playing online: finding an opponent, tournaments, the tables and one's account.

mod account;
mod page;
mod play;
mod screen;
mod tables;
mod tournaments;

pub(crate) use screen::ClubScreen;
use screen::{ClubView, Message, Tab};
