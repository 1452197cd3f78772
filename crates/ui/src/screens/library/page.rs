//! The library's page: its tabs, the import that is under way, and the list of games.

use std::ops::Range;

use egui::{Align, Layout, ProgressBar, ScrollArea, Ui, vec2};
use fourfive_text::{Describe, tr};

use super::{LibraryScreen, LibraryView, Message, Tab, collections, form, repertoire};
use crate::context::Importing;
use crate::games::{GAME_HEIGHT, game_row};
use crate::route::{Command, Route};
use crate::theme::{self, GAP, Palette};
use crate::widgets::{
    Button, announce, button_row, caption, choice, one_line, page, page_title, panel_card,
    visible_rows, warning,
};

const REJECTIONS_HEIGHT: f32 = 110.0;
const REJECTION_HEIGHT: f32 = 18.0;

/// Returns the rows of games that are in view.
pub(super) fn show(ui: &mut Ui, view: &mut LibraryView, screen: &LibraryScreen) -> Range<usize> {
    let (text, mut in_view) = (view.text, 0..0);
    page(ui, "library", theme::PAGE_WIDTH, |ui| {
        page_title(ui, tr!(text, "library"));
        let tabs = [
            (Tab::Games, "library-games"),
            (Tab::Collections, "library-collections"),
            (Tab::Repertoire, "repertoire"),
        ];
        view.messages.extend(
            choice(ui, screen.tab, &tabs.map(|(tab, id)| (tab, tr!(text, id)))).map(Message::Tab),
        );
        if let Some(import) = &view.library.import {
            ui.push_id("import", |ui| panel_card(ui, |ui| import_card(ui, view, import)));
        }
        ui.push_id(screen.tab as u8, |ui| match screen.tab {
            Tab::Games => in_view = games(ui, view, screen),
            Tab::Collections => collections::show(ui, view, screen),
            Tab::Repertoire => repertoire::show(ui, view, screen.now),
        });
    });
    in_view
}

fn import_card(ui: &mut Ui, view: &mut LibraryView, import: &Importing) {
    let (text, progress) = (view.text, &import.progress);
    if import.is_running() {
        ui.label(tr!(text, "import-working"));
        ui.add(ProgressBar::new(progress.share).desired_height(GAP).fill(Palette::of(ui).accent));
        caption(ui, progress.describe(text));
        return view
            .tell_if(ui.add(Button::new(tr!(text, "cancel"))).clicked(), Message::CancelImport);
    }
    announce(&ui.label(format!("{}: {}", progress.collection, progress.describe(text))));
    let remarks = progress
        .was_stopped
        .then(|| tr!(text, "import-cancelled"))
        .into_iter()
        .chain(progress.remarks(text));
    remarks.for_each(|remark| _ = caption(ui, remark));
    // A few can have all the room that they need, and of many only those in view are laid out.
    let (rejections, list) = (
        &import.rejections,
        ScrollArea::both().id_salt("rejections").max_height(REJECTIONS_HEIGHT),
    );
    if rejections.len() <= 3 {
        rejections.iter().for_each(|rejection| _ = warning(ui, rejection.describe(text)));
    } else {
        ui.scope(|ui| {
            (ui.spacing_mut().item_spacing.y, ui.style_mut().wrap_mode) =
                (0.0, Some(egui::TextWrapMode::Extend));
            list.auto_shrink([false, true]).show_rows(
                ui,
                REJECTION_HEIGHT,
                rejections.len(),
                |ui, rows| {
                    rejections[rows]
                        .iter()
                        .for_each(|rejection| _ = warning(ui, rejection.describe(text)));
                },
            )
        });
    }
    view.tell_if(ui.add(Button::new(tr!(text, "close"))).clicked(), Message::DismissImport);
}

fn games(ui: &mut Ui, view: &mut LibraryView, screen: &LibraryScreen) -> Range<usize> {
    let text = view.text;
    if view.library.overview.as_ref().is_some_and(|overview| overview.games() == 0) {
        collections::import_card(ui, view, screen, "library-empty");
        view.send_if(
            ui.add(Button::new(tr!(text, "library-explore")).wide()).clicked(),
            Route::Explore(None),
        );
        return 0..0;
    }
    panel_card(ui, |ui| form::show(ui, view, &screen.form, screen.shows_form));
    let Some(page) = screen.page() else { return 0..0 };
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), theme::control_height(ui)),
        Layout::right_to_left(Align::Center),
        |ui| {
            let more = Button::new(tr!(text, "search-more")).chosen(screen.shows_form);
            match button_row(ui, [(more, true), (Button::new(tr!(text, "tab-explorer")), false)]) {
                Some(true) => view.tell(Message::ShowForm(!screen.shows_form)),
                Some(false) => {
                    // On the board that the games are played on.
                    let start = page
                        .games
                        .first()
                        .map(|game| fourfive_gomoku::Position::new(game.rule, game.size));
                    view.send(Route::Explore(
                        start.map(|start| fourfive_gomoku::Game::new(start).into()),
                    ));
                }
                None => {}
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                announce(&one_line(ui, tr!(text, "game-count", count = page.total)))
            });
        },
    );
    if page.total == 0 {
        caption(ui, tr!(text, "library-no-match"));
    }
    let position = screen.form.query.position.clone().map(Box::new);
    visible_rows(ui, GAME_HEIGHT, page.total, |ui, row| {
        if let Some(game) = screen.game(row).filter(|game| game_row(ui, view, game)) {
            view.send(Command::OpenListed(game.id, position.clone()));
        }
    })
}
