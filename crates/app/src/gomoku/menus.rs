//! The Game and Board menus of the Gomoku screen.

use eframe::egui::Ui;
use fourfive_store::BoardDesign;
use fourfive_text::tr;

use super::designs::design_name;
use super::{Controller, questions};
use crate::command::Command;
use crate::dialog::Dialog;
use crate::menu_bar::{item, menu, option};
use crate::view::View;

pub(crate) fn menus(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let text = view.text;
    menu(ui, tr!(text, "menu-game"), |ui| {
        for (id, command) in [
            ("new-game", questions::new_game(text, controller)),
            ("restart", questions::restart(text, controller)),
            ("undo", questions::undo(text, controller)),
            ("resign", questions::resign(text, controller)),
        ] {
            if item(ui, tr!(text, id), command.is_some()) {
                view.commands.extend(command);
            }
        }
        ui.separator();
        view.send_if(item(ui, tr!(text, "quit"), true), Command::Show(Dialog::quit(text)));
    });
    menu(ui, tr!(text, "menu-board"), |ui| {
        for &design in BoardDesign::ALL {
            if option(ui, design_name(design, text), design == view.settings.gomoku.board) {
                view.change_settings(|settings| settings.gomoku.board = design);
            }
        }
    });
}
