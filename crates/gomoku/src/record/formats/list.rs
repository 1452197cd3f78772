//! A move list as a whole text, which may have other words and a score, and names no board.

use alloc::vec::Vec;

use super::prose;
use crate::move_list::parse_noting_line;
use crate::record::file::Parsed;
use crate::record::{Overrides, Place, Problem, Record, RecordError, RecordFile, sgf};
use crate::{Move, Outcome, Side, Size};

/// What gives away formats whose moves look like a list, but whose rule, result and further games
/// would be lost if they were read as one.
const OTHER_FORMATS: [(&[&str], &str); 2] =
    [(&["[Event \"", "[Result \""], "PGN"), (&["<svg"], "SVG")];
/// A list is searched for in several copies of its text.
const MOST_BYTES: usize = 64 << 20;

pub(in crate::record) fn read(text: &str, overrides: &Overrides) -> Result<Parsed, RecordError> {
    if text.len() > MOST_BYTES || text.contains(|mark| matches!(mark, '\0'..='\u{8}')) {
        return Err(Problem::NotARecord.into());
    }
    let is_in = |signs: &[&str]| signs.iter().all(|sign| text.contains(sign));
    if let Some(&(_, name)) = OTHER_FORMATS.iter().find(|(signs, _)| is_in(signs)) {
        return Err(Problem::OtherFormat(name).into());
    }
    let (before, last) = text.trim_end().rsplit_once(char::is_whitespace).unwrap_or((text, ""));
    let mut result = score(last);
    let text = if result.is_some() { before } else { text };
    let (moves, is_whole) = match parse_noting_line(text, RecordFile::MOST_NODES) {
        Ok(moves) if moves.is_empty() => return Err(Problem::NotARecord.into()),
        Ok(moves) if moves.len() >= RecordFile::MOST_NODES => return Err(Problem::TooLarge.into()),
        Ok(moves) => (moves, true),
        Err((fault, line)) => {
            let found = prose::find(text)?.ok_or(Problem::Move(fault).at(Place::Line(line)))?;
            result = result.or(found.after.split([' ', ',', '|', '(', ')']).find_map(score));
            (found.moves, false)
        }
    };
    let mut parsed = Parsed { is_whole, ..of_moves(moves, overrides) };
    parsed.record.result = result;
    Ok(parsed)
}

fn score(word: &str) -> Option<Outcome> {
    ["1-0", "0-1", "1/2-1/2", "½-½"].contains(&word).then(|| sgf::result(word)).flatten()
}

pub(in crate::record) fn of_moves(moves: Vec<Move>, overrides: &Overrides) -> Parsed {
    let points = || moves.iter().filter_map(|mv| mv.point());
    let fitting = overrides.likely.and_then(|(_, likely)| {
        let centred = Size::USUAL.into_iter().find(|size| points().next() == Some(size.centre()));
        let mut sizes = centred.into_iter().chain([likely]).chain(Size::USUAL).chain([Size::MAX]);
        sizes.find(|size| points().all(|point| size.contains(point)))
    });
    let rule = overrides.likely.map(|(rule, _)| rule).unwrap_or_default();
    let mut record = Record::new(rule, overrides.size.or(fitting).unwrap_or(Size::STANDARD));
    record.assumed_rule = Some(rule);
    record.append(Side::Black, moves);
    record.into()
}
