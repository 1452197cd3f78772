//! Everything outside a room. No server keeps any of it in memory, so any can answer anyone.
//!
//! Every `now` here is in milliseconds since 1970.

mod accounts;
mod attempts;
mod export;
mod games;
mod lobby;
mod matchmaking;
mod passwords;
mod privacy;
mod profile;
mod ratings;
mod results;
mod runs;
mod seeks;
mod tournaments;
mod visitor;

use std::net::IpAddr;

use fourfive_protocol::club::{Action, Answer, Denial, Question, Registration};
use fourfive_protocol::{Address, Fault, Key, Player};
use prometheus_client::metrics::counter::Counter;

pub(crate) use self::accounts::{find_account, rename, set_secrets};
use self::passwords::Passwords;
pub(crate) use self::results::count_result;
use self::visitor::Visitor;
use crate::database::{Database, Error, Result, Sql};
use crate::metrics::Metrics;
use crate::{Calendar, Options};

const DAY: u64 = 86_400_000;

/// Who asks a question.
pub(crate) struct Asker {
    pub(crate) pass: Key,
    pub(crate) peer: IpAddr,
    /// The address for their links.
    pub(crate) server: Option<Address>,
}

pub(crate) struct Club {
    database: Database,
    registration: Registration,
    calendar: Calendar,
    passwords: Passwords,
    failed_sign_ins: Counter,
}

impl Club {
    pub(crate) fn new(database: Database, options: &Options, metrics: &Metrics) -> Self {
        Self {
            database,
            registration: options.registration,
            calendar: options.calendar.clone(),
            passwords: Passwords::default(),
            failed_sign_ins: metrics.failed_sign_ins.clone(),
        }
    }

    /// The id for which a seat may be reserved. A program gets no seat of a person's account.
    pub(crate) async fn recognise(
        &self,
        player: Option<&Player>,
    ) -> std::result::Result<Option<Key>, Fault> {
        let Some(&Player { pass: Some(pass), bot, .. }) = player else { return Ok(None) };
        let visitor =
            self.database.access(move |sql| Visitor::of(sql, pass)).await.map_err(Error::report)?;
        Ok((!bot || visitor.may_be_a_program()).then_some(visitor.id))
    }

    pub(crate) async fn answer(
        &self,
        asker: Asker,
        question: Question,
    ) -> std::result::Result<Answer, Fault> {
        match self.grant(asker, question).await {
            Err(Error::Denied(denial)) => {
                self.failed_sign_ins
                    .inc_by(matches!(denial, Denial::WrongPassword | Denial::WrongCode).into());
                Ok(Answer::Denied(denial))
            }
            outcome => outcome.map_err(Error::report),
        }
    }

