//! An account's ratings over time, its best runs and its games.

use fourfive_protocol::club::{Answer, Competitor, Denial, Pool, Profile, RatingHistory};
use fourfive_protocol::{Key, Name};

use super::{Visitor, find_account, games, ratings, runs};
use crate::database::{Result, Sql};

const PAGE: usize = 20;

pub(super) fn show(
    sql: &mut dyn Sql,
    who: &Visitor,
    name: &Name,
    from: usize,
    now: u64,
) -> Result<Answer> {
    let account = find_account(sql, name)?.filter(|it| !it.is_banned).ok_or(Denial::NotFound)?;
    // A casual tournament's games have the names of its guests, which are for those who have its link.
    let clauses = "JOIN seats own ON own.game = games.id WHERE own.player = $1 AND record IS NOT NULL
        AND (games.tournament IS NULL OR rated = 1 OR own.player = $2) ORDER BY own.began_at DESC LIMIT $3 OFFSET $4";
    let mut games = games::cards(sql, clauses, &[&account.id, &who.id, &(PAGE + 1), &from])?;
    let next = (games.len() > PAGE).then(|| from + PAGE);
    games.truncate(PAGE);
    Ok(Answer::Profile(Box::new(Profile {
        ratings: rating_histories(sql, account.id, now)?,
        runs: runs::of(sql, account.id)?
            .into_iter()
            .map(|(course, result, _)| (course, result))
            .collect(),
        player: Competitor { name: account.name, account: true, bot: account.is_bot, rating: None },
        games,
        next,
    })))
}

pub(super) fn rating_histories(
    sql: &mut dyn Sql,
    account: Key,
    now: u64,
) -> Result<Vec<RatingHistory>> {
    let select = "SELECT pool, games FROM ratings WHERE account = $1 ORDER BY games DESC, pool";
    let history = |(pool, games): (Pool, u32), sql: &mut dyn Sql| {
        let select = "SELECT ended_at / 1000, new_rating FROM seats JOIN games ON id = game
            WHERE player = $1 AND pool = $2 AND new_rating IS NOT NULL ORDER BY ended_at DESC LIMIT 500";
        let history = sql.all(select, &[&account, &pool])?.into_iter().rev().collect();
        Ok(RatingHistory { pool, rating: ratings::of(sql, account, pool, now)?, games, history })
    };
    sql.all(select, &[&account])?.into_iter().map(|row| history(row, sql)).collect()
}
