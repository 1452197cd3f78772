//! Yixin's `.sav`: the board's height, its width and the number of moves, each on a line, and then
//! `row column` for each move, from 0 at the top left. Older files have the rule for the width.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::with_moves;
use crate::excerpt::{filled_lines, quote};
use crate::record::file::Parsed;
use crate::record::rule_names::rule_named;
use crate::record::{Place, Problem, Record, RecordError, RecordFile};
use crate::{Move, Size};

/// Returns nothing if `text` is in another format.
pub(in crate::record) fn read(
    text: &str,
    size: Option<Size>,
) -> Option<Result<Parsed, RecordError>> {
    let mut lines = filled_lines(text);
    let mut number =
        || lines.next().and_then(|(number, line)| Some((number, line.parse::<u16>().ok()?)));
    let ((first, height), (_, second), (_, count)) = (number()?, number()?, number()?);
    let is_rule = i32::from(second) < Size::MIN.lines();
    let own_size = Size::new(height.into()).filter(|_| is_rule || second == height);
    let Some(size) = size.or(own_size) else {
        let shape = if is_rule { height.to_string() } else { format!("{second}x{height}") };
        return Some(Err(Problem::BadSize(shape).at(Place::Line(first))));
    };
    let mut record = Record::of_unknown_rule(size);
    rule_named(&second.to_string())
        .filter(|_| is_rule)
        .into_iter()
        .for_each(|rule| record.set_rule(rule));
    let parsed = read_moves(lines, count.into(), size);
    Some(parsed.and_then(|moves| Ok(with_moves(record, moves.into_iter().map(Ok))?)))
}

fn read_moves<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    count: usize,
    size: Size,
) -> Result<Vec<Move>, RecordError> {
    let (mut moves, mut last) = (Vec::new(), 3);
    for (number, line) in lines.take(RecordFile::MOST_NODES) {
        let fields =
            Vec::from_iter(line.split_whitespace().take(3).map(|field| field.parse::<i32>().ok()));
        let mv = match fields[..] {
            _ if moves.len() == count => Err(Problem::Unexpected(quote(line))),
            [Some(-1), Some(-1)] => Ok(Move::Pass),
            [Some(row), Some(column)] => size
                .point_from_top(column, row)
                .map(Move::Place)
                .ok_or_else(|| Problem::BadPoint(format!("{row} {column}"))),
            _ => Err(Problem::Unexpected(quote(line))),
        };
        moves.push(mv.map_err(|problem| problem.at(Place::Line(number)))?);
        last = number;
    }
    if moves.len() < count { Err(Problem::CutShort.at(Place::Line(last))) } else { Ok(moves) }
}
