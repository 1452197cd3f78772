//! The review's page, and its keys.

use egui::{Event, Key, ScrollArea, Ui};

use super::{Message, ReviewScreen, ReviewView, boards, panel};
use crate::board::split;
use crate::widgets::within;

pub(super) fn show(ui: &mut Ui, view: &mut ReviewView, screen: &ReviewScreen) {
    let (board, panel) = split(ui);
    boards::show(ui, view, board, screen);
    within(ui, panel, |ui| {
        ScrollArea::vertical()
            .id_salt("review")
            .auto_shrink(false)
            .show(ui, |ui| panel::show(ui, view, screen));
    });
    if !view.is_covered && ui.memory(|memory| memory.focused().is_none()) {
        let messages = ui.input(|input| Vec::from_iter(input.events.iter().filter_map(key)));
        view.messages.extend(messages);
    }
}

fn key(event: &Event) -> Option<Message> {
    let Event::Key { key, pressed: true, .. } = event else { return None };
    Some(match key {
        Key::ArrowLeft => Message::Step(-1),
        Key::ArrowRight => Message::Step(1),
        Key::ArrowUp => Message::Moment(-1),
        Key::ArrowDown => Message::Moment(1),
        Key::Enter | Key::Space => Message::Reveal,
        Key::Home => Message::Go(0),
        Key::End => Message::Go(usize::MAX),
        _ => return None,
    })
}
