//! From digits to pages.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use super::digits::{Digits, Gap};
use super::escapes::unescape;
use super::{
    CELLS, COMMENT_BASE, DIGITS, Fumen, FumenError, GREY, KINDS, ORIENTATIONS, Page, Quiz, Sheet,
    flag, placed,
};
use crate::{Board, Piece};

/// So many digits of sound runs are not in a word by chance.
const TELLING_DIGITS: usize = 8;

#[derive(Clone, Copy)]
pub(super) enum Version {
    /// The same with two rows fewer.
    V110,
    V115,
}

impl Version {
    fn cells(self) -> usize {
        match self {
            Self::V110 => CELLS - 2 * Board::WIDTH,
            Self::V115 => CELLS,
        }
    }

    /// Where its cells begin on a [`Sheet`].
    fn top(self) -> usize {
        CELLS - self.cells()
    }
}

pub(super) struct Reading {
    pub(super) pages: Vec<Page>,
    /// The digits that they took.
    pub(super) length: usize,
}

/// Reads pages until the digits end, or a word comes that is no page.
pub(super) fn read(digits: &Digits, version: Version) -> Result<Reading, FumenError> {
    let mut reader = Reader {
        digits,
        version,
        at: 0,
        page: 1,
        sheet: Sheet::EMPTY,
        unchanged_pages: 0,
        comment: "".into(),
    };
    let mut pages = Vec::new();
    while pages.is_empty() || reader.unchanged_pages > 0 || reader.has_more() {
        if pages.len() == Fumen::MOST_PAGES {
            return Err(FumenError::TooLarge);
        }
        pages.push(reader.page()?);
        reader.page += 1;
    }
    let last_word = digits.gaps[..reader.at].iter().rposition(|&gap| gap != Gap::None);
    match last_word.is_some_and(|at| digits.is_foreign(at)) {
        true => Err(FumenError::CutShort(pages.len())),
        false => Ok(Reading { pages, length: reader.at }),
    }
}

#[derive(Clone)]
struct Reader<'a> {
    digits: &'a Digits,
    version: Version,
    at: usize,
    page: usize,
    sheet: Sheet,
    /// How many pages to come state no field.
    unchanged_pages: usize,
    comment: Arc<str>,
}

/// Cells in a row that all change alike.
#[derive(Clone, Copy)]
struct Run {
    difference: i8,
    length: usize,
}

impl Reader<'_> {
    /// Between two pages: whether what follows is another, be it whole or not. A page begins with
    /// runs that fit the last one's field and add up to it exactly, which words hardly ever do.
    fn has_more(&self) -> bool {
        let (digits, at) = (self.digits, self.at);
        if at == digits.values.len() || !digits.may_begin_word(at) {
            return at < digits.values.len();
        }
        let (mut probe, mut filled, mut sound) = (self.clone(), 0, 0);
        let mut keeps_the_top = false;
        while filled < self.version.cells()
            && let Ok(run) = probe.run(filled)
            && filled + run.length <= self.version.cells()
        {
            keeps_the_top |= filled == 0 && run.difference == 0;
            (filled, sound) = (filled + run.length, sound + 2);
        }
        let is_whole = filled == self.version.cells();
        if is_whole && (keeps_the_top && sound != 4 || digits.gaps[at] < Gap::Space) {
            return true;
        }
        let word = digits.word(at).len();
        let is_cut_early = keeps_the_top && word > 3 && sound + 1 >= word;
        !digits.is_prose(at)
            && (digits.gaps[at] < Gap::Space || is_whole || is_cut_early || sound >= TELLING_DIGITS)
    }

    fn number(&mut self, length: usize) -> Result<usize, FumenError> {
        let digits = self.digits.values.get(self.at..self.at + length).ok_or_else(|| {
            let stray = |mark| FumenError::BadCharacter(mark, self.page);
            self.digits.intruder.map_or(FumenError::CutShort(self.page), stray)
        })?;
        self.at += length;
        Ok(digits.iter().rev().fold(0, |number, &digit| number * DIGITS.len() + usize::from(digit)))
    }

    fn page(&mut self) -> Result<Page, FumenError> {
        match self.unchanged_pages.checked_sub(1) {
            Some(left) => self.unchanged_pages = left,
            None => self.field()?,
        }
        let (number, cells, top) = (self.number(3)?, self.version.cells(), self.version.top());
        let (kind, orientation, place, flags) =
            (number % 8, number / 8 % 4, top + number / 32 % cells, number / 32 / cells);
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
            self.sheet.0[..top].fill(0);
            if let Some(next) = Quiz::advance(&self.comment, page.piece.map(|at| at.piece.kind)) {
                self.comment = next.into();
            }
        }
        Ok(page)
    }

    fn field(&mut self) -> Result<(), FumenError> {
        let (start, mut filled) = (self.at, 0);
        while filled < self.version.cells() {
            let run = self.run(filled)?;
            if filled == 0 && run.difference == 0 && run.length == self.version.cells() {
                self.unchanged_pages = self.number(1)?;
            }
            filled += run.length;
        }
        // Some programs let the last run go past the end. Across a space, that is a misreading.
        let has_space = self.digits.gaps[start + 1..self.at].contains(&Gap::Space);
        match filled > self.version.cells() && has_space {
            true => Err(FumenError::Damaged(self.page)),
            false => Ok(()),
        }
    }

    /// Reads the run that follows so many cells, and applies it as far as the sheet goes.
    fn run(&mut self, filled: usize) -> Result<Run, FumenError> {
        let (number, cells) = (self.number(2)?, self.version.cells());
        let run =
            Run { difference: (number / cells) as i8 - GREY as i8, length: number % cells + 1 };
        for cell in self.sheet.0[self.version.top() + filled..].iter_mut().take(run.length) {
            *cell = cell
                .checked_add_signed(run.difference)
                .filter(|&code| code <= GREY)
                .ok_or(FumenError::Damaged(self.page))?;
        }
        Ok(run)
    }

    fn comment(&mut self) -> Result<String, FumenError> {
        let (length, mut escaped) = (self.number(2)?, String::new());
        while escaped.len() < length {
            let mut four = self.number(5)?;
            for _ in 0..4 {
                escaped.push(char::from(b' ' + (four % COMMENT_BASE) as u8));
                four /= COMMENT_BASE;
            }
            // Words that follow a cut comment would be taken for the rest of it.
            if four != 0 {
                return Err(FumenError::Damaged(self.page));
            }
        }
        Ok(unescape(&escaped[..length]))
    }
}
