//! What a record says of its game: who played, when, on what terms, and what they decided.

use egui::Ui;
use fourfive_gomoku::{Decision, Side};
use fourfive_text::{Describe, Text, clock_face, short_name, tr};

use super::{Editor, Message, Request, StudyView};
use crate::board::{rule_choices, size_choices, status};
use crate::widgets::{caption, dropdown, name_field, one_line};

/// The clocks and the players, and the opening where it has a name.
pub(super) fn headline(editor: &Editor, text: &Text) -> String {
    let record = editor.record();
    let [black, white] =
        Side::BOTH.map(|side| record.time_left(editor.node(), side).map(clock_face));
    let clocks = black.zip(white).map(|(black, white)| format!("{black} – {white}"));
    let players = text.pairing(Side::BOTH.map(|side| record.player(side)));
    let players = players.or_else(|| Some(tr!(text, "study-board")));
    let parts = [clocks, players, status::opening_name(editor.game(), text)];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

pub(super) fn decisions(ui: &mut Ui, editor: &Editor, decisions: &[Decision], text: &Text) {
    let opening = editor.opening().filter(|_| !decisions.is_empty());
    let Some(terms) = opening.map(|opening| opening.terms()) else { return };
    let name = |seat| terms.name(seat).map_or_else(|| seat.describe(text), short_name);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        text.decisions(decisions, name).into_iter().for_each(|line| _ = one_line(ui, line));
    });
}

/// The Info tab.
pub(super) fn show(ui: &mut Ui, view: &mut StudyView, editor: &Editor) {
    let (text, record) = (view.text, editor.record());
    let mut requests = Vec::new();
    ui.columns(2, |columns| {
        let rule = dropdown(&mut columns[0], &tr!(text, "rule"), record.rule, &rule_choices(text));
        requests.extend(rule.map(Request::Rule));
        columns[1].add_enabled_ui(record.is_blank(), |ui| {
            let size = dropdown(ui, &tr!(text, "board-size"), record.size(), &size_choices());
            requests.extend(size.map(Request::Size));
        });
    });
    ui.columns(2, |columns| {
        for (ui, side) in columns.iter_mut().zip(Side::BOTH) {
            let name =
                name_field(ui, &side.describe(text), record.player(side).unwrap_or_default());
            requests.extend(name.map(|name| Request::Name(side, name)));
        }
    });
    record.result.into_iter().for_each(|result| _ = caption(ui, text.result(result)));
    text.occasion(record).into_iter().for_each(|line| _ = caption(ui, line));
    if let Some(opening) = editor.opening() {
        decisions(ui, editor, &opening.decisions(), text);
    }
    editor.name().into_iter().for_each(|name| _ = caption(ui, name));
    view.messages.extend(requests.into_iter().map(Message::Edit));
}
