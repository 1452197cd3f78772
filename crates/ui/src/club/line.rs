//! A screen's questions to a club, and the answers that mean the same on every screen.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use fourfive_blocks::Game;
use fourfive_client::{Desk, Failure};
use fourfive_protocol::club::{Answer, Question, StoredGame};
use fourfive_protocol::{Address, Door, Key, Link};
use fourfive_text::{Describe, tr};
use jiff::Timestamp;

use crate::context::Context;
use crate::route::{Command, Route, Wanted};
use crate::sound::Cue;

pub(crate) struct Line {
    desk: Desk,
    /// What is asked again and again, and when it last was answered.
    poll: Option<(Question, Duration)>,
    polled_at: Option<Duration>,
    /// Why the last question got no answer.
    pub(crate) failure: Option<Failure>,
    /// Whose well to review, of the game that has been asked for.
    seat: usize,
}

impl Line {
    pub(crate) fn new(server: Address, cx: &mut Context) -> Self {
        let desk = Desk::new(cx.network.dial.clone(), server.clone(), cx.pass(&server));
        Self { desk, poll: None, polled_at: None, failure: None, seat: 0 }
    }

    pub(crate) fn server(&self) -> &Address {
        self.desk.server()
    }

    pub(crate) fn link(&self, key: Key, door: Door) -> Link {
        Link { server: self.server().clone(), key, door }
    }

    /// Whether something that the player asked for has yet to be answered.
    pub(crate) fn is_busy(&self) -> bool {
        self.desk.questions().any(|question| !self.is_poll(question))
    }

    pub(crate) fn is_asking(&self, question: &Question) -> bool {
        self.desk.questions().any(|asked| asked == question)
    }

    /// The poll follows it at once, to show what it has changed.
    pub(crate) fn ask(&mut self, question: Question) {
        self.desk.ask(question);
        self.polled_at = None;
    }

    pub(crate) fn review(&mut self, game: Key, seat: usize) {
        self.seat = seat;
        self.desk.ask(Question::Game(game));
    }

    /// Has that asked so often, from now on.
    pub(crate) fn set_poll(&mut self, poll: Option<(Question, Duration)>) {
        if poll.as_ref().is_some_and(|(question, _)| !self.is_poll(question)) {
            self.polled_at = None;
        }
        self.poll = poll;
    }

    pub(crate) fn wake_at(&self) -> Option<Duration> {
        self.desk.wake_at().or(self.poll_due())
    }

    /// Sends what is due, and returns the answers that are the screen's own business.
    pub(crate) fn update(&mut self, cx: &mut Context) -> Vec<(Question, Answer)> {
        let (server, mut answers) = (self.server().clone(), Vec::new());
        loop {
            self.desk.pass = cx.pass(&server);
            if self.desk.wake_at().is_none() && self.poll_due().is_some_and(|due| due <= cx.now) {
                self.poll.iter().for_each(|(question, _)| self.desk.ask(question.clone()));
                self.polled_at = Some(cx.now);
            }
            let Some((question, answer)) = self.desk.answer(cx.now) else { return answers };
            self.failure = answer.as_ref().err().cloned();
            match answer {
                Ok(answer) => answers
                    .extend(self.act_on(&question, answer, cx).map(|answer| (question, answer))),
                Err(_) if self.is_poll(&question) => self.polled_at = Some(cx.now),
                Err(failure) => Self::refuse(&failure, cx),
            }
        }
    }

    /// Tells the player why nothing has come of their click.
    pub(crate) fn refuse(cause: &impl Describe, cx: &mut Context) {
        cx.notices.confirm(cause.describe(&cx.text), cx.now);
        cx.cues.add(Cue::Refusal);
    }

    fn is_poll(&self, question: &Question) -> bool {
        self.poll.as_ref().is_some_and(|(poll, _)| poll == question)
    }

    fn poll_due(&self) -> Option<Duration> {
        self.poll.as_ref().map(|&(_, every)| self.polled_at.map_or(Duration::ZERO, |at| at + every))
    }

    fn act_on(&self, question: &Question, answer: Answer, cx: &mut Context) -> Option<Answer> {
        match (question, &answer) {
            (Question::SignOut { .. } | Question::DeleteAccount { .. }, Answer::Done) => {
                cx.settings.network.set_pass(self.server(), None);
                return Some(answer);
            }
            (_, &Answer::SignedIn { pass, .. }) => {
                cx.settings.network.set_pass(self.server(), Some(pass));
                return Some(answer);
            }
            (_, &Answer::Room(key)) => cx.send(Route::Room(self.link(key, Door::Room), None)),
            (_, Answer::Replay(replay)) => cx.commands.extend(unpack(replay).map(Command::watch)),
            (_, Answer::Game(game)) => cx.commands.extend(review(game, self.seat)),
            (_, Answer::File { text, .. }) if text.is_empty() => {
                cx.notices.confirm(tr!(cx.text, "tournament-no-games"), cx.now)
            }
            (_, Answer::File { text, .. }) => {
                let (stem, extension) = match question {
                    Question::ExportTournament { format, .. } => ("tournament", format.extension()),
                    _ => ("account", "jsonl"),
                };
                cx.send(Command::Choose(Wanted::Destination {
                    title: "club-save-title",
                    stem: stem.into(),
                    extension,
                    bytes: text.clone().into_bytes(),
                }));
            }
            _ => return Some(answer),
        }
        None
    }
}

fn unpack(replay: &str) -> Option<Game> {
    Game::from_bytes(&BASE64_STANDARD.decode(replay).ok()?).ok()
}

fn review(game: &StoredGame, seat: usize) -> Option<Command> {
    Some(match &game.replays[seat] {
        Some(replay) => Command::review_blocks(&unpack(replay)?),
        None => Command::review_gomoku(
            &game.room.contest(None)?,
            Timestamp::from_second(game.at.try_into().ok()?).ok()?,
        ),
    })
}
