//! The state of a visit to a club, and what its buttons and its answers do.

use std::time::Duration;

use egui::Ui;
use fourfive_blocks::{Agent, Level, Seat};
use fourfive_gomoku::Contest;
use fourfive_protocol::club::{Answer, Lobby, Placing, Pool, Question};
use fourfive_protocol::{Address, Door, GameTerms, Key, Name};
use fourfive_store::Reach;
use fourfive_text::{Text, tr};

use super::account::AccountForm;
use super::page;
use super::tables::Subject;
use super::tournaments::Plan;
use crate::club::Line;
use crate::context::{Context, ScreenView, Sentence};
use crate::route::Route;
use crate::screen::{Closing, Input, Manner, Presence, Screen};
use crate::widgets::Dialog;

const POLL_WHILE_WAITING: Duration = Duration::from_secs(1);
const POLL_OTHERWISE: Duration = Duration::from_secs(4);

pub(super) type ClubView<'a> = ScreenView<'a, Message>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Tab {
    #[default]
    Play,
    Tournaments,
    Tables,
    Account,
}

#[derive(Clone, Debug)]
pub(super) enum Message {
    /// On a desktop: go to the server in the settings, be one, or leave it.
    Connect,
    Host,
    Disconnect,
    Tab(Tab),
    Ask(Question),
    /// The same, once the question with that id has been answered.
    Confirm(&'static str, Question),
    Enter(Key, Door),
    Profile(Name),
    /// Give the seek up, and play a built-in level on this device.
    PlayComputer(Pool, Level),
    /// The days for a move of the challenge that is being drawn up, if one is.
    Draft(Option<u8>),
    Plan(Plan),
    Account(AccountForm),
    Table(Subject, bool),
    Copy(String),
}

#[derive(Default)]
pub(crate) struct ClubScreen {
    /// There is none until a desktop has chosen its server.
    pub(super) line: Option<Line>,
    pub(super) lobby: Option<Lobby>,
    pub(super) tab: Tab,
    pub(super) draft: Option<u8>,
    pub(super) plan: Plan,
    pub(super) account: AccountForm,
    /// Which, whether it is the programs', and its rows once they have come.
    pub(super) table: (Subject, bool, Option<Vec<Placing>>),
    /// In seconds since 1970.
    pub(super) today: u64,
    /// Whether a live game has been asked for, and so is to be entered when it comes.
    is_waiting: bool,
    was_behind: bool,
    dialog: Option<Dialog<Message>>,
}

impl ClubScreen {
    pub(crate) fn new(server: Option<Address>, cx: &mut Context) -> Self {
        let hosted = cx.network.hosting.as_ref().and_then(|hosting| hosting.address());
        let server =
            server.or(cx.page_address()).or(hosted).or(Address::parse(&cx.settings.network.server));
        Self { line: server.map(|server| Line::new(server, cx)), ..Self::default() }
    }

    fn ask(&mut self, question: Question) {
        self.is_waiting |= matches!(question, Question::Seek { .. } | Question::Challenge { .. });
        self.line.iter_mut().for_each(|line| line.ask(question.clone()));
    }

    fn handle(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Connect => match Address::parse(&cx.settings.network.server) {
                Some(server) => *self = Self::new(Some(server), cx),
                None => Line::refuse(&Sentence(tr!(cx.text, "room-bad-server")), cx),
            },
            Message::Host => {
                match cx.network.hosting.as_mut().map(|hosting| hosting.start(Reach::Network)) {
                    Some(Err(fault)) => cx.notify(Sentence(fault.describe(&cx.text))),
                    started => *self = Self::new(started.and_then(Result::ok), cx),
                }
            }
            Message::Disconnect => {
                self.close(Closing::ForGood, cx);
                *self = Self::default();
            }
            Message::Tab(tab) => {
                self.tab = tab;
                self.fetch_table();
            }
            Message::Ask(question) => self.ask(question),
            Message::Confirm(id, question) => {
                self.dialog = Some(Dialog::confirm(&cx.text, id, Message::Ask(question)).for_good())
            }
            Message::Enter(key, door) => self
                .line
                .iter()
                .for_each(|line| cx.send(Route::of_link(line.link(key, door), None))),
            Message::Profile(name) => self
                .line
                .iter()
                .for_each(|line| cx.send(Route::Profile(line.server().clone(), name.clone()))),
            Message::PlayComputer(pool, level) => {
                self.withdraw();
                cx.send(against_computer(pool, level));
            }
            Message::Draft(days) => self.draft = days,
            Message::Plan(plan) => self.plan = plan,
            Message::Account(form) => self.account = form,
            Message::Table(subject, is_of_bots) => {
                self.table = (subject, is_of_bots, None);
                self.fetch_table();
            }
            Message::Copy(words) => cx.copy(words, "club-copied"),
        }
    }

    fn fetch_table(&mut self) {
        if self.tab == Tab::Tables {
            self.ask(self.table.0.question(self.table.1));
        }
    }

