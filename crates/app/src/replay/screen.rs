//! The fields of a replay, the keys that are down, and the controls below them.

use std::time::Duration;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Align, Align2, Event, Key, Layout, Rect, Response, Sense, Slider, Ui, WidgetInfo, vec2,
};
use fourfive_blocks::{Micros, Seat, State};
use fourfive_store::{Category, Control};
use fourfive_text::{Describe, clock_time, tr};

use super::controller::SPEEDS;
use super::{Controller, Request};
use crate::blocks::{field, fumen_items};
use crate::command::Command;
use crate::menu_bar::{open_item, quit_item};
use crate::settings::control_message;
use crate::theme::{self, GAP, MARGIN, Palette};
use crate::view::View;
use crate::widgets::menu::{item, menu, popup};
use crate::widgets::{
    Button, Icon, caption, choice, focus_ring, in_reading_order, panel_card, within,
};

const CONTROLS_HEIGHT: f32 = 108.0;
const KEYS_HEIGHT: f32 = 28.0;
const PLAYER_WIDTH: f32 = 90.0;
const SPEEDS_WIDTH: f32 = 290.0;
const TIME_WIDTH: f32 = 130.0;

pub(crate) fn menus(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let text = view.text;
    menu(ui, tr!(text, "menu-file"), |ui| {
        open_item(ui, view);
        view.send_if(item(ui, tr!(text, "save-replay"), true), Command::SaveReplay);
        fumen_items(ui, view, controller.state());
        quit_item(ui, view);
    });
}

pub(crate) fn show(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let (area, state) = (ui.max_rect().shrink2(vec2(MARGIN, GAP)), controller.state());
    let (rest, foot) = area.split_top_bottom_at_y(area.bottom() - CONTROLS_HEIGHT);
    let (stage, keys) = rest.split_top_bottom_at_y(
        rest.bottom() - KEYS_HEIGHT * state.players().len() as f32 - GAP / 2.0,
    );
    field::show_all(ui, view, stage, state, controller.recent(), Vec::new());
    for seat in state.seats() {
        let centre = keys.center_top() + vec2(0.0, KEYS_HEIGHT * (f32::from(seat as u8) + 0.5));
        held_keys(
            ui,
            view,
            Rect::from_center_size(centre, vec2(keys.width().min(720.0), KEYS_HEIGHT)),
            state,
            seat,
        );
    }
    let foot = Rect::from_center_size(
        foot.center(),
        vec2(foot.width().min(theme::PAGE_WIDTH), foot.height()),
    );
    within(ui, foot, |ui| {
        panel_card(ui, |ui| {
            seek_bar(ui, view, controller);
            ui.horizontal_top(|ui| transport(ui, view, controller));
        })
    });
    if !view.is_covered && ui.memory(|memory| memory.focused().is_none()) {
        view.commands.extend(
            ui.input(|input| Vec::from_iter(input.events.iter().filter_map(key)))
                .into_iter()
                .map(Command::Replay),
        );
    }
    if controller.is_playing() && !view.is_covered {
        ui.request_repaint_after(Duration::from_millis(1));
    }
}

fn key(event: &Event) -> Option<Request> {
    let Event::Key { key, pressed: true, repeat, .. } = event else { return None };
    Some(match key {
        Key::Space | Key::Enter if !repeat => Request::PlayOrPause,
        Key::ArrowLeft => Request::PreviousPiece,
        Key::ArrowRight => Request::NextPiece,
        Key::ArrowUp => Request::Faster(1),
        Key::ArrowDown => Request::Faster(-1),
        Key::Home => Request::Seek(Micros::ZERO),
        Key::End => Request::Seek(Micros(u64::MAX)),
        _ => return None,
    })
}

/// Each of the player's buttons, lit and in bold while it is down.
fn held_keys(ui: &Ui, view: &View, mut row: Rect, state: &State, seat: Seat) {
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

fn seek_bar(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let (now, length) = (controller.state().now(), controller.length());
    let mut millis = now.as_millis();
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = ui.available_width() - TIME_WIDTH;
        let slider = Slider::new(&mut millis, 0..=length.0.div_ceil(1000))
            .show_value(false)
            .smart_aim(false)
            .trailing_fill(true);
        let response = ui.add(slider).accessible_name(tr!(view.text, "replay-position"));
        focus_ring(ui, &response);
        view.send_if(
            response.changed(),
            Command::Replay(Request::Seek(Micros::from_millis(millis))),
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(format!("{} / {}", clock_time(now, 1), clock_time(length, 1)));
        });
    });
}

fn transport(ui: &mut Ui, view: &mut View, controller: &Controller) {
    let text = view.text;
    let play =
        if controller.is_playing() { (Icon::Pause, "pause") } else { (Icon::Play, "replay-play") };
    for ((icon, id), request) in [
        ((Icon::Previous, "replay-previous"), Request::PreviousPiece),
        (play, Request::PlayOrPause),
        ((Icon::Next, "replay-next"), Request::NextPiece),
    ] {
        view.send_if(
            ui.add(Button::new(tr!(text, id)).icon(icon)).clicked(),
            Command::Replay(request),
        );
    }
    let speeds = SPEEDS.map(|quarters| {
        (
            quarters,
            format!("{}×", f32::from(quarters) / 4.0).replace("0.25", "¼").replace("0.5", "½"),
        )
    });
    let speed = ui
        .allocate_ui(vec2(SPEEDS_WIDTH, theme::CONTROL_HEIGHT), |ui| {
            choice(ui, controller.speed(), &speeds)
        })
        .inner;
    view.commands.extend(speed.map(Request::Speed).map(Command::Replay));
    let rest = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(rest, Layout::right_to_left(Align::Center), |ui| {
        let review = Button::new(tr!(text, "review"));
        let button = Button::new(tr!(text, "take-over-replay")).primary();
        in_reading_order(ui, &[review.lay_out(ui).1, button.lay_out(ui).1], |ui| {
            view.send_if(ui.add(review).clicked(), Command::Review);
            take_over(&ui.add(button), view, controller.state());
        });
        caption(ui, Category::of(controller.state().setup()).describe(text));
    });
}

/// In Versus it asks whose well to take.
fn take_over(button: &Response, view: &mut View, state: &State) {
    if state.players().len() == 1 {
        return view.send_if(button.clicked(), Command::PractiseReplay(Seat::One));
    }
    popup(button, theme::MENU_WIDTH, |ui| {
        for seat in state.seats() {
            let name = tr!(view.text, "take-over-well-of", player = seat as u8 + 1);
            view.send_if(item(ui, name, true), Command::PractiseReplay(seat));
        }
    });
}
