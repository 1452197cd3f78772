//! The list of past games. Only the rows in view are laid out, so its length costs nothing.

use std::ops::Range;

use egui::{Align, Label, Layout, RichText, ScrollArea, Sense, TextEdit, Ui, UiBuilder, vec2};
use fourfive_store::{Entry, Filter, GameKind, Summary};
use fourfive_text::tr;

use super::{HistoryScreen, HistoryView, Message};
use crate::route::{Command, Purpose, Unfinished};
use crate::theme::{self, GAP, MARGIN, Palette};
use crate::widgets::{Button, Icon, button_row, caption, choice, label, panel_card, within};

const ROW_HEIGHT: f32 = 58.0;

/// Returns the rows that are in view.
pub(super) fn show(ui: &mut Ui, view: &mut HistoryView, screen: &HistoryScreen) -> Range<usize> {
    let all = ui.max_rect();
    let area = all.shrink2(vec2(((all.width() - theme::PAGE_WIDTH) / 2.0).max(MARGIN), MARGIN));
    within(ui, area, |ui| {
        heading(ui, view, screen);
        panel_card(ui, |ui| filters(ui, view, &screen.filter));
        let Some(page) = &screen.page else { return 0..0 };
        if page.total == 0 {
            let is_unfiltered = page.query.filter == Filter::default();
            caption(
                ui,
                tr!(view.text, if is_unfiltered { "history-empty" } else { "history-no-match" }),
            );
        }
        let list = ScrollArea::vertical().id_salt("history").auto_shrink(false);
        let rows = list.show_rows(ui, ROW_HEIGHT, page.total, |ui, rows| {
            rows.clone().for_each(|index| row(ui, view, screen.entry(index)));
            rows
        });
        rows.inner
    })
}

fn heading(ui: &mut Ui, view: &mut HistoryView, screen: &HistoryScreen) {
    let text = view.text;
    ui.horizontal(|ui| {
        label(ui, tr!(text, "history"), theme::bold(theme::TITLE), Palette::of(ui).text);
        if let Some(page) = &screen.page {
            caption(ui, tr!(text, "game-count", count = page.total));
        }
        if view.storage.deletions() > 0 {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                view.tell_if(
                    ui.add(Button::new(tr!(text, "undo-delete")).primary()).clicked(),
                    Message::UndoDelete,
                );
                ui.label(tr!(text, "games-deleted", count = view.storage.deletions()));
            });
        }
    });
}

fn filters(ui: &mut Ui, view: &mut HistoryView, filter: &Filter) {
    let text = view.text;
    let mut changed = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = MARGIN;
        ui.columns(2, |columns| {
            let kinds = [
                (None, "filter-both"),
                (Some(GameKind::Blocks), "blocks"),
                (Some(GameKind::Gomoku), "gomoku"),
            ];
            if let Some(game) =
                choice(&mut columns[0], filter.game, &kinds.map(|(kind, id)| (kind, tr!(text, id))))
            {
                changed = Some(Filter { game, ..filter.clone() });
            }
            let states = [
                (None, "filter-all"),
                (Some(true), "history-finished"),
                (Some(false), "history-unfinished"),
            ];
            if let Some(finished) = choice(
                &mut columns[1],
                filter.finished,
                &states.map(|(state, id)| (state, tr!(text, id))),
            ) {
                changed = Some(Filter { finished, ..filter.clone() });
            }
        });
    });
    let (mut words, name) = (filter.words.clone(), tr!(text, "history-search"));
    let search =
        TextEdit::singleline(&mut words).hint_text(&name).desired_width(f32::INFINITY).margin(GAP);
    if ui.add(search).accessible_name(&name).changed() {
        changed = Some(Filter { words, ..filter.clone() });
    }
    view.messages.extend(changed.map(Message::Filter));
}

/// It is blank until its game has been fetched.
fn row(ui: &mut Ui, view: &mut HistoryView, entry: Option<&Entry>) {
    let (palette, text) = (Palette::of(ui), view.text);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, palette.card);
    let Some(entry @ &Entry { id, .. }) = entry else { return };
    let inside = UiBuilder::new().id_salt(id).max_rect(rect.shrink2(vec2(12.0, GAP)));
    let ui = &mut ui.new_child(inside.layout(Layout::right_to_left(Align::Center)));

    let button = |name| Button::new(tr!(text, name));
    let open = if matches!(entry.summary, Summary::Gomoku { .. }) { "open" } else { "watch" };
    let buttons = [
        match entry.finished {
            true => (button("review"), Some(Command::OpenStored(id, Purpose::Review))),
            false => (button("continue"), Some(Command::Continue(Unfinished::Stored(id)))),
        },
        (button(open), Some(Command::OpenStored(id, Purpose::Open))),
        (button("export"), Some(Command::OpenStored(id, Purpose::Export))),
        (button("delete").quiet().icon(Icon::Cross), None),
    ];
    match button_row(ui, buttons) {
        Some(Some(command)) => view.send(command),
        Some(None) => view.tell(Message::Delete(id)),
        None => {}
    }
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let [title, detail] = entry.lines(text).map(RichText::new);
        ui.add(Label::new(title.font(theme::bold(theme::BODY))).truncate());
        ui.add(Label::new(detail.small().color(palette.muted)).truncate());
    });
}
