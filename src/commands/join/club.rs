//! A machine at a club: signing in, being paired, and a tournament from its start to its end.

use std::time::Duration;

use fourfive_client::Desk;
use fourfive_protocol::club::{Action, Answer, Credentials, Denial, Password, Pool, Question};
use fourfive_protocol::{Address, Door, Key, Link, Stage};
use fourfive_text::tr;

use super::{LONGEST_OUTAGE, Visit};
use crate::commands::switchboard::new_key;
use crate::commands::{Failure, Report, tournament};

const POLL_EVERY: Duration = Duration::from_millis(400);

impl Visit<'_> {
    pub(super) fn play_a_tournament(&mut self, link: &Link) -> Result<Report, Failure> {
        let mut desk = self.arrive(link.server.clone())?;
        let (question, name) =
            (|action| Question::Tournament { key: link.key, action }, &self.player.name);
        let join = || question(Action::Join { name: name.clone(), bot: true });
        let mut table = tournament::table_in(self.ask(&mut desk, join())?, self.context)?;
        while table.card.stage != Stage::Finished {
            let is_active = table.own().is_some_and(|own| own.active);
            match table.room {
                Some(key) => {
                    let outcome = self.play(Link { key, door: Door::Room, ..link.clone() });
                    // The others need not wait for a machine that has failed.
                    outcome.inspect_err(|_| {
                        _ = self.switchboard.consult(&mut desk, question(Action::Leave))
                    })?;
                }
                // It missed a game, as in an outage.
                None if !is_active
                    && self.ask(&mut desk, join())? == Answer::Denied(Denial::NotYours) =>
                {
                    return Err(Failure(tr!(self.context.text, "tournament-removed")));
                }
                None => std::thread::sleep(POLL_EVERY),
            }
            table =
                tournament::table_in(self.ask(&mut desk, question(Action::Look))?, self.context)?;
        }
        Ok(tournament::report(&table, self.context.text))
    }

    /// One game, against whichever other program asks for the same.
    pub(super) fn play_a_stranger(
        &mut self,
        server: Address,
        pool: Pool,
    ) -> Result<Report, Failure> {
        let mut desk = self.arrive(server.clone())?;
        loop {
            let Answer::Lobby(lobby) = self.ask(&mut desk, Question::Lobby)? else {
                return Err(Failure(tr!(self.context.text, "server-silent")));
            };
            if let Some((key, _)) =
                lobby.games.iter().find_map(|card| card.own.filter(|_| card.game.days() == 0))
            {
                return self.play(Link { server, key, door: Door::Room });
            } else if lobby.seeking.is_none() {
                self.ask(
                    &mut desk,
                    Question::Seek { pool, rated: lobby.name.is_some(), bot: true },
                )?;
            }
            std::thread::sleep(POLL_EVERY);
        }
    }

    /// As a guest or, with `FOURFIVE_PASSWORD`, as a program's account, which is opened if need be.
    fn arrive(&mut self, server: Address) -> Result<Desk, Failure> {
        let (context, mut desk) = (self.context, self.switchboard.desk(server, new_key()));
        let mut ask = |question| {
            self.switchboard.consult(&mut desk, question).map_err(|fault| context.failure(fault))
        };
        let Ok(password) = std::env::var("FOURFIVE_PASSWORD").map(Password) else {
            // A server that is not there at all is not waited for.
            ask(Question::Lobby)?;
            self.player.pass = Some(desk.pass);
            return Ok(desk);
        };
        let credentials = Credentials { name: self.player.name.clone(), password, bot: true };
        let invitation =
            std::env::var("FOURFIVE_INVITATION").ok().and_then(|code| Key::from_code(&code));
        let mut answer = ask(Question::SignIn(credentials.clone()))?;
        if answer == Answer::Denied(Denial::WrongPassword) {
            answer = ask(Question::SignUp { credentials, invitation })?;
        }
        match answer {
            Answer::SignedIn { pass, recovery } => {
                recovery.into_iter().for_each(|code| {
                    context.warn(&tr!(context.text, "join-new-account", code = code.as_code()))
                });
                (desk.pass, self.player.pass) = (pass, Some(pass));
                Ok(desk)
            }
            Answer::Denied(denial) if denial != Denial::NameTaken => Err(context.failure(denial)),
            _ => Err(context.failure(Denial::WrongPassword)),
        }
    }

    /// Again and again through an outage. None of its questions does harm twice.
    fn ask(&self, desk: &mut Desk, question: Question) -> Result<Answer, Failure> {
        let deadline = self.switchboard.now() + LONGEST_OUTAGE;
        loop {
            match self.switchboard.consult(desk, question.clone()) {
                Err(failure) if !failure.is_final() && self.switchboard.now() < deadline => {
                    std::thread::sleep(POLL_EVERY)
                }
                answer => return answer.map_err(|fault| self.context.failure(fault)),
            }
        }
    }
}
