//! Controls of a form, each under its name. Each returns its new value, if it was changed.

use std::ops::RangeInclusive;

use egui::accesskit::Role;
use egui::{Align2, DragValue, Sense, TextEdit, Ui, WidgetInfo, vec2};

use super::menu::{option, popup};
use super::{Icon, caption, focus_ring, keep_in_view};
use crate::theme::{self, GAP, Palette};

/// Room for the longest, which is `500 毫秒`.
pub(crate) const NUMBER_WIDTH: f32 = 90.0;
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
        let (rect, response) = ui.allocate_exact_size(
            vec2(ui.available_width(), theme::control_height(ui)),
            Sense::click(),
        );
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
            for (value, name) in choices {
                picked = picked.or(option(ui, name.clone(), *value == current).then_some(*value));
            }
        });
        // A key chose from the list, which is gone, so the keyboard comes back here.
        if picked.is_some() && !ui.input(|input| input.pointer.any_click()) {
            response.request_focus();
        }
        picked
    })
}

/// Makes a text field of one line as high as a button.
pub(crate) fn field_margin(ui: &Ui) -> egui::Vec2 {
    vec2(
        GAP,
        ((theme::control_height(ui) - ui.text_style_height(&egui::TextStyle::Body)) / 2.0).ceil(),
    )
}

/// One short line of text.
pub(crate) fn name_field(ui: &mut Ui, name: &str, value: &str) -> Option<String> {
    text_field(ui, name, value, LONGEST_NAME)
}

/// A line of at most so many characters.
pub(crate) fn text_field(ui: &mut Ui, name: &str, value: &str, longest: usize) -> Option<String> {
    line_field(ui, name, value, longest, false)
}

/// The same, shown as dots.
pub(crate) fn password_field(
    ui: &mut Ui,
    name: &str,
    value: &str,
    longest: usize,
) -> Option<String> {
    line_field(ui, name, value, longest, true)
}

fn line_field(
    ui: &mut Ui,
    name: &str,
    value: &str,
    longest: usize,
    is_secret: bool,
) -> Option<String> {
    let mut edited = String::from_iter(value.chars().take(longest));
    let field = TextEdit::singleline(&mut edited)
        .password(is_secret)
        .char_limit(longest)
        .desired_width(f32::INFINITY)
        .margin(field_margin(ui));
    let response = named(ui, name, |ui| ui.add(field));
    keep_in_view(&response);
    response.changed().then_some(edited)
}

/// A number that is typed. It is shown as `spell` has it, and words around its digits are ignored.
pub(crate) fn number_field(
    ui: &mut Ui,
    value: usize,
    range: RangeInclusive<usize>,
    spell: impl Fn(usize) -> String,
) -> (egui::Response, Option<usize>) {
    number_field_with_units(ui, value, range, spell, |_| 1.0)
}

/// The same. What is typed is multiplied by the `unit` that is found in it.
pub(crate) fn number_field_with_units(
    ui: &mut Ui,
    value: usize,
    range: RangeInclusive<usize>,
    spell: impl Fn(usize) -> String,
    unit: impl Fn(&str) -> f64,
) -> (egui::Response, Option<usize>) {
    let shown = spell(value);
    let mut edited = value;
    let field = DragValue::new(&mut edited)
        .range(range)
        .update_while_editing(false)
        .custom_formatter(|number, _| spell(number as usize))
        // What is shown may be rounded, and must not replace the value merely by being looked at.
        .custom_parser(|typed| {
            Some((typed_number(typed).filter(|_| typed != shown)? * unit(typed)).round())
        });
    let response = ui.add_sized([NUMBER_WIDTH, theme::control_height(ui)], field);
    keep_in_view(&response);
    (response, (edited != value).then_some(edited))
}

/// A Chinese input method types full-width digits, and some keyboards a decimal comma.
fn typed_number(typed: &str) -> Option<f64> {
    let plain = typed.chars().map(|mark| match mark {
        '０'..='９' => char::from(b'0' + (mark as u32 - '０' as u32) as u8),
        ',' | '．' | '。' => '.',
        _ => mark,
    });
    let plain = String::from_iter(plain);
    let number = plain.split(|mark: char| !mark.is_ascii_digit() && !".-".contains(mark));
    number.filter_map(|digits| digits.parse::<f64>().ok()).next()
}

#[test]
fn a_number_is_read_as_people_type_it() {
    let read = ["83", " 83 ms", "83毫秒", "８３", "83,3", "82.7", "×83"]
        .map(|it| typed_number(it).map(f64::round));
    assert_eq!((read, typed_number("fast")), ([Some(83.0); 7], None));
}
