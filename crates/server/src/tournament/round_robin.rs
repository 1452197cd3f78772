//! Round robin by the circle method, which gives the colours of the Berger tables.
//!
//! Latecomers meet whoever is free, and rounds are added until each has played each.

use super::Record;

/// In rounds. Of an odd number, one sits each out.
pub(super) fn cycle_length(players: usize) -> u16 {
    (players.max(2).next_multiple_of(2) - 1) as u16
}

/// The games after so many rounds. There are none once nobody owes anybody one.
pub(super) fn pair(
    records: &[Record],
    starters: &[usize],
    round: u16,
    cycles: u16,
) -> Vec<[usize; 2]> {
    let length = cycle_length(starters.len());
    let (circle, turn, cycle) = (usize::from(length), usize::from(round % length), round / length);
    let due = usize::from((cycle + 1).min(cycles));
    let mut is_free = Vec::from_iter(records.iter().map(|it| it.is_active));
    let mut claim = |[one, other]: [usize; 2], due: usize| {
        let is_owed =
            is_free[one] && is_free[other] && records[one].meetings(&records[other], true) < due;
        [one, other].into_iter().for_each(|player| is_free[player] &= !is_owed);
        is_owed
    };
    let scheduled = (0..=circle / 2).filter_map(|step| {
        let mut places = [
            (turn + step) % circle,
            if step == 0 { circle } else { (turn + circle - step) % circle },
        ];
        let swaps = if step == 0 { turn } else { step + 1 } + usize::from(cycle);
        places.rotate_left(swaps % 2);
        Some([*starters.get(places[0])?, *starters.get(places[1])?])
    });
    let mut pairs = Vec::from_iter(scheduled.filter(|&pair| cycle < cycles && claim(pair, due)));

    // Those who have most to catch up choose first.
    let mut behind = Vec::from_iter(records);
    behind.sort_by_key(|it| it.games);
    for due in [due, cycles.into()] {
        for (place, one) in behind.iter().enumerate() {
            let other =
                behind[place + 1..].iter().find(|other| claim([one.number, other.number], due));
            pairs.extend(other.map(|other| one.seat_with(other, round.is_multiple_of(2))));
        }
        if !pairs.is_empty() {
            break;
        }
    }
    pairs
}