    async fn grant(
        &self,
        Asker { pass, peer, server }: Asker,
        question: Question,
    ) -> Result<Answer> {
        let registration = self.registration;
        match question {
            Question::SignUp { credentials, invitation } => {
                self.sign_up(credentials, invitation).await
            }
            Question::SignIn(credentials) => self.sign_in(credentials, peer).await,
            Question::Recover { credentials, code } => self.recover(credentials, code).await,
            Question::ChangePassword { old, new } => {
                self.change_password(pass, old, new, peer).await
            }
            Question::SignOut { everywhere } => {
                self.change(pass, move |sql, who, _| accounts::sign_out(sql, who, everywhere)).await
            }
            Question::ExportAccount { from } => {
                self.read(pass, move |sql, who, now| privacy::export(sql, who, from, now)).await
            }
            Question::DeleteAccount { password } => {
                self.confirm(pass, password, peer).await?;
                self.change(pass, privacy::delete).await
            }

            Question::Lobby => {
                self.read(pass, move |sql, who, now| lobby::show(sql, who, registration, now)).await
            }
            Question::Seek { pool, rated, bot } => {
                self.change(pass, move |sql, who, now| seeks::seek(sql, who, pool, rated, bot, now))
                    .await
            }
            Question::Challenge { game, rated } => {
                self.change(pass, move |sql, who, now| seeks::challenge(sql, who, game, rated, now))
                    .await
            }
            Question::Withdraw(id) => {
                self.change(pass, move |sql, who, _| seeks::withdraw(sql, who, id)).await
            }
            Question::Accept(id) => {
                self.change(pass, move |sql, who, now| seeks::accept(sql, who, id, now)).await
            }

            Question::Profile { name, from } => {
                self.read(pass, move |sql, who, now| profile::show(sql, who, &name, from, now))
                    .await
            }
            Question::Game(id) => {
                self.read(pass, move |sql, _, _| {
                    Ok(Answer::Game(games::stored(sql, id)?.ok_or(Denial::NotFound)?.into()))
                })
                .await
            }
            Question::Ratings { pool, bots } => {
                self.read(pass, move |sql, _, now| ratings::table(sql, pool, bots, now)).await
            }
            Question::Leaderboard { course, bots } => {
                self.read(pass, move |sql, _, _| runs::table(sql, course, bots)).await
            }
            Question::Run { course, name } => {
                self.read(pass, move |sql, _, _| runs::replay(sql, course, &name)).await
            }
            Question::Deal(course) => {
                self.change(pass, move |sql, who, now| runs::deal(sql, who, course, now)).await
            }
            Question::Submit(replay) => self.submit(pass, replay).await,

            Question::CreateTournament(terms) => {
                self.change(pass, move |sql, who, now| {
                    tournaments::create(sql, who, terms.clone(), now)?.show(
                        sql,
                        who,
                        server.clone(),
                        now,
                    )
                })
                .await
            }
            Question::Tournament { key, action: Action::Look } => {
                self.read(pass, move |sql, who, now| {
                    tournaments::load(sql, key)?.show(sql, who, server.clone(), now)
                })
                .await
            }
            Question::Tournament { key, action } => {
                self.change(pass, move |sql, who, now| {
                    tournaments::act(sql, who, key, &action, now)?.show(
                        sql,
                        who,
                        server.clone(),
                        now,
                    )
                })
                .await
            }
            Question::ExportTournament { key, format, from } => {
                self.read(pass, move |sql, _, _| export::tournament(sql, key, format, from)).await
            }
        }
    }

    /// Pairs the seeks that fit, and in arenas the players who have come free.
    pub(crate) async fn pair(&self) -> Result<()> {
        let now = self.now();
        let look =
            move |sql: &mut dyn Sql| Ok((seeks::fitting(sql, now)?, tournaments::due(sql, now)?));
        let (pairs, arenas) = self.database.access(look).await?;
        let pairs = pairs
            .into_iter()
            .map(|pair| self.database.transact(move |sql| seeks::pair(sql, pair, now)));
        let arenas = arenas.into_iter().map(|key| {
            self.database.transact(move |sql| tournaments::load(sql, key)?.go_on(sql, now))
        });
        let (pairs, arenas) = tokio::join!(
            futures_util::future::join_all(pairs),
            futures_util::future::join_all(arenas)
        );
        pairs.into_iter().chain(arenas).collect()
    }

    pub(crate) async fn forget_old(&self) -> Result<()> {
        let now = self.now();
        self.database.access(move |sql| privacy::forget_old(sql, now)).await
    }

    fn now(&self) -> u64 {
        (self.calendar)().as_millis() as u64
    }

    async fn read<T: Send + 'static>(
        &self,
        pass: Key,
        mut work: impl FnMut(&mut dyn Sql, &Visitor, u64) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let now = self.now();
        self.database
            .access(move |sql| Visitor::of(sql, pass).and_then(|who| work(sql, &who, now)))
            .await
    }

    async fn change<T: Send + 'static>(
        &self,
        pass: Key,
        mut work: impl FnMut(&mut dyn Sql, &Visitor, u64) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let now = self.now();
        self.database
            .transact(move |sql| Visitor::of(sql, pass).and_then(|who| work(sql, &who, now)))
            .await
    }
}
