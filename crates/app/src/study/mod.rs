//! The study board: a record with its variations, to step through and to annotate.

mod analysis;
mod controller;
mod menus;
mod move_list;
mod panel;
mod picker;
mod tree;
mod tree_view;

use eframe::egui::{Event, Key, MouseWheelUnit, Rect, Ui};
use fourfive_gomoku::Zone;

pub(crate) use controller::{Controller, Request};
pub(crate) use menus::menus;
pub(crate) use picker::Picker;

use self::analysis::Findings;
use self::controller::Tool;
use crate::command::Command;
use crate::gomoku::board_view::{self, Advice, Scene};
use crate::gomoku::{Remark, split};
use crate::view::View;
use crate::widgets::within;

/// How far a touchpad must scroll, in points, to make one step.
const POINTS_PER_STEP: f32 = 40.0;

pub(crate) fn show(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let (board, panel) = split(ui.max_rect());
    let clicked = board_view::show(ui, view, board, &scene(controller));
    let mut requests = Vec::from_iter(clicked.map(Request::Click));
    if !view.is_covered {
        requests.extend(keys(ui));
        requests.extend(wheel(ui, board));
    }
    view.commands.extend(requests.into_iter().map(Command::Study));
    within(ui, panel, |ui| panel::show(ui, view, controller));
}

fn scene(controller: &Controller) -> Scene<'_> {
    let (record, node, game) = (controller.record(), controller.node(), controller.game());
    let next = record.children(node).filter_map(|child| record.move_at(child));
    let mut candidates: Vec<_> = next.filter_map(|(side, mv)| Some((mv.point()?, side))).collect();
    if candidates.len() < 2 {
        candidates.clear(); // With no choice to make, the next move is not given away.
    }
    Scene {
        game,
        takes_clicks: true,
        ghost: match controller.tool() {
            Tool::Play => game.position().outcome().is_none().then(|| game.position().turn()),
            Tool::SetUp(stone) => *stone,
            Tool::Mark(_) | Tool::Letter => None,
        },
        cursor: controller.pointing().cursor(),
        zone: Zone::Anywhere,
        forbidden: controller.forbidden(),
        foul: controller.remark().and_then(Remark::foul),
        candidates,
        marks: record.notes(node).marks(),
        advice: controller.findings().map_or(Advice::None, Findings::advice),
        placed_at: None,
    }
}

/// These come through egui, so that they repeat as they do in any document.
fn keys(ui: &Ui) -> Vec<Request> {
    if ui.memory(|memory| memory.focused().is_some()) {
        return Vec::new();
    }
    let request = |event: &Event| match event {
        Event::Key { key, pressed: true, .. } => match key {
            Key::ArrowLeft => Some(Request::Step(-1)),
            Key::ArrowRight => Some(Request::Step(1)),
            Key::PageUp => Some(Request::Step(-10)),
            Key::PageDown => Some(Request::Step(10)),
            Key::Home => Some(Request::Step(isize::MIN)),
            Key::End => Some(Request::Step(isize::MAX)),
            Key::ArrowUp => Some(Request::Sibling(-1)),
            Key::ArrowDown => Some(Request::Sibling(1)),
            _ => None,
        },
        _ => None,
    };
    ui.input(|input| input.events.iter().filter_map(request).collect())
}

fn wheel(ui: &Ui, board: Rect) -> Option<Request> {
    let notches = |event: &Event| match event {
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => -delta.y / POINTS_PER_STEP,
        Event::MouseWheel { delta, .. } => -delta.y,
        _ => 0.0,
    };
    let turned: f32 = ui.input(|input| input.events.iter().map(notches).sum());
    (turned != 0.0 && ui.rect_contains_pointer(board)).then_some(Request::Wheel(turned))
}
