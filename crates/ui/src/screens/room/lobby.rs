//! Before a game: on the way into the room, and waiting there with the invitation.

use egui::{Align, Label, Layout, RichText, Ui};
use fourfive_client::Failure;
use fourfive_protocol::{Door, Fault, Presence, Room};
use fourfive_text::{Describe, tr};

use super::{Message, RoomScreen, RoomView, company};
use crate::route::Route;
use crate::theme::{self, Form, Palette};
use crate::widgets::{Button, announce, button_grid, caption, card, columns_or_rows, page};

const WIDTH: f32 = 760.0;
const NARROWEST_CARD: f32 = 300.0;
const NOTICE_WIDTH: f32 = 440.0;

/// Not in yet, or out for good.
pub(super) fn outside(ui: &mut Ui, view: &mut RoomView, screen: &RoomScreen) {
    let (text, outage) = (view.text, screen.client.outage());
    page(ui, "outside", NOTICE_WIDTH, |ui| {
        card(ui, |ui| {
            let is_final = outage.is_some_and(|outage| outage.is_final);
            announce(
                &ui.heading(tr!(text, if is_final { "room-closed" } else { "room-connecting" })),
            );
            caption(ui, screen.client.link().server.to_string());
            outage
                .into_iter()
                .for_each(|outage| announce(&ui.label(outage.failure.describe(text))));
            if outage.is_some_and(|outage| outage.failure == Failure::Refused(Fault::Replaced)) {
                let back = Button::new(tr!(text, "room-play-here")).wide().primary();
                view.tell_if(ui.add(back).clicked(), Message::Reconnect);
            }
            view.send_if(ui.add(Button::new(tr!(text, "home")).wide()).clicked(), Route::Home);
        })
    });
}

/// An arranged game that has not begun, or never will.
pub(super) fn fixture(ui: &mut Ui, view: &mut RoomView, screen: &RoomScreen, room: &Room) {
    let text = view.text;
    page(ui, "fixture", NOTICE_WIDTH, |ui| {
        card(ui, |ui| {
            let headline = match room.winner {
                _ if !room.is_unplayed() => tr!(text, "fixture-waiting"),
                Some(seat) => tr!(text, "fixture-forfeit", name = text.seat_name(room, seat)),
                None => tr!(text, "fixture-called-off"),
            };
            announce(&ui.heading(headline));
            caption(ui, room.terms.game.describe(text));
            company::seats(ui, view, screen, room);
            match room.is_unplayed() {
                true => company::onward_button(ui, view, screen),
                false => _ = caption(ui, tr!(text, "fixture-waiting-about")),
            }
        })
    });
}

pub(super) fn show(ui: &mut Ui, view: &mut RoomView, screen: &RoomScreen, room: &Room) {
    page(ui, "lobby", WIDTH, |ui| {
        columns_or_rows(ui, 2, NARROWEST_CARD, |ui, index| {
            card(ui, |ui| {
                if index == 0 {
                    invitation(ui, view, screen)
                } else {
                    seats(ui, view, screen, room)
                }
            })
        });
    });
}

fn invitation(ui: &mut Ui, view: &mut RoomView, screen: &RoomScreen) {
    let (text, Some([own, _])) = (view.text, screen.client.links()) else { return };
    let side = match Form::of(ui) {
        Form::Wide => 280.0,
        Form::Tall => 210.0,
        Form::Low => 170.0,
    };
    ui.with_layout(Layout::top_down(Align::Center), |ui| {
        ui.heading(tr!(
            text,
            if own.door == Door::Watch { "room-invite-to-watch" } else { "room-invite" }
        ));
        screen.qr_code.iter().for_each(|code| code.show(ui, side, &tr!(text, "room-qr-code")));
        let link = RichText::new(own.to_string())
            .font(theme::regular(theme::SMALL))
            .color(Palette::of(ui).muted);
        ui.add(Label::new(link).wrap());
    });
    let copy = |id, is_for_watching| {
        (Button::new(tr!(text, id)), Some(Message::CopyLink { is_for_watching }))
    };
    let (button, message) = copy("room-copy-link", false);
    let watching = (own.door != Door::Watch).then(|| copy("room-copy-watch", true));
    view.messages.extend(button_grid(
        ui,
        1,
        [(button.primary(), message)].into_iter().chain(watching),
    ));
}

fn seats(ui: &mut Ui, view: &mut RoomView, screen: &RoomScreen, room: &Room) {
    let (text, open) =
        (view.text, room.seats.iter().filter(|seat| seat.presence == Presence::Open).count());
    let headline = if open > 0 {
        tr!(text, "room-waiting", count = open)
    } else {
        tr!(text, "room-gathering")
    };
    announce(&ui.heading(headline));
    caption(ui, room.terms.game.describe(text));
    company::seats(ui, view, screen, room);
    company::news(ui, view, screen, room);
    company::name_prompt(ui, view, screen, room);
}
