//! The study board's page: the board, its keys and its wheel.

use egui::{Event, Key, MouseWheelUnit, Rect, Ui};
use fourfive_gomoku::{Side, Zone};

use super::request::{Tab, Tool};
use super::{Message, Request, StudyScreen, StudyView, engine_tab, explorer_tab, panel};
use crate::board::board_view::{self, Advice, Scene};
use crate::board::{Remark, split_widely};
use crate::widgets::within;

/// How far a touchpad must scroll, in points, to make one step.
const POINTS_PER_STEP: f32 = 40.0;

pub(super) fn show(ui: &mut Ui, view: &mut StudyView, screen: &StudyScreen) {
    let (board, panel) = split_widely(ui);
    let clicked = board_view::show(ui, view, board, &scene(screen));
    let mut requests = Vec::from_iter(clicked.map(Request::Click));
    if !view.is_covered {
        requests.extend(keys(ui));
        requests.extend(wheel(ui, board));
    }
    view.messages.extend(requests.into_iter().map(Message::Edit));
    within(ui, panel, |ui| panel::show(ui, view, screen));
}

fn scene(screen: &StudyScreen) -> Scene<'_> {
    let editor = &screen.editor;
    let (record, node, game) = (editor.record(), editor.node(), editor.game());
    let next = record.children(node).filter_map(|child| record.move_at(child));
    let mut candidates: Vec<_> = next.filter_map(|(side, mv)| Some((mv.point()?, side))).collect();
    candidates
        .extend(editor.joins().moves.iter().map(|&(point, _)| (point, game.position().turn())));
    let advice = match editor.tab() {
        Tab::Engine => engine_tab::advice(&screen.analysis),
        Tab::Explorer => explorer_tab::advice(&screen.explorer, game.position()),
        Tab::Moves | Tab::Tree | Tab::Info => Advice::None,
    };
    // With no choice to make, the next move is not given away. And figures need the points to themselves.
    if candidates.len() < 2 || matches!(advice, Advice::Played(_) | Advice::Defences(_)) {
        candidates.clear();
    }
    let offers = editor.decisions_here().into_iter().filter_map(|decision| decision.step.point());
    for offer in offers.map(|point| (point, Side::Black)) {
        candidates.extend((!candidates.contains(&offer)).then_some(offer));
    }
    Scene {
        menaces: &[],
        game,
        takes_clicks: true,
        ghost: match editor.tool() {
            Tool::Play => game.position().outcome().is_none().then(|| game.position().turn()),
            Tool::SetUp(stone) => *stone,
            Tool::Mark(_) | Tool::Letter => None,
        },
        cursor: editor.pointing().cursor(),
        zone: Zone::Anywhere,
        forbidden: editor.forbidden(),
        foul: editor.remark().and_then(Remark::foul),
        candidates,
        marks: &editor.joins().marks,
        advice,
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
