//! The day's two puzzles and its Sprint, as the home screen and the page of puzzles offer them.

use egui::Ui;
use fourfive_blocks::Micros;
use fourfive_store::GameKind;
use fourfive_text::{clock_time, tr};

use crate::context::View;
use crate::route::Route;
use crate::series::Series;
use crate::widgets::{Tile, caption, tile_grid};

pub(crate) fn show(ui: &mut Ui, view: &mut View) {
    let (text, learning, day) = (view.text, &view.settings.learning, view.today);
    caption(ui, tr!(text, "today", date = day.to_string()));
    let tile = |id, detail, is_done| Tile {
        spoken: tr!(text, &format!("{id}-spoken")),
        is_done,
        ..Tile::new(tr!(text, id), detail)
    };
    let puzzle = |game: GameKind, id| {
        let is_done = learning.puzzles(game).daily_solved == day;
        let detail = tr!(text, if is_done { "today-solved" } else { "today-puzzle" });
        (tile(id, detail, is_done), Route::Puzzles(game, Series::Daily(day)))
    };
    let best =
        learning.daily_sprint(day).map(|millis| clock_time(Micros::from_millis(millis.into()), 3));
    let sprint = tile(
        "today-sprint",
        best.clone().unwrap_or_else(|| tr!(text, "goal-lines", count = 40)),
        best.is_some(),
    );
    let tiles = [
        puzzle(GameKind::Blocks, "today-blocks"),
        (sprint, Route::DailySprint(day)),
        puzzle(GameKind::Gomoku, "today-gomoku"),
    ];
    let chosen = ui.scope(|ui| tile_grid(ui, 3, tiles)).inner;
    view.commands.extend(chosen.map(Into::into));
}
