//! The first tab: for each game, the few ways to play that most people want.
//!
//! Where room is short, the pictures give way to the friends and puzzles that follow.

use egui::{Align, Layout, Ui};
use fourfive_blocks::Mode;
use fourfive_store::GameKind;
use fourfive_text::{Describe, tr};

use super::{all_modes, banners};
use crate::context::View;
use crate::opponents;
use crate::route::{Command, Route};
use crate::widgets::{Tile, caption, tile_grid};

pub(super) fn blocks_card(ui: &mut Ui, view: &mut View, picture_height: f32) {
    if picture_height > banners::LOWEST {
        banners::blocks(ui, view, picture_height);
    }
    heading(ui, view, GameKind::Blocks);
    let (marathon, route) = all_modes::mode_tile(view, Mode::Marathon);
    let (title, detail) = (
        tr!(view.text, "play-blocks"),
        format!("{} · {}", Mode::Marathon.describe(view.text), marathon.details[0]),
    );
    view.send_if(Tile { is_primary: true, ..Tile::new(title, detail) }.show(ui).clicked(), route);
    let second = all_modes::mode_tile(view, Mode::Sprint);
    others(ui, view, GameKind::Blocks, second);
}

pub(super) fn gomoku_card(ui: &mut Ui, view: &mut View, picture_height: f32) {
    if picture_height > banners::LOWEST {
        banners::gomoku(ui, view, picture_height);
    }
    heading(ui, view, GameKind::Gomoku);
    all_modes::computer_tile(ui, view, true);
    let second = all_modes::two_players_tile(view);
    others(ui, view, GameKind::Gomoku, second);
}

/// The game's name, and the player's rating in it.
fn heading(ui: &mut Ui, view: &View, game: GameKind) {
    ui.horizontal(|ui| {
        ui.heading(tr!(view.text, game.name()));
        if let Some(rating) = view.ratings.of(game) {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                caption(ui, tr!(view.text, "rating-is", rating = rating.value().round() as i32))
            });
        }
    });
}

fn others(ui: &mut Ui, view: &mut View, game: GameKind, second: (Tile, Route)) {
    let tiles = [opponents::match_me(ui, view, game), second];
    view.commands.extend(tile_grid(ui, 2, tiles).map(Command::Go));
}
