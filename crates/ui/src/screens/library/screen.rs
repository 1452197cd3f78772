//! The state of the library's screen: its tab, its search, and the rows near those in view.

use std::ops::Range;

use egui::Ui;
use fourfive_gomoku::{Position, Rule};
use fourfive_library::{Answer, Edit, Job, Line, Listed, Page, Query, Scope};
use fourfive_text::{Text, short_name, tr};

use super::form::Form;
use super::page;
use crate::context::{Context, Freshness, Lookup, ScreenView};
use crate::route::{Command, Wanted};
use crate::screen::{Manner, Presence, Screen};
use crate::widgets::{Dialog, rows_to_fetch};

pub(super) type LibraryView<'a> = ScreenView<'a, Message>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Games,
    Collections,
    Repertoire,
}

pub(super) enum Message {
    Tab(Tab),
    Search(Box<Form>),
    ShowForm(bool),
    /// The games of that collection.
    Show(Scope),
    Import {
        is_folder: bool,
    },
    Assume(Option<Rule>),
    CancelImport,
    DismissImport,
    /// A collection's name, and what is being typed in its place.
    Renaming(Option<(String, String)>),
    Rename,
    AskToRemove(String),
    Remove(String),
    AskToForget(Box<Line>),
    Forget(Box<Line>),
}

#[derive(Default)]
pub(crate) struct LibraryScreen {
    pub(super) tab: Tab,
    pub(super) form: Form,
    /// Otherwise only the player's name can be typed.
    pub(super) shows_form: bool,
    /// For files that name no rule.
    pub(super) assumed: Option<Rule>,
    pub(super) renaming: Option<(String, String)>,
    /// In seconds since 1970.
    pub(super) now: i64,
    freshness: Freshness,
    games: Lookup<Query, Page>,
    in_view: Range<usize>,
    dialog: Option<Dialog<Message>>,
}

impl LibraryScreen {
    /// With only the games that reached `position`, if there is one.
    pub(crate) fn new(position: Option<Position>) -> Self {
        let mut screen = Self::default();
        screen.form.query.position = position;
        screen
    }

    pub(super) fn page(&self) -> Option<&Page> {
        self.games.found().map(|(_, page)| page)
    }

    /// The game in that row, if it has been fetched.
    pub(super) fn game(&self, row: usize) -> Option<&Listed> {
        let page = self.page()?;
        page.games.get(row.checked_sub(page.first)?)
    }

    fn handle(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Tab(tab) => self.tab = tab,
            Message::Search(form) => self.form = *form,
            Message::ShowForm(is_shown) => self.shows_form = is_shown,
            Message::Show(scope) => {
                (self.tab, self.form) = Default::default();
                self.form.query.scope = scope;
            }
            Message::Import { is_folder } => {
                cx.send(Command::Choose(Wanted::Import { is_folder, assumed: self.assumed }))
            }
            Message::Assume(rule) => self.assumed = rule,
            Message::CancelImport => cx.library.cancel_import(),
            Message::DismissImport => cx.library.import = None,
            Message::Renaming(names) => self.renaming = names,
            Message::Rename => self
                .renaming
                .take()
                .into_iter()
                .for_each(|(old, new)| cx.library.change(Job::Rename(old, new))),
            Message::AskToRemove(name) => {
                let title = tr!(cx.text, "confirm-remove-collection", name = short_name(&name));
                let yes = (tr!(cx.text, "confirm-remove-collection-yes"), Message::Remove(name));
                self.dialog = Some(
                    Dialog::new(
                        &cx.text,
                        title,
                        tr!(cx.text, "confirm-remove-collection-body"),
                        yes,
                    )
                    .for_good(),
                );
            }
            Message::Remove(name) => {
                self.form.query.scope = Scope::All;
                cx.library.change(Job::Remove(name));
            }
            Message::AskToForget(line) => {
                self.dialog = Some(
                    Dialog::confirm(&cx.text, "confirm-forget-line", Message::Forget(line))
                        .for_good(),
                );
            }
            Message::Forget(line) => cx.library.edit_repertoire(Edit::Remove(line)),
        }
    }
}

impl Screen for LibraryScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut in_view = 0..0;
        let mut messages = cx.draw_for(|view| in_view = page::show(ui, view, self));
        messages.extend(Dialog::show(&mut self.dialog, ui));
        messages.into_iter().for_each(|message| self.handle(message, cx));
        self.in_view = in_view;
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        if self.freshness.has_lapsed(presence != Presence::Behind, cx) {
            cx.library.refresh();
        }
        self.now = (cx.calendar)().as_second();
        self.form.query.scope = cx.library.valid_scope(&self.form.query.scope);
        if presence != Presence::Behind && self.tab == Tab::Games {
            let query = Query { rows: rows_to_fetch(&self.in_view), ..self.form.query.clone() };
            self.games.follow(query, Job::Search, Answer::into_page, cx);
        }
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "library"))
    }

    fn manner(&self) -> Manner {
        Manner { has_dialog: self.dialog.is_some(), ..Manner::default() }
    }
}
