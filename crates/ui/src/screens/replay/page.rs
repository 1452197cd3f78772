//! The fields of a replay, the keys that are down, and the controls below them.

use std::time::Duration;

use egui::accesskit::Role;
use egui::{
    Align, Align2, Event, Key, Layout, Rect, Response, Sense, Slider, Ui, WidgetInfo, vec2,
};
use fourfive_blocks::{Micros, Seat, State};
use fourfive_store::{Category, Control};
use fourfive_text::{Describe, clock_time, tr};

use super::screen::SPEEDS;
use super::{Message, ReplayScreen, ReplayView};
use crate::input::control_message;
use crate::menu_items::{open_item, quit_item};
use crate::theme::{self, Form, GAP, MARGIN, Palette};
use crate::well::{field, fumen};
use crate::widgets::menu::{item, menu, popup};
use crate::widgets::{
    Button, Icon, caption, choice, focus_ring, in_reading_order, panel_card, within,
};

/// The padding of a card, and one gap.
const CARD_SPACE: f32 = 36.0;
const COMPACT_WIDTH: f32 = 300.0;
const KEYS_HEIGHT: f32 = 28.0;
const PLAYER_WIDTH: f32 = 90.0;
const SPEEDS_WIDTH: f32 = 290.0;
const TIME_WIDTH: f32 = 130.0;

pub(super) fn menus(ui: &mut Ui, view: &mut ReplayView, screen: &ReplayScreen) {
    let text = view.text;
    menu(ui, tr!(text, "menu-file"), |ui| {
        open_item(ui, view);
        view.tell_if(item(ui, tr!(text, "save-replay"), true), Message::Save);
        view.messages.extend(fumen::items(ui, text, screen.state()).map(Message::Copy));
        quit_item(ui, view);
    });
}

pub(super) fn show(ui: &mut Ui, view: &mut ReplayView, screen: &ReplayScreen) {
    if theme::is_compact(ui) {
        compact(ui, view, screen)
    } else {
        wide(ui, view, screen)
    }
    if !view.is_covered && ui.memory(|memory| memory.focused().is_none()) {
        view.messages.extend(ui.input(|input| Vec::from_iter(input.events.iter().filter_map(key))));
    }
    if screen.is_playing() && !view.is_covered {
        ui.request_repaint_after(Duration::from_millis(1));
    }
}

fn wide(ui: &mut Ui, view: &mut ReplayView, screen: &ReplayScreen) {
    let (area, state) = (ui.max_rect().shrink2(vec2(MARGIN, GAP)), screen.state());
    let controls = 2.0 * theme::control_height(ui) + CARD_SPACE;
    let (rest, foot) = area.split_top_bottom_at_y(area.bottom() - controls);
    let keys_height = KEYS_HEIGHT * state.players().len() as f32;
    let (stage, keys) = rest.split_top_bottom_at_y(rest.bottom() - keys_height - GAP / 2.0);
    field::show_all(ui, view, stage, state, screen.recent(), Vec::new());
    for seat in state.seats() {
        let centre = keys.center_top() + vec2(0.0, KEYS_HEIGHT * (f32::from(seat as u8) + 0.5));
        let row = Rect::from_center_size(centre, vec2(keys.width().min(720.0), KEYS_HEIGHT));
        held_keys(ui, view, row, state, seat);
    }
    let size = vec2(foot.width().min(theme::PAGE_WIDTH), foot.height());
    within(ui, Rect::from_center_size(foot.center(), size), |ui| {
        panel_card(ui, |ui| {
            seek_bar(ui, view, screen);
            ui.horizontal_top(|ui| {
                steps(ui, view, screen);
                let size = vec2(SPEEDS_WIDTH, theme::control_height(ui));
                let speed = ui.allocate_ui(size, |ui| choice(ui, screen.speed(), &speeds())).inner;
                view.messages.extend(speed.map(Message::Speed));
                ways_on(ui, view, screen);
            });
        })
    });
}

/// The controls in three lines, under the field or beside it.
fn compact(ui: &mut Ui, view: &mut ReplayView, screen: &ReplayScreen) {
    let area = ui.max_rect().shrink(GAP);
    let height = 3.0 * theme::control_height(ui) + CARD_SPACE + GAP;
    let (stage, card) = match Form::of(ui) {
        Form::Tall => area.split_top_bottom_at_y(area.bottom() - height),
        _ => {
            let (stage, side) = area.split_left_right_at_x(area.right() - COMPACT_WIDTH);
            (stage, side.with_min_y(side.center().y - height / 2.0))
        }
    };
    field::show_all(ui, view, stage.shrink(GAP / 2.0), screen.state(), screen.recent(), Vec::new());
    within(ui, card, |ui| {
        panel_card(ui, |ui| {
            seek_bar(ui, view, screen);
            ui.horizontal(|ui| {
                steps(ui, view, screen);
                let speeds = speeds();
                let now =
                    speeds.iter().position(|&(speed, _)| speed == screen.speed()).unwrap_or(0);
                let button = Button::new(tr!(view.text, "replay-speed", speed = &speeds[now].1));
                let next = Message::Speed(speeds[(now + 1) % speeds.len()].0);
                view.tell_if(ui.add(button.wide()).clicked(), next);
            });
            ui.columns(2, |columns| {
                let review = Button::new(tr!(view.text, "review")).wide();
                view.tell_if(columns[0].add(review).clicked(), Message::Review);
                let button = Button::new(tr!(view.text, "take-over-replay")).wide().primary();
                take_over(&columns[1].add(button), view, screen.state());
            });
        })
    });
}

