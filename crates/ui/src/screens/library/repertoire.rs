//! The player's lines, and how many of their positions are due.

use egui::Ui;
use fourfive_gomoku::NamedOpening;
use fourfive_library::Line;
use fourfive_text::{Describe, Text, tr};

use super::{LibraryView, Message};
use crate::route::Route;
use crate::theme::{self, PANEL_PADDING};
use crate::widgets::{Button, Icon, announce, caption, list_item_with, panel_card, visible_rows};

pub(super) fn show(ui: &mut Ui, view: &mut LibraryView, now: i64) {
    let (text, Some(repertoire)) = (view.text, &view.library.repertoire) else { return };
    panel_card(ui, |ui| {
        if repertoire.lines().is_empty() {
            ui.label(tr!(text, "repertoire-empty"));
            let explore = Button::new(tr!(text, "library-explore")).primary().wide();
            return view.send_if(ui.add(explore).clicked(), Route::Explore(None));
        }
        let due = repertoire.due_times().filter(|&due| due <= now).count();
        announce(&ui.label(tr!(
            text,
            "repertoire-due",
            due = due,
            count = repertoire.card_count()
        )));
        if due == 0 {
            caption(ui, crate::games::next_due(repertoire, now, text));
        }
        let train = Button::new(tr!(
            text,
            if due > 0 { "repertoire-train" } else { "repertoire-train-early" }
        ))
        .primary_if(due > 0)
        .wide();
        view.send_if(ui.add(train).clicked(), Route::Recall { is_early: due == 0 });
    });
    let height = theme::control_height(ui).max(40.0) + 2.0 * PANEL_PADDING + 2.0;
    visible_rows(ui, height, repertoire.lines().len(), |ui, row| {
        let line = &repertoire.lines()[row];
        let buttons = [
            (Button::new(tr!(text, "open")), true),
            (Button::new(tr!(text, "library-remove")).quiet().icon(Icon::Cross), false),
        ];
        let moves = Vec::from_iter(line.game().moves().iter().map(ToString::to_string)).join(" ");
        match panel_card(ui, |ui| list_item_with(ui, &moves, &terms(line, text), buttons)) {
            Some(true) => view.send(Route::Explore(Some(line.game().clone().into()))),
            Some(false) => view.tell(Message::AskToForget(line.clone().into())),
            None => {}
        }
    });
}

fn terms(line: &Line, text: &Text) -> String {
    let (start, opening) = (line.game().start(), NamedOpening::of_game(line.game()));
    let parts = [
        Some(line.side().describe(text)),
        opening.map(|opening| opening.describe(text)),
        Some(start.rule().describe(text)),
        Some(start.size().to_string()),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}
