//! What a club answers. Instants are in seconds since 1970.

use fourfive_blocks::Level;
use serde::{Deserialize, Serialize};

use super::{Competitor, Course, Pool, Tournament, TournamentCard};
use crate::{Deadline, GameTerms, Key, Name, Rating, Room, spelling};

/// To one [`Question`](super::Question).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "docs/protocol.md describes the fields")]
pub enum Answer {
    /// It is stored, and there is no more to say.
    Done,
    /// Nothing has changed.
    Denied(Denial),
    /// Ask with this pass from now on. A new recovery code is told only this once.
    SignedIn {
        pass: Key,
        recovery: Option<Key>,
    },
    Lobby(Box<Lobby>),
    /// The key of a room in which a seat waits.
    Room(Key),
    Profile(Box<Profile>),
    Game(Box<StoredGame>),
    /// Best first.
    Table(Vec<Placing>),
    /// In Base64.
    Replay(String),
    Seed(u64),
    /// A run has been verified. The `rank` is that of the `best`.
    Ranked {
        result: u64,
        best: u64,
        rank: u32,
    },
    Tournament(Box<Tournament>),
    /// A part of a file, and the `from` that gets the next.
    File {
        text: String,
        next: Option<usize>,
    },
}

/// Why a question is not granted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Denial {
    /// It takes an account.
    SignInFirst,
    /// It is someone else's to do.
    NotYours,
    /// There is no such thing, or no longer.
    NotFound,
    /// The server opens no accounts.
    RegistrationClosed,
    /// It does so by invitation, and this is none or is used.
    BadInvitation,
    /// An account's name is 2 to 20 letters and digits, with single spaces, dots, dashes or underscores.
    BadName,
    /// An account has it, or one that reads the same.
    NameTaken,
    /// It is too short or too long, or is the name.
    WeakPassword,
    /// Or there is no such account.
    WrongPassword,
    /// Or there is no such account.
    WrongCode,
    /// There have been too many wrong tries, and this many seconds must pass.
    Wait(u64),
    /// By the server's operator.
    Banned,
    /// A program asks for what is a person's, or a person for a program's.
    WrongKind,
    /// One's games must end first.
    InPlay,
    /// One has too many of these, or a tournament too many players.
    TooMany,
    /// A tournament takes two.
    TooFew,
    /// The tournament is past that.
    TooLate,
    /// No game can be played on those terms there.
    BadTerms,
    /// It is no finished, unpaused run on the usual terms.
    BadReplay,
    /// Its seed is not the one last dealt to this account, or it came sooner or later than it can have.
    NotDealt,
}

/// Who may open an account.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Registration {
    /// Anyone.
    #[default]
    Open,
    /// Whoever has an unused code.
    Invitation,
    /// Nobody.
    Closed,
}

impl Registration {
    /// From the most open.
    pub const ALL: &[Self] = &[Self::Open, Self::Invitation, Self::Closed];

    /// On the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Invitation => "invitation",
            Self::Closed => "closed",
        }
    }
}

/// A club as one visitor sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    /// Of their account, if they are signed in.
    pub name: Option<Name>,
    /// Whether they could open one.
    pub registration: Registration,
    /// While they wait to be paired.
    pub seeking: Option<Seeking>,
    /// Their own that have not ended.
    pub games: Vec<GameCard>,
    /// Their own first.
    pub challenges: Vec<Challenge>,
    /// Others' games that are being played.
    pub watch: Vec<GameCard>,
    /// Those that they run or play in, newest first.
    pub tournaments: Vec<TournamentCard>,
}

/// A wait for an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seeking {
    /// By which it is withdrawn.
    pub id: Key,
    /// For what.
    pub pool: Pool,
    /// In seconds.
    pub waited: u64,
    /// How far from their own an opponent's rating may now be.
    pub window: u32,
    /// The built-in level to offer, once nobody has come for a while.
    #[serde(with = "spelling::level")]
    pub computer: Option<Level>,
}

/// A game that is on offer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    /// By which it is accepted or withdrawn.
    pub id: Key,
    /// Who offers it.
    pub player: Competitor,
    /// What is to be played.
    pub game: GameTerms,
    /// Whether it takes an account, and changes ratings.
    pub rated: bool,
    /// Whether it is the visitor's.
    pub own: bool,
}

/// A game in a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameCard {
    /// Its room's key for watching, and its name once it is finished.
    pub id: Key,
    /// What is played.
    pub game: GameTerms,
    /// Whether it changes ratings.
    pub rated: bool,
    /// By seat, with their ratings at its start.
    pub players: [Competitor; 2],
    /// When it was arranged.
    pub at: u64,
    /// By seat, once it has ended: 2 for a win and 1 for a draw.
    pub score: Option<[u8; 2]>,
    /// In the list of one's own: its room's key for playing, and one's seat.
    pub own: Option<(Key, usize)>,
    /// There too, in a slow game.
    pub deadline: Option<Deadline>,
}

/// What anyone can see of an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    /// Whose it is.
    pub player: Competitor,
    /// The most played first.
    pub ratings: Vec<RatingHistory>,
    /// Each with its milliseconds or its score.
    pub runs: Vec<(Course, u64)>,
    /// Newest first.
    pub games: Vec<GameCard>,
    /// The `from` that gets older ones.
    pub next: Option<usize>,
}

/// One of an account's ratings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatingHistory {
    /// In what.
    pub pool: Pool,
    /// As it is now.
    pub rating: Rating,
    /// How many have counted.
    pub games: u32,
    /// The instant and the value after each of the latest, oldest first.
    pub history: Vec<(u64, i32)>,
}

/// A finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    /// As it stood at the end.
    pub room: Room,
    /// By seat in Blocks, in Base64.
    pub replays: [Option<String>; 2],
    /// When it was arranged.
    pub at: u64,
}

/// A row of a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    /// Whose it is.
    pub player: Competitor,
    /// Their rated games, or their run's milliseconds or score.
    pub figure: u64,
}
