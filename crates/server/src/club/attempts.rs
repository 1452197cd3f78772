//! Slowing the guessing of passwords. A try counts before it is checked, so that many at once gain nothing.

use std::net::IpAddr;

use fourfive_protocol::Key;
use fourfive_protocol::club::Denial;

use crate::database::{Result, Sql};
use crate::secrets::hashed;

/// The tries that cost nothing, and the longest wait in seconds. That of all addresses together is
/// short, since anyone can bring it on an account.
const FROM_ONE_ADDRESS: (u32, u64) = (5, 900);
const FROM_ALL: (u32, u64) = (50, 60);

fn subjects(account: Key, peer: IpAddr) -> [Key; 2] {
    [hashed(format!("{account} {peer}")), account]
}

/// Each try past the free ones doubles the wait for the next.
pub(super) fn charge(sql: &mut dyn Sql, account: Key, peer: IpAddr, now: u64) -> Result<()> {
    for (subject, (free, longest)) in
        subjects(account, peer).into_iter().zip([FROM_ONE_ADDRESS, FROM_ALL])
    {
        let select = "SELECT failures, next_at FROM attempts WHERE subject = $1";
        let (failures, next_at): (u32, u64) = sql.one(select, &[&subject])?.unwrap_or_default();
        if now < next_at && failures >= free {
            return Err(Denial::Wait((next_at - now).div_ceil(1000)).into());
        }
        let wait = (failures + 1)
            .checked_sub(free)
            .map_or(0, |past| 2u64.saturating_pow(past + 1).min(longest));
        let upsert = "INSERT INTO attempts VALUES ($1, $2, $3)
            ON CONFLICT (subject) DO UPDATE SET failures = $2, next_at = $3";
        sql.run(upsert, &[&subject, &(failures + 1), &(now + 1000 * wait)])?;
    }
    Ok(())
}

/// The try was right.
pub(super) fn refund(sql: &mut dyn Sql, account: Key, peer: IpAddr) -> Result<()> {
    let [own, all] = subjects(account, peer);
    sql.run("DELETE FROM attempts WHERE subject = $1", &[&own])?;
    sql.run(
        "UPDATE attempts SET failures = failures - 1 WHERE subject = $1 AND failures > 0",
        &[&all],
    )
    .map(drop)
}
