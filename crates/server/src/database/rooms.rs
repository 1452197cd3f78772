//! Stored rooms, and the leases under which they are written.
//!
//! A server renews one row of `holders`, and not each of its rooms. Its id there is the fence: every
//! write names it, and fails once that row has expired or the room names another.

use std::time::Duration;

use fourfive_protocol::Key;

use super::{Error, Result, Sql};
use crate::room::Saved;

const DAYS_KEPT: u32 = 30;
const UNHELD: &str =
    "NOT EXISTS (SELECT 1 FROM holders WHERE id = rooms.holder AND expires_at > now_ms())";

pub(crate) fn add(sql: &mut dyn Sql, key: Key, room: &Saved) -> Result<()> {
    let insert = "INSERT INTO rooms (key, watch, changed_at, due_at, state)
        VALUES ($1, $2, now_ms(), $3, $4)";
    sql.run(insert, &[&key, &room.watch(), &room.due_at(), &room.encode()]).map(drop)
}

pub(crate) fn count(sql: &mut dyn Sql) -> Result<u64> {
    sql.count("SELECT count(*) FROM rooms", &[])
}

/// The key for playing of the room that has this one, for playing or for watching.
pub(crate) fn find(sql: &mut dyn Sql, key: Key) -> Result<Option<Key>> {
    sql.one("SELECT key FROM rooms WHERE key = $1 OR watch = $1", &[&key])
}

/// The server that holds the room, if one other than `holder` does.
pub(crate) fn other_server(sql: &mut dyn Sql, key: Key, holder: Key) -> Result<Option<Key>> {
    let select = "SELECT server FROM rooms JOIN holders ON id = holder
        WHERE key = $1 AND id <> $2 AND expires_at > now_ms()";
    sql.one(select, &[&key, &holder])
}

/// Whoever had it. Ask [`other_server`] first, in the same transaction.
pub(crate) fn take(sql: &mut dyn Sql, key: Key, holder: Key) -> Result<()> {
    sql.run("UPDATE rooms SET holder = $2 WHERE key = $1", &[&key, &holder]).map(drop)
}

pub(crate) fn load(sql: &mut dyn Sql, key: Key, holder: Key) -> Result<Option<Saved>> {
    let select = "SELECT state FROM rooms WHERE key = $1 AND holder = $2";
    let state: Option<String> = sql.one(select, &[&key, &holder])?;
    state.as_deref().map(decode).transpose()
}

pub(crate) fn decode(state: &str) -> Result<Saved> {
    Saved::decode(state).ok_or_else(|| Error::Other("a room makes no sense".into()))
}

/// Says whether `holder` still had it.
pub(crate) fn save(sql: &mut dyn Sql, key: Key, holder: Key, room: &Saved) -> Result<bool> {
    let update = "UPDATE rooms SET state = $3, due_at = $4, changed_at = now_ms()
        WHERE key = $1 AND holder = $2
        AND EXISTS (SELECT 1 FROM holders WHERE id = $2 AND expires_at > now_ms())";
    Ok(sql.run(update, &[&key, &holder, &room.encode(), &room.due_at()])? == 1)
}

pub(crate) fn release(sql: &mut dyn Sql, key: Key, holder: Key) -> Result<()> {
    sql.run("UPDATE rooms SET holder = NULL WHERE key = $1 AND holder = $2", &[&key, &holder])
        .map(drop)
}

/// Some that need a holder by `now`, and have none.
pub(crate) fn due(sql: &mut dyn Sql, now: u64) -> Result<Vec<Key>> {
    sql.all(&format!("SELECT key FROM rooms WHERE due_at <= $1 AND {UNHELD} LIMIT 200"), &[&now])
}

pub(crate) fn forget_old(sql: &mut dyn Sql) -> Result<()> {
    let kept = u64::from(DAYS_KEPT) * 86_400_000;
    sql.run("DELETE FROM rooms WHERE due_at IS NULL AND changed_at < now_ms() - $1", &[&kept])?;
    sql.run("DELETE FROM holders WHERE expires_at < now_ms()", &[]).map(drop)
}

pub(crate) fn begin_lease(
    sql: &mut dyn Sql,
    holder: Key,
    server: Key,
    term: Duration,
) -> Result<()> {
    let insert = "INSERT INTO holders VALUES ($1, $2, now_ms() + $3) ON CONFLICT DO NOTHING";
    sql.run(insert, &[&holder, &server, &(term.as_millis() as u64)]).map(drop)
}

/// Says whether it had not expired.
pub(crate) fn renew_lease(sql: &mut dyn Sql, holder: Key, term: Duration) -> Result<bool> {
    let update =
        "UPDATE holders SET expires_at = now_ms() + $2 WHERE id = $1 AND expires_at > now_ms()";
    Ok(sql.run(update, &[&holder, &(term.as_millis() as u64)])? == 1)
}

pub(crate) fn end_lease(sql: &mut dyn Sql, holder: Key) -> Result<()> {
    sql.run("DELETE FROM holders WHERE id = $1", &[&holder]).map(drop)
}
