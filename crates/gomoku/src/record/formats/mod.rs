//! The formats that hold one line of moves for each game.

pub(super) mod bdt;
pub(super) mod c5;
pub(super) mod list;
pub(super) mod playok;
pub(super) mod pos;
mod prose;
pub(super) mod psq;
pub(super) mod rif;
pub(super) mod sav;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::file::Parsed;
use super::{Mark, NodeId, Problem, Record, RecordFile};
use crate::move_list::narrow;
use crate::{Move, Point, Side};

/// Twice what any opening rule asks for.
const MOST_OFFERS: usize = 20;

/// `record` with `moves` played by each side in turn. None of these formats is written by us, so a
/// record is never taken for all that its file says.
fn with_moves(
    mut record: Record,
    moves: impl IntoIterator<Item = Result<Move, Problem>>,
) -> Result<Parsed, Problem> {
    let moves: Vec<Move> =
        moves.into_iter().take(RecordFile::MOST_NODES).collect::<Result<_, _>>()?;
    if moves.len() == RecordFile::MOST_NODES {
        return Err(Problem::TooLarge);
    }
    record.append(Side::Black, moves);
    Ok(Parsed { record, dropped: None, is_whole: false })
}

/// The date that `text` begins with, as SGF spells it, and what follows. `2024.5.1`, `2024/05/01`,
/// `20240501` and `2024年5月1日` are one date, and PGN's `2024.??.??` is a year.
fn split_date(text: &str) -> Option<(String, &str)> {
    let number = |text: &'_ str, most: usize| {
        let digits = text.bytes().take(most).take_while(u8::is_ascii_digit).count();
        text[..digits].parse::<u16>().ok().map(|number| (number, digits))
    };
    let text = text.trim_start();
    let (year, _) = number(text, 4).filter(|&(year, _)| year >= 1000)?;
    let (mut date, mut rest) = (format!("{year}"), &text[4..]);
    for (most, marks) in [(12, ".-/年"), (31, ".-/月")] {
        let part = rest.strip_prefix(|mark| marks.contains(mark)).unwrap_or(rest);
        let Some((value, digits)) =
            number(part, 2).filter(|&(value, _)| (1..=most).contains(&value))
        else {
            break;
        };
        date += &format!("-{value:02}");
        rest = &part[digits..];
    }
    Some((date, rest.trim_start_matches(['.', '?', '年', '月', '日']).trim()))
}

/// The day, month or year that is all of `text`, spelt as in `2024-05-01`.
pub fn read_day(text: &str) -> Option<String> {
    split_date(&String::from_iter(text.chars().map(narrow)))
        .filter(|(_, rest)| rest.is_empty())
        .map(|(date, _)| date)
}

impl Record {
    /// The day, month or year of the game, as in `2024-05-01`, however its file spells that.
    pub fn day(&self) -> Option<String> {
        split_date(&self.date()?).map(|(date, _)| date)
    }

    /// Shows at the fifth move those that were offered beside it.
    fn mark_other_fifths(&mut self, points: impl Iterator<Item = Point>) {
        let Some(fifth) = self.main_line(NodeId::ROOT).nth(5) else { return };
        let size = self.size;
        for point in points.filter(|&point| size.contains(point)).take(MOST_OFFERS) {
            self.notes_mut(fifth).set_mark(point, Some(Mark::Label("5".into())));
        }
    }
}
