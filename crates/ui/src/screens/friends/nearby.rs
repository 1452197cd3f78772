//! The servers on the local network, and the rooms that they list.

use std::time::Duration;

use egui::Ui;
use fourfive_client::Inquiry;
use fourfive_protocol::{Address, Door, Link, Listing, ToClient, ToServer, VERSION};
use fourfive_store::Reach;
use fourfive_text::{Describe, tr};

use super::{FriendsView, Message};
use crate::context::Context;
use crate::widgets::{Button, caption, warning};

const ASK_EVERY: Duration = Duration::from_secs(1);
const MOST_SHOWN: usize = 50;

#[derive(Default)]
pub(super) struct Nearby {
    servers: Vec<Found>,
    /// Why it cannot look, in the system's words.
    fault: Option<String>,
    next_round: Duration,
}

struct Found {
    address: Address,
    inquiry: Option<Inquiry>,
    rooms: Vec<Listing>,
}

impl Nearby {
    pub(super) fn wake_at(&self) -> Duration {
        self.next_round
    }

    pub(super) fn update(&mut self, cx: &mut Context) {
        for server in &mut self.servers {
            if let Some(answer) = server.inquiry.as_mut().and_then(|inquiry| inquiry.answer(cx.now))
            {
                server.rooms =
                    if let Ok(ToClient::Rooms { rooms }) = answer { rooms } else { Vec::new() };
                server.inquiry = None;
            }
        }
        let Some(hosting) = cx.network.hosting.as_mut().filter(|_| cx.now >= self.next_round)
        else {
            return;
        };
        let found = hosting.search();
        (self.fault, self.next_round) = (found.clone().err(), cx.now + ASK_EVERY);
        let mut known = std::mem::take(&mut self.servers);
        for address in found.into_iter().flatten() {
            let old = known.extract_if(.., |server| server.address == address).next();
            let mut server = old.unwrap_or(Found { address, inquiry: None, rooms: Vec::new() });
            let list = ToServer::List { protocol: VERSION };
            server.inquiry.get_or_insert_with(|| {
                Inquiry::new(&cx.network.dial, &server.address, &list, cx.now)
            });
            self.servers.push(server);
        }
    }

    pub(super) fn show(&self, ui: &mut Ui, view: &mut FriendsView) {
        let text = view.text;
        match &self.fault {
            Some(cause) => _ = warning(ui, tr!(text, "nearby-failed", cause = cause)),
            None if self.servers.is_empty() => _ = caption(ui, tr!(text, "nearby-none")),
            None => {}
        }
        for Found { address, rooms, .. } in &self.servers {
            ui.separator();
            caption(ui, address.to_string());
            for room in rooms.iter().take(MOST_SHOWN) {
                let names =
                    room.names.iter().map(|name| name.as_str()).filter(|name| !name.is_empty());
                let words = Vec::from_iter(
                    names.map(str::to_owned).chain([room.terms.game.describe(text)]),
                );
                let link = Link { server: address.clone(), key: room.room, door: Door::Room };
                view.tell_if(
                    ui.add(Button::new(words.join(" · ")).wide().primary()).clicked(),
                    Message::Enter(link),
                );
            }
            if ui.add(Button::new(tr!(text, "nearby-use")).wide()).clicked() {
                view.change_settings(|all| {
                    (all.network.reach, all.network.server) = (Reach::Server, address.to_string())
                });
            }
        }
    }
}
