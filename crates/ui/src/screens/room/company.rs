//! The people in a room, whichever its game: who is there, what they say, and what all can ask for.

use std::cmp::Reverse;

use egui::{Align, Label, Layout, RichText, Ui};
use fourfive_blocks::{Micros, Mode};
use fourfive_client::Client;
use fourfive_protocol::{Door, GameTerms, Name, Phrase, Presence, Request, Room, Stage, Target};
use fourfive_text::{Describe, Text, clock_time, tr};

use super::{Message, RoomScreen, RoomView};
use crate::board::board_menu_items;
use crate::menu_items::quit_item;
use crate::theme::{self, Palette};
use crate::widgets::menu::{item, menu, option, popup};
use crate::widgets::{Button, announce, button_grid, caption, label, text_field, warning};

/// A word or two on how the seat's player is connected.
pub(super) fn connection(client: &Client, room: &Room, seat: usize, text: &Text) -> Option<String> {
    let id = match room.seats[seat].presence {
        _ if room.seats[seat].resigned => "presence-resigned",
        Presence::Here => {
            return client.delay(seat).map(|millis| tr!(text, "presence-delay", millis = millis));
        }
        Presence::Open => "presence-open",
        Presence::Idle => "presence-idle",
        Presence::Away | Presence::Gone => "presence-away",
    };
    Some(tr!(text, id))
}

/// In Blocks, once it has begun: the seat's rounds, or its time.
pub(super) fn score(room: &Room, seat: usize) -> Option<String> {
    match room.terms.game {
        GameTerms::Blocks(terms) if terms.mode == Mode::Versus && room.stage != Stage::Waiting => {
            Some(format!("{}/{}", room.seats[seat].wins, terms.goal))
        }
        _ => room.seats[seat].time_ms.map(|millis| clock_time(Micros::from_millis(millis), 3)),
    }
}

/// Whether it is this device or a program, its rating, its handicap, and its connection.
pub(super) fn notes(client: &Client, room: &Room, seat: usize, text: &Text) -> String {
    let (attack, state) = (room.terms.seats[seat].attack, &room.seats[seat]);
    let rating = state.rating.map(|old| match state.new_rating {
        Some(new) => format!("{} ({:+})", new.describe(text), new.value.saturating_sub(old.value)),
        None => old.describe(text),
    });
    let notes = [
        (client.seat() == Some(seat)).then(|| tr!(text, "you")),
        state.bot.then(|| tr!(text, "club-bot")),
        rating,
        (attack < 100).then(|| tr!(text, "room-attack-share", share = attack)),
        connection(client, room, seat, text).filter(|_| state.new_rating.is_none()),
    ];
    Vec::from_iter(notes.into_iter().flatten()).join(" · ")
}

/// A line for each, with the leader first.
pub(super) fn seats(ui: &mut Ui, view: &RoomView, screen: &RoomScreen, room: &Room) {
    let (text, palette) = (view.text, Palette::of(ui));
    let mut ranking = Vec::from_iter(room.seats.iter().enumerate());
    ranking.sort_by_key(|(_, state)| (Reverse(state.wins), state.time_ms.is_none(), state.time_ms));
    for (seat, state) in ranking {
        let is_own = screen.client.seat() == Some(seat);
        let ink = if state.presence == Presence::Open { palette.muted } else { palette.text };
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                score(room, seat)
                    .into_iter()
                    .for_each(|score| _ = label(ui, score, theme::bold(theme::HEADING), ink));
                caption(ui, notes(&screen.client, room, seat, text));
                let font = if is_own { theme::bold } else { theme::regular };
                let name =
                    RichText::new(text.seat_name(room, seat)).font(font(theme::BODY)).color(ink);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(name).truncate())
                });
            });
        });
    }
}

/// The one thing most worth telling, and whether it is a trouble.
pub(super) fn headline(screen: &RoomScreen, room: &Room, text: &Text) -> Option<(String, bool)> {
    let others = || (0..room.seats.len()).filter(|&seat| Some(seat) != screen.client.seat());
    let about = |id, seat| tr!(text, id, name = text.seat_name(room, seat));
    let is_away =
        |&seat: &usize| matches!(room.seats[seat].presence, Presence::Away | Presence::Gone);
    if screen.client.outage().is_some() {
        Some((tr!(text, "room-reconnecting"), true))
    } else if let Some((seat, phrase, _)) = screen.said {
        Some((
            tr!(
                text,
                "room-said",
                name = text.seat_name(room, seat),
                phrase = phrase.describe(text)
            ),
            false,
        ))
    } else if let Some(deadline) = room.deadline {
        Some((text.slow_time_left(deadline.at.saturating_sub(screen.today)), false))
    } else if room.fixture.is_some() && room.stage == Stage::Finished {
        None
    } else if let Some(seat) = others().filter(|&seat| !room.seats[seat].resigned).find(is_away) {
        Some((about("room-away", seat), room.stage == Stage::Playing))
    } else {
        others()
            .find(|&seat| room.seats[seat].rematch)
            .map(|seat| (about("room-wants-rematch", seat), false))
    }
}

/// The headline, and the button for a win that can be claimed.
pub(super) fn news(ui: &mut Ui, view: &mut RoomView, screen: &RoomScreen, room: &Room) {
    if let Some((words, is_trouble)) = headline(screen, room, view.text) {
        let ink = if is_trouble { Palette::of(ui).warning } else { Palette::of(ui).accent };
        announce(&label(ui, words, theme::bold(theme::BODY), ink));
    }
    if may_claim(screen, room) {
        let claim = Button::new(tr!(view.text, "room-claim")).wide().primary();
        view.tell_if(ui.add(claim).clicked(), Message::Request(Request::Claim));
    }
}

