//! The bar along the top.

use egui::containers::menu::MenuBar;
use egui::{Align, Frame, Layout, Margin, Ui};
use fourfive_store::LanguageChoice;
use fourfive_text::{Language, tr};

use crate::context::{Context, View};
use crate::route::{Command, Route};
use crate::screen::Screen;
use crate::theme::{self, Palette};
use crate::widgets::menu::{ITEM_HEIGHT, flat_style, icon_item, item, item_width, menu};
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
    let padding = ((theme::MENU_BAR_HEIGHT - ITEM_HEIGHT) / 2.0) as i8;
    let frame = Frame::new().fill(Palette::of(ui).card).inner_margin(Margin::symmetric(8, padding));
    egui::Panel::top("menu bar").resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = ITEM_HEIGHT;
        MenuBar::new().style(flat_style).ui(ui, |ui| {
            if !is_home && item(ui, format!("← {}", tr!(cx.text, "home")), true) {
                cx.send(Route::Home);
            }
            screen.menus(ui, cx);
            cx.draw(|view| {
                menu(ui, tr!(view.text, "menu-help"), |ui| {
                    view.send_if(item(ui, tr!(view.text, "about"), true), Command::About);
                });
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
        view.send_if(item(ui, history, true), Route::History);
        view.send_if(item(ui, settings, true), Route::Settings);
    });
}
