//! Tournaments as they are stored: who their numbers are, and a room for each game that is paired.

use fourfive_protocol::club::{
    self as wire, Action, Answer, Competitor, Denial, Pool, Standing, System, TournamentCard,
    TournamentTerms,
};
use fourfive_protocol::{Address, Key, Name, Stage};

use super::games::{self, Arrangement};
use super::{Visitor, ratings, seeks};
use crate::database::{Json, Result, Sql};
use crate::secrets::new_key;
use crate::tournament::{Row, Status, Tournament};

pub(super) struct Stored {
    key: Key,
    organiser: Key,
    pub(super) tournament: Tournament,
    /// By number.
    pub(super) entrants: Vec<(Key, Competitor)>,
}

pub(super) fn load(sql: &mut dyn Sql, key: Key) -> Result<Stored> {
    let select = "SELECT organiser, state FROM tournaments WHERE key = $1";
    let (organiser, Json(tournament)) = sql.one(select, &[&key])?.ok_or(Denial::NotFound)?;
    let select = "SELECT player, competitor FROM entrants WHERE tournament = $1 ORDER BY number";
    let entrants = sql
        .all(select, &[&key])?
        .into_iter()
        .map(|(id, Json(competitor))| (id, competitor))
        .collect();
    Ok(Stored { key, organiser, tournament, entrants })
}

pub(super) fn due(sql: &mut dyn Sql, now: u64) -> Result<Vec<Key>> {
    sql.all("SELECT key FROM tournaments WHERE due_at <= $1", &[&now])
}

pub(super) fn of_player(sql: &mut dyn Sql, player: Key, most: u64) -> Result<Vec<TournamentCard>> {
    let select = "SELECT card FROM tournaments WHERE key IN
        (SELECT key FROM tournaments WHERE organiser = $1 UNION SELECT tournament FROM entrants WHERE player = $1)
        ORDER BY created_at DESC LIMIT $2";
    Ok(sql.all(select, &[&player, &most])?.into_iter().map(|Json(card)| card).collect())
}

pub(super) fn create(
    sql: &mut dyn Sql,
    who: &Visitor,
    terms: TournamentTerms,
    now: u64,
) -> Result<Stored> {
    let is_within =
        |given: Option<u16>, least, most| given.is_none_or(|it| (least..=most).contains(&it));
    let is_sound = terms.game.days() == 0
        && is_within(terms.players, 2, terms.system.most_players())
        && is_within(terms.rounds, 1, TournamentTerms::MOST_ROUNDS)
        && is_within(terms.minutes, 1, TournamentTerms::MOST_MINUTES)
        && (!terms.rated || Pool::of(terms.game).is_some());
    if !is_sound {
        return Err(Denial::BadTerms.into());
    }
    let tournament =
        Tournament::new(TournamentTerms { game: games::playable(terms.game)?, ..terms });
    let mut stored = Stored { key: new_key(), organiser: who.id, tournament, entrants: Vec::new() };
    sql.run(
        "INSERT INTO tournaments VALUES ($1, $2, $3, $3, NULL, '', '')",
        &[&stored.key, &who.id, &now],
    )?;
    stored.go_on(sql, now).map(|()| stored)
}

pub(super) fn act(
    sql: &mut dyn Sql,
    who: &Visitor,
    key: Key,
    action: &Action,
    now: u64,
) -> Result<Stored> {
    let mut stored = load(sql, key)?;
    let own = stored.number_of(who);
    match action {
        Action::Look => {}
        Action::Join { name, bot } => stored.join(sql, who, name, *bot, now)?,
        Action::Leave => {
            stored.tournament.leave(own.ok_or(Denial::NotYours)?, Status::Withdrawn)?
        }
        _ if who.id != stored.organiser => return Err(Denial::NotYours.into()),
        Action::Start => stored.tournament.start(now)?,
        Action::Finish => stored.tournament.close(),
        &Action::Remove(number) => {
            stored.tournament.leave(number, Status::Removed)?;
            let (id, competitor) = &mut stored.entrants[number];
            // The name may be why, and the table may be on a wall.
            if !competitor.account {
                competitor.name = Name::default();
                let update =
                    "UPDATE entrants SET competitor = $3 WHERE tournament = $1 AND player = $2";
                sql.run(update, &[&key, id, &Json(competitor)])?;
            }
        }
    }
    stored.go_on(sql, now).map(|()| stored)
}

