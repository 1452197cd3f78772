//! How far back an undo goes.

use fourfive_common::Seat;
use fourfive_gomoku::Contest;

/// The game at the last decision of `asker`: taking back only the reply would just have it played
/// again. With no asker it is one step back. There is none if there is nothing to go back to.
pub(super) fn undone(contest: &Contest, asker: Option<Seat>) -> Option<Contest> {
    let mut earlier = contest.clone();
    while earlier.has_verdict() || !earlier.steps().is_empty() {
        let resigner = earlier.resigner();
        earlier.undo();
        if asker.is_none_or(|asker| asker == earlier.actor() || Some(asker) == resigner) {
            return Some(earlier);
        }
    }
    None
}

/// By seat, whether it has taken a step.
pub(super) fn who_has_stepped(contest: &Contest) -> [bool; 2] {
    let (mut replayed, mut has_stepped) = (Contest::new(contest.terms().clone()), [false; 2]);
    for &(step, _) in contest.steps() {
        has_stepped[replayed.actor() as usize] = true;
        if has_stepped == [true; 2] || replayed.take(step).is_err() {
            break;
        }
    }
    has_stepped
}
