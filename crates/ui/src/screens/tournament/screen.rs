//! The state of a visit to a tournament. It leads its player into each game, from wherever they are.

use std::time::Duration;

use egui::Ui;
use fourfive_protocol::club::{
    Action, Answer, Board, Denial, Export, Question, Standing, Tournament,
};
use fourfive_protocol::{Door, Key, Link, Name, Stage};
use fourfive_store::local_time;
use fourfive_text::{Text, tr};
use jiff::Timestamp;

use super::page;
use crate::club::Line;
use crate::context::{Context, ScreenView};
use crate::route::{Route, Synopsis};
use crate::screen::{Input, Manner, Presence, Screen};
use crate::widgets::{Dialog, QrCode};

const POLL_EVERY: Duration = Duration::from_millis(1500);
/// Time to see how the last game ended, or the table.
const BEFORE_THE_NEXT_GAME: Duration = Duration::from_secs(4);

pub(super) type TournamentView<'a> = ScreenView<'a, Message>;

#[derive(Clone, Debug)]
pub(super) enum Message {
    Act(Action),
    /// The same, once the question with that id has been answered.
    Confirm(&'static str, Action),
    Remove(Box<Standing>),
    /// One's own game.
    Play,
    /// Watch it, or review it if it has ended.
    Open(Board),
    Export(Export),
    Project(bool),
    CopyLink,
    SignIn,
}

pub(crate) struct TournamentScreen {
    pub(super) line: Line,
    key: Key,
    pub(super) tournament: Option<Tournament>,
    pub(super) is_unknown: bool,
    /// The link to hand on.
    pub(super) invitation: Option<(Link, Option<QrCode>)>,
    pub(super) is_projected: bool,
    /// One's own last room, and when to go there unless that has been done.
    next_game: Option<(Key, Option<Duration>)>,
    dialog: Option<Dialog<Message>>,
}

impl TournamentScreen {
    pub(crate) fn new(link: Link, name: Option<Name>, cx: &mut Context) -> Self {
        name.into_iter().for_each(|name| cx.settings.gomoku.name = name.as_str().into());
        let (tournament, is_unknown, invitation, is_projected, next_game, dialog) =
            Default::default();
        let line = Line::new(link.server, cx);
        Self {
            line,
            key: link.key,
            tournament,
            is_unknown,
            invitation,
            is_projected,
            next_game,
            dialog,
        }
    }

    fn question(&self, action: Action) -> Question {
        Question::Tournament { key: self.key, action }
    }

    /// Whether a game may yet come for this player.
    fn is_playing(&self) -> bool {
        self.tournament.as_ref().is_some_and(|it| {
            it.card.stage != Stage::Finished
                && (it.room.is_some() || it.own().is_some_and(|own| own.active))
        })
    }

    fn handle(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Act(action) => self.line.ask(self.question(action)),
            Message::Confirm(id, action) => {
                self.dialog = Some(Dialog::confirm(&cx.text, id, Message::Act(action)))
            }
            Message::Remove(standing) => {
                let dialog = Dialog::confirm(
                    &cx.text,
                    "confirm-remove",
                    Message::Act(Action::Remove(standing.number)),
                );
                let body = format!("{}\n{}", cx.text.entrant_name(&standing), dialog.body);
                self.dialog = Some(Dialog { body, is_for_good: true, ..dialog });
            }
            Message::Play => {
                if let Some((key, due)) = &mut self.next_game {
                    *due = None;
                    cx.send(Route::Room(self.line.link(*key, Door::Room), None));
                }
            }
            Message::Open(Board { id, score: None, .. }) => {
                cx.send(Route::Room(self.line.link(id, Door::Watch), None))
            }
            Message::Open(Board { id, players, .. }) => self.line.review(
                id,
                usize::from(self.tournament.as_ref().is_some_and(|it| it.you == Some(players[1]))),
            ),
            Message::Export(format) => {
                self.line.ask(Question::ExportTournament { key: self.key, format, from: 0 })
            }
            Message::Project(is_on) => self.is_projected = is_on,
            Message::CopyLink => self
                .invitation
                .iter()
                .for_each(|(link, _)| cx.copy(link.to_string(), "link-copied")),
            Message::SignIn => cx.send(Route::Club(Some(self.line.server().clone()))),
        }
    }

    fn take(&mut self, tournament: Tournament, now: Duration) {
        self.invitation.get_or_insert_with(|| {
            let server = tournament.server.clone().unwrap_or_else(|| self.line.server().clone());
            let link = Link { server, key: self.key, door: Door::Tournament };
            (link.clone(), QrCode::new(&link.to_string()))
        });
        if tournament.room != self.next_game.map(|(key, _)| key) {
            let is_first = tournament.own().is_none_or(|own| own.games == 0);
            self.next_game = tournament
                .room
                .map(|key| (key, Some(if is_first { now } else { now + BEFORE_THE_NEXT_GAME })));
        }
        self.tournament = Some(tournament);
    }
}

impl Screen for TournamentScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut messages = cx.draw_for(|view| page::show(ui, view, self));
        messages.extend(Dialog::show(&mut self.dialog, ui));
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        let is_over = self.is_unknown
            || self.tournament.as_ref().is_some_and(|it| it.card.stage == Stage::Finished);
        let is_wanted = !is_over && (presence != Presence::Behind || self.is_playing());
        self.line.set_poll(is_wanted.then(|| (self.question(Action::Look), POLL_EVERY)));
        for (question, answer) in self.line.update(cx) {
            match answer {
                Answer::Tournament(tournament) => self.take(*tournament, cx.now),
                Answer::Denied(Denial::NotFound) if question == self.question(Action::Look) => {
                    self.is_unknown = true
                }
                Answer::Denied(denial) => Line::refuse(&denial, cx),
                _ => {}
            }
        }
        if self.next_game.and_then(|(_, due)| due).is_some_and(|due| due <= cx.now) {
            self.handle(Message::Play, cx);
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        match input {
            Input::Back => std::mem::take(&mut self.is_projected),
            Input::Share | Input::Copy => {
                self.handle(Message::CopyLink, cx);
                true
            }
            input => matches!(input, Input::Key(key) if cx.page_key(key.code)),
        }
    }

    fn wake_at(&self) -> Option<Duration> {
        self.line.wake_at().into_iter().chain(self.next_game.and_then(|(_, due)| due)).min()
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "tournament"))
    }

    fn manner(&self) -> Manner {
        Manner {
            has_dialog: self.dialog.is_some(),
            is_kept: self.is_playing(),
            has_link: self.invitation.is_some(),
            room: Some(self.line.link(self.key, Door::Tournament).query()),
            ..Manner::default()
        }
    }

    fn unfinished(&self, since: Timestamp, text: &Text) -> Option<Synopsis> {
        let tournament = self.tournament.as_ref()?;
        Some(Synopsis {
            title: text.tournament_title(&tournament.card.terms),
            details: [text.tournament_progress(tournament), local_time(since)],
            is_empty: !self.is_playing(),
        })
    }
}
