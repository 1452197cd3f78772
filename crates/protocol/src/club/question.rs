//! What can be asked of a club.

use std::fmt;

use fourfive_blocks::Mode;
use serde::{Deserialize, Serialize};

use super::{Action, Export, Pool, TournamentTerms};
use crate::{GameTerms, Key, Name};

/// Each gets one [`Answer`](super::Answer). A `from` is how many rows earlier answers have held.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "docs/protocol.md describes the fields")]
pub enum Question {
    /// Open an account, and sign in to it.
    SignUp { credentials: Credentials, invitation: Option<Key> },
    /// On one more device.
    SignIn(Credentials),
    /// Set a new password by the recovery code, which signs every other device out.
    Recover { credentials: Credentials, code: Key },
    /// The same by the old password.
    ChangePassword { old: Password, new: Password },
    /// This device, or all.
    SignOut { everywhere: bool },
    /// All that is stored of one's account.
    ExportAccount { from: usize },
    /// For good.
    DeleteAccount { password: Password },

    /// How things stand. It also keeps one's seek and one's live challenge open.
    Lobby,
    /// Ask to be paired, in place of any earlier seek.
    Seek { pool: Pool, rated: bool, bot: bool },
    /// Offer a game to anyone.
    Challenge { game: GameTerms, rated: bool },
    /// Take one's own seek or challenge back.
    Withdraw(Key),
    /// Play someone else's challenge.
    Accept(Key),

    /// An account's ratings and games.
    Profile { name: Name, from: usize },
    /// A finished game.
    Game(Key),
    /// The best rated.
    Ratings { pool: Pool, bots: bool },
    /// The best runs.
    Leaderboard { course: Course, bots: bool },
    /// The replay of someone's best run.
    Run { course: Course, name: Name },
    /// A seed for a run that begins now.
    Deal(Course),
    /// The replay of that run, in Base64.
    Submit(String),

    /// Whoever asks is its organiser.
    CreateTournament(TournamentTerms),
    /// Do something there, and see its table.
    Tournament { key: Key, action: Action },
    /// Its table or its games, as a file.
    ExportTournament { key: Key, format: Export, from: usize },
}

/// What an account is known by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Credentials {
    /// In any case.
    pub name: Name,
    /// As it was typed.
    pub password: Password,
    /// Whether a program asks. An account is for programs or for a person, for good.
    #[serde(default)]
    pub bot: bool,
}

/// Text that must get into no log.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Password(pub String);

impl Password {
    /// In characters.
    pub const LENGTHS: std::ops::RangeInclusive<usize> = 8..=256;
}

impl fmt::Debug for Password {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Password(..)")
    }
}

/// A mode of Blocks that has a leaderboard, with its usual goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is named for its mode")]
pub enum Course {
    Sprint,
    Ultra,
    Dig,
}

impl Course {
    /// In the order of the home screen.
    pub const ALL: [Self; 3] = [Self::Sprint, Self::Ultra, Self::Dig];

    /// What is played.
    pub fn mode(self) -> Mode {
        match self {
            Self::Sprint => Mode::Sprint,
            Self::Ultra => Mode::Ultra,
            Self::Dig => Mode::Dig,
        }
    }

    /// The only terms that count. The handling is the player's own.
    pub fn setup(self, seed: u64, handling: fourfive_blocks::Handling) -> fourfive_blocks::Setup {
        fourfive_blocks::Setup { handling, ..fourfive_blocks::Setup::new(self.mode(), seed) }
    }
}