    /// One's own seek or live challenge.
    fn live_offer(&self) -> Option<Key> {
        let lobby = self.lobby.as_ref()?;
        let challenge = lobby.challenges.iter().find(|it| it.own && it.game.days() == 0);
        lobby.seeking.map(|seeking| seeking.id).or(challenge.map(|it| it.id))
    }

    fn withdraw(&mut self) {
        self.live_offer().into_iter().for_each(|id| self.ask(Question::Withdraw(id)));
    }

    fn hear(&mut self, question: Question, answer: Answer, cx: &mut Context) {
        match (question, answer) {
            (_, Answer::Lobby(lobby)) => {
                let game =
                    lobby.games.iter().find_map(|card| card.own.filter(|_| card.game.days() == 0));
                self.lobby = Some(*lobby);
                let is_waiting = self.live_offer().is_some()
                    || self.is_waiting && self.line.as_ref().is_some_and(Line::is_busy);
                if let Some((key, _)) = game.filter(|_| self.is_waiting && !is_waiting) {
                    self.handle(Message::Enter(key, Door::Room), cx);
                }
                self.is_waiting = is_waiting;
            }
            (question, Answer::Table(rows)) if question == self.table.0.question(self.table.1) => {
                self.table.2 = Some(rows)
            }
            (_, Answer::Tournament(tournament)) => {
                self.handle(Message::Enter(tournament.card.key, Door::Tournament), cx)
            }
            (Question::Deal(course), Answer::Seed(seed)) => self
                .line
                .iter()
                .for_each(|line| cx.send(Route::Ranked(line.server().clone(), course, seed))),
            (_, Answer::SignedIn { recovery, .. }) => {
                self.account = AccountForm { recovery, ..AccountForm::default() }
            }
            (Question::SignOut { .. } | Question::DeleteAccount { .. }, Answer::Done) => {
                self.account = AccountForm::default()
            }
            (Question::Challenge { .. }, Answer::Done) => self.draft = None,
            (_, Answer::Denied(denial)) if self.tab == Tab::Account => {
                self.account.denial = Some(denial)
            }
            (question, Answer::Denied(denial)) => {
                self.is_waiting &=
                    !matches!(question, Question::Seek { .. } | Question::Challenge { .. });
                Line::refuse(&denial, cx);
            }
            _ => {}
        }
    }
}

fn against_computer(pool: Pool, level: Level) -> Route {
    match pool.usual_terms() {
        GameTerms::Blocks(terms) => Route::Blocks {
            mode: terms.mode,
            rules: Some(terms.rules),
            agents: [Agent::Person, Agent::Computer(level)],
            seed: None,
        },
        GameTerms::Gomoku(terms) => {
            let mut contest = Contest::new(terms.between(Default::default()));
            contest.seat_computer(Seat::Two, level);
            Route::gomoku(contest)
        }
    }
}

impl Screen for ClubScreen {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let mut messages = cx.draw_for(|view| page::show(ui, view, self));
        messages.extend(Dialog::show(&mut self.dialog, ui));
        messages.into_iter().for_each(|message| self.handle(message, cx));
    }

    fn update(&mut self, presence: Presence, cx: &mut Context) {
        let is_behind = presence == Presence::Behind;
        if std::mem::replace(&mut self.was_behind, is_behind) && !is_behind {
            self.fetch_table();
        }
        let Some(line) = &mut self.line else { return };
        let every = if self.is_waiting { POLL_WHILE_WAITING } else { POLL_OTHERWISE };
        line.set_poll((self.is_waiting || !is_behind).then_some((Question::Lobby, every)));
        line.update(cx).into_iter().for_each(|(question, answer)| self.hear(question, answer, cx));
        self.today = (cx.calendar)().as_second() as u64;
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> bool {
        match input {
            Input::Back => self.draft.take().is_some(),
            input => matches!(input, Input::Key(key) if cx.page_key(key.code)),
        }
    }

    fn wake_at(&self) -> Option<Duration> {
        self.line.as_ref()?.wake_at()
    }

    fn subject(&self, text: &Text) -> Option<String> {
        Some(tr!(text, "play-online"))
    }

    fn manner(&self) -> Manner {
        Manner {
            has_dialog: self.dialog.is_some(),
            room: Some("online".into()),
            ..Manner::default()
        }
    }

    /// If the word does not get through, the seek lapses by itself.
    fn close(&mut self, _: Closing, cx: &mut Context) {
        self.withdraw();
        self.line.iter_mut().for_each(|line| _ = line.update(cx));
    }
}

#[test]
fn the_bot_that_stands_in_plays_the_rules_that_were_sought() {
    use fourfive_blocks::Rules;

    for (pool, due) in [(Pool::Versus, Rules::MODERN), (Pool::League, Rules::LEAGUE)] {
        let route = against_computer(pool, Level::HIGHEST);
        assert!(matches!(route, Route::Blocks { rules, .. } if rules == Some(due)));
    }
}
