//! The three cards: a new room, its terms, and someone else's room.

use egui::Ui;
use fourfive_protocol::Name;
use fourfive_store::Reach;
use fourfive_text::{Describe, tr};

use super::{FriendsScreen, FriendsView, Message, terms};
use crate::widgets::{
    Button, announce, caption, card, choice, columns_or_rows, page, page_title, text_field, warning,
};
use crate::{club, theme};

const NARROWEST_CARD: f32 = 345.0;
const LONGEST_LINK: usize = 2000;

pub(super) fn show(ui: &mut Ui, view: &mut FriendsView, screen: &FriendsScreen) {
    page(ui, "friends", theme::PAGE_WIDTH, |ui| {
        page_title(ui, tr!(view.text, "play-a-friend"));
        let is_one_column = ui.available_width() < 2.0 * NARROWEST_CARD;
        columns_or_rows(ui, 2, NARROWEST_CARD, |ui, index| {
            ui.vertical(|ui| {
                card(ui, |ui| {
                    if index == 0 { new_room(ui, view, screen) } else { terms::form(ui, view) }
                });
                // It comes last where all are under one another.
                if index == usize::from(is_one_column) {
                    card(ui, |ui| other_room(ui, view, screen));
                }
            });
        });
    });
}

fn new_room(ui: &mut Ui, view: &mut FriendsView, screen: &FriendsScreen) {
    let (text, settings) = (view.text, view.settings);
    club::terms::game_choice(ui, view);
    if let Some(name) =
        text_field(ui, &tr!(text, "your-name"), &settings.gomoku.name, Name::LONGEST)
    {
        view.change_settings(|settings| settings.gomoku.name = name);
    }
    if view.around.is_desktop() {
        reach(ui, view);
    }
    let name = Name::new(&settings.gomoku.name);
    let open = Button::new(tr!(text, "room-open")).wide().primary();
    view.tell_if(ui.add_enabled(screen.opening.is_none(), open).clicked(), Message::Open);
    let faults = screen
        .fault
        .iter()
        .map(|fault| fault.describe(text))
        .chain(name.err().map(|it| it.describe(text)));
    faults.for_each(|fault| announce(&warning(ui, fault)));
    if let Some(address) = &screen.hosting {
        caption(ui, tr!(text, "room-hosting", address = address.to_string()));
        view.tell_if(
            ui.add(Button::new(tr!(text, "room-stop-hosting")).wide()).clicked(),
            Message::StopHosting,
        );
    }
}

fn reach(ui: &mut Ui, view: &mut FriendsView) {
    let (text, own) = (view.text, &view.settings.network);
    let all = [
        (Reach::Network, "reach-network"),
        (Reach::Computer, "reach-computer"),
        (Reach::Server, "reach-server"),
    ];
    if let Some(reach) = choice(ui, own.reach, &all.map(|(reach, id)| (reach, tr!(text, id)))) {
        view.change_settings(|settings| settings.network.reach = reach);
    }
    for (_, id) in all.iter().filter(|(reach, _)| *reach == own.reach) {
        caption(ui, tr!(text, &format!("{id}-about")));
    }
    match own.reach {
        Reach::Network => {
            let ways = [(false, tr!(text, "room-by-link")), (true, tr!(text, "room-listed"))];
            if let Some(listed) = choice(ui, own.listed, &ways) {
                view.change_settings(|settings| settings.network.listed = listed);
            }
        }
        Reach::Server => {
            if let Some(server) =
                text_field(ui, &tr!(text, "room-server"), &own.server, LONGEST_LINK)
            {
                view.change_settings(|settings| settings.network.server = server);
            }
        }
        Reach::Computer => {}
    }
}

fn other_room(ui: &mut Ui, view: &mut FriendsView, screen: &FriendsScreen) {
    let text = view.text;
    let button = |ui: &mut Ui, id| ui.add(Button::new(tr!(text, id)).wide()).clicked();
    view.messages.extend(
        text_field(ui, &tr!(text, "room-friends-link"), &screen.typed, LONGEST_LINK)
            .map(Message::Type),
    );
    if screen.is_mistyped {
        announce(&warning(ui, tr!(text, "room-bad-link")));
    }
    view.tell_if(button(ui, "room-join"), Message::Join);
    if !view.settings.network.last_room.is_empty() {
        view.tell_if(button(ui, "room-return"), Message::Return);
    }
    match &screen.nearby {
        Some(nearby) => nearby.show(ui, view),
        None if view.around.is_desktop() => {
            view.tell_if(button(ui, "nearby-search"), Message::Search)
        }
        None => {}
    }
}
