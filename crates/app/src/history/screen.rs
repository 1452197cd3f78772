//! The list of past games. Only the rows in view are laid out, so its length costs nothing.

use eframe::egui::{
    Align, Label, Layout, RichText, ScrollArea, Sense, TextEdit, Ui, UiBuilder, vec2,
};
use fourfive_store::{Entry, Summary};
use fourfive_text::tr;

use super::{Filter, Kind, Listing, lines};
use crate::command::{Command, Offer, Purpose};
use crate::theme::{self, GAP, MARGIN, Palette};
use crate::view::View;
use crate::widgets::{Button, Icon, button_row, caption, choice, label, panel_card, within};

const ROW_HEIGHT: f32 = 58.0;

pub(crate) fn show(ui: &mut Ui, view: &mut View, listing: &Listing) {
    let all = ui.max_rect();
    let page = all.shrink2(vec2(((all.width() - theme::PAGE_WIDTH) / 2.0).max(MARGIN), MARGIN));
    within(ui, page, |ui| {
        heading(ui, view, listing);
        panel_card(ui, |ui| filters(ui, view, &listing.filter));
        let Some(entries) = &listing.entries else { return };
        if listing.shown.is_empty() {
            caption(
                ui,
                tr!(
                    view.text,
                    if entries.is_empty() { "history-empty" } else { "history-no-match" }
                ),
            );
        }
        ScrollArea::vertical().id_salt("history").auto_shrink(false).show_rows(
            ui,
            ROW_HEIGHT,
            listing.shown.len(),
            |ui, rows| {
                listing.shown[rows].iter().for_each(|&index| row(ui, view, &entries[index]));
            },
        );
    });
}

fn heading(ui: &mut Ui, view: &mut View, listing: &Listing) {
    let text = view.text;
    ui.horizontal(|ui| {
        label(ui, tr!(text, "history"), theme::bold(theme::TITLE), Palette::of(ui).text);
        if listing.entries.is_some() {
            caption(ui, tr!(text, "game-count", count = listing.shown.len()));
        }
        if !listing.deleted.is_empty() {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                view.send_if(
                    ui.add(Button::new(tr!(text, "undo-delete")).primary()).clicked(),
                    Command::UndoDelete,
                );
                ui.label(tr!(text, "games-deleted", count = listing.deleted.len()));
            });
        }
    });
}

fn filters(ui: &mut Ui, view: &mut View, filter: &Filter) {
    let text = view.text;
    let mut changed = None;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = MARGIN;
        ui.columns(2, |columns| {
            let kinds =
                [(Kind::Both, "filter-both"), (Kind::Blocks, "blocks"), (Kind::Gomoku, "gomoku")];
            if let Some(kind) =
                choice(&mut columns[0], filter.kind, &kinds.map(|(kind, id)| (kind, tr!(text, id))))
            {
                changed = Some(Filter { kind, ..filter.clone() });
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
    view.commands.extend(changed.map(Command::FilterHistory));
}

fn row(ui: &mut Ui, view: &mut View, entry: &Entry) {
    let (palette, text, id) = (Palette::of(ui), view.text, entry.id);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, palette.card);
    let inside = UiBuilder::new().id_salt(id).max_rect(rect.shrink2(vec2(12.0, GAP)));
    let ui = &mut ui.new_child(inside.layout(Layout::right_to_left(Align::Center)));

    let button = |name| Button::new(tr!(text, name));
    let open = if matches!(entry.summary, Summary::Gomoku { .. }) { "open" } else { "watch" };
    let buttons = [
        match entry.finished {
            true => (button("review"), Command::LookUp(id, Purpose::Review)),
            false => (button("continue"), Command::Continue(Offer::Stored(id))),
        },
        (button(open), Command::LookUp(id, Purpose::Open)),
        (button("export"), Command::LookUp(id, Purpose::Export)),
        (button("delete").quiet().icon(Icon::Cross), Command::DeleteGame(id)),
    ];
    view.commands.extend(button_row(ui, buttons));
    ui.with_layout(Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let [title, detail] = lines(entry, text).map(RichText::new);
        ui.add(Label::new(title.font(theme::bold(theme::BODY))).truncate());
        ui.add(Label::new(detail.small().color(palette.muted)).truncate());
    });
}
