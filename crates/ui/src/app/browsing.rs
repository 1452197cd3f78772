//! What a browser needs beyond a window: links, a Back button, and a page that can end at any time.

use std::time::Duration;

use egui::{Key, Modifiers};
use fourfive_protocol::Link;
use fourfive_store::Slot;
use fourfive_text::Describe;

use super::App;
use crate::context::Sentence;
use crate::link;
use crate::route::{Command, Route};
use crate::screen::Presence;

impl App {
    /// How many times [`go_back`](Self::go_back) has something to close or to leave.
    pub fn depth(&self) -> usize {
        self.router.depth() + usize::from(self.is_covered() && !self.files.is_choosing())
    }

    /// Closes a menu or a dialog, or else leaves the screen.
    pub fn go_back(&mut self, now: Duration) {
        self.advance_to(now);
        match self.is_covered() {
            true => self.pads.press_key((Key::Escape, Modifiers::NONE)),
            false => self.cx.send(Command::Leave),
        }
        self.settle();
    }

    /// The unfinished game in front, to which a reload should return.
    pub fn game_in_play(&self) -> Option<Slot> {
        let manner = self.router.top().manner();
        manner.slot.filter(|_| manner.is_kept)
    }

    /// The same for a room, a tournament or the club: the query of its link.
    pub fn room_in_play(&self) -> Option<String> {
        self.router.top().manner().room
    }

    /// Whether the screen changes in every frame by itself, as while Blocks runs.
    pub fn is_busy(&self) -> bool {
        self.router.top().manner().is_busy && !self.is_covered()
    }

    /// Stops every game, which saves it. A page that is hidden may be ended with no further word.
    pub fn prepare_to_vanish(&mut self, now: Duration) {
        self.advance_to(now);
        self.update_screens(Presence::Behind);
        self.window.save_settings(&mut self.cx);
    }

    /// Tells the player of a fault that the host has met.
    pub fn notify(&mut self, notice: impl Describe + 'static) {
        self.cx.notify(notice);
    }

    pub(super) fn follow_link(&mut self, query: &str) {
        if let Some(room) = self.cx.page_address().and_then(|page| Link::of_query(page, query)) {
            return self.cx.send(Route::of_link(room, None));
        }
        match link::route(query, &self.cx.text) {
            Ok(route) => self.cx.commands.extend(route.map(Command::Go)),
            Err(sentence) => self.cx.notify(Sentence(sentence)),
        }
    }
}