fn key(event: &Event) -> Option<Message> {
    let Event::Key { key, pressed: true, repeat, .. } = event else { return None };
    Some(match key {
        Key::Space | Key::Enter if !repeat => Message::PlayOrPause,
        Key::ArrowLeft => Message::PreviousPiece,
        Key::ArrowRight => Message::NextPiece,
        Key::ArrowUp => Message::Faster(1),
        Key::ArrowDown => Message::Faster(-1),
        Key::Home => Message::Seek(Micros::ZERO),
        Key::End => Message::Seek(Micros(u64::MAX)),
        _ => return None,
    })
}

/// Each of the player's buttons, lit and in bold while it is down.
fn held_keys(ui: &Ui, view: &ReplayView, mut row: Rect, state: &State, seat: Seat) {
    let (palette, held) = (Palette::of(ui), state.players()[seat as usize].held());
    let controls = Control::of_mode(state.setup().mode).into_iter();
    let buttons = Vec::from_iter(controls.filter_map(|control| {
        Some((control, control.button().filter(|&(whose, _)| whose == seat)?.1))
    }));
    if state.players().len() > 1 {
        let name = view.text.player(state.setup().agents, seat);
        ui.painter().text(
            row.left_center(),
            Align2::LEFT_CENTER,
            name,
            theme::regular(theme::SMALL),
            palette.muted,
        );
        row.min.x += PLAYER_WIDTH;
    }
    let width = row.width() / 8.0;
    for (index, &(control, button)) in buttons.iter().enumerate() {
        let centre =
            row.center() + vec2(width * (index as f32 + 0.5 - buttons.len() as f32 / 2.0), 0.0);
        let (cap, name) = (
            Rect::from_center_size(centre, vec2(width - 4.0, row.height() - 4.0)),
            tr!(view.text, control_message(control)),
        );
        let is_down = held.contains(&button);
        let (fill, ink, font) = match is_down {
            true => (palette.accent, palette.on_accent, theme::bold(theme::SMALL)),
            false => (palette.control, palette.muted, theme::regular(theme::SMALL)),
        };
        ui.painter().rect_filled(cap, 5, fill);
        ui.painter().text(centre, Align2::CENTER_CENTER, &name, font, ink);
        ui.interact(cap, ui.scope_id().with(control), Sense::hover())
            .widget_info(|| WidgetInfo::selected(Role::Label, true, is_down, &name));
    }
}

fn seek_bar(ui: &mut Ui, view: &mut ReplayView, screen: &ReplayScreen) {
    let (now, length) = (screen.state().now(), screen.length());
    let mut millis = now.as_millis();
    ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = theme::target(ui, ui.spacing().interact_size.y);
        ui.spacing_mut().slider_width = ui.available_width() - TIME_WIDTH;
        let slider = Slider::new(&mut millis, 0..=length.0.div_ceil(1000))
            .show_value(false)
            .smart_aim(false)
            .trailing_fill(true);
        let response = ui.add(slider).accessible_name(tr!(view.text, "replay-position"));
        focus_ring(ui, &response);
        view.tell_if(response.changed(), Message::Seek(Micros::from_millis(millis)));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(format!("{} / {}", clock_time(now, 1), clock_time(length, 1)));
        });
    });
}

fn steps(ui: &mut Ui, view: &mut ReplayView, screen: &ReplayScreen) {
    let text = view.text;
    let play =
        if screen.is_playing() { (Icon::Pause, "pause") } else { (Icon::Play, "replay-play") };
    for ((icon, id), request) in [
        ((Icon::Previous, "replay-previous"), Message::PreviousPiece),
        (play, Message::PlayOrPause),
        ((Icon::Next, "replay-next"), Message::NextPiece),
    ] {
        view.tell_if(ui.add(Button::new(tr!(text, id)).icon(icon)).clicked(), request);
    }
}

fn speeds() -> [(u8, String); SPEEDS.len()] {
    SPEEDS.map(|quarters| {
        (
            quarters,
            format!("{}×", f32::from(quarters) / 4.0).replace("0.25", "¼").replace("0.5", "½"),
        )
    })
}

fn ways_on(ui: &mut Ui, view: &mut ReplayView, screen: &ReplayScreen) {
    let text = view.text;
    let rest = vec2(ui.available_width(), theme::control_height(ui));
    ui.allocate_ui_with_layout(rest, Layout::right_to_left(Align::Center), |ui| {
        let review = Button::new(tr!(text, "review"));
        let button = Button::new(tr!(text, "take-over-replay")).primary();
        in_reading_order(ui, &[review.lay_out(ui).1, button.lay_out(ui).1], |ui| {
            view.tell_if(ui.add(review).clicked(), Message::Review);
            take_over(&ui.add(button), view, screen.state());
        });
        caption(ui, Category::of(screen.state().setup()).describe(text));
    });
}

/// In Versus it asks whose well to take.
fn take_over(button: &Response, view: &mut ReplayView, state: &State) {
    if state.players().len() == 1 {
        return view.tell_if(button.clicked(), Message::TakeOver(Seat::One));
    }
    popup(button, theme::MENU_WIDTH, |ui| {
        for seat in state.seats() {
            let name = tr!(view.text, "take-over-well-of", player = seat as u8 + 1);
            view.tell_if(item(ui, name, true), Message::TakeOver(seat));
        }
    });
}
