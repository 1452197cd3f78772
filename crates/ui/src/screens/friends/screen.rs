//! The state of the screen, and what its buttons do.

use std::time::Duration;

use egui::Ui;
use fourfive_client::{Failure, Inquiry};
use fourfive_protocol::{Address, Door, Link, ToClient, ToServer, VERSION};
use fourfive_store::Reach;
use fourfive_text::{Describe, Text, tr};

use super::nearby::Nearby;
use super::{page, terms};
use crate::context::{Context, ScreenView, Sentence};
use crate::route::Route;
use crate::screen::{Closing, Presence, Screen};

pub(super) type FriendsView<'a> = ScreenView<'a, Message>;

#[derive(Clone, Debug)]
pub(super) enum Message {
    Open,
    Type(String),
    /// By the link that has been typed.
    Join,
    Enter(Link),
    Return,
    Search,
    StopHosting,
}

#[derive(Default)]
pub(crate) struct FriendsScreen {
    /// The server that has been asked for a room.
    pub(super) opening: Option<(Address, Inquiry)>,
    /// Why the last room could not be opened.
    pub(super) fault: Option<Box<dyn Describe>>,
    pub(super) typed: String,
    pub(super) is_mistyped: bool,
    pub(super) nearby: Option<Nearby>,
    /// Where this window listens.
    pub(super) hosting: Option<Address>,
}

impl FriendsScreen {
    fn handle(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Open => {
                let create = ToServer::Create { protocol: VERSION, terms: terms::of(&cx.settings) };
                let ask = |server: Address| {
                    (server.clone(), Inquiry::new(&cx.network.dial, &server, &create, cx.now))
                };
                let page = cx.page_address();
                let server = match (&mut cx.network.hosting, cx.settings.network.reach) {
                    (Some(hosting), reach @ (Reach::Network | Reach::Computer)) => {
                        hosting.start(reach)
                    }
                    (hosting, _) => {
                        let typed = hosting
                            .as_ref()
                            .and_then(|_| Address::parse(&cx.settings.network.server));
                        typed
                            .or(page)
                            .ok_or_else(|| Box::new(Sentence(tr!(cx.text, "room-bad-server"))) as _)
                    }
                };
                (self.opening, self.fault) =
                    server.map_or_else(|fault| (None, Some(fault)), |it| (Some(ask(it)), None));
            }
            Message::Type(typed) => (self.typed, self.is_mistyped) = (typed, false),
            Message::Join => match Link::find(&self.typed) {
                Some(link) => cx.enter(link),
                None => self.is_mistyped = true,
            },
            Message::Enter(link) => cx.enter(link),
            Message::Return => {
                let own = &cx.settings.network;
                let is_hosted = own.last_room == own.hosted_room && own.reach != Reach::Server;
                let hosting = cx.network.hosting.as_mut().filter(|_| is_hosted);
                self.fault = hosting.and_then(|hosting| hosting.start(own.reach).err());
                Link::find(&own.last_room).into_iter().for_each(|link| cx.enter(link));
            }
            Message::Search => self.nearby = Some(Nearby::default()),
            Message::StopHosting => {
                cx.network.hosting.iter_mut().for_each(|hosting| hosting.stop())
            }
        }
    }

    fn take_the_room(&mut self, cx: &mut Context) {
        let Some(answer) = self.opening.as_mut().and_then(|(_, inquiry)| inquiry.answer(cx.now))
        else {
            return;
        };
        let Some((server, _)) = self.opening.take() else { return };
        match answer {
            Ok(ToClient::Created { room, server: public, .. }) => {
                // By the very link that is sent, so that opening that gives the same seat.
                let server = public.filter(|_| cx.around.is_desktop()).unwrap_or(server);
                let link = Link { server, key: room, door: Door::Room };
                if self.hosting.as_ref() == Some(&link.server) {
                    cx.settings.network.hosted_room = link.to_string();
                }
                cx.send(Route::Room(link, None));
            }
            Err(Failure::Unreachable(_)) | Ok(_) if !cx.around.is_desktop() => {
                self.fault = Some(Box::new(Sentence(tr!(cx.text, "room-no-server"))));
            }
            answer => {
                self.fault =
                    Some(Box::new(answer.err().unwrap_or(Failure::Unreachable(String::new()))))
            }
        }
    }

    fn stop_searching(&mut self, cx: &mut Context) {
        if self.nearby.take().is_some() {
            cx.network.hosting.iter_mut().for_each(|hosting| hosting.stop_searching());
        }
    }
}

impl Screen for FriendsScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let messages = cx.draw_for(|view| page::show(ui, view, self));
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        self.hosting = cx.network.hosting.as_ref().and_then(|hosting| hosting.address());
        self.take_the_room(cx);
        if presence == Presence::Behind {
            self.stop_searching(cx);
        }
        self.nearby.iter_mut().for_each(|nearby| nearby.update(cx));
    }

    fn wake_at(&self) -> Option<Duration> {
        let opening = self.opening.as_ref().map(|(_, inquiry)| inquiry.deadline());
        opening.into_iter().chain(self.nearby.as_ref().map(Nearby::wake_at)).min()
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "play-a-friend"))
    }

    fn close(&mut self, _: Closing, cx: &mut Context) {
        self.stop_searching(cx);
    }
}
