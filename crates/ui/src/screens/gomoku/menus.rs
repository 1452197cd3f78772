//! The Game and Board menus of the Gomoku screen.

use egui::Ui;
use fourfive_text::tr;

use super::{GomokuScreen, GomokuView, Message, questions};
use crate::board::board_menu_items;
use crate::context::View;
use crate::menu_items::{open_item, quit_item};
use crate::widgets::menu::{item, menu, option};

pub(super) fn show(ui: &mut Ui, view: &mut GomokuView, screen: &GomokuScreen) {
    let text = view.text;
    menu(ui, tr!(text, "menu-game"), |ui| {
        for (id, message) in questions::actions(screen) {
            if item(ui, tr!(text, id), message.is_some()) {
                view.messages.extend(message);
            }
        }
        ui.separator();
        open_item(ui, view);
        view.tell_if(item(ui, tr!(text, "copy-moves"), true), Message::CopyMoves);
        quit_item(ui, view);
    });
    board_menu(ui, view);
}

pub(super) fn board_menu(ui: &mut Ui, view: &mut View) {
    menu(ui, tr!(view.text, "menu-board"), |ui| {
        board_menu_items(ui, view);
        if option(ui, tr!(view.text, "confirm-stones"), view.settings.gomoku.confirm_stones) {
            view.change_settings(|settings| settings.gomoku.confirm_stones ^= true);
        }
    });
}
