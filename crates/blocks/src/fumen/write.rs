//! From pages to text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::{
    CELLS, COMMENT_BASE, DIGITS, Fumen, GREY, ORIENTATIONS, Page, Quiz, Sheet, flag, placed,
};
use crate::{Placement, Tile};

const LONGEST_COMMENT: usize = 4095;

impl fmt::Display for Fumen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut writer = Writer { digits: Vec::new(), sheet: Sheet::EMPTY, counter: None };
        let mut last_comment = "";
        for (index, page) in self.pages.iter().enumerate() {
            // A reader moves a quiz on by itself, so one is always stated.
            let has_comment = *page.comment != *last_comment || Quiz::parse(last_comment).is_some();
            let flags = if index == 0 { flag::USUAL_COLOURS } else { 0 }
                | if has_comment { flag::COMMENT } else { 0 };
            writer.page(page, flags);
            last_comment = &page.comment;
        }
        f.write_str("v115@")?;
        writer.digits.iter().try_for_each(|&digit| f.write_char(DIGITS[usize::from(digit)].into()))
    }
}

struct Writer {
    digits: Vec<u8>,
    sheet: Sheet,
    /// The digit that counts the present run of pages whose field is unchanged.
    counter: Option<usize>,
}

impl Writer {
    fn number(&mut self, mut number: usize, length: usize) {
        for _ in 0..length {
            self.digits.push((number % DIGITS.len()) as u8);
            number /= DIGITS.len();
        }
    }

    fn page(&mut self, page: &Page, flags: usize) {
        self.field(Sheet::of(&page.field));
        self.number(page.piece.and_then(piece_number).unwrap_or(0) + 32 * CELLS * flags, 3);
        if flags & flag::COMMENT != 0 {
            let escaped = escape(&page.comment);
            self.number(escaped.len(), 2);
            for four in escaped.as_bytes().chunks(4) {
                self.number(
                    four.iter()
                        .rev()
                        .fold(0, |all, byte| all * COMMENT_BASE + usize::from(byte - b' ')),
                    5,
                );
            }
        }
        self.sheet.lock(page.piece, flags);
    }

    fn field(&mut self, sheet: Sheet) {
        let is_unchanged = sheet == self.sheet;
        let has_room = |&at: &usize| usize::from(self.digits[at]) + 1 < DIGITS.len();
        if let Some(at) = self.counter.filter(|_| is_unchanged).filter(has_room) {
            return self.digits[at] += 1;
        }
        let differences: [u8; CELLS] =
            core::array::from_fn(|index| GREY + sheet.0[index] - self.sheet.0[index]);
        for run in differences.chunk_by(u8::eq) {
            self.number(usize::from(run[0]) * CELLS + run.len() - 1, 2);
        }
        self.counter = is_unchanged.then_some(self.digits.len());
        self.digits.extend(is_unchanged.then_some(0));
        self.sheet = sheet;
    }
}

fn piece_number(placement: Placement) -> Option<usize> {
    let Placement { piece, cells } = placement;
    let anchor = cells.into_iter().find(|&anchor| placed(piece, anchor) == Some(placement))?;
    let orientation = ORIENTATIONS.iter().position(|&known| known == piece.orientation)?;
    Some(
        usize::from(Sheet::code(Tile::Piece(piece.kind)))
            + 8 * orientation
            + 32 * Sheet::index(anchor),
    )
}

/// As JavaScript's `escape`, as far as there is room.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for unit in text.encode_utf16() {
        let spelt = match u8::try_from(unit) {
            Ok(byte) if byte.is_ascii_alphanumeric() || b"@*_+-./".contains(&byte) => {
                char::from(byte).into()
            }
            Ok(byte) => alloc::format!("%{byte:02X}"),
            Err(_) => alloc::format!("%u{unit:04X}"),
        };
        if escaped.len() + spelt.len() > LONGEST_COMMENT {
            break;
        }
        escaped += &spelt;
    }
    escaped
}
