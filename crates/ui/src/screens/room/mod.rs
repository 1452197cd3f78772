//! A room: waiting in it, playing either game in it, or watching.

mod board;
mod board_page;
mod company;
mod lobby;
mod screen;
mod wells;
mod wells_page;

pub(crate) use screen::RoomScreen;
use screen::{Message, RoomView};
