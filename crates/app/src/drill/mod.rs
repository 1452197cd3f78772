//! Exercises on the Gomoku board: a second try at a mistake, a puzzle, or a step of the lesson.

mod controller;
pub(crate) mod lesson;
mod panel;

use eframe::egui::Ui;

pub(crate) use self::controller::{Controller, Exercise, Request};
use crate::command::Command;
use crate::gomoku::board_view::{self, Advice, Scene};
use crate::gomoku::{Remark, split};
use crate::view::View;
use crate::widgets::within;

pub(crate) fn show(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let (board, panel) = split(ui.max_rect());
    let scene = Scene {
        takes_clicks: controller.is_players_turn(),
        ghost: Some(controller.side()),
        cursor: controller.pointing().cursor(),
        forbidden: controller.forbidden(),
        foul: controller.remark().and_then(Remark::foul),
        advice: controller.answer().map_or(Advice::None, Advice::Hint),
        placed_at: controller.placed_at(),
        ..Scene::still(controller.game())
    };
    let clicked = board_view::show(ui, view, board, &scene);
    view.commands.extend(clicked.map(Request::Click).map(Command::Drill));
    within(ui, panel, |ui| panel::show(ui, view, controller));
}
