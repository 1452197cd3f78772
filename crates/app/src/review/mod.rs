//! The review screen, which has the same shape for both games: the board, and beside it a graph and
//! the moments that mattered.

mod boards;
mod controller;
mod graph;
mod panel;
mod subject;

use eframe::egui::{Event, Key, ScrollArea, Ui};

pub(crate) use self::controller::{Controller, Request};
pub(crate) use self::subject::{Findings, Mistake, Subject};
use crate::command::Command;
use crate::gomoku::split;
use crate::view::View;
use crate::widgets::within;

pub(crate) fn show(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let (board, panel) = split(ui.max_rect());
    boards::show(ui, view, board, controller);
    within(ui, panel, |ui| {
        ScrollArea::vertical()
            .id_salt("review")
            .auto_shrink(false)
            .show(ui, |ui| panel::show(ui, view, controller));
    });
    if !view.is_covered && ui.memory(|memory| memory.focused().is_none()) {
        let requests = ui.input(|input| Vec::from_iter(input.events.iter().filter_map(key)));
        view.commands.extend(requests.into_iter().map(Command::InReview));
    }
}

fn key(event: &Event) -> Option<Request> {
    let Event::Key { key, pressed: true, .. } = event else { return None };
    Some(match key {
        Key::ArrowLeft => Request::Step(-1),
        Key::ArrowRight => Request::Step(1),
        Key::ArrowUp => Request::Moment(-1),
        Key::ArrowDown => Request::Moment(1),
        Key::Home => Request::Go(0),
        Key::End => Request::Go(usize::MAX),
        _ => return None,
    })
}
