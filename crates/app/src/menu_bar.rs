//! The bar along the top, and the pieces that each screen builds its menus from.

use eframe::egui::containers::menu::MenuBar;
use eframe::egui::{self, Align, Frame, Layout, Margin, Ui, vec2};
use fourfive_store::LanguageChoice;
use fourfive_text::{Language, tr};

use crate::command::Command;
use crate::dialog::Dialog;
use crate::theme::{self, Palette};
use crate::view::View;
use crate::widgets::focus_ring;

const ITEM_HEIGHT: f32 = 30.0;

/// `screen_menus` adds whatever comes before Help.
pub(crate) fn show(
    ui: &mut Ui,
    view: &mut View,
    is_home: bool,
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
                view.send_if(item(ui, tr!(text, "settings"), true), Command::OpenSettings);
                for &other in Language::ALL.iter().filter(|&&language| language != text.language())
                {
                    if item(ui, other.own_name().to_owned(), true) {
                        view.send(Command::ChooseLanguage(LanguageChoice::Fixed(other)));
                    }
                }
            });
        });
    });
}

fn flat_style(style: &mut egui::Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.button_padding = vec2(12.0, 4.0);
    style.spacing.item_spacing = vec2(2.0, 2.0);
    style.spacing.interact_size.y = ITEM_HEIGHT;
}

pub(crate) fn menu(ui: &mut Ui, title: String, items: impl FnOnce(&mut Ui)) {
    let title = ui.button(title);
    focus_ring(ui, &title);
    egui::Popup::menu(&title).style(flat_style as fn(&mut egui::Style)).gap(4.0).show(|ui| {
        ui.set_min_width(theme::MENU_WIDTH);
        items(ui);
    });
}

/// Says whether the item was clicked.
pub(crate) fn item(ui: &mut Ui, name: String, is_enabled: bool) -> bool {
    let response = ui.add_enabled(is_enabled, egui::Button::new(name));
    focus_ring(ui, &response);
    // A click closes a menu by itself, but a key does not.
    if response.clicked() {
        egui::Popup::close_all(ui);
    }
    response.clicked()
}

/// One of several items of which one is in force.
pub(crate) fn option(ui: &mut Ui, name: String, is_current: bool) -> bool {
    let row = ui.available_rect_before_wrap();
    let clicked = item(ui, name, true);
    if is_current {
        let dot = row.right_top() + vec2(-theme::MARGIN, ITEM_HEIGHT / 2.0);
        ui.painter().circle_filled(dot, 4.0, Palette::of(ui).accent);
    }
    clicked
}

/// The menus of a screen that has no game.
pub(crate) fn plain_menus(ui: &mut Ui, view: &mut View) {
    let text = view.text;
    menu(ui, tr!(text, "menu-game"), |ui| {
        view.send_if(item(ui, tr!(text, "quit"), true), Command::Show(Dialog::quit(text)));
    });
}
