//! A game of Blocks being played, be it for its own sake or as an exercise.

mod banner;
mod canvas;
mod compact;
mod exercise;
mod help;
mod inputs;
mod lesson;
mod menus;
mod modern;
mod original;
mod pause;
mod practice;
mod ranked;
mod results;
mod screen;
mod standing;
mod workbench;

pub(crate) use screen::BlocksScreen;
use screen::{BlocksView, Message};
