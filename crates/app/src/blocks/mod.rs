//! The falling-block screen: a controller that knows no egui, and the views that read it.

mod controller;
mod grid;
mod menus;
mod screen;
mod well_view;

pub(crate) use controller::Controller;
pub(crate) use grid::Grid;
pub(crate) use menus::menus;
pub(crate) use screen::{Extras, show};
