//! The board of an exercise.

use egui::Ui;

use super::{DrillScreen, DrillView, Message, panel};
use crate::board::board_view::{self, Advice, Scene};
use crate::board::{Remark, split};
use crate::widgets::within;

pub(super) fn show(ui: &mut Ui, view: &mut DrillView, screen: &DrillScreen) {
    let (board, panel) = split(ui.max_rect());
    let scene = Scene {
        takes_clicks: screen.exercise.is_players_turn(),
        ghost: Some(screen.exercise.side()),
        cursor: screen.pointing.cursor(),
        forbidden: screen.exercise.forbidden(),
        foul: screen.remark.as_ref().and_then(Remark::foul),
        advice: screen.exercise.answer().map_or(Advice::None, Advice::Hint),
        placed_at: screen.exercise.placed_at(),
        ..Scene::still(screen.exercise.game())
    };
    let clicked = board_view::show(ui, view, board, &scene);
    view.messages.extend(clicked.map(Message::Click));
    within(ui, panel, |ui| panel::show(ui, view, screen));
}