pub(super) fn may_claim(screen: &RoomScreen, room: &Room) -> bool {
    screen.client.seat().is_some_and(|seat| room.may_claim(seat))
}

/// For a player who came with no name.
pub(super) fn name_prompt(ui: &mut Ui, view: &mut RoomView, screen: &RoomScreen, room: &Room) {
    if room.fixture.is_some()
        || screen.client.seat().is_none_or(|seat| !room.seats[seat].name.as_str().is_empty())
    {
        return;
    }
    let (text, name) = (view.text, Name::new(&screen.typed_name));
    view.messages.extend(
        text_field(ui, &tr!(text, "your-name"), &screen.typed_name, Name::LONGEST)
            .map(Message::TypeName),
    );
    match name {
        Err(fault) => _ = warning(ui, fault.describe(text)),
        Ok(name) if name.as_str().is_empty() => {}
        Ok(name) => view.tell_if(
            ui.add(Button::new(tr!(text, "room-use-name")).wide()).clicked(),
            Message::Request(Request::Name(name)),
        ),
    }
}

pub(super) fn onward_button(ui: &mut Ui, view: &mut RoomView, screen: &RoomScreen) {
    if screen.client.seat().is_some() {
        let id = if screen.client.tournament().is_some() {
            "fixture-to-table"
        } else {
            "fixture-to-lobby"
        };
        view.tell_if(
            ui.add(Button::new(tr!(view.text, id)).wide().primary()).clicked(),
            Message::Onward,
        );
    }
}

/// What can be done once a game is over.
pub(super) fn afterwards(
    ui: &mut Ui,
    view: &mut RoomView,
    screen: &RoomScreen,
    room: &Room,
    per_line: usize,
) {
    let (text, is_gomoku) = (view.text, room.gomoku.is_some());
    if room.fixture.is_some() {
        onward_button(ui, view, screen);
    }
    let rematch = screen.client.seat().filter(|_| room.fixture.is_none()).map(|seat| {
        match room.seats[seat].rematch {
            true => (Button::new(tr!(text, "room-rematch-asked")), None),
            false => {
                let name = tr!(text, if is_gomoku { "rematch" } else { "play-again" });
                (Button::new(name).primary(), Some(Message::Request(Request::Rematch)))
            }
        }
    });
    view.messages.extend(button_grid(ui, 1, rematch));
    let review = (is_gomoku || screen.replay.is_some()).then_some(("review", Message::Review));
    let watch = screen.replay.is_some().then_some(("watch-replay", Message::Watch));
    let buttons = review
        .into_iter()
        .chain(watch)
        .map(|(id, message)| (Button::new(tr!(text, id)), Some(message)));
    view.messages.extend(button_grid(ui, per_line, buttons));
}

/// For a player: a button that offers the phrases. For a spectator: word that they are one.
pub(super) fn say_button(ui: &mut Ui, view: &mut RoomView, screen: &RoomScreen, room: &Room) {
    if screen.client.seat().is_some() {
        let button = ui.add(Button::new(tr!(view.text, "room-say")).wide());
        popup(&button, theme::MENU_WIDTH, |ui| phrases(ui, view));
    } else {
        caption(
            ui,
            tr!(
                view.text,
                if screen.client.link().door == Door::Watch {
                    "room-watching"
                } else {
                    "room-full-watching"
                }
            ),
        );
    }
    if room.spectators > 0 {
        caption(ui, tr!(view.text, "room-spectators", count = room.spectators));
    }
}

fn phrases(ui: &mut Ui, view: &mut RoomView) {
    for phrase in Phrase::ALL {
        view.tell_if(
            item(ui, phrase.describe(view.text), true),
            Message::Request(Request::Say(phrase)),
        );
    }
}

pub(super) fn menus(ui: &mut Ui, view: &mut RoomView, screen: &RoomScreen, room: Option<&Room>) {
    let (text, seat) = (view.text, room.and(screen.client.seat()));
    menu(ui, tr!(text, "room"), |ui| {
        let is_playing = room
            .zip(seat)
            .is_some_and(|(room, seat)| room.stage == Stage::Playing && !room.seats[seat].resigned);
        view.tell_if(
            item(ui, tr!(text, "resign"), is_playing),
            Message::Confirm("confirm-resign", Request::Resign),
        );
        view.tell_if(
            item(ui, tr!(text, "room-copy-watch"), room.is_some()),
            Message::CopyLink { is_for_watching: true },
        );
        if option(ui, tr!(text, "room-mute"), view.settings.network.mute_phrases) {
            view.change_settings(|settings| settings.network.mute_phrases ^= true);
        }
        quit_item(ui, view);
    });
    let Some(room) = room else { return };
    if let Some(own) = seat.filter(|_| has_targets(room)) {
        menu(ui, tr!(text, "room-target"), |ui| {
            let general = [(Target::Each, "target-each"), (Target::Attacker, "target-attacker")]
                .map(|(it, id)| (it, tr!(text, id)));
            let seats = (0..room.seats.len()).filter(|&seat| seat != own);
            for (target, name) in general
                .into_iter()
                .chain(seats.map(|seat| (Target::Seat(seat), text.seat_name(room, seat))))
            {
                view.tell_if(
                    option(ui, name, room.seats[own].target == target),
                    Message::Request(Request::Target(target)),
                );
            }
        });
    }
    if room.gomoku.is_some() {
        menu(ui, tr!(text, "menu-board"), |ui| board_menu_items(ui, view));
    } else if seat.is_some() {
        menu(ui, tr!(text, "room-say"), |ui| phrases(ui, view));
    }
}

pub(super) fn has_targets(room: &Room) -> bool {
    room.seats.len() > 2
        && matches!(room.terms.game, GameTerms::Blocks(terms) if terms.mode == Mode::Versus)
}
