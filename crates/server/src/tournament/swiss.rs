//! Swiss pairing, after FIDE's Dutch system: a depth-first search from the top of the table.
//!
//! Nobody meets an opponent twice, has a second bye, or gets a colour against an absolute preference,
//! unless no pairing was found without. Those rules then give way, the last first.

use std::cmp::Reverse;

use super::Record;

/// Pairs that one search may try. It bounds the time, where no pairing exists.
const BUDGET: usize = 20_000;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Lenience {
    None,
    Colours,
    SecondBye,
    Rematch,
}

/// Returns the games, and who sits out.
pub(super) fn pair(records: &[Record], round: u16) -> (Vec<[usize; 2]>, Option<usize>) {
    let mut table = Vec::from_iter(records.iter().filter(|it| it.is_active));
    table.sort_by_key(|it| Reverse(it.score));
    if table.len() < 2 {
        return Default::default();
    }
    let mut sitters = Vec::from_iter((0..table.len()).rev().map(Some));
    sitters.sort_by_key(|place| place.map(|place| table[place].byes));
    if table.len().is_multiple_of(2) {
        sitters = vec![None];
    }
    let fewest = table.iter().map(|it| it.byes).min();
    let attempt = |lenience| {
        let mut budget = BUDGET;
        sitters.iter().find_map(|&place| {
            let (mut rest, mut pairs) = (table.clone(), Vec::new());
            let sitter = place.map(|place| rest.remove(place));
            let is_fair =
                sitter.is_none_or(|it| Some(it.byes) == fewest) || lenience >= Lenience::SecondBye;
            (is_fair && search(&rest, lenience, &mut budget, &mut pairs))
                .then(|| (pairs, sitter.map(|it| it.number)))
        })
    };
    let all = [Lenience::None, Lenience::Colours, Lenience::SecondBye, Lenience::Rematch];
    let (pairs, sitter) = all.into_iter().find_map(attempt).expect("the last allows any pair");
    let seated = |(board, [higher, lower]): (usize, [&Record; 2])| {
        higher.seat_with(lower, (board + usize::from(round)).is_multiple_of(2))
    };
    (pairs.into_iter().enumerate().map(seated).collect(), sitter)
}

/// Adds the pairs of all in `table` to `pairs`, and says whether it could.
fn search<'a>(
    table: &[&'a Record],
    lenience: Lenience,
    budget: &mut usize,
    pairs: &mut Vec<[&'a Record; 2]>,
) -> bool {
    let Some((&first, rest)) = table.split_first() else { return true };
    let own = first.colour_preference();
    // The upper half of a score group meets the lower half.
    let middle = rest.iter().filter(|it| it.score == first.score).count() / 2;
    let cost = |place: usize| {
        let (other, theirs) = (rest[place], rest[place].colour_preference());
        let clash = if own.signum() == theirs.signum() { own.abs().min(theirs.abs()) } else { 0 };
        let meetings = first.meetings(other, false);
        let is_allowed = (meetings == 0 || lenience == Lenience::Rematch)
            && (clash < 3 || lenience >= Lenience::Colours);
        is_allowed.then_some((
            meetings,
            first.score - other.score,
            clash,
            place.abs_diff(middle),
            place,
        ))
    };
    let mut candidates = Vec::from_iter((0..rest.len()).filter_map(cost));
    candidates.sort_unstable();
    for (.., place) in candidates {
        let Some(left) = budget.checked_sub(1) else { break };
        *budget = left;
        pairs.push([first, rest[place]]);
        if search(&[&rest[..place], &rest[place + 1..]].concat(), lenience, budget, pairs) {
            return true;
        }
        pairs.pop();
    }
    false
}
