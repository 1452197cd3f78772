//! Controls of a form, each under its name. Each returns its new value, if it was changed.

use egui::accesskit::Role;
use egui::{Align2, ScrollArea, Sense, TextEdit, Ui, WidgetInfo, vec2};

use super::menu::{option, popup};
use super::{Icon, caption, focus_ring, keep_in_view};
use crate::theme::{self, GAP, Palette};

const LIST_HEIGHT: f32 = 350.0;
const LONGEST_NAME: usize = 60;

fn named<R>(ui: &mut Ui, name: &str, control: impl FnOnce(&mut Ui) -> R) -> R {
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let name = caption(ui, name);
        ui.label_inputs_by(name.id, control)
    };
    ui.vertical(contents).inner
}

pub(crate) fn dropdown<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    current: T,
    choices: &[(T, String)],
) -> Option<T> {
    let shown = choices.iter().find(|(value, _)| *value == current).map_or("", |(_, shown)| shown);
    named(ui, name, |ui| {
        let palette = Palette::of(ui);
        let (rect, response) = ui
            .allocate_exact_size(vec2(ui.available_width(), theme::CONTROL_HEIGHT), Sense::click());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::ComboBox, ui.is_enabled(), format!("{name}: {shown}"))
        });
        ui.painter().rect_filled(
            rect,
            theme::CONTROL_RADIUS,
            if response.hovered() { palette.hovered } else { palette.control },
        );
        let painter = ui.painter_at(rect);
        painter.text(
            rect.left_center() + vec2(GAP, 0.0),
            Align2::LEFT_CENTER,
            shown,
            theme::regular(theme::BODY),
            palette.text,
        );
        Icon::Down.paint(&painter, rect.right_center() - vec2(13.0, 0.0), 5.0, palette.muted);
        focus_ring(ui, &response);

        let mut picked = None;
        popup(&response, rect.width(), |ui| {
            ScrollArea::vertical().max_height(LIST_HEIGHT).show(ui, |ui| {
                for (value, name) in choices {
                    picked =
                        picked.or(option(ui, name.clone(), *value == current).then_some(*value));
                }
            });
        });
        // A key chose from the list, which is gone, so the keyboard comes back here.
        if picked.is_some() && !ui.input(|input| input.pointer.any_click()) {
            response.request_focus();
        }
        picked
    })
}

/// One short line of text.
pub(crate) fn name_field(ui: &mut Ui, name: &str, value: &str) -> Option<String> {
    let mut edited = value.to_owned();
    let field = TextEdit::singleline(&mut edited)
        .char_limit(LONGEST_NAME)
        .desired_width(f32::INFINITY)
        .margin(GAP);
    let response = named(ui, name, |ui| ui.add(field));
    keep_in_view(&response);
    response.changed().then_some(edited)
}
