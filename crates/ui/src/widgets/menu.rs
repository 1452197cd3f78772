//! Menus and their items.

use egui::{Color32, Response, ScrollArea, TextStyle, Ui, Vec2, vec2};

use super::{Icon, caption, focus_ring};
use crate::theme::{self, Palette};

const LONGEST: f32 = 620.0;

pub(crate) fn item_height(ctx: &egui::Context) -> f32 {
    theme::target(ctx, 30.0)
}

pub(crate) fn flat_style(style: &mut egui::Style) {
    egui::containers::menu::menu_style(style);
    style.spacing.button_padding = vec2(12.0, 4.0);
    style.spacing.item_spacing = vec2(2.0, 2.0);
}

/// Within another menu, as on a narrow screen, it is a section of that one.
pub(crate) fn menu(ui: &mut Ui, title: String, items: impl FnOnce(&mut Ui)) {
    if egui::containers::menu::is_in_menu(ui) {
        ui.separator();
        ui.horizontal(|ui| {
            ui.set_max_height(theme::MARGIN);
            ui.add_space(ui.spacing().button_padding.x);
            caption(ui, &title);
        });
        return ui.push_id(title, items).inner;
    }
    let title = ui.button(title);
    focus_ring(ui, &title);
    popup(&title, theme::MENU_WIDTH, items);
}

/// The list that `button` opens and closes. It scrolls if it must.
pub(crate) fn popup(button: &Response, width: f32, items: impl FnOnce(&mut Ui)) {
    egui::Popup::menu(button).style(flat_style as fn(&mut egui::Style)).gap(4.0).show(|ui| {
        ui.set_min_width(width);
        ui.spacing_mut().interact_size.y = item_height(ui);
        let most = (ui.content_rect().height() - 2.0 * theme::MENU_BAR_HEIGHT).min(LONGEST);
        ScrollArea::vertical().max_height(most).min_scrolled_height(most).show(ui, items);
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
pub(crate) fn icon_item(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    let button =
        egui::Button::new("").min_size(Vec2::new(theme::control_height(ui), item_height(ui)));
    let response = ui.add(button).accessible_name(name).on_hover_text(name);
    icon.paint(ui.painter(), response.rect.center(), item_height(ui) / 6.5, Palette::of(ui).text);
    focus_ring(ui, &response);
    response
}

/// An item with a dot beside it while it is in force.
pub(crate) fn option(ui: &mut Ui, name: String, is_current: bool) -> bool {
    let row = ui.available_rect_before_wrap();
    let clicked = item(ui, name, true);
    if is_current {
        let dot = row.right_top() + vec2(-theme::MARGIN, item_height(ui) / 2.0);
        ui.painter().circle_filled(dot, 4.0, Palette::of(ui).accent);
    }
    clicked
}
