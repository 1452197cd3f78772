//! The falling-block screens: a controller that knows no egui, and the views that read it.

mod banner;
mod canvas;
pub(crate) mod categories;
mod controller;
mod crew;
mod effects;
mod exercise;
pub(crate) mod field;
mod figures;
mod grid;
mod help;
pub(crate) mod lesson;
mod lineup;
mod listener;
mod menus;
mod modern;
mod practice;
mod results;
mod screen;
mod well_view;
mod workbench;

use eframe::egui::{TextureHandle, Ui};
use fourfive_blocks::{Mode, Timeline};
use fourfive_store::Attempt;

pub(crate) use controller::Controller;
pub(crate) use effects::Recent;
pub(crate) use exercise::Exercise;
pub(crate) use grid::Grid;
pub(crate) use help::paint_plan;
pub(crate) use lineup::opponent_name;
pub(crate) use listener::Listener;
pub(crate) use menus::{fumen_items, menus};
pub(crate) use workbench::Request;

use crate::view::View;
use crate::widgets::within;

/// What the screen shows besides the game itself. The first three are of this category, before this game.
pub(crate) struct Extras<'a> {
    pub(crate) best: Option<u64>,
    pub(crate) best_run: Option<&'a Timeline>,
    pub(crate) attempts: &'a [Attempt],
    pub(crate) background: Option<&'a TextureHandle>,
}

pub(crate) fn show(ui: &mut Ui, view: &mut View, controller: &Controller, extras: &Extras) {
    let room = match controller.exercise() {
        Some(exercise) => banner::show(ui, view, controller, exercise),
        None => ui.max_rect(),
    };
    within(ui, room, |ui| match controller.mode().rules().is_modern() {
        true => modern::show(ui, view, controller, extras),
        false => screen::show(ui, view, controller, extras),
    });
}

/// In the order in which they are offered: the modern ones, and then the originals.
pub(crate) fn modes() -> Vec<Mode> {
    let mut modes = Mode::ALL.to_vec();
    modes.sort_by_key(|mode| !mode.rules().is_modern());
    modes
}
