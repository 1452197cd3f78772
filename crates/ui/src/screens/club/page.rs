//! The way to a server, and the tabs once there.

use egui::Ui;
use fourfive_client::Failure;
use fourfive_text::{Describe, tr};

use super::{ClubScreen, ClubView, Message, Tab, account, play, tables, tournaments};
use crate::club::Line;
use crate::theme;
use crate::widgets::{
    Button, announce, caption, card, choice, page, page_title, text_field, warning,
};

const NOTICE_WIDTH: f32 = 440.0;
const LONGEST_ADDRESS: usize = 500;

pub(super) fn show(ui: &mut Ui, view: &mut ClubView, screen: &ClubScreen) {
    let text = view.text;
    let Some((line, lobby)) = screen.line.as_ref().zip(screen.lobby.as_ref()) else {
        return page(ui, "outside", NOTICE_WIDTH, |ui| {
            page_title(ui, tr!(text, "play-online"));
            card(ui, |ui| match &screen.line {
                Some(line) => connecting(ui, view, line),
                None => choose_a_server(ui, view),
            });
        });
    };
    page(ui, "club", theme::PAGE_WIDTH, |ui| {
        page_title(ui, tr!(text, "play-online"));
        let tabs = [
            (Tab::Play, "club-play"),
            (Tab::Tournaments, "tournaments"),
            (Tab::Tables, "club-tables"),
            (Tab::Account, "club-account"),
        ];
        view.messages.extend(
            choice(ui, screen.tab, &tabs.map(|(tab, id)| (tab, tr!(text, id)))).map(Message::Tab),
        );
        ui.push_id("failure", |ui| {
            line.failure.iter().for_each(|it| announce(&warning(ui, it.describe(text))))
        });
        ui.push_id(screen.tab as u8, |ui| match screen.tab {
            Tab::Play => play::show(ui, view, screen, lobby),
            Tab::Tournaments => tournaments::show(ui, view, screen, lobby),
            Tab::Tables => tables::show(ui, view, screen, lobby),
            Tab::Account => account::show(ui, view, &screen.account, line, lobby),
        });
        if view.around.is_desktop() {
            caption(ui, line.server().to_string());
            view.tell_if(
                ui.add(Button::new(tr!(text, "club-other-server"))).clicked(),
                Message::Disconnect,
            );
        }
    });
}

fn connecting(ui: &mut Ui, view: &mut ClubView, line: &Line) {
    let (text, is_desktop) = (view.text, view.around.is_desktop());
    announce(&ui.heading(tr!(text, "room-connecting")));
    caption(ui, line.server().to_string());
    match &line.failure {
        Some(Failure::Unreachable(_)) if !is_desktop => {
            announce(&ui.label(tr!(text, "room-no-server")))
        }
        Some(failure) => announce(&ui.label(failure.describe(text))),
        None => {}
    }
    if is_desktop {
        view.tell_if(
            ui.add(Button::new(tr!(text, "club-other-server")).wide()).clicked(),
            Message::Disconnect,
        );
    }
}

fn choose_a_server(ui: &mut Ui, view: &mut ClubView) {
    let text = view.text;
    ui.label(tr!(text, "club-about"));
    if let Some(server) =
        text_field(ui, &tr!(text, "room-server"), &view.settings.network.server, LONGEST_ADDRESS)
    {
        view.change_settings(|settings| settings.network.server = server);
    }
    view.tell_if(
        ui.add(Button::new(tr!(text, "club-connect")).wide().primary()).clicked(),
        Message::Connect,
    );
    ui.add_space(theme::GAP);
    view.tell_if(ui.add(Button::new(tr!(text, "club-host")).wide()).clicked(), Message::Host);
    caption(ui, tr!(text, "reach-network-about"));
}
