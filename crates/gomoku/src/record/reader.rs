//! Reading a file of any format, a game at a time. Which format is told from the contents.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use core::iter::once;

use super::file::{Found, Parsed};
use super::formats::{bdt, c5, list, playok, pos, psq, rif, sav};
use super::{Opened, Overrides, Problem, RecordError, RecordFile, renlib, sgf};
use crate::encoding;

/// A format shows itself within so many bytes.
const SIGNATURE_WITHIN: usize = 64 * 1024;

/// The games of a file, of which no more than one need be in memory.
///
/// ```
/// use fourfive_gomoku::{Overrides, RecordReader, Side};
///
/// let overrides = Overrides::default();
/// let file = b"Cup=[Ann,Ben,+,8899A7,,,]\nCup=[Cy,Di,-,8888A7,,,]";
/// let reader = RecordReader::from_bytes(file, "cup.bdt", &overrides)?;
/// let mut games = reader.games().map(|(_progress, game)| game);
/// assert_eq!(games.next().unwrap()?.record.player(Side::White), Some("Ben"));
/// assert!(games.next().unwrap().is_err());
/// # Ok::<(), fourfive_gomoku::RecordError>(())
/// ```
pub struct RecordReader<'a> {
    contents: Contents<'a>,
    name: &'a str,
    overrides: &'a Overrides,
    belied_encoding: Option<&'static str>,
}

enum Contents<'a> {
    Text(Cow<'a, str>),
    /// A binary file holds one game, which has been read already.
    Binary(Box<Parsed>),
}

impl<'a> RecordReader<'a> {
    /// For a file in whatever encoding. Its `name` tells the winner of a Gomocup game, which is
    /// recorded nowhere else, and tells a `.pos` whose few bytes could also be text.
    pub fn from_bytes(
        bytes: &'a [u8],
        name: &'a str,
        overrides: &'a Overrides,
    ) -> Result<Self, RecordError> {
        if bytes.len() > RecordFile::MOST_BYTES {
            return Err(Problem::TooLarge.into());
        }
        let library = || Some(renlib::read(bytes, overrides)?.map(Parsed::from));
        if let Some(parsed) = pos::read(bytes, name, overrides.size).or_else(library) {
            return Ok(Self {
                contents: Contents::Binary(parsed?.into()),
                name,
                overrides,
                belied_encoding: None,
            });
        }
        // Decoding comes before parsing, since the second byte of a GBK character can be `\`.
        let in_sgf = || sgf::declared_encoding(bytes).filter(|_| !psq::is_header(bytes));
        let declared = rif::declared_encoding(bytes).or_else(in_sgf);
        let encoding = declared.unwrap_or_else(|| encoding::detect(bytes, overrides.country));
        let (text, encoding, is_belied) = encoding.decode(bytes);
        let belied_encoding = is_belied.then(|| encoding.name());
        Ok(Self { contents: Contents::Text(text), name, overrides, belied_encoding })
    }

    pub(super) fn from_text(text: &'a str, overrides: &'a Overrides) -> Result<Self, RecordError> {
        if text.len() > RecordFile::MOST_BYTES {
            return Err(Problem::TooLarge.into());
        }
        Ok(Self {
            contents: Contents::Text(text.into()),
            name: "",
            overrides,
            belied_encoding: None,
        })
    }

    /// The encoding that the file claims, if some of its bytes are no characters in it.
    pub fn belied_encoding(&self) -> Option<&'static str> {
        self.belied_encoding
    }

    /// Each game with its main line checked, after the share of the file that has been read. There
    /// is at least one, if only a fault.
    pub fn games(&self) -> impl Iterator<Item = (f32, Result<Opened, RecordError>)> {
        let length = if let Contents::Text(text) = &self.contents { text.len() } else { 0 };
        self.parse().enumerate().map(move |(index, (end, game))| {
            let opened = game.and_then(|mut parsed| {
                self.overrides.apply(&mut parsed.record, index);
                parsed.open()
            });
            (if end < length { end as f32 / length as f32 } else { 1.0 }, opened)
        })
    }

    pub(super) fn parse(&self) -> Box<dyn Iterator<Item = Found> + '_> {
        let text = match &self.contents {
            Contents::Binary(parsed) => return Box::new(once((0, Ok((**parsed).clone())))),
            Contents::Text(text) => text.trim_start_matches('\u{FEFF}'),
        };
        let (only, size) = (|game| Box::new(once((text.len(), game))), self.overrides.size);
        if text.trim().is_empty() {
            return only(Err(Problem::Empty.into()));
        } else if let Some(parsed) =
            psq::read(text, self.name, size).or_else(|| sav::read(text, size))
        {
            return only(parsed);
        }
        // An SGF comment may quote any other format.
        let first_sgf = sgf::first_game(text);
        let head = &text
            [..text.floor_char_boundary(first_sgf.unwrap_or(usize::MAX).min(SIGNATURE_WITHIN))];
        let games: Box<dyn Iterator<Item = Found>> = match () {
            () if rif::is_in(head) => Box::new(rif::read(text, size)),
            () if playok::is_in(head) => Box::new(playok::read(text, size)),
            () if c5::is_in(head) => Box::new(c5::read(text, size)),
            () if bdt::is_in(head) => Box::new(bdt::read(text, size)),
            () if first_sgf.is_some() => Box::new(sgf::read(text, size)),
            () => only(list::read(text, self.overrides)),
        };
        let mut games = games.peekable();
        if games.peek().is_some() { Box::new(games) } else { only(Err(Problem::NoGames.into())) }
    }
}
