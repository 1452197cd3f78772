//! The board of an exercise.

use egui::{ScrollArea, Ui};

use super::{DrillScreen, DrillView, Message, panel};
use crate::board::board_view::{self, Advice, Scene};
use crate::board::{Proof, Remark, split};
use crate::widgets::within;

pub(super) fn show(ui: &mut Ui, view: &mut DrillView, screen: &DrillScreen) {
    let (board, panel) = split(ui);
    let solution = screen.solution.as_ref();
    let scene = Scene {
        takes_clicks: screen.takes_moves(),
        ghost: Some(screen.exercise.side()),
        cursor: screen.pointing.cursor(),
        forbidden: solution.map_or(screen.exercise.forbidden(), Proof::forbidden),
        foul: screen.remark.as_ref().and_then(Remark::foul),
        advice: match solution {
            Some(proof) => Advice::Win(proof.line()),
            None => screen.exercise.answer().map_or(Advice::None, Advice::Hint),
        },
        placed_at: screen.exercise.placed_at(),
        ..Scene::still(screen.exercise.game())
    };
    let clicked = board_view::show(ui, view, board, &scene);
    view.messages.extend(clicked.map(Message::Click));
    within(ui, panel, |ui| {
        ScrollArea::vertical()
            .id_salt("drill")
            .auto_shrink(false)
            .show(ui, |ui| panel::show(ui, view, screen));
    });
}
