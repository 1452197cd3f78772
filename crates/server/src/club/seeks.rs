//! Seeks, which the server pairs, and challenges, which a player accepts.

use fourfive_protocol::club::{Answer, Competitor, Denial, Pool};
use fourfive_protocol::{GameTerms, Key};
use serde::{Deserialize, Serialize};

use super::games::{self, Arrangement};
use super::matchmaking::{self, Seeker};
use super::{DAY, Visitor, ratings};
use crate::database::{Json, Result, Sql, ToValue};
use crate::secrets::{new_key, random};

/// One for a live game lapses unless its player keeps asking for the lobby.
const LIVE_FOR: u64 = 10_000;
const SLOW_FOR: u64 = 14 * DAY;
const MOST_SLOW_CHALLENGES: u64 = 5;
const MOST_SLOW_GAMES: usize = 30;

#[derive(Serialize, Deserialize)]
pub(super) struct Offer {
    pub(super) competitor: Competitor,
    pub(super) game: GameTerms,
    pub(super) rated: bool,
}

pub(super) struct Seek {
    pub(super) id: Key,
    pub(super) player: Key,
    pub(super) is_challenge: bool,
    made_at: u64,
    pub(super) offer: Offer,
}

impl Seek {
    /// A challenge is none.
    pub(super) fn seeker(&self, now: u64) -> Option<Seeker> {
        let Offer { competitor, game, rated } = &self.offer;
        Some(Seeker {
            pool: Pool::of(*game).filter(|_| !self.is_challenge)?,
            is_rated: *rated,
            is_bot: competitor.bot,
            rating: competitor.rating.map(|rating| rating.value),
            waited: now.saturating_sub(self.made_at) / 1000,
        })
    }
}

/// Those that `clauses` choose, among those that have not lapsed by `$1`.
pub(super) fn open(sql: &mut dyn Sql, clauses: &str, values: &[&dyn ToValue]) -> Result<Vec<Seek>> {
    let select = format!(
        "SELECT id, player, challenge, made_at, offer FROM seeks WHERE expires_at > $1 AND {clauses}"
    );
    let seek = |(id, player, is_challenge, made_at, Json(offer))| Seek {
        id,
        player,
        is_challenge,
        made_at,
        offer,
    };
    Ok(sql.all(&select, values)?.into_iter().map(seek).collect())
}

pub(super) fn keep_open(sql: &mut dyn Sql, player: Key, now: u64) -> Result<()> {
    let update =
        "UPDATE seeks SET expires_at = $3 WHERE player = $1 AND slow = 0 AND expires_at > $2";
    sql.run(update, &[&player, &now, &(now + LIVE_FOR)]).map(drop)
}

pub(super) fn seek(
    sql: &mut dyn Sql,
    who: &Visitor,
    pool: Pool,
    rated: bool,
    is_program: bool,
    now: u64,
) -> Result<Answer> {
    let offer =
        Offer { competitor: who.to_play(rated, is_program)?, game: pool.usual_terms(), rated };
    post(sql, who.id, offer, false, now)
}

pub(super) fn challenge(
    sql: &mut dyn Sql,
    who: &Visitor,
    game: GameTerms,
    rated: bool,
    now: u64,
) -> Result<Answer> {
    let (game, rated) = (games::playable(game)?, rated && Pool::of(game).is_some());
    post(sql, who.id, Offer { competitor: who.to_play(rated, false)?, game, rated }, true, now)
}

fn post(
    sql: &mut dyn Sql,
    player: Key,
    offer: Offer,
    is_challenge: bool,
    now: u64,
) -> Result<Answer> {
    let is_slow = offer.game.days() > 0;
    make_room(sql, player, is_slow)?;
    let count = "SELECT count(*) FROM seeks WHERE player = $1 AND slow = 1 AND expires_at > $2";
    if is_slow && sql.count(count, &[&player, &now])? >= MOST_SLOW_CHALLENGES {
        return Err(Denial::TooMany.into());
    }
    let competitor = ratings::fill_in(sql, player, offer.competitor, Pool::of(offer.game), now)?;
    let (offer, expires_at) =
        (Json(Offer { competitor, ..offer }), now + if is_slow { SLOW_FOR } else { LIVE_FOR });
    let insert = "INSERT INTO seeks VALUES ($1, $2, $3, $4, $5, $6, $7)";
    sql.run(insert, &[&new_key(), &player, &is_challenge, &is_slow, &now, &expires_at, &offer])?;
    Ok(Answer::Done)
}

