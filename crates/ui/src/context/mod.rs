//! What a screen is lent: the time, the words and the settings, and ways to ask for things.

mod library;
mod notices;
mod ratings;
mod storage;
mod view;

use std::time::Duration;

use egui::TextureHandle;
use fourfive_jobs::{Answer, Order};
use fourfive_protocol::{Address, Key, Link};
use fourfive_store::{Day, Settings};
use fourfive_text::{Describe, Text, tr};
use keyboard_types::Code;

pub(crate) use self::library::{Freshness, Importing, Library, Lookup};
pub(crate) use self::notices::{Notices, Sentence};
pub(crate) use self::ratings::Ratings;
pub(crate) use self::storage::Storage;
pub(crate) use self::view::{ScreenView, View};
use crate::art::Art;
use crate::host::{Network, Platform};
use crate::input::{is_arrow, is_navigation};
use crate::route::{Command, Place, Route, Synopsis, Unfinished};
use crate::sound::Cues;
use crate::ticket::Client;

pub(crate) struct Context {
    pub(crate) egui: egui::Context,
    /// Counted from the start of the program.
    pub(crate) now: Duration,
    pub(crate) text: Text,
    /// A screen may change them freely. The app saves them, and follows them.
    pub(crate) settings: Settings,
    pub(crate) seed: fn() -> u64,
    pub(crate) calendar: fn() -> jiff::Timestamp,
    pub(crate) storage: Storage,
    pub(crate) ratings: Ratings,
    pub(crate) library: Library,
    pub(crate) engines: Client<Order, Answer>,
    pub(crate) network: Network,
    pub(crate) art: Art,
    pub(crate) notices: Notices,
    pub(crate) cues: Cues,
    pub(crate) around: Surroundings,
    /// For the app, once the screen has had its turn.
    pub(crate) commands: Vec<Command>,
    /// Whether the next frame should put the keyboard on the screen's first widget.
    pub(crate) seeks_focus: bool,
}

/// What the app knows that a screen may want to show.
#[derive(Default)]
pub(crate) struct Surroundings {
    /// Whether a menu or a dialog lay over the screen when this frame began.
    pub(crate) is_covered: bool,
    /// Whether a gamepad was touched since the keyboard was.
    pub(crate) has_pad_in_hand: bool,
    /// Whether the screen was touched since any other device was used.
    pub(crate) has_finger: bool,
    pub(crate) pads: usize,
    pub(crate) platform: Platform,
    /// The player's own picture.
    pub(crate) background: Option<TextureHandle>,
    /// The screens that wait behind the home screen.
    pub(crate) parked: Vec<(Unfinished, Synopsis)>,
    /// Where Esc leads.
    pub(crate) beneath: Option<Place>,
}

impl Surroundings {
    pub(crate) fn is_desktop(&self) -> bool {
        self.platform == Platform::Desktop
    }
}

impl Context {
    /// Hands out the page's address with this query. A desktop has only the query, to be pasted.
    pub(crate) fn share(&mut self, query: &str) {
        let address = match &self.around.platform {
            Platform::Browser { address, .. } => address,
            Platform::Desktop => "",
        };
        self.copy(format!("{address}?{query}"), "link-copied");
    }

    /// In a browser. Its rooms are on the server that it came from.
    pub(crate) fn page_address(&self) -> Option<Address> {
        let Platform::Browser { address, .. } = &self.around.platform else { return None };
        Address::parse(address)
    }

    /// By which that server knows this device.
    pub(crate) fn pass(&mut self, server: &Address) -> Key {
        self.settings.network.pass(server, self.network.entropy)
    }

    /// Goes to the room, unless this is a page and the room is on another server.
    pub(crate) fn enter(&mut self, link: Link) {
        match self.page_address() {
            Some(page) if page.origin() != link.server.origin() => {
                self.notify(Sentence(tr!(self.text, "room-elsewhere")))
            }
            _ => self.send(Route::of_link(link, None)),
        }
    }

    pub(crate) fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    /// Tells of a fault, until the player dismisses it.
    pub(crate) fn notify(&mut self, notice: impl Describe + 'static) {
        self.notices.add(notice, &self.text);
    }

    /// Puts `words` on the clipboard, and says so by the message `id`.
    pub(crate) fn copy(&mut self, words: String, id: &str) {
        self.egui.copy_text(words);
        self.notices.confirm(tr!(self.text, id), self.now);
    }

    /// Lends a view to drawing code that asks nothing of its own screen.
    pub(crate) fn draw(&mut self, draw: impl FnOnce(&mut View)) {
        self.draw_for::<()>(|view| draw(view));
    }

    /// Lends a view to a screen's drawing code, and returns the messages that it left.
    pub(crate) fn draw_for<M>(&mut self, draw: impl FnOnce(&mut ScreenView<M>)) -> Vec<M> {
        let mut view = ScreenView::new(View {
            text: &self.text,
            settings: &self.settings,
            storage: &self.storage,
            ratings: &self.ratings,
            today: Day::of((self.calendar)()),
            library: &self.library,
            around: &self.around,
            art: &mut self.art,
            now: self.now,
            is_covered: self.around.is_covered,
            commands: Vec::new(),
            new_settings: None,
        });
        draw(&mut view);
        let (View { commands, new_settings, .. }, messages) = view.into_parts();
        // The frame just laid out does not show their effect yet.
        if !commands.is_empty() || new_settings.is_some() || !messages.is_empty() {
            self.egui.request_repaint();
        }
        self.commands.extend(commands);
        new_settings.into_iter().for_each(|settings| self.settings = *settings);
        messages
    }

    pub(crate) fn has_focused_widget(&self) -> bool {
        self.egui.memory(|memory| memory.focused().is_some())
    }

    pub(crate) fn drop_focus(&self) {
        self.egui.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
    }

    /// Whether the key works the widget that has the keyboard, or moves on from it.
    pub(crate) fn is_for_a_widget(&self, code: Code) -> bool {
        self.has_focused_widget() && is_navigation(code)
    }

    /// On a page of widgets, the first arrow leads to the first of them. Says whether it was one.
    pub(crate) fn page_key(&mut self, code: Code) -> bool {
        let is_first_arrow = is_arrow(code) && !self.has_focused_widget();
        self.seeks_focus |= is_first_arrow;
        is_first_arrow
    }
}
