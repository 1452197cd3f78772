//! A game of Blocks being played, be it for its own sake or as an exercise.

mod banner;
mod calm;
mod canvas;
mod compact;
mod drill;
mod drill_view;
mod exercise;
mod help;
mod inputs;
mod menus;
mod modern;
mod opening;
mod original;
mod pause;
mod practice;
#[cfg(test)]
mod probes;
mod ranked;
mod results;
mod screen;
mod standing;
mod workbench;

pub(crate) use screen::BlocksScreen;
use screen::{BlocksView, Message};
