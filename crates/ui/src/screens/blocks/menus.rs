//! The Game and Mode menus of the falling-block screen.

use egui::Ui;
use fourfive_text::{Describe, tr};

use super::screen::route_to;
use super::{BlocksScreen, BlocksView, Message};
use crate::menu_items::quit_item;
use crate::route::Route;
use crate::well::{self, fumen};
use crate::widgets::menu::{item, menu, option};

pub(super) fn show(ui: &mut Ui, view: &mut BlocksView, screen: &BlocksScreen) {
    let text = view.text;
    menu(ui, tr!(text, "menu-game"), |ui| {
        let can_pause = !screen.is_paused() && !screen.is_over();
        view.tell_if(item(ui, tr!(text, "new-game"), true), Message::Restart);
        view.tell_if(item(ui, tr!(text, "pause"), can_pause), Message::Pause(true));
        view.tell_if(item(ui, tr!(text, "continue"), screen.is_paused()), Message::Pause(false));
        ui.separator();
        view.tell_if(item(ui, tr!(text, "review"), screen.exercise().is_none()), Message::Review);
        view.tell_if(item(ui, tr!(text, "watch-replay"), true), Message::Watch);
        view.tell_if(item(ui, tr!(text, "save-replay"), true), Message::SaveReplay);
        view.tell_if(item(ui, tr!(text, "save-picture"), true), Message::SavePicture);
        view.messages.extend(fumen::items(ui, text, screen.game().state()).map(Message::Copy));
        quit_item(ui, view);
    });
    menu(ui, tr!(text, "menu-mode"), |ui| {
        for mode in well::modes() {
            let route = route_to(mode, view);
            view.send_if(option(ui, mode.describe(text), mode == screen.mode()), route);
        }
        ui.separator();
        let rules = screen.game().well().rules();
        if let Some((name, watch)) = well::watch(screen.mode(), Some(rules), text) {
            view.send_if(item(ui, name, true), watch);
        }
        view.send_if(item(ui, tr!(text, "modes-and-records"), true), Route::Modes);
    });
}
