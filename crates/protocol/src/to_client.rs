//! What the server says.

use serde::{Deserialize, Serialize};

use crate::club::Answer;
use crate::{Address, Entries, Handling, Key, Name, Phrase, Pieces, Room, Terms};

/// Where one has a `server`, that is the address to put in links, if it is not the one that was used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[expect(missing_docs, reason = "docs/protocol.md describes the fields")]
pub enum ToClient {
    /// The answer to `create`.
    Created { room: Key, watch: Key, server: Option<Address> },
    /// The answer to `list`.
    Rooms { rooms: Vec<Listing> },
    /// The answer to `ask`.
    Answer { answer: Answer },
    /// The answer to `enter`. All that the room holds comes after it.
    Welcome {
        seat: Option<usize>,
        last_request: u64,
        watch: Key,
        server: Option<Address>,
        tournament: Option<Key>,
    },
    /// The room has changed, and that is stored.
    Room(Box<Room>),
    /// A request has been carried out and stored, or refused.
    Done { id: u64, refusal: Option<Refusal> },
    /// Every two seconds: each seat's delay there and back, and the clock of any round.
    Pulse { delays: Vec<Option<u32>>, clock: Option<u32> },
    /// A player has said something.
    Said { seat: usize, phrase: Phrase },
    /// A round has begun, or is told again from its start.
    Round { number: u32, clock: u32, handling: Vec<Handling> },
    /// The next pieces, which are the same for all.
    Deal { pieces: Pieces },
    /// What has happened in a well since it was last told.
    Well { seat: usize, entries: Entries, until: u32, lease: Option<u32> },
    /// Garbage for one's own well, to be entered at once.
    Attack { number: u32, rows: u8, hole: u8, seen: u32 },
    /// One's own well has been taken over.
    Takeover { cause: Takeover },
    /// A finished game is for the player's history. That of Blocks comes with its replay, in Base64.
    Keep { game: u32, replay: Option<String> },
    /// The connection is about to be closed.
    Error { fault: Fault },
}

impl ToClient {
    /// A message that makes no sense is the server's fault.
    pub fn decode(text: &str) -> Result<Self, Fault> {
        serde_json::from_str(text).map_err(|cause| Fault::Malformed(cause.to_string()))
    }

    /// As one line of JSON.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

/// A room that anyone on its server's local network may come to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    /// Its key for playing.
    pub room: Key,
    /// What it was opened for.
    pub terms: Terms,
    /// Of those who are waiting there.
    pub names: Vec<Name>,
}

/// Why a request has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    /// It came from a spectator.
    NotAPlayer,
    /// The game has not begun.
    NotStarted,
    /// It has ended.
    GameOver,
    /// It is the other seat's turn.
    OutOfTurn,
    /// The position that it was about has changed.
    Lapsed,
    /// The rules do not allow the step.
    Illegal,
    /// The player has done nothing that could be taken back.
    NothingToUndo,
    /// An offer is waiting for its answer already.
    OfferPending,
    /// The opponent has made no offer.
    NoOffer,
    /// The player has only just said something.
    TooSoon,
    /// This game has no such thing, or not now.
    NotAvailable,
}

/// Why a well was taken over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Takeover {
    /// Its clock fell behind, or an attack went unanswered.
    Late,
    /// Its clock ran ahead.
    Early,
    /// Its entries were impossible, or gave another board.
    Mismatch,
}

/// Why a connection ends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    /// The client speaks an older version.
    ClientOutdated,
    /// The server does.
    ServerOutdated,
    /// No room has that key.
    UnknownRoom,
    /// The seat has been opened somewhere else.
    Replaced,
    /// A limit has been reached. It may work later.
    Busy,
    /// The server cannot read or write its rooms. It may work later.
    Storage,
    /// A message made no sense, in these words.
    Malformed(String),
}
