//! The Game and Mode menus of the falling-block screen.

use eframe::egui::Ui;
use fourfive_blocks::State;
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
        fumen_items(ui, view, controller.game().state());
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

/// For each player of the game in `state`.
pub(crate) fn fumen_items(ui: &mut Ui, view: &mut View, state: &State) {
    let ids = match state.players().len() {
        1 => ["fumen-copy-board", "fumen-copy-game"],
        _ => ["fumen-copy-board-of", "fumen-copy-round-of"],
    };
    for seat in state.seats() {
        for (id, command) in
            ids.into_iter().zip([Command::CopyBoard(seat), Command::CopyGame(seat)])
        {
            let name = tr!(view.text, id, player = seat as u8 + 1, round = state.round() + 1);
            view.send_if(item(ui, name, true), command);
        }
    }
}
