//! The replay viewer: a controller that knows no egui, and the view that reads it.

mod controller;
mod screen;

pub(crate) use controller::{Controller, Request};
pub(crate) use screen::{menus, show};