impl Stored {
    fn number_of(&self, who: &Visitor) -> Option<usize> {
        self.entrants.iter().position(|(id, _)| *id == who.id)
    }

    fn join(
        &mut self,
        sql: &mut dyn Sql,
        who: &Visitor,
        name: &Name,
        is_program: bool,
        now: u64,
    ) -> Result<()> {
        let (terms, known) = (self.tournament.terms(), self.number_of(who));
        let competitor = who.to_play(terms.rated, is_program)?;
        let mut competitor = ratings::fill_in(sql, who.id, competitor, Pool::of(terms.game), now)?;
        let number = self.tournament.join(known, now)?;
        if known.is_none() {
            competitor.name = who.account_name().unwrap_or_else(|| self.unused(name));
            sql.run(
                "INSERT INTO entrants VALUES ($1, $2, $3, $4)",
                &[&self.key, &number, &who.id, &Json(&competitor)],
            )?;
            self.entrants.push((who.id, competitor));
        }
        Ok(())
    }

    /// A class has two of a name. The second is `Wei 2`.
    fn unused(&self, wanted: &Name) -> Name {
        let stem = String::from_iter(wanted.as_str().chars().take(Name::LONGEST - 4));
        let numbered = (2..).filter_map(|count| Name::new(&format!("{stem} {count}")).ok());
        let is_free = |name: &Name| {
            name.as_str().is_empty() || self.entrants.iter().all(|(_, it)| it.name != *name)
        };
        [wanted.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Opens the games that are due, and stores it.
    pub(super) fn go_on(&mut self, sql: &mut dyn Sql, now: u64) -> Result<()> {
        let &TournamentTerms { game, rated: is_rated, .. } = self.tournament.terms();
        for board in self.tournament.pair(now, new_key) {
            let players = board.players.map(|number| self.entrants[number].clone());
            players.iter().try_for_each(|(id, _)| seeks::close_live(sql, *id))?;
            games::arrange(
                sql,
                Arrangement { id: board.id, game, players, is_rated, tournament: Some(self.key) },
                now,
            )?;
        }
        let update = "UPDATE tournaments SET state = $2, card = $3, due_at = $4, changed_at = $5 WHERE key = $1";
        let (state, card) = (Json(&self.tournament), Json(self.card()));
        sql.run(update, &[&self.key, &state, &card, &self.tournament.due_at(now), &now]).map(drop)
    }

    fn card(&self) -> TournamentCard {
        TournamentCard {
            key: self.key,
            terms: self.tournament.terms().clone(),
            stage: self.tournament.stage(),
        }
    }

    pub(super) fn standings(&self) -> Vec<Standing> {
        let standing =
            |Row { number, rank, points, games, wins, draws, buchholz, sonneborn_berger }| {
                Standing {
                    number,
                    rank,
                    player: self.entrants[number].1.clone(),
                    active: self.tournament.status(number) == Status::Active,
                    points,
                    games,
                    wins,
                    draws,
                    buchholz,
                    sonneborn_berger,
                }
            };
        self.tournament.standings().into_iter().map(standing).collect()
    }

    pub(super) fn show(
        &self,
        sql: &mut dyn Sql,
        who: &Visitor,
        server: Option<Address>,
        now: u64,
    ) -> Result<Answer> {
        let (tournament, you) = (&self.tournament, self.number_of(who));
        let own =
            tournament.running().find(|board| you.is_some_and(|you| board.players.contains(&you)));
        let room = own
            .map(|board| sql.one("SELECT room FROM games WHERE id = $1", &[&board.id]))
            .transpose()?;
        let boards = match (tournament.terms().system, tournament.round()) {
            (System::Arena, _) | (_, None) => tournament.running().collect(),
            _ if tournament.stage() == Stage::Finished => Vec::new(),
            (_, Some([current, _])) => {
                tournament.games().filter(|&(round, _)| round == current).map(|it| it.1).collect()
            }
        };
        Ok(Answer::Tournament(Box::new(wire::Tournament {
            card: self.card(),
            server,
            round: tournament.round(),
            seconds_left: tournament.seconds_left(now),
            standings: self.standings(),
            boards,
            organiser: who.id == self.organiser,
            account: who.account_name(),
            you,
            room: room.flatten(),
        })))
    }
}
