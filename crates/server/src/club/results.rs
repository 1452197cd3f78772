//! What the end of an arranged game changes: its record, the ratings and its tournament.

use fourfive_protocol::club::Pool;
use fourfive_protocol::{Key, Name, Presence, Rating, Room};

use super::{ratings, tournaments};
use crate::database::{Json, Result, Sql};
use crate::room::Saved;
use crate::tournament::Verdict;

/// A result that had not been counted before.
pub(crate) struct Counted {
    /// By seat, if the game was rated.
    pub(crate) ratings: Option<[Rating; 2]>,
}

/// Call in the transaction that stores the finished room. Only the first call does anything.
pub(crate) fn count_result(sql: &mut dyn Sql, saved: &Saved, now: u64) -> Result<Option<Counted>> {
    let (id, room, verdict) = (saved.watch(), saved.room(), verdict(saved.room()));
    let end =
        "UPDATE games SET ended_at = $2 WHERE id = $1 AND ended_at IS NULL RETURNING rated, pool";
    let Some((is_rated, pool)) = sql.one::<(bool, Option<Pool>)>(end, &[&id, &now])? else {
        return Ok(None);
    };
    let players =
        sql.all::<Key>("SELECT player FROM seats WHERE game = $1 ORDER BY seat", &[&id])?;
    let ratings = match pool.filter(|_| is_rated && verdict.is_played && verdict.score != [0, 0]) {
        Some(pool) => {
            Some(ratings::update(sql, [players[0], players[1]], pool, verdict.score[0], now)?)
        }
        None => None,
    };
    let mut record = room.clone();
    for (seat, state) in record.seats.iter_mut().enumerate() {
        // A name is stored once for each seat, where it can be changed or deleted.
        (state.name, state.new_rating) = (Name::default(), ratings.map(|both| both[seat]));
        let update = "UPDATE seats SET score = $3, new_rating = $4, replay = $5 WHERE game = $1 AND seat = $2";
        let rating = state.new_rating.map(|rating| rating.value);
        sql.run(update, &[&id, &seat, &verdict.score[seat], &rating, &saved.replay(seat)])?;
    }
    sql.run(
        "UPDATE games SET record = $2 WHERE id = $1",
        &[&id, &verdict.is_played.then_some(Json(record))],
    )?;
    if let Some(key) = saved.tournament() {
        let mut stored = tournaments::load(sql, key)?;
        stored.tournament.record(id, verdict, now);
        stored.go_on(sql, now)?;
    }
    Ok(Some(Counted { ratings }))
}

fn verdict(room: &Room) -> Verdict {
    let is_played = !room.is_unplayed();
    let score = match room.winner {
        Some(winner) => [0, 1].map(|seat| 2 * u8::from(seat == winner)),
        None if is_played && room.gomoku.is_some() => [1, 1],
        None => [0, 0],
    };
    let is_absent = |seat: usize| match room.seats[seat].presence {
        _ if score[seat] > 0 => false,
        presence => !is_played || presence == Presence::Gone,
    };
    Verdict { score, is_played, absent: [0, 1].map(is_absent) }
}
