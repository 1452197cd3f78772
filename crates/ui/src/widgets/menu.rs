//! Menus and their items.

use egui::{Color32, Response, TextStyle, Ui, Vec2, vec2};

use super::{Icon, focus_ring};
use crate::theme::{self, Palette};

pub(crate) const ITEM_HEIGHT: f32 = 30.0;

pub(crate) fn flat_style(style: &mut egui::Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.button_padding = vec2(12.0, 4.0);
    style.spacing.item_spacing = vec2(2.0, 2.0);
    style.spacing.interact_size.y = ITEM_HEIGHT;
}

pub(crate) fn menu(ui: &mut Ui, title: String, items: impl FnOnce(&mut Ui)) {
    let title = ui.button(title);
    focus_ring(ui, &title);
    popup(&title, theme::MENU_WIDTH, items);
}

/// The list that `button` opens and closes.
pub(crate) fn popup(button: &Response, width: f32, items: impl FnOnce(&mut Ui)) {
    egui::Popup::menu(button).style(flat_style as fn(&mut egui::Style)).gap(4.0).show(|ui| {
        ui.set_min_width(width);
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

pub(crate) fn item_width(ui: &Ui, name: &str) -> f32 {
    let font = TextStyle::Button.resolve(ui.style());
    let galley = ui.painter().layout_no_wrap(name.to_owned(), font, Color32::PLACEHOLDER);
    galley.size().x + 2.0 * ui.spacing().button_padding.x
}

/// An item that shows `icon`, and keeps its name for the tooltip and for screen readers.
pub(crate) fn icon_item(ui: &mut Ui, icon: Icon, name: &str) -> bool {
    let button = egui::Button::new("").min_size(Vec2::new(theme::CONTROL_HEIGHT, ITEM_HEIGHT));
    let response = ui.add(button).accessible_name(name).on_hover_text(name);
    icon.paint(ui.painter(), response.rect.center(), 5.0, Palette::of(ui).text);
    focus_ring(ui, &response);
    response.clicked()
}

/// An item with a dot beside it while it is in force.
pub(crate) fn option(ui: &mut Ui, name: String, is_current: bool) -> bool {
    let row = ui.available_rect_before_wrap();
    let clicked = item(ui, name, true);
    if is_current {
        let dot = row.right_top() + vec2(-theme::MARGIN, ITEM_HEIGHT / 2.0);
        ui.painter().circle_filled(dot, 4.0, Palette::of(ui).accent);
    }
    clicked
}
