//! Why the library cannot do what was asked.

use std::{fmt, io};

use fourfive_text::{Describe, Language, Text, short_name, tr};

/// Nothing is changed by work that ends in one, but an import keeps the games that it had stored.
pub enum Fault {
    /// The file of the host's store, which is at this place, is no library.
    Unreadable(String),
    /// The history cannot be read.
    History(Box<dyn Describe + Send>),
    /// The host's store, which is at this place, cannot be used.
    Store(String, io::Error),
    /// This file or folder cannot be read.
    File(String, io::Error),
    /// Rows are missing, or fail their checksums.
    Damaged(Part),
    /// It is from a later version, and is left alone.
    Newer,
    /// No collection has this name.
    NoSuchCollection(String),
    /// Another collection has this name.
    NameTaken(String),
    /// A collection's name is blank, or has more than so many characters.
    BadName(usize),
    /// The game has been removed since it was listed.
    GameGone,
    /// It would have more than so many lines.
    RepertoireFull(usize),
}

/// What can be damaged without the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    /// The list of collections.
    Catalogue,
    /// The collection of this name.
    Collection(String),
    /// The copies of the player's own games, which are simply made again.
    OwnGames,
    /// The player's lines.
    Repertoire,
}

impl fmt::Debug for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(&Text::new(Language::English)))
    }
}

impl Describe for Fault {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::Unreadable(file) => tr!(text, "library-unreadable", file = file),
            Self::History(cause) => cause.describe(text),
            Self::Store(place, cause) => {
                tr!(text, "library-refused", place = place, cause = cause.describe(text))
            }
            Self::File(file, cause) => {
                tr!(text, "cannot-read", file = file, cause = cause.describe(text))
            }
            Self::Damaged(Part::Collection(name)) => {
                tr!(text, "library-damaged-collection", name = name)
            }
            Self::Damaged(Part::Repertoire) => tr!(text, "library-damaged-repertoire"),
            Self::Damaged(Part::Catalogue | Part::OwnGames) => tr!(text, "library-damaged"),
            Self::Newer => tr!(text, "library-newer"),
            Self::NoSuchCollection(name) => {
                tr!(text, "library-no-such-collection", name = short_name(name))
            }
            Self::NameTaken(name) => tr!(text, "library-name-taken", name = name),
            Self::BadName(most) => tr!(text, "library-bad-name", most = *most),
            Self::GameGone => tr!(text, "library-game-gone"),
            Self::RepertoireFull(most) => tr!(text, "repertoire-full", most = *most),
        }
    }
}
