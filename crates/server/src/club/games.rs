//! The games that the server arranges: opening their rooms, and reading them back.

use fourfive_protocol::club::{Competitor, Denial, GameCard, Pool, StoredGame};
use fourfive_protocol::{GameTerms, Key, Room, Terms};

use super::ratings;
use crate::database::{Json, Result, Sql, ToValue, rooms};
use crate::room::Saved;
use crate::secrets::new_key;

/// A game that is about to be played.
pub(super) struct Arrangement {
    pub(super) id: Key,
    pub(super) game: GameTerms,
    /// By seat.
    pub(super) players: [(Key, Competitor); 2],
    /// It is so only between two people's accounts, or two programs'.
    pub(super) is_rated: bool,
    pub(super) tournament: Option<Key>,
}

/// With a clock if it had none.
pub(super) fn playable(game: GameTerms) -> Result<GameTerms> {
    Ok(Terms::for_two(game.with_a_clock()).map_err(|_| Denial::BadTerms)?.game)
}

/// Returns its room's key for playing.
pub(super) fn arrange(sql: &mut dyn Sql, arrangement: Arrangement, now: u64) -> Result<Key> {
    let Arrangement { id, game, mut players, is_rated, tournament } = arrangement;
    let (key, pool, [(_, first), (_, second)]) = (new_key(), Pool::of(game), &players);
    let is_rated =
        is_rated && pool.is_some() && first.account && second.account && first.bot == second.bot;
    let insert = "INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, $7, $8, NULL, NULL)";
    sql.run(
        insert,
        &[&id, &key, &Json(game), &pool, &is_rated, &(game.days() > 0), &tournament, &now],
    )?;
    for (seat, (player, competitor)) in players.iter_mut().enumerate() {
        *competitor = ratings::fill_in(sql, *player, competitor.clone(), pool, now)?;
        let insert = "INSERT INTO seats VALUES ($1, $2, $3, $4, $5, NULL, NULL, NULL)";
        sql.run(insert, &[&id, &seat, player, &now, &Json(&competitor)])?;
    }
    let terms = Terms::for_two(game).map_err(|_| Denial::BadTerms)?;
    rooms::add(sql, key, &Saved::new(terms, id).reserved(players, is_rated, tournament))?;
    Ok(key)
}

/// How many games the player has not ended: the live ones, and the slow.
pub(super) fn count_running(sql: &mut dyn Sql, player: Key) -> Result<[usize; 2]> {
    let select =
        "SELECT slow FROM seats JOIN games ON id = game WHERE player = $1 AND score IS NULL";
    let all = sql.all::<bool>(select, &[&player])?;
    Ok([false, true].map(|kind| all.iter().filter(|&&is_slow| is_slow == kind).count()))
}

/// The games that `clauses` choose, in their order. They can name `games` and any table that they join.
pub(super) fn cards(
    sql: &mut dyn Sql,
    clauses: &str,
    values: &[&dyn ToValue],
) -> Result<Vec<GameCard>> {
    let select = format!(
        "SELECT games.id, games.terms, games.rated, games.began_at,
            one.competitor, one.score, other.competitor, other.score
        FROM games JOIN seats one ON one.game = games.id AND one.seat = 0
            JOIN seats other ON other.game = games.id AND other.seat = 1 {clauses}"
    );
    type Row = (
        Key,
        Json<GameTerms>,
        bool,
        u64,
        Json<Competitor>,
        Option<u8>,
        Json<Competitor>,
        Option<u8>,
    );
    let card = |(id, Json(game), rated, at, Json(first), one, Json(second), other): Row| GameCard {
        id,
        game,
        rated,
        players: [first, second],
        at: at / 1000,
        score: one.zip(other).map(Into::into),
        own: None,
        deadline: None,
    };
    Ok(sql.all(&select, values)?.into_iter().map(card).collect())
}

/// With its players' names as they are now. There is none until it has ended, or if nobody played.
pub(super) fn stored(sql: &mut dyn Sql, id: Key) -> Result<Option<StoredGame>> {
    let select = "SELECT record, began_at FROM games WHERE id = $1 AND record IS NOT NULL";
    let Some((Json(room), at)) = sql.one::<(Json<Room>, u64)>(select, &[&id])? else {
        return Ok(None);
    };
    let mut game = StoredGame { room, replays: Default::default(), at: at / 1000 };
    let select = "SELECT seat, competitor, replay FROM seats WHERE game = $1";
    for (seat, Json(competitor), replay) in
        sql.all::<(usize, Json<Competitor>, _)>(select, &[&id])?
    {
        (game.room.seats[seat].name, game.replays[seat]) = (competitor.name, replay);
    }
    Ok(Some(game))
}
