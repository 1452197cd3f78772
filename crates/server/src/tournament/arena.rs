//! An arena: whoever is free plays whoever else is, with about as many points.

use std::cmp::Reverse;

use super::Record;

/// How long two who have just met wait for anyone else to come free, in milliseconds.
const BEFORE_A_REMATCH: u64 = 15_000;

/// Nobody gets more than `most_games`.
pub(super) fn pair(records: &[Record], most_games: u16, now: u64) -> Vec<[usize; 2]> {
    let eager = records
        .iter()
        .filter(|it| it.is_active && it.games + u16::from(it.is_playing) < most_games);
    let are_others_coming = eager.clone().any(|it| it.is_playing);
    let (mut free, mut pairs) = (Vec::from_iter(eager.filter(|it| !it.is_playing)), Vec::new());
    // The last has waited longest, and chooses first.
    free.sort_by_key(|it| Reverse((it.free_since, it.games, it.number)));
    while let Some(one) = free.pop() {
        let is_rematch =
            |other: &Record| one.results.last().is_some_and(|last| last.0 == other.number);
        let has_waited = !are_others_coming || now >= one.free_since + BEFORE_A_REMATCH;
        let allowed = (0..free.len()).filter(|&place| has_waited || !is_rematch(free[place]));
        let cost = |&place: &usize| {
            let other = free[place];
            (
                is_rematch(other),
                2 * one.meetings(other, false) as u32 + one.score.abs_diff(other.score),
                other.free_since,
            )
        };
        if let Some(place) = allowed.min_by_key(cost) {
            pairs.push(one.seat_with(free.remove(place), pairs.len().is_multiple_of(2)));
        }
    }
    pairs
}
