//! The menu items that screens share.

use egui::Ui;
use fourfive_text::tr;

use crate::context::View;
use crate::route::{Command, Wanted};
use crate::widgets::menu::{item, menu};

/// The menus of a screen that has no game.
pub(crate) fn plain_menus(ui: &mut Ui, view: &mut View) {
    menu(ui, tr!(view.text, "menu-game"), |ui| {
        open_item(ui, view);
        quit_item(ui, view);
    });
}

pub(crate) fn open_item(ui: &mut Ui, view: &mut View) {
    view.send_if(item(ui, tr!(view.text, "open-record"), true), Command::Choose(Wanted::Game));
}

/// The last item of each screen's first menu.
pub(crate) fn quit_item(ui: &mut Ui, view: &mut View) {
    if view.around.is_desktop() {
        ui.separator();
        view.send_if(item(ui, tr!(view.text, "quit"), true), Command::Quit);
    }
}
