//! The list of past games. Only the rows in view are laid out, so its length costs nothing.

use std::ops::Range;

use egui::{Align, Label, Layout, RichText, ScrollArea, Sense, TextEdit, Ui, UiBuilder, vec2};
use fourfive_store::{Entry, Filter, GameKind, Summary};
use fourfive_text::tr;

use super::{HistoryScreen, HistoryView, Message};
use crate::route::{Command, Purpose, Unfinished};
use crate::theme::{self, Form, GAP, MARGIN, Palette};
use crate::widgets::{
    Button, Icon, announce, button_row, caption, choice, columns_or_rows, field_margin, one_line,
    page_title, panel_card, within,
};

const ROW_HEIGHT: f32 = 58.0;
const THIRD_LINE: f32 = 16.0;
const NARROWEST_CHOICE: f32 = 270.0;
/// With less, a row has its buttons under its words.
const NARROWEST_ROW: f32 = 700.0;

/// Returns the rows that are in view.
pub(super) fn show(ui: &mut Ui, view: &mut HistoryView, screen: &HistoryScreen) -> Range<usize> {
    let (all, edge) = (ui.max_rect(), theme::edge(ui));
    let area = all.shrink2(vec2(((all.width() - theme::PAGE_WIDTH) / 2.0).max(edge), edge));
    within(ui, area, |ui| {
        heading(ui, view, screen);
        if screen.shows_filter || !theme::is_compact(ui) || screen.filter != Filter::default() {
            panel_card(ui, |ui| filters(ui, view, &screen.filter));
        }
        let Some(page) = &screen.page else { return 0..0 };
        if page.total == 0 {
            let is_unfiltered = page.query.filter == Filter::default();
            caption(
                ui,
                tr!(view.text, if is_unfiltered { "history-begin" } else { "history-no-match" }),
            );
        }
        let height = row_height(ui);
        let list = ScrollArea::vertical().id_salt("history").auto_shrink(false);
        let rows = list.show_rows(ui, height, page.total, |ui, rows| {
            rows.clone().for_each(|index| row(ui, view, height, screen.entry(index)));
            rows
        });
        rows.inner
    })
}

fn heading(ui: &mut Ui, view: &mut HistoryView, screen: &HistoryScreen) {
    let text = view.text;
    ui.horizontal(|ui| {
        ui.set_min_height(theme::control_height(ui));
        page_title(ui, tr!(text, "history"));
        if let Some(page) = &screen.page {
            announce(&caption(ui, tr!(text, "game-count", count = page.total)));
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if theme::is_compact(ui) {
                let filter = Button::new(tr!(text, "history-filter")).chosen(screen.shows_filter);
                view.tell_if(ui.add(filter).clicked(), Message::ShowFilter(!screen.shows_filter));
            }
            if view.storage.deletions() > 0 {
                let undo = Button::new(tr!(text, "undo-delete")).primary();
                view.tell_if(ui.add(undo).clicked(), Message::UndoDelete);
                if Form::of(ui) != Form::Tall {
                    ui.label(tr!(text, "games-deleted", count = view.storage.deletions()));
                }
            }
        });
    });
}

fn filters(ui: &mut Ui, view: &mut HistoryView, filter: &Filter) {
    let text = view.text;
    let mut changed = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = MARGIN;
        columns_or_rows(ui, 2, NARROWEST_CHOICE, |ui, half| {
            if half == 0 {
                let kinds = [
                    (None, "filter-both"),
                    (Some(GameKind::Blocks), "blocks"),
                    (Some(GameKind::Gomoku), "gomoku"),
                ];
                let game = choice(ui, filter.game, &kinds.map(|(kind, id)| (kind, tr!(text, id))));
                game.into_iter().for_each(|game| changed = Some(Filter { game, ..filter.clone() }));
                return;
            }
            let states = [
                (None, "filter-all"),
                (Some(true), "history-finished"),
                (Some(false), "history-unfinished"),
            ];
            if let Some(finished) =
                choice(ui, filter.finished, &states.map(|(state, id)| (state, tr!(text, id))))
            {
                changed = Some(Filter { finished, ..filter.clone() });
            }
        });
    });
    let (mut words, name) = (filter.words.clone(), tr!(text, "history-search"));
    let search = TextEdit::singleline(&mut words)
        .hint_text(&name)
        .desired_width(f32::INFINITY)
        .margin(field_margin(ui));
    if ui.add(search).accessible_name(&name).changed() {
        changed = Some(Filter { words, ..filter.clone() });
    }
    view.messages.extend(changed.map(Message::Filter));
}

fn row_height(ui: &Ui) -> f32 {
    let is_stacked = ui.available_width() < NARROWEST_ROW;
    ROW_HEIGHT + if is_stacked { theme::control_height(ui) + GAP + THIRD_LINE } else { 0.0 }
}

/// It is blank until its game has been fetched.
fn row(ui: &mut Ui, view: &mut HistoryView, height: f32, entry: Option<&Entry>) {
    let (palette, text) = (Palette::of(ui), view.text);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, palette.card);
    let Some(entry @ &Entry { id, .. }) = entry else { return };
    let (inside, is_stacked) = (rect.shrink2(vec2(12.0, GAP)), height > ROW_HEIGHT);
    let line = if is_stacked {
        inside.with_min_y(inside.bottom() - theme::control_height(ui))
    } else {
        inside
    };
    let line = UiBuilder::new().id_salt(id).max_rect(line);
    let ui = &mut ui.new_child(line.layout(Layout::right_to_left(Align::Center)));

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
    let words = if is_stacked {
        inside
    } else {
        inside.with_max_x(ui.available_rect_before_wrap().right())
    };
    within(ui, words, |ui| {
        ui.spacing_mut().item_spacing.y = if is_stacked { 0.0 } else { 2.0 };
        let [title, detail] = entry.lines(text);
        // A narrow row has a line more, for the players.
        let players = entry.summary.players(text).filter(|_| is_stacked);
        let title = if is_stacked { entry.title(text) } else { title };
        ui.add(Label::new(RichText::new(title).font(theme::bold(theme::BODY))).truncate());
        let (when, rest) = detail.split_once(" · ").filter(|_| is_stacked).unzip();
        let above = when
            .map(|when| Vec::from_iter([when].into_iter().chain(players.as_deref())).join(" · "));
        above.into_iter().for_each(|line| _ = one_line(ui, line));
        one_line(ui, rest.unwrap_or(&detail));
    });
}
