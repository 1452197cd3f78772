//! From text to pages.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::str::FromStr;

use super::{
    CELLS, COMMENT_BASE, DIGITS, Fumen, FumenError, GREY, KINDS, ORIENTATIONS, Page, Quiz, Sheet,
    flag, placed,
};
use crate::Piece;

impl FromStr for Fumen {
    type Err = FumenError;

    /// Reads a fumen that is bare, in a URL, or after other words. Spaces do not end it.
    fn from_str(text: &str) -> Result<Self, FumenError> {
        if text.len() > Self::MOST_BYTES {
            return Err(FumenError::TooLarge);
        }
        let digits = digits(data(&unescape(text))?)?;
        let mut reader = Reader {
            digits: &digits,
            page: 1,
            sheet: Sheet::EMPTY,
            unchanged_pages: 0,
            comment: "".into(),
        };
        let mut pages = Vec::new();
        while pages.is_empty() || !reader.digits.is_empty() {
            if pages.len() == Self::MOST_PAGES {
                return Err(FumenError::TooLarge);
            }
            pages.push(reader.page()?);
            reader.page += 1;
        }
        Ok(Self { pages })
    }
}

/// What follows `v115@`, up to the URL's next part or the end of a quotation.
fn data(text: &str) -> Result<&str, FumenError> {
    let versioned = |(at, _): (usize, &str)| {
        let prefix = text.get(at.checked_sub(4)?..at)?;
        let is_version = prefix.starts_with(|mark: char| "vmdVMD".contains(mark))
            && prefix.bytes().skip(1).all(|byte| byte.is_ascii_digit());
        is_version.then(|| (prefix, &text[at + 1..]))
    };
    let (prefix, rest) =
        text.match_indices('@').find_map(versioned).ok_or(FumenError::NotAFumen)?;
    if !prefix.ends_with("115") {
        return Err(FumenError::Version(prefix.to_string()));
    }
    Ok(rest
        .split(['&', '#', '"', '\'', '`', '>', ')', ']', '”', '）', '。'])
        .next()
        .unwrap_or(rest))
}

/// Long fumens are broken up with `?`, and by whatever they were pasted through.
fn digits(data: &str) -> Result<Vec<u8>, FumenError> {
    let is_filler =
        |mark: &char| mark.is_whitespace() || matches!(mark, '?' | '\u{200B}' | '\u{FEFF}');
    let digit = |mark: char| {
        let place = DIGITS.iter().position(|&digit| char::from(digit) == mark);
        place.map(|place| place as u8).ok_or(FumenError::BadCharacter(mark))
    };
    data.trim_end()
        .trim_end_matches(['.', ','])
        .chars()
        .filter(|mark| !is_filler(mark))
        .map(digit)
        .collect()
}

/// Undoes JavaScript's `escape`: `%XX` and `%uXXXX` are UTF-16 code units.
fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or("").encode_utf16().collect();
    for part in parts {
        let hex = part
            .strip_prefix('u')
            .map_or(part.split_at_checked(2), |rest| rest.split_at_checked(4));
        let escaped = hex.filter(|(hex, _)| hex.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let (unit, rest) = escaped
            .and_then(|(hex, rest)| Some((u16::from_str_radix(hex, 16).ok()?, rest)))
            .unwrap_or((b'%'.into(), part));
        units.push(unit);
        units.extend(rest.encode_utf16());
    }
    String::from_utf16_lossy(&units)
}

struct Reader<'a> {
    digits: &'a [u8],
    page: usize,
    sheet: Sheet,
    /// How many pages to come state no field.
    unchanged_pages: usize,
    comment: Arc<str>,
}

impl Reader<'_> {
    fn number(&mut self, length: usize) -> Result<usize, FumenError> {
        let digits = self.digits.split_off(..length).ok_or(FumenError::CutShort(self.page))?;
        Ok(digits.iter().rev().fold(0, |number, &digit| number * DIGITS.len() + usize::from(digit)))
    }

    fn page(&mut self) -> Result<Page, FumenError> {
        match self.unchanged_pages.checked_sub(1) {
            Some(left) => self.unchanged_pages = left,
            None => self.field()?,
        }
        let number = self.number(3)?;
        let (kind, orientation, place, flags) =
            (number % 8, number / 8 % 4, number / 32 % CELLS, number / 32 / CELLS);
        let piece = kind
            .checked_sub(1)
            .map(|kind| Piece { kind: KINDS[kind], orientation: ORIENTATIONS[orientation] });
        let piece = piece
            .map(|piece| placed(piece, Sheet::cell(place)).ok_or(FumenError::Damaged(self.page)));
        if flags & flag::COMMENT != 0 {
            self.comment = self.comment()?.into();
        }
        let page = Page {
            field: self.sheet.board(),
            piece: piece.transpose()?,
            comment: self.comment.clone(),
        };
        if flags & flag::NO_LOCK == 0 {
            self.sheet.lock(page.piece, flags);
            // A quiz moves on by itself as its pieces are placed.
            if let Some(quiz) =
                page.piece.and_then(|placed| Quiz::parse(&self.comment)?.after(placed.piece.kind))
            {
                let is_done = quiz.hold.is_none() && quiz.queue.is_empty();
                self.comment = if is_done { "".into() } else { format!("{quiz}").into() };
            }
        }
        Ok(page)
    }

    fn field(&mut self) -> Result<(), FumenError> {
        let (mut start, damaged) = (0, FumenError::Damaged(self.page));
        while start < CELLS {
            let run = self.number(2)?;
            let (difference, length) = ((run / CELLS) as i8 - GREY as i8, run % CELLS + 1);
            for cell in self.sheet.0.get_mut(start..start + length).ok_or(damaged.clone())? {
                *cell = cell
                    .checked_add_signed(difference)
                    .filter(|&code| code <= GREY)
                    .ok_or(damaged.clone())?;
            }
            if difference == 0 && length == CELLS {
                self.unchanged_pages = self.number(1)?;
            }
            start += length;
        }
        Ok(())
    }

    fn comment(&mut self) -> Result<String, FumenError> {
        let (length, mut escaped) = (self.number(2)?, String::new());
        while escaped.len() < length {
            let mut four = self.number(5)?;
            for _ in 0..4 {
                escaped.push(char::from(b' ' + (four % COMMENT_BASE) as u8));
                four /= COMMENT_BASE;
            }
        }
        Ok(unescape(&escaped[..length]))
    }
}
