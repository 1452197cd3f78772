//! The Game and Board menus of the Gomoku screen.

use eframe::egui::Ui;
use fourfive_store::BoardDesign;
use fourfive_text::tr;

use super::designs::design_name;
use super::{Controller, questions};
use crate::command::Command;
use crate::menu_bar::{open_item, quit_item};
use crate::view::View;
use crate::widgets::menu::{item, menu, option};

pub(crate) fn menus(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let text = view.text;
    menu(ui, tr!(text, "menu-game"), |ui| {
        for (id, command) in questions::all(text, controller) {
            if item(ui, tr!(text, id), command.is_some()) {
                view.commands.extend(command);
            }
        }
        ui.separator();
        open_item(ui, view);
        view.send_if(
            item(ui, tr!(text, "copy-moves"), controller.is_started()),
            Command::CopyMoves,
        );
        quit_item(ui, view);
    });
    menu(ui, tr!(text, "menu-board"), |ui| {
        board_menu_items(ui, view);
        if option(ui, tr!(text, "confirm-stones"), view.settings.gomoku.confirm_stones) {
            view.change_settings(|settings| settings.gomoku.confirm_stones ^= true);
        }
    });
}

/// How the board looks, in play and in study alike.
pub(crate) fn board_menu_items(ui: &mut Ui, view: &mut View) {
    for &design in BoardDesign::ALL {
        if option(ui, design_name(design, view.text), design == view.settings.gomoku.board) {
            view.change_settings(|settings| settings.gomoku.board = design);
        }
    }
    ui.separator();
    if option(ui, tr!(view.text, "move-numbers"), view.settings.gomoku.move_numbers) {
        view.change_settings(|settings| settings.gomoku.move_numbers ^= true);
    }
}
