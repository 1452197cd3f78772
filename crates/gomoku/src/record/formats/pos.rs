//! `.pos`: a byte that counts the moves, and then a byte for each: 15 × row + column, from the top left.
//!
//! Yixin exchanges the row and the column, which gives a mirror image of the same game.

use alloc::format;

use super::with_moves;
use crate::record::file::Parsed;
use crate::record::{Place, Problem, Record, RecordError};
use crate::{Move, Size};

const LINES: u8 = 15;

/// Returns nothing if `bytes` are in another format.
pub(in crate::record) fn read(
    bytes: &[u8],
    name: &str,
    size: Option<Size>,
) -> Option<Result<Parsed, RecordError>> {
    let (&count, moves) =
        bytes.split_first().filter(|_| bytes.len() <= 1 + usize::from(u8::MAX))?;
    let is_named =
        name.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("pos"));
    // A move list is often called `.pos` too.
    let is_text = !crate::decode_text(bytes)
        .contains(|mark: char| mark.is_control() && !mark.is_whitespace())
        && (str::from_utf8(bytes).is_ok() || encoding_rs::Encoding::for_bom(bytes).is_some());
    let is_counted = usize::from(count) == moves.len();
    let is_game = || {
        (0..moves.len()).all(|at| moves[at] < LINES * LINES && !moves[..at].contains(&moves[at]))
    };
    match (is_named, is_counted) {
        (true, true) => {}
        (false, true) if !is_text && is_game() => {}
        (true, false) if !is_text && moves.len() < count.into() && is_game() => {
            return Some(Err(Problem::CutShort.at(Place::Byte(bytes.len()))));
        }
        _ => return None,
    }
    let size = size.unwrap_or(Size::STANDARD);
    let point = |&byte: &u8| {
        let point = size.point_from_top((byte % LINES).into(), (byte / LINES).into());
        point
            .filter(|_| byte < LINES * LINES)
            .map(Move::Place)
            .ok_or_else(|| Problem::BadPoint(format!("{byte:#04x}")))
    };
    let at_fault = |problem: Problem| {
        problem.at(Place::Byte(1 + moves.iter().take_while(|byte| point(byte).is_ok()).count()))
    };
    Some(with_moves(Record::of_unknown_rule(size), moves.iter().map(point)).map_err(at_fault))
}
