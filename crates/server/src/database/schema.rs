//! The tables, and how those of an earlier version become these.

use super::{Error, Result, Sql};

pub(super) const VERSION: u64 = 2;

/// Those whose rows outlast a server, and so are in a backup.
pub(super) const LASTING: [&str; 10] = [
    "rooms",
    "accounts",
    "sessions",
    "invitations",
    "ratings",
    "games",
    "seats",
    "runs",
    "tournaments",
    "entrants",
];

const TABLES: &str = include_str!("schema.sql");

/// Says whether it had to. Version 0 is an empty database.
pub(super) fn migrate(sql: &mut dyn Sql, version: u64) -> Result<bool> {
    match version {
        0 => sql.script(TABLES)?,
        1 => sql.script(&format!(
            "ALTER TABLE rooms RENAME TO old_rooms; {TABLES}
            INSERT INTO rooms (key, watch, changed_at, state)
                SELECT key, watch, changed_at * 1000, state FROM old_rooms;
            DROP TABLE old_rooms"
        ))?,
        VERSION => return Ok(false),
        _ => return Err(Error::Newer),
    }
    Ok(true)
}
