//! The few building blocks that every screen is made of.

mod button;
mod chart;
mod dialog;
mod fields;
mod icon;
mod keycap;
mod list;
mod logo;
pub(crate) mod menu;
pub(crate) mod plot;
mod qr_code;
mod tile;

use egui::{
    self, Align, Color32, FontId, Frame, Layout, Rect, Response, RichText, Stroke, Ui, UiBuilder,
    vec2,
};

pub(crate) use button::{Button, button_grid, button_row, focus_ring, keep_in_view};
pub(crate) use chart::{Series, chart};
pub(crate) use dialog::{Dialog, keep_clear};
pub use dialog::{answers, modal};
pub(crate) use fields::{
    NUMBER_WIDTH, dropdown, field_margin, name_field, number_field, number_field_with_units,
    password_field, text_field,
};
pub(crate) use icon::Icon;
pub(crate) use keycap::key_legend;
pub(crate) use list::{
    TableRow, TableStyle, list_item, list_item_with, rows_to_fetch, table, visible_rows,
};
pub(crate) use logo::logo;
pub(crate) use qr_code::QrCode;
pub(crate) use tile::{Tile, tile_grid};

use crate::theme::{self, Form, Palette};

pub(crate) fn card_frame(ctx: &egui::Context) -> Frame {
    let palette = Palette::of(ctx);
    Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.0, palette.outline))
        .corner_radius(theme::CARD_RADIUS)
        .inner_margin(if theme::is_compact(ctx) { theme::PANEL_PADDING } else { theme::MARGIN })
}

/// A card as wide as the space that it is in.
pub(crate) fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    wide_frame(ui, card_frame(ui), contents)
}

/// A card with less padding, for the narrow panel beside a board.
pub(crate) fn panel_card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    wide_frame(ui, card_frame(ui).inner_margin(theme::PANEL_PADDING), contents)
}

/// A scrolling list of `count` lines, of which only those in view are asked for.
/// Returns the index of the one that was clicked.
pub fn pick_list(
    ui: &mut Ui,
    id: impl egui::AsIdSalt,
    count: usize,
    line: impl Fn(usize) -> String,
) -> Option<usize> {
    // What else a dialog holds.
    const AROUND: f32 = 190.0;
    let height = (ui.content_rect().height() - AROUND).min(250.0);
    let mut clicked = None;
    wide_frame(ui, card_frame(ui).inner_margin(4).corner_radius(theme::CONTROL_RADIUS), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = egui::ScrollArea::vertical()
            .id_salt(id)
            .auto_shrink(false)
            .max_height(height)
            .min_scrolled_height(height);
        list.show_rows(ui, menu::item_height(ui) + 2.0, count, |ui, rows| {
            for index in rows {
                let row = egui::Button::new((line(index), egui::Atom::grow()))
                    .frame_when_inactive(false)
                    .truncate();
                let response =
                    ui.add_sized([ui.available_width(), menu::item_height(ui) + 2.0], row);
                focus_ring(ui, &response);
                // The first click of two has acted already, and may have changed the list.
                clicked =
                    clicked.or((response.clicked() && !response.double_clicked()).then_some(index));
            }
        });
    });
    clicked
}

fn wide_frame<R>(ui: &mut Ui, frame: Frame, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let filling = |ui: &mut Ui| {
        ui.take_available_width();
        contents(ui)
    };
    frame.show(ui, filling).inner
}

/// Lays `contents` out from the top of `rect`.
pub(crate) fn within<R>(ui: &mut Ui, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let place = UiBuilder::new().max_rect(rect).layout(Layout::top_down(Align::Min));
    contents(&mut ui.new_child(place))
}

/// `count` parts, by index: side by side if each gets `least_width`, and otherwise one under another.
pub(crate) fn columns_or_rows(
    ui: &mut Ui,
    count: usize,
    least_width: f32,
    mut part: impl FnMut(&mut Ui, usize),
) {
    if ui.available_width() >= least_width * count as f32 {
        ui.columns(count, |columns| (0..).zip(columns).for_each(|(index, ui)| part(ui, index)));
    } else {
        (0..count).for_each(|index| _ = ui.push_id(index, |ui| part(ui, index)));
    }
}

/// The name of a page, unless the bar has it.
pub(crate) fn page_title(ui: &mut Ui, title: String) {
    if Form::of(ui) != Form::Tall {
        let size = if theme::is_compact(ui) { theme::HEADING } else { theme::TITLE };
        label(ui, title, theme::bold(size), Palette::of(ui).text);
    }
}

