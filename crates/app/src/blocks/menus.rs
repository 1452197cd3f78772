//! The Game and Mode menus of the falling-block screen.

use eframe::egui::Ui;
use fourfive_text::{Describe, tr};

use super::Controller;
use crate::command::Command;
use crate::menu_bar::quit_item;
use crate::view::View;
use crate::widgets::menu::{item, menu, option};

pub(crate) fn menus(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let text = view.text;
    menu(ui, tr!(text, "menu-game"), |ui| {
        let can_pause = !controller.is_paused() && !controller.is_over();
        view.send_if(item(ui, tr!(text, "new-game"), true), controller.restart());
        view.send_if(item(ui, tr!(text, "pause"), can_pause), Command::PauseBlocks(true));
        view.send_if(
            item(ui, tr!(text, "continue"), controller.is_paused()),
            Command::PauseBlocks(false),
        );
        ui.separator();
        view.send_if(
            item(ui, tr!(text, "review"), controller.exercise().is_none()),
            Command::Review,
        );
        view.send_if(item(ui, tr!(text, "watch-replay"), true), Command::WatchOpenGame);
        view.send_if(item(ui, tr!(text, "save-replay"), true), Command::SaveReplay);
        fumen_items(ui, view);
        quit_item(ui, view);
    });
    menu(ui, tr!(text, "menu-mode"), |ui| {
        for mode in super::modes() {
            view.send_if(
                option(ui, mode.describe(text), mode == controller.mode()),
                Command::StartBlocks(mode),
            );
        }
        ui.separator();
        if let Some((name, watch)) = super::lineup::watch(controller.mode(), text) {
            view.send_if(item(ui, name, true), watch);
        }
        view.send_if(item(ui, tr!(text, "modes-and-records"), true), Command::OpenCategories);
    });
}

pub(crate) fn fumen_items(ui: &mut Ui, view: &mut View) {
    view.send_if(item(ui, tr!(view.text, "fumen-copy-board"), true), Command::CopyBoard);
    view.send_if(item(ui, tr!(view.text, "fumen-copy-game"), true), Command::CopyGame);
}
