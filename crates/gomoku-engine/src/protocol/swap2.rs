//! The answer to `SWAP2BOARD`.

use fourfive_gomoku::{
    Contest, Move, Opening, Point, Position, Rule, Seat, Side, Size, Step, Terms,
};

use super::stones::{Owner, Stones};
use super::wire;
use crate::{Computer, Limits};

/// The reply, and the board after it.
pub(super) fn answer(
    computer: &mut Computer,
    (rule, size): (Rule, Size),
    given: &[Point],
    limits: &Limits,
) -> Result<(String, Stones), String> {
    let mut terms = Terms::new(Position::new(rule, size));
    terms.opening = Opening::Swap2;
    let mut contest = Contest::new(terms);
    let mut steps: Vec<Step> = given.iter().copied().map(Step::Point).collect();
    match given.len() {
        0 | 3 => {}
        5 => steps.insert(3, Step::AddTwo),
        count => return Err(format!("SWAP2BOARD needs 0, 3 or 5 stones, not {count}")),
    }
    steps.into_iter().try_for_each(|step| contest.take(step)).map_err(|fault| fault.to_string())?;

    // A reply is at most three steps: three stones, or a choice and two stones.
    let (seat, limits) = (contest.actor(), limits.share(3));
    while contest.actor() == seat {
        let step = computer.step(&contest, &limits).ok_or("there is no legal move")?;
        contest.take(step).map_err(|fault| fault.to_string())?;
    }
    let added = contest.game().moves()[given.len()..].iter().map(|&mv| wire::spell(mv, size));
    let reply = Some(Vec::from_iter(added).join(" ")).filter(|stones| !stones.is_empty());
    Ok((reply.unwrap_or_else(|| "SWAP".to_owned()), stones(&contest, seat)))
}

/// While the opponent has yet to pick a colour, the engine is taken to be Black: if the opponent
/// then plays on with `TURN`, it has White.
fn stones(contest: &Contest, seat: Seat) -> Stones {
    let own = if contest.is_in_opening() { Side::Black } else { contest.side_of(seat) };
    let mut stones = Stones::new(contest.game().position().size());
    let points = contest.game().moves().iter().copied().filter_map(Move::point);
    for (point, side) in points.zip(Side::BOTH.into_iter().cycle()) {
        stones.push(point, if side == own { Owner::Engine } else { Owner::Opponent });
    }
    stones
}