/// Room for controls of these `widths` on a line that is filled from the right. They are added from
/// the left all the same, because Tab visits controls in the order in which they were added.
pub(crate) fn in_reading_order(ui: &mut Ui, widths: &[f32], contents: impl FnOnce(&mut Ui)) {
    let gaps = ui.spacing().item_spacing.x * widths.len().saturating_sub(1) as f32;
    let size = vec2(widths.iter().sum::<f32>() + gaps, ui.available_height());
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), contents);
}

/// A column of at most `width` in the middle of the screen, which scrolls if it must.
pub(crate) fn page(ui: &mut Ui, name: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| {
        let all = ui.available_rect_before_wrap();
        let side = ((all.width() - width) / 2.0).max(theme::edge(ui));
        ui.scope_builder(UiBuilder::new().max_rect(all.shrink2(vec2(side, 0.0))), |ui| {
            ui.add_space(theme::edge(ui));
            contents(ui);
            ui.add_space(theme::edge(ui));
        });
    });
}

pub(crate) fn label(
    ui: &mut Ui,
    text: impl Into<String>,
    font: FontId,
    colour: Color32,
) -> Response {
    ui.label(RichText::new(text).font(font).color(colour))
}

/// Small, quiet text.
pub fn caption(ui: &mut Ui, text: impl Into<String>) -> Response {
    label(ui, text, theme::regular(theme::SMALL), Palette::of(ui).muted)
}

/// A [`caption`] that is cut short where it would take a second line.
pub(crate) fn one_line(ui: &mut Ui, text: impl Into<String>) -> Response {
    let text = RichText::new(text).font(theme::regular(theme::SMALL)).color(Palette::of(ui).muted);
    ui.add(egui::Label::new(text).truncate())
}

/// Small text that tells of a fault.
pub fn warning(ui: &mut Ui, text: impl Into<String>) -> Response {
    label(ui, text, theme::regular(theme::SMALL), Palette::of(ui).warning)
}

/// A row of `choices` that shares out the available width. Returns the one that was clicked.
pub(crate) fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    current: T,
    choices: &[(T, String)],
) -> Option<T> {
    let (mut clicked, gap) = (None, theme::GAP / 2.0);
    let count = choices.len() as f32;
    let room = ui.available_width() - gap * (count - 1.0);
    let needed = Vec::from_iter(choices.iter().map(|(_, name)| {
        let galley = ui.painter().layout_no_wrap(
            name.clone(),
            theme::bold(theme::BODY),
            Color32::PLACEHOLDER,
        );
        (galley.size().x + theme::GAP + 1.0).max(theme::target(ui, 0.0))
    }));
    if (theme::is_compact(ui) || choices.len() > 4)
        && choices.len() > 1
        && needed.iter().sum::<f32>() > room
    {
        let (upper, lower) = choices.split_at(choices.len().div_ceil(2));
        return choice(ui, current, upper).or(choice(ui, current, lower));
    }
    // Equal widths look best, but a name that is cut short looks worst.
    let fit_equally = needed.iter().all(|&width| width <= room / count);
    let scale = room / needed.iter().sum::<f32>();
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap;
        for ((value, name), needed) in choices.iter().zip(needed) {
            let size = vec2(
                if fit_equally { room / count } else { needed * scale },
                theme::control_height(ui),
            );
            let button = Button::new(name).wide().chosen(*value == current);
            if ui.allocate_ui(size, |ui| ui.add(button)).inner.clicked() {
                clicked = Some(*value);
            }
        }
    });
    clicked
}

/// `length` rounded down to a whole number of pixels, but at least one.
pub(crate) fn whole_pixels(ctx: &egui::Context, length: f32) -> f32 {
    (length * ctx.pixels_per_point()).floor().max(1.0) / ctx.pixels_per_point()
}

/// The coach's answer. The words say which kind it is, as well as the colour.
pub(crate) fn verdict(ui: &mut Ui, text: String, is_good: bool) -> Response {
    let palette = Palette::of(ui);
    let ink = if is_good { palette.accent } else { palette.warning };
    let response = label(ui, text, theme::bold(theme::BODY), ink);
    announce(&response);
    response
}

/// Has a screen reader say the widget's words whenever they change.
pub(crate) fn announce(response: &Response) {
    let live = egui::accesskit::Live::Polite;
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(live));
}

/// Words for a screen reader alone, which it says whenever they change.
pub(crate) fn announce_unseen(ui: &Ui, name: &str, words: impl Fn() -> String) {
    let place = Rect::from_min_size(ui.max_rect().min, egui::Vec2::splat(1.0));
    let response = ui.interact(place, egui::Id::unique(name), egui::Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::accesskit::Role::Label, true, words()));
    announce(&response);
}
