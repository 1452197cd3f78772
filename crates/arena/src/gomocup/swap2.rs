//! Swap2, as `SWAP2BOARD` and Yixin-Board's `YXSWAP2STEP1` to `3` ask for it.

use fourfive_gomoku::{
    Contest, Move, Opening, Point, Position, Rule, Seat, Side, Size, Step, Terms,
};
use fourfive_gomoku_engine::{Computer, Limits};

use super::stones::{Owner, Stones};
use super::wire;

/// Whose words the reply is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    Gomocup,
    Yixin,
}

/// The reply, and the board after it.
pub(super) fn answer(
    computer: &mut Computer,
    (rule, size): (Rule, Size),
    given: &[Point],
    limits: &Limits,
    dialect: Dialect,
) -> Result<(String, Stones), String> {
    let mut terms = Terms::new(Position::new(rule, size));
    terms.opening = Opening::Swap2;
    let mut contest = Contest::new(terms);
    let mut steps: Vec<Step> = given.iter().copied().map(Step::Point).collect();
    match given.len() {
        0 | 3 => {}
        5 => steps.insert(3, Step::AddTwo),
        count => return Err(format!("Swap2 needs 0, 3 or 5 stones, not {count}")),
    }
    steps.into_iter().try_for_each(|step| contest.take(step)).map_err(|fault| fault.to_string())?;

    // A reply is at most three steps: three stones, or a choice and two stones.
    let (seat, limits) = (contest.actor(), limits.share(3));
    while contest.actor() == seat {
        let step = computer.step(&contest, &limits).ok_or("there is no legal move")?;
        contest.take(step).map_err(|fault| fault.to_string())?;
    }
    let (mut moves, first) = (contest.game().moves(), given.len());
    let reply = match (dialect, &moves[first..]) {
        (Dialect::Gomocup, []) => "SWAP".to_owned(),
        (Dialect::Gomocup, added) => {
            Vec::from_iter(added.iter().map(|&mv| wire::spell(mv, size))).join(" ")
        }
        (Dialect::Yixin, added @ ([] | [_])) => {
            // Having heard that the engine takes White, Yixin-Board asks for its stone anew.
            moves = &moves[..first];
            let takes_black = if added.is_empty() { "YES" } else { "NO" };
            format!("MESSAGE SWAP2 SWAP{} {takes_black}", if first == 3 { 1 } else { 2 })
        }
        (Dialect::Yixin, added) => {
            let lines = (first + 1..).zip(added).map(|(number, &mv)| {
                format!("MESSAGE SWAP2 MOVE{number} {}", wire::spell(mv, size).replace(',', " "))
            });
            Vec::from_iter(lines).join("\n")
        }
    };
    Ok((reply, stones(&contest, moves, seat)))
}

/// While the opponent has yet to pick a colour, the engine is taken to be Black: if the opponent
/// then plays on with `TURN`, it has White.
fn stones(contest: &Contest, moves: &[Move], seat: Seat) -> Stones {
    let own = if contest.is_in_opening() { Side::Black } else { contest.side_of(seat) };
    let mut stones = Stones::new(contest.game().position().size());
    for (&mv, side) in moves.iter().zip(Side::BOTH.into_iter().cycle()) {
        stones.push(mv, if side == own { Owner::Engine } else { Owner::Opponent });
    }
    stones
}
