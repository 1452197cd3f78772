//! A move list as a whole file, which may have a title and a score, and names no board.

use alloc::vec::Vec;

use super::file::Parsed;
use super::{Overrides, Place, Problem, Record, RecordError, RecordFile, sgf};
use crate::excerpt::line_at;
use crate::move_list::parse_noting_line;
use crate::{Move, Side, Size};

const MOST_TITLE_LINES: usize = 5;
const LONGEST_TITLE: usize = 200;

pub(super) fn read(text: &str, overrides: &Overrides) -> Result<Parsed, RecordError> {
    // A score such as `1-0` may follow the moves.
    let (before, last) = text.trim_end().rsplit_once(char::is_whitespace).unwrap_or((text, ""));
    let result = ["1-0", "0-1", "1/2-1/2"].contains(&last).then(|| sgf::result(last)).flatten();
    let text = if result.is_some() { before } else { text };

    // A few lines of title may stand above the moves. A line with any move in it is no title.
    let is_list = |word: &str| crate::parse_moves(word).is_ok_and(|moves| !moves.is_empty());
    // Nor is a short word, which is more likely a move that was mistyped.
    let is_wordy = |line: &str| {
        !(1..4).contains(&line.bytes().filter(|byte| byte.is_ascii_alphabetic()).count())
            || !line.is_ascii()
            || line.starts_with(['#', '`'])
    };
    let is_title = |line: &&str| {
        line.len() < LONGEST_TITLE
            && is_wordy(line)
            && !is_list(line)
            && !line.split([' ', ',', '\t']).any(is_list)
    };
    let title: usize =
        text.split_inclusive('\n').take(MOST_TITLE_LINES).take_while(is_title).map(str::len).sum();
    let skipped = if title == text.len() { 0 } else { title };
    match parse_noting_line(&text[skipped..], RecordFile::MOST_NODES) {
        Ok(moves) if moves.is_empty() => Err(Problem::NotARecord.into()),
        Ok(moves) if moves.len() >= RecordFile::MOST_NODES => Err(Problem::TooLarge.into()),
        Ok(moves) => {
            let mut parsed = of_moves(moves, overrides);
            parsed.record.result = result;
            Ok(parsed)
        }
        Err(_) if text.contains('\0') => Err(Problem::NotARecord.into()),
        Err((fault, line)) => {
            Err(Problem::Move(fault).at(Place::Line(line + line_at(text, skipped) - 1)))
        }
    }
}

pub(super) fn of_moves(moves: Vec<Move>, overrides: &Overrides) -> Parsed {
    let points = || moves.iter().filter_map(|mv| mv.point());
    let fitting = overrides.likely.and_then(|(_, likely)| {
        let centred = Size::USUAL.into_iter().find(|size| points().next() == Some(size.centre()));
        let mut sizes = centred.into_iter().chain([likely]).chain(Size::USUAL).chain([Size::MAX]);
        sizes.find(|size| points().all(|point| size.contains(point)))
    });
    let rule = overrides.likely.map(|(rule, _)| rule).unwrap_or_default();
    let mut record = Record::new(rule, overrides.size.or(fitting).unwrap_or(Size::STANDARD));
    record.append(Side::Black, moves);
    record.into()
}