/// For one more game. A player has one live game at a time, and asks for one.
fn make_room(sql: &mut dyn Sql, player: Key, is_slow: bool) -> Result<()> {
    match games::count_running(sql, player)? {
        [_, slow] if is_slow && slow >= MOST_SLOW_GAMES => Err(Denial::TooMany.into()),
        _ if is_slow => Ok(()),
        [0, _] => close_live(sql, player),
        _ => Err(Denial::InPlay.into()),
    }
}

pub(super) fn close_live(sql: &mut dyn Sql, player: Key) -> Result<()> {
    sql.run("DELETE FROM seeks WHERE player = $1 AND slow = 0", &[&player]).map(drop)
}

pub(super) fn withdraw(sql: &mut dyn Sql, who: &Visitor, id: Key) -> Result<Answer> {
    match sql.one::<Key>("DELETE FROM seeks WHERE id = $1 RETURNING player", &[&id])? {
        Some(player) if player != who.id => Err(Denial::NotYours.into()),
        _ => Ok(Answer::Done),
    }
}

pub(super) fn accept(sql: &mut dyn Sql, who: &Visitor, id: Key, now: u64) -> Result<Answer> {
    let theirs =
        open(sql, "id = $2 AND challenge = 1", &[&now, &id])?.pop().ok_or(Denial::NotFound)?;
    let (is_rated, own) = (theirs.offer.rated, who.to_play(theirs.offer.rated, false)?);
    if theirs.player == who.id {
        return Err(Denial::NotYours.into());
    } else if is_rated && own.bot != theirs.offer.competitor.bot {
        return Err(Denial::WrongKind.into());
    }
    make_room(sql, who.id, theirs.offer.game.days() > 0)?;
    begin(sql, theirs, (who.id, own), is_rated, now).map(Answer::Room)
}

/// The ids of seeks that could be paired.
pub(super) fn fitting(sql: &mut dyn Sql, now: u64) -> Result<Vec<[Key; 2]>> {
    let all = open(sql, "challenge = 0 ORDER BY made_at LIMIT 1000", &[&now])?;
    let (ids, seekers): (Vec<_>, Vec<_>) =
        all.iter().filter_map(|it| Some((it.id, it.seeker(now)?))).unzip();
    Ok(matchmaking::pair(&seekers).into_iter().map(|pair| pair.map(|index| ids[index])).collect())
}

/// Unless one has gone since, perhaps by another server's pairing.
pub(super) fn pair(sql: &mut dyn Sql, ids: [Key; 2], now: u64) -> Result<()> {
    let both = open(sql, "id IN ($2, $3)", &[&now, &ids[0], &ids[1]])?;
    let Ok([one, other]) = <[Seek; 2]>::try_from(both) else { return Ok(()) };
    let is_rated = one.offer.rated && other.offer.rated;
    close_live(sql, other.player)?;
    begin(sql, one, (other.player, other.offer.competitor), is_rated, now).map(drop)
}

/// Chance says who opens.
fn begin(
    sql: &mut dyn Sql,
    seek: Seek,
    opponent: (Key, Competitor),
    is_rated: bool,
    now: u64,
) -> Result<Key> {
    sql.run("DELETE FROM seeks WHERE id = $1", &[&seek.id])?;
    let mut players = [(seek.player, seek.offer.competitor), opponent];
    players.rotate_left(usize::from(random::<1>()[0] % 2));
    games::arrange(
        sql,
        Arrangement { id: new_key(), game: seek.offer.game, players, is_rated, tournament: None },
        now,
    )
}
