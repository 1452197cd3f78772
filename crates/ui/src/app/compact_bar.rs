//! The bar of a small screen: the way back, the screen's own buttons, and one menu for all the rest.

use egui::containers::menu::MenuBar;
use egui::{Align, Color32, Frame, Label, Layout, Panel, RichText, Ui};
use fourfive_text::tr;

use super::menu_bar::{help_menu, language_items, page_items, share_item, toggle_sound};
use crate::context::Context;
use crate::route::{Command, Route};
use crate::screen::Screen;
use crate::theme::{self, Form, Palette};
use crate::widgets::menu::{flat_style, icon_item, item, item_width, popup};
use crate::widgets::{Icon, in_reading_order, logo};

const MENU_WIDTH: f32 = 260.0;
const LOGO_SIZE: f32 = 30.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Context, is_home: bool, screen: &mut dyn Screen) {
    let is_rail = Form::of(ui) == Form::Low;
    let panel = if is_rail { Panel::left("rail") } else { Panel::top("compact bar") };
    let frame = Frame::new().fill(Palette::of(ui).card);
    panel.resizable(false).exact_size(theme::MENU_BAR_HEIGHT).frame(frame).show(ui, |ui| {
        flat_style(ui.style_mut());
        ui.spacing_mut().interact_size.y = theme::MENU_BAR_HEIGHT;
        if is_rail {
            leader(ui, cx, is_home);
            menu(ui, cx, is_home, screen);
            return screen.bar_buttons(ui, cx);
        }
        MenuBar::new().style(flat_style).ui(ui, |ui| {
            leader(ui, cx, is_home);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                menu(ui, cx, is_home, screen);
                screen.bar_buttons(ui, cx);
                if is_home {
                    let widths =
                        ["history", "settings"].map(|id| item_width(ui, &tr!(cx.text, id)));
                    in_reading_order(ui, &widths, |ui| cx.draw(|view| page_items(ui, view)));
                }
                let title = screen.subject(&cx.text).unwrap_or_else(|| "Fourfive".into());
                let font = theme::bold(theme::BODY + 2.0);
                let whole =
                    ui.painter().layout_no_wrap(title.clone(), font.clone(), Color32::WHITE);
                // The game can be seen, so its name is the first to go.
                let title = match title.split_once(" · ") {
                    Some((_, rest)) if whole.size().x > ui.available_width() => rest,
                    _ => &title,
                };
                let title = RichText::new(title).font(font);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(title).truncate())
                });
            });
        });
    });
}

/// The way back, or on the home screen the logo.
fn leader(ui: &mut Ui, cx: &mut Context, is_home: bool) {
    if is_home {
        let margin = (theme::MENU_BAR_HEIGHT - LOGO_SIZE) / 2.0;
        Frame::new().inner_margin(margin).show(ui, |ui| logo(ui, &mut cx.art, LOGO_SIZE));
    } else if icon_item(ui, Icon::Previous, &tr!(cx.text, "back")).clicked() {
        cx.send(Command::Leave);
    }
}

fn menu(ui: &mut Ui, cx: &mut Context, is_home: bool, screen: &mut dyn Screen) {
    let (button, is_rail) =
        (icon_item(ui, Icon::Menu, &tr!(cx.text, "menu")), Form::of(ui) == Form::Low);
    popup(&button, MENU_WIDTH, |ui| {
        cx.draw(|view| {
            view.send_if(!is_home && item(ui, tr!(view.text, "home"), true), Route::Home);
            share_item(ui, view, screen);
            if !is_home || is_rail {
                page_items(ui, view);
            }
            toggle_sound(view, |name| item(ui, name, true));
            language_items(ui, view);
        });
        screen.menus(ui, cx);
        cx.draw(|view| help_menu(ui, view));
    });
}
