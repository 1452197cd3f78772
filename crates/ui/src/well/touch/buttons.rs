//! The buttons for two thumbs. The player can drag each to another place.

use egui::accesskit::Role;
use egui::{Align2, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use fourfive_blocks::{Button, Setup};
use fourfive_store::{Bounded, Control, KeySet, TouchPlace};
use fourfive_text::tr;

use super::{Fingers, TouchAreas};
use crate::context::View;
use crate::input::control_message;
use crate::theme::{self, Form, GAP, Palette};
use crate::widgets::Icon;

/// Each with its thumb, its column and its row. One thumb steers while the other turns and drops.
const MODERN: &[(Button, usize, [u8; 2])] = &[
    (Button::Hold, 0, [0, 0]),
    (Button::Down, 0, [1, 0]),
    (Button::Left, 0, [0, 1]),
    (Button::Right, 0, [1, 1]),
    (Button::Half, 1, [0, 0]),
    (Button::Drop, 1, [1, 0]),
    (Button::Anticlockwise, 1, [0, 1]),
    (Button::Clockwise, 1, [1, 1]),
];
const ORIGINAL: &[(Button, usize, [u8; 2])] = &[
    (Button::Left, 0, [0, 1]),
    (Button::Right, 0, [1, 1]),
    (Button::Down, 1, [0, 1]),
    (Button::Clockwise, 1, [1, 1]),
];

/// `clusters` are each thumb's square of four, and a moved button may be anywhere on the screen.
pub(super) fn show(
    ui: &mut Ui,
    view: &mut View,
    setup: &Setup,
    fingers: &Fingers,
    clusters: [Rect; 2],
    areas: &mut TouchAreas,
) {
    let (set, layout) = match setup.mode.is_original() {
        true => (KeySet::Original, ORIGINAL),
        false => (KeySet::Modern, MODERN),
    };
    let (is_upright, touch) = (Form::of(ui) == Form::Tall, &view.settings.touch);
    let moved = if is_upright { &touch.portrait } else { &touch.landscape };
    let size = (clusters[0].size() - Vec2::splat(GAP)) / 2.0;
    let centres = ui.max_rect().shrink(GAP).shrink2(size / 2.0);

    for &(button, thumb, [column, row]) in layout {
        if setup.rules().action_of(button, setup.kicks).is_none() {
            continue;
        }
        let control = Control::Button(set, button);
        let usual = clusters[thumb].min
            + size / 2.0
            + (size + Vec2::splat(GAP)) * vec2(column.into(), row.into());
        let own = moved
            .get(&control)
            .map(|place| Vec2::from(place.map(|part| f32::from(part.get()) / 1000.0)));
        let rect = Rect::from_center_size(own.map_or(usual, |own| centres.lerp_inside(own)), size);
        let sense = if fingers.is_arranging { Sense::DRAG } else { Sense::CLICK };
        let response = ui.interact(rect, ui.scope_id().with(control), sense);
        let name = || tr!(view.text, control_message(control));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        paint(ui, view, rect, button, fingers.is_holding(button) || response.dragged());
        // A finger has acted already, as it came down.
        let is_by_pointer = ui.input(|input| input.pointer.any_released());
        if response.clicked() && !(is_by_pointer && view.around.has_finger) {
            areas.clicked = Some(button);
            ui.request_repaint();
        }
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.dragged()) {
            let share = (centres.clamp(pointer) - centres.min) / centres.size() * 1000.0;
            let place: TouchPlace = [share.x, share.y].map(|part| Bounded::clamped(part as u16));
            view.change_settings(|settings| {
                let touch = &mut settings.touch;
                if is_upright { &mut touch.portrait } else { &mut touch.landscape }
                    .insert(control, place);
            });
        }
        areas.buttons.push((button, rect));
    }
}

fn paint(ui: &Ui, view: &View, rect: Rect, button: Button, is_down: bool) {
    let (palette, painter) = (Palette::of(ui), ui.painter());
    let (fill, ink) = match (is_down, button) {
        (true, _) => (palette.accent, palette.on_accent),
        (false, Button::Drop) => (palette.tinted(palette.control), palette.text),
        (false, _) => (palette.control, palette.text),
    };
    // The well shows through one that has been moved over it.
    let edge = Stroke::new(1.0, palette.outline);
    painter.rect(rect, theme::CARD_RADIUS + 4, fill.gamma_multiply(0.85), edge, StrokeKind::Inside);
    let write = |words: String| {
        painter.text(rect.center(), Align2::CENTER_CENTER, words, theme::bold(theme::BODY), ink);
    };
    let icon = match button {
        Button::Hold => return write(tr!(view.text, "hold")),
        Button::Half => return write("180°".into()),
        Button::Left => Icon::Previous,
        Button::Right => Icon::Next,
        Button::Down => Icon::Down,
        Button::Drop => Icon::Drop,
        Button::Clockwise => Icon::Turn { is_clockwise: true },
        Button::Anticlockwise => Icon::Turn { is_clockwise: false },
    };
    icon.paint(painter, rect.center(), 9.0, ink);
}
