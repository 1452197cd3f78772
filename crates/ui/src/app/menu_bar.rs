//! The bar along the top of a wide window.

use egui::containers::menu::MenuBar;
use egui::{Align, Frame, Layout, Margin, Ui};
use fourfive_store::LanguageChoice;
use fourfive_text::{Language, tr};

use crate::context::{Context, View};
use crate::route::{Command, Route};
use crate::screen::Screen;
use crate::theme::{self, Palette};
use crate::widgets::menu::{flat_style, icon_item, item, item_height, item_width, menu};
use crate::widgets::{Icon, announce, in_reading_order, label};

/// The `screen` adds whatever comes before Help. A `confirmation` is shown in the room that is
/// left, and taken, if it fits there.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Context,
    is_home: bool,
    confirmation: &mut Option<String>,
    screen: &mut dyn Screen,
) {
    let padding = ((theme::MENU_BAR_HEIGHT - item_height(ui)) / 2.0) as i8;
    let frame = Frame::new().fill(Palette::of(ui).card).inner_margin(Margin::symmetric(8, padding));
    egui::Panel::top("menu bar").resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = item_height(ui);
        MenuBar::new().style(flat_style).ui(ui, |ui| {
            if !is_home && item(ui, format!("← {}", tr!(cx.text, "home")), true) {
                cx.send(Route::Home);
            }
            screen.menus(ui, cx);
            screen.bar_buttons(ui, cx);
            cx.draw(|view| {
                help_menu(ui, view);
                share_item(ui, view, screen);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    corner(ui, view);
                    let fits = |words: &mut String| item_width(ui, words) <= ui.available_width();
                    if let Some(words) = confirmation.take_if(fits) {
                        ui.add_space(theme::MARGIN);
                        let ink = Palette::of(ui).accent;
                        announce(&label(ui, words, theme::bold(theme::SMALL), ink));
                    }
                });
            });
        });
    });
}

/// What is at hand on every screen.
fn corner(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    let others = Language::ALL.iter().filter(|&&language| language != text.language());
    let [history, settings] = ["history", "settings"].map(|id| tr!(text, id));
    let names = others.map(|language| language.own_name()).chain([&*history, &*settings]);
    let widths = names.map(|name| item_width(ui, name)).chain([theme::control_height(ui)]);
    let widths = Vec::from_iter(widths);
    in_reading_order(ui, &widths, |ui| {
        language_items(ui, view);
        let icon = Icon::Speaker { is_on: !view.settings.sound.mute };
        toggle_sound(view, |name| icon_item(ui, icon, &name).clicked());
        page_items(ui, view);
    });
}

pub(super) fn help_menu(ui: &mut Ui, view: &mut View) {
    menu(ui, tr!(view.text, "menu-help"), |ui| {
        view.send_if(item(ui, tr!(view.text, "about"), true), Command::About);
    });
}

pub(super) fn share_item(ui: &mut Ui, view: &mut View, screen: &dyn Screen) {
    if screen.manner().has_link && !view.around.is_desktop() {
        view.send_if(item(ui, tr!(view.text, "share"), true), Command::Share);
    }
}

pub(super) fn language_items(ui: &mut Ui, view: &mut View) {
    for &other in Language::ALL.iter().filter(|&&other| other != view.text.language()) {
        let choose = Command::ChooseLanguage(LanguageChoice::Fixed(other));
        view.commands.extend(item(ui, other.own_name().to_owned(), true).then_some(choose));
    }
}

/// `button` shows one of that name, and says whether it was clicked.
pub(super) fn toggle_sound(view: &mut View, button: impl FnOnce(String) -> bool) {
    let is_on = !view.settings.sound.mute;
    if button(tr!(view.text, if is_on { "mute" } else { "unmute" })) {
        view.change_settings(|settings| settings.sound.mute = is_on);
    }
}

pub(super) fn page_items(ui: &mut Ui, view: &mut View) {
    view.send_if(item(ui, tr!(view.text, "history"), true), Route::History);
    view.send_if(item(ui, tr!(view.text, "settings"), true), Route::Settings);
}
