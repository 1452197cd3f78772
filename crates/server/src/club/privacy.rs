//! A player's own data: taking it all away, deleting it, and what is forgotten unasked.

use fourfive_protocol::Key;
use fourfive_protocol::club::{Answer, Competitor, Denial};
use serde_json::json;

use super::export::{PAGE, record};
use super::{DAY, Visitor, accounts, games, profile, runs, tournaments};
use crate::database::{Result, Sql};
use crate::secrets::new_key;
use crate::tournament::Status;

/// JSON Lines: the account, and then each of its games, oldest first.
pub(super) fn export(sql: &mut dyn Sql, who: &Visitor, from: usize, now: u64) -> Result<Answer> {
    let (account, mut lines) = (who.account()?, Vec::new());
    if from == 0 {
        let runs = runs::of(sql, account)?.into_iter();
        let played_in = tournaments::of_player(sql, account, u64::MAX)?;
        lines.push(json!({
            "fourfive_account": 1,
            "name": who.competitor.name,
            "bot": who.competitor.bot,
            "since": sql.count("SELECT created_at / 1000 FROM accounts WHERE id = $1", &[&account])?,
            "devices_last_used": sql.all::<u64>("SELECT used_at / 1000 FROM sessions WHERE account = $1", &[&account])?,
            "ratings": profile::rating_histories(sql, account, now)?,
            "runs": Vec::from_iter(runs.map(|(course, result, replay)| json!({ "course": course, "result": result, "replay": replay }))),
            "tournaments": played_in,
        }));
    }
    let clauses = "JOIN seats own ON own.game = games.id WHERE own.player = $1
        ORDER BY own.began_at, games.id LIMIT $2 OFFSET $3";
    let cards = games::cards(sql, clauses, &[&account, &PAGE, &from])?;
    let next = (cards.len() == PAGE).then(|| from + PAGE);
    for card in cards {
        let game = games::stored(sql, card.id)?;
        let sgf = game.as_ref().and_then(record).map(|record| record.to_sgf());
        lines.push(json!({ "game": card, "sgf": sgf, "replays": game.map(|game| game.replays) }));
    }
    Ok(Answer::File { text: lines.iter().map(|line| format!("{line}\n")).collect(), next })
}

/// Its opponents keep their games, against a guest with no name.
pub(super) fn delete(sql: &mut dyn Sql, who: &Visitor, now: u64) -> Result<Answer> {
    let (account, nobody) = (who.account()?, new_key());
    if games::count_running(sql, account)? != [0, 0] {
        return Err(Denial::InPlay.into());
    }
    let entries = sql.all::<(Key, usize)>(
        "SELECT tournament, number FROM entrants WHERE player = $1",
        &[&account],
    )?;
    for (key, number) in entries {
        let mut stored = tournaments::load(sql, key)?;
        stored.tournament.leave(number, Status::Removed)?;
        stored.go_on(sql, now)?;
    }
    sql.run(
        "DELETE FROM rooms WHERE watch IN (SELECT game FROM seats WHERE player = $1)",
        &[&account],
    )?;
    accounts::rewrite(sql, account, nobody, |it| {
        *it = Competitor { bot: it.bot, ..Competitor::default() }
    })?;
    sql.run("UPDATE tournaments SET organiser = $2 WHERE organiser = $1", &[&account, &nobody])?;
    let own = [
        ("sessions", "account"),
        ("ratings", "account"),
        ("runs", "account"),
        ("deals", "account"),
        ("attempts", "subject"),
        ("accounts", "id"),
    ];
    for (table, column) in own {
        sql.run(&format!("DELETE FROM {table} WHERE {column} = $1"), &[&account])?;
    }
    Ok(Answer::Done)
}

pub(super) fn forget_old(sql: &mut dyn Sql, now: u64) -> Result<()> {
    let unwanted = "SELECT id FROM games WHERE ended_at < $1
        AND NOT EXISTS (SELECT 1 FROM seats JOIN accounts ON accounts.id = player WHERE game = games.id)
        AND NOT EXISTS (SELECT 1 FROM tournaments WHERE key = games.tournament)";
    for (days, statement) in [
        (0, "DELETE FROM seeks WHERE expires_at < $1"),
        (1, "DELETE FROM attempts WHERE next_at < $1"),
        (1, "DELETE FROM deals WHERE dealt_at < $1"),
        (180, "DELETE FROM sessions WHERE used_at < $1"),
        (365, "DELETE FROM entrants WHERE tournament IN (SELECT key FROM tournaments WHERE changed_at < $1 AND NOT EXISTS
            (SELECT 1 FROM games WHERE games.tournament = key AND ended_at IS NULL))"),
        (365, "DELETE FROM tournaments WHERE changed_at < $1 AND NOT EXISTS (SELECT 1 FROM entrants WHERE tournament = key)"),
        (30, &format!("DELETE FROM seats WHERE game IN ({unwanted})")),
        (30, &format!("DELETE FROM games WHERE id IN ({unwanted})")),
    ] {
        sql.run(statement, &[&now.saturating_sub(days * DAY)])?;
    }
    Ok(())
}
