//! Glicko-2. Each game is a rating period of its own, and so is each week without one.

use fourfive_protocol::club::{Answer, Competitor, Placing, Pool};
use fourfive_protocol::{Key, Name, Rating};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use super::DAY;
use crate::database::{Result, Sql};

/// With a wider deviation, a rating is provisional.
const SETTLED: f64 = 110.0;
pub(super) const ROWS: u64 = 100;

type Stored = (f64, f64, f64, u64);

fn aged((rating, deviation, volatility, played_at): Stored, now: u64) -> Glicko2Rating {
    let weeks = now.saturating_sub(played_at) / (7 * DAY);
    (0..weeks).fold(Glicko2Rating { rating, deviation, volatility }, |it, _| decay_deviation(&it))
}

fn rounded(exact: Glicko2Rating) -> Rating {
    Rating { value: exact.rating.round() as i32, provisional: exact.deviation > SETTLED }
}

fn exact(sql: &mut dyn Sql, account: Key, pool: Pool, now: u64) -> Result<Glicko2Rating> {
    let select = "SELECT rating, deviation, volatility, played_at FROM ratings WHERE account = $1 AND pool = $2";
    Ok(sql
        .one(select, &[&account, &pool])?
        .map_or_else(Glicko2Rating::new, |stored| aged(stored, now)))
}

pub(super) fn of(sql: &mut dyn Sql, account: Key, pool: Pool, now: u64) -> Result<Rating> {
    exact(sql, account, pool, now).map(rounded)
}

/// Gives an account its rating in `pool`.
pub(super) fn fill_in(
    sql: &mut dyn Sql,
    id: Key,
    competitor: Competitor,
    pool: Option<Pool>,
    now: u64,
) -> Result<Competitor> {
    let rating =
        pool.filter(|_| competitor.account).map(|pool| of(sql, id, pool, now)).transpose()?;
    Ok(Competitor { rating, ..competitor })
}

/// `score` is the first player's, in half points.
pub(super) fn update(
    sql: &mut dyn Sql,
    accounts: [Key; 2],
    pool: Pool,
    score: u8,
    now: u64,
) -> Result<[Rating; 2]> {
    let outcome = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][usize::from(score)];
    let (first, second) =
        (exact(sql, accounts[0], pool, now)?, exact(sql, accounts[1], pool, now)?);
    let after = <[_; 2]>::from(glicko2(&first, &second, &outcome, &Glicko2Config::new()));
    for (account, Glicko2Rating { rating, deviation, volatility }) in accounts.iter().zip(&after) {
        let upsert = "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5, 1, $6)
            ON CONFLICT (account, pool) DO UPDATE
            SET rating = $3, deviation = $4, volatility = $5, games = ratings.games + 1, played_at = $6";
        sql.run(upsert, &[account, &pool, rating, deviation, volatility, &now])?;
    }
    Ok(after.map(rounded))
}

/// Settled ratings come first, so that one lucky game tops no table.
pub(super) fn table(sql: &mut dyn Sql, pool: Pool, bots: bool, now: u64) -> Result<Answer> {
    let select = "SELECT name, games, rating, deviation, volatility, played_at
        FROM ratings JOIN accounts ON id = account WHERE pool = $1 AND bot = $2 AND banned = 0
        ORDER BY deviation > $3, rating DESC, folded LIMIT $4";
    let rows =
        sql.all::<(Name, u64, f64, f64, f64, u64)>(select, &[&pool, &bots, &SETTLED, &ROWS])?;
    let mut table = Vec::from_iter(rows.into_iter().map(
        |(name, figure, rating, deviation, volatility, played_at)| {
            let rating = Some(rounded(aged((rating, deviation, volatility, played_at), now)));
            Placing { player: Competitor { name, account: true, bot: bots, rating }, figure }
        },
    ));
    table.sort_by_key(|row| row.player.rating.map(|rating| (rating.provisional, -rating.value)));
    Ok(Answer::Table(table))
}
