//! The home screen, from which one click starts or continues a game.

mod all_modes;
mod banners;
mod front;
mod offers;
mod screen;
mod welcome;

pub(crate) use screen::HomeScreen;
