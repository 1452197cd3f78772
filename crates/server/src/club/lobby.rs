//! The lobby, as one visitor sees it.

use fourfive_protocol::Key;
use fourfive_protocol::club::{Answer, Challenge, GameCard, Lobby, Registration, Seeking};

use super::seeks::{self, Offer, Seek};
use super::{DAY, Visitor, games, tournaments};
use crate::database::{Result, Sql, rooms};

pub(super) fn show(
    sql: &mut dyn Sql,
    who: &Visitor,
    registration: Registration,
    now: u64,
) -> Result<Answer> {
    if who.competitor.account {
        let touch = "UPDATE sessions SET used_at = $2 WHERE pass = $1 AND used_at < $3";
        sql.run(touch, &[&who.session, &now, &now.saturating_sub(DAY)])?;
    }
    seeks::keep_open(sql, who.id, now)?;
    // The seek is read first: a game that has taken its place is then not missed.
    let own = seeks::open(sql, "player = $2 ORDER BY made_at", &[&now, &who.id])?;
    let seeking = own.iter().find_map(|seek| {
        let it = seek.seeker(now)?;
        Some(Seeking {
            id: seek.id,
            pool: it.pool,
            waited: it.waited,
            window: it.window(),
            computer: it.computer(),
        })
    });
    let others = "challenge = 1 AND player <> $2 ORDER BY made_at DESC LIMIT 40";
    let all = own.into_iter().filter(|it| it.is_challenge).chain(seeks::open(
        sql,
        others,
        &[&now, &who.id],
    )?);
    let challenge = |Seek { id, player, offer: Offer { competitor, game, rated }, .. }| Challenge {
        id,
        player: competitor,
        game,
        rated,
        own: player == who.id,
    };
    // A tournament's games are for those who have its link.
    let public = "WHERE ended_at IS NULL AND games.tournament IS NULL AND slow = 0
        AND one.player <> $1 AND other.player <> $1 ORDER BY games.began_at DESC LIMIT 12";
    Ok(Answer::Lobby(Box::new(Lobby {
        name: who.account_name(),
        registration,
        seeking,
        challenges: all.map(challenge).collect(),
        games: own_games(sql, who.id)?,
        watch: games::cards(sql, public, &[&who.id])?,
        tournaments: tournaments::of_player(sql, who.id, 20)?,
    })))
}

fn own_games(sql: &mut dyn Sql, player: Key) -> Result<Vec<GameCard>> {
    let clauses =
        "JOIN seats own ON own.game = games.id WHERE own.player = $1 AND own.score IS NULL
        ORDER BY games.began_at";
    let mut cards = games::cards(sql, clauses, &[&player])?;
    for card in &mut cards {
        let select = "SELECT key, seat, state FROM rooms JOIN seats ON game = watch WHERE watch = $1 AND player = $2";
        if let Some((key, seat, state)) =
            sql.one::<(Key, usize, String)>(select, &[&card.id, &player])?
        {
            (card.own, card.deadline) = (Some((key, seat)), rooms::decode(&state)?.room().deadline);
        }
    }
    Ok(cards)
}
