//! The bar along the top, and the menu items that screens share.

use eframe::egui::containers::menu::MenuBar;
use eframe::egui::{self, Align, Frame, Layout, Margin, Ui};
use fourfive_store::LanguageChoice;
use fourfive_text::{Language, tr};

use crate::command::Command;
use crate::dialog::Dialog;
use crate::theme::{self, Palette};
use crate::view::View;
use crate::widgets::menu::{ITEM_HEIGHT, flat_style, icon_item, item, item_width, menu};
use crate::widgets::{Icon, announce, in_reading_order, label};

/// `screen_menus` adds whatever comes before Help. A `confirmation` is shown in the room that is
/// left, and taken, if it fits there.
pub(crate) fn show(
    ui: &mut Ui,
    view: &mut View,
    is_home: bool,
    confirmation: &mut Option<&str>,
    screen_menus: impl FnOnce(&mut Ui, &mut View),
) {
    let text = view.text;
    let padding = ((theme::MENU_BAR_HEIGHT - ITEM_HEIGHT) / 2.0) as i8;
    let frame = Frame::new().fill(Palette::of(ui).card).inner_margin(Margin::symmetric(8, padding));
    egui::Panel::top("menu bar").resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = ITEM_HEIGHT;
        MenuBar::new().style(flat_style).ui(ui, |ui| {
            if !is_home {
                view.send_if(item(ui, format!("← {}", tr!(text, "home")), true), Command::Home);
            }
            screen_menus(ui, view);
            menu(ui, tr!(text, "menu-help"), |ui| {
                view.send_if(item(ui, tr!(text, "about"), true), Command::Show(Dialog::About));
            });
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                corner(ui, view);
                let fits = |words: &mut &str| item_width(ui, words) <= ui.available_width();
                if let Some(words) = confirmation.take_if(fits) {
                    ui.add_space(theme::MARGIN);
                    announce(&label(ui, words, theme::bold(theme::SMALL), Palette::of(ui).accent));
                }
            });
        });
    });
}

/// What is at hand on every screen.
fn corner(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    let others = Language::ALL.iter().filter(|&&language| language != text.language());
    let [history, settings] = ["history", "settings"].map(|id| tr!(text, id));
    let names = others.clone().map(|language| language.own_name()).chain([&*history, &*settings]);
    let widths = names.map(|name| item_width(ui, name)).chain([theme::CONTROL_HEIGHT]);
    let widths = Vec::from_iter(widths);
    in_reading_order(ui, &widths, |ui| {
        for &other in others {
            let choose = Command::ChooseLanguage(LanguageChoice::Fixed(other));
            view.send_if(item(ui, other.own_name().to_owned(), true), choose);
        }
        let is_on = !view.settings.sound.mute;
        let name = tr!(text, if is_on { "mute" } else { "unmute" });
        if icon_item(ui, Icon::Speaker { is_on }, &name) {
            view.change_settings(|settings| settings.sound.mute = is_on);
        }
        view.send_if(item(ui, history, true), Command::OpenHistory);
        view.send_if(item(ui, settings, true), Command::OpenSettings);
    });
}

/// The menus of a screen that has no game.
pub(crate) fn plain_menus(ui: &mut Ui, view: &mut View) {
    menu(ui, tr!(view.text, "menu-game"), |ui| {
        open_item(ui, view);
        quit_item(ui, view);
    });
}

pub(crate) fn open_item(ui: &mut Ui, view: &mut View) {
    view.send_if(item(ui, tr!(view.text, "open-record"), true), Command::OpenRecord);
}

/// The last item of each screen's first menu.
pub(crate) fn quit_item(ui: &mut Ui, view: &mut View) {
    ui.separator();
    let confirmation = Dialog::confirm(view.text, "confirm-quit", Command::Quit);
    view.send_if(item(ui, tr!(view.text, "quit"), true), Command::Show(confirmation));
}
