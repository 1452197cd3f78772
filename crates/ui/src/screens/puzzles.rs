//! The page of puzzles: the day's, and for each game the rated series, the rush and the themes.

use egui::Ui;
use fourfive_common::Theme;
use fourfive_progress::Rush;
use fourfive_store::GameKind;
use fourfive_text::{Text, tr};

use crate::context::{Context, View};
use crate::route::Route;
use crate::screen::Screen;
use crate::series::{Series, theme_name};
use crate::theme::{self, GAP};
use crate::today;
use crate::widgets::{
    Button, Tile, button_grid, caption, card, columns_or_rows, page, page_title, tile_grid,
};

const NARROWEST_CARD: f32 = 345.0;

pub(crate) struct PuzzlesScreen;

impl Screen for PuzzlesScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        cx.draw(|view| {
            page(ui, "puzzles", theme::PAGE_WIDTH, |ui| {
                page_title(ui, tr!(view.text, "puzzles"));
                today::show(ui, view);
                ui.add_space(GAP / 2.0);
                columns_or_rows(ui, 2, NARROWEST_CARD, |ui, index| {
                    card(ui, |ui| of_game(ui, view, [GameKind::Blocks, GameKind::Gomoku][index]))
                });
            })
        });
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "puzzles"))
    }
}

fn of_game(ui: &mut Ui, view: &mut View, game: GameKind) {
    let (text, record) = (view.text, view.settings.learning.puzzles(game));
    let name = tr!(text, game.name());
    ui.vertical(|ui| ui.heading(&name));
    let rated = match record.rating() {
        Some(rating) => tr!(text, "rating-is", rating = rating),
        None => tr!(text, "puzzles-rated-about"),
    };
    let rush = match record.best_rush {
        0 => tr!(text, "rush-about"),
        best => tr!(text, "best-score", score = best),
    };
    let tile = |id, detail, is_primary| {
        let tile = Tile::new(tr!(text, id), detail);
        Tile { spoken: format!("{}: {name}", tile.title), is_primary, ..tile }
    };
    let tiles = [
        (tile("puzzles-rated", rated, true), Series::Rated),
        (tile("rush", rush, false), Series::Rush(Rush::START)),
    ];
    let mut chosen = tile_grid(ui, 2, tiles);
    let groups: &[(&str, &[Theme])] = match game {
        GameKind::Gomoku => {
            &[("themes-wins", &Theme::GOMOKU[..6]), ("themes-defences", &Theme::GOMOKU[6..])]
        }
        GameKind::Blocks => &[("themes", &Theme::BLOCKS)],
    };
    for (id, themes) in groups {
        ui.vertical(|ui| caption(ui, tr!(text, id)));
        let buttons =
            themes.iter().map(|&it| (Button::new(theme_name(it, text)), Some(Series::Themed(it))));
        chosen = chosen.or(button_grid(ui, 2, buttons));
    }
    let count = view.settings.learning.puzzles_solved;
    if game == GameKind::Gomoku && count > 0 {
        caption(ui, tr!(text, "puzzle-solved-count", count = count));
    }
    view.commands.extend(chosen.map(|series| Route::Puzzles(game, series).into()));
}
