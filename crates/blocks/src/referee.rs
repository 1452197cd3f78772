//! Who takes a round of Versus at one device. No player's own timeline can know.

use crate::{Player, Verdict};

/// The verdict on the present round, once it is certain. Give it to both players.
///
/// Whoever topped out sooner, by their own clock from the start of the round, loses; at the same
/// instant that is player 1. So there is no verdict while the other has not yet played that long.
pub(crate) fn verdict(players: [&Player; 2]) -> Option<Verdict> {
    let topped_out = players.into_iter().filter(|player| player.well().is_over());
    let loser = topped_out.min_by_key(|player| (player.time_played(), player.seat()))?;
    let winner = players.into_iter().find(|player| player.seat() != loser.seat())?;
    let is_certain = players.into_iter().all(Player::awaits_verdict)
        && winner.round() == loser.round()
        && winner.time_played() >= loser.time_played();
    let is_final = winner.rounds_won().saturating_add(1) >= winner.setup.goal;
    is_certain.then_some(Verdict { winner: winner.seat(), is_final })
}
