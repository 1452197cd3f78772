//! Playing with friends: opening a room, and the ways into someone else's.

mod nearby;
mod page;
mod screen;
mod terms;

pub(crate) use screen::FriendsScreen;
use screen::{FriendsView, Message};
