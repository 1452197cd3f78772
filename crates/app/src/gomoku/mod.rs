//! The Gomoku screen: a controller that knows no egui, and the views that read it.
//! The board and its keyboard also serve the study screen.

mod board_marks;
mod board_painter;
pub(crate) mod board_view;
mod controller;
mod designs;
mod duty;
mod geometry;
mod help;
mod lineup;
mod machines;
mod menus;
mod options;
mod panel;
mod players;
mod pointing;
mod questions;
mod remark;
pub(crate) mod status;

use eframe::egui::{Rect, ScrollArea, Ui, Vec2, pos2, vec2};
use fourfive_gomoku::{Duty, Side, Step, Zone};

pub(crate) use board_painter::BoardPainter;
pub(crate) use controller::{Controller, Request};
pub(crate) use designs::design_picker;
pub(crate) use geometry::Geometry;
pub(crate) use menus::{board_menu_items, menus};
pub(crate) use options::{rule_choices, size_choices};
pub(crate) use pointing::Pointing;
pub(crate) use remark::Remark;

use self::board_view::{Advice, Scene};
use self::machines::Consultation;
use crate::command::Command;
use crate::theme::{GOMOKU_PANEL_WIDTH, MARGIN};
use crate::view::View;
use crate::widgets::within;

pub(crate) fn show(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let (board, panel) = split(ui.max_rect());
    if let Some(point) = board_view::show(ui, view, board, &scene(controller)) {
        let request =
            if view.settings.gomoku.confirm_stones { Request::Pick } else { Request::Click };
        view.send(Command::Gomoku(request(point)));
    }
    within(ui, panel, |ui| {
        let stage = (controller.is_started(), controller.is_in_play());
        ScrollArea::vertical()
            .id_salt(stage)
            .auto_shrink(false)
            .show(ui, |ui| panel::show(ui, view, controller));
    });
}

fn scene(controller: &Controller) -> Scene<'_> {
    let contest = controller.contest();
    let duty = Some(contest.duty()).filter(|_| controller.is_in_play());
    Scene {
        game: contest.game(),
        takes_clicks: controller.is_persons_turn(),
        ghost: matches!(duty, Some(Duty::Place(_) | Duty::Offer(_)))
            .then(|| contest.game().position().turn()),
        cursor: controller.pointing().cursor(),
        zone: if let Some(Duty::Place(zone)) = duty { zone } else { Zone::Anywhere },
        forbidden: controller.forbidden(),
        foul: controller.remark().and_then(Remark::foul),
        candidates: contest.offers().iter().map(|&point| (point, Side::Black)).collect(),
        marks: &[],
        advice: match controller.consultation() {
            Consultation::Hinted(Step::Point(point)) => Advice::Hint(*point),
            _ => Advice::None,
        },
        placed_at: controller.placed_at(),
    }
}

/// The largest square for the board, and the panel beside it, the two centred in `area`.
pub(crate) fn split(area: Rect) -> (Rect, Rect) {
    let area = area.shrink(MARGIN);
    let beside = MARGIN + GOMOKU_PANEL_WIDTH;
    let side = area.height().min(area.width() - beside).max(1.0);
    let left = area.center().x - (side + beside) / 2.0;
    let board = Rect::from_min_size(pos2(left, area.center().y - side / 2.0), Vec2::splat(side));
    let panel = Rect::from_min_size(
        pos2(board.right() + MARGIN, area.top()),
        vec2(GOMOKU_PANEL_WIDTH, area.height()),
    );
    (board, panel)
}
