//! The state of the history screen: its filter, and the rows near those in view.

use std::ops::Range;

use egui::Ui;
use fourfive_store::{Entry, Filter, GameId, Page, Query};
use fourfive_text::{Text, tr};

use super::page;
use crate::context::{Context, ScreenView};
use crate::screen::{Input, Manner, Presence, Screen};
use crate::ticket::{Ticket, redeem};
use crate::widgets::rows_to_fetch;

pub(super) type HistoryView<'a> = ScreenView<'a, Message>;

pub(super) enum Message {
    Filter(Filter),
    Delete(GameId),
    UndoDelete,
    ShowFilter(bool),
}

#[derive(Default)]
pub(crate) struct HistoryScreen {
    pub(super) filter: Filter,
    /// On a small screen it is folded away until it is asked for.
    pub(super) shows_filter: bool,
    /// It stays in view until the next has come. There is none until the store has answered.
    pub(super) page: Option<Page>,
    in_view: Range<usize>,
    /// The last question, with the count of changes at the time. With none, it is asked anew.
    asked: Option<(Query, u64)>,
    coming: Option<Ticket<Page>>,
}

impl HistoryScreen {
    /// The game in that row, if it has been fetched.
    pub(super) fn entry(&self, row: usize) -> Option<&Entry> {
        let page = self.page.as_ref()?;
        page.entries.get(row.checked_sub(page.query.rows.start)?)
    }
}

impl Screen for HistoryScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut in_view = 0..0;
        for message in cx.draw_for(|view| in_view = page::show(ui, view, self)) {
            match message {
                Message::Filter(filter) => self.filter = filter,
                Message::ShowFilter(true) => self.shows_filter = true,
                Message::ShowFilter(false) => (self.shows_filter, self.filter) = Default::default(),
                Message::Delete(id) => cx.storage.store.delete(id),
                Message::UndoDelete => cx.storage.undo_deletion(),
            }
        }
        self.in_view = in_view;
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        if presence == Presence::Behind {
            return (self.asked, self.coming) = (None, None);
        }
        let rows = rows_to_fetch(&self.in_view);
        let query = Query { filter: self.filter.clone(), language: cx.text.language(), rows };
        let wanted = Some((query.clone(), cx.storage.changes()));
        if self.asked != wanted {
            (self.asked, self.coming) = (wanted, Some(cx.storage.list(query)));
        }
        self.page = redeem(&mut self.coming).or(self.page.take());
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        match input {
            Input::Undo => cx.storage.undo_deletion(),
            Input::Key(key) => return cx.page_key(key.code),
            _ => return false,
        }
        true
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "history"))
    }

    fn manner(&self) -> Manner {
        // For the sake of its filter.
        Manner { is_kept: true, ..Manner::default() }
    }
}
