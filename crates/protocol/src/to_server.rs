//! What a client says. It sends requests and inputs, and never a result.

use fourfive_gomoku::Step;
use serde::{Deserialize, Serialize};

use crate::club::Question;
use crate::{
    Entries, Fault, Handling, Key, MOST_BYTES, Name, Offer, Target, Terms, VERSION, spelling,
};

/// A connection begins with one of the first four, which name the [`VERSION`] that it speaks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[expect(missing_docs, reason = "docs/protocol.md describes the fields")]
pub enum ToServer {
    /// Open a room.
    Create { protocol: u32, terms: Terms },
    /// Ask for the listed rooms that have an open seat.
    List { protocol: u32 },
    /// Ask the club, as whoever has that pass. More of these may follow.
    Ask { protocol: u32, pass: Key, question: Question },
    /// Come into a room, to play if there is a `player` and a seat, and otherwise to watch.
    Enter { protocol: u32, room: Key, player: Option<Player> },
    /// An `id` is above every earlier one of its seat, so that sending it twice does no harm.
    Request { id: u64, turn: u64, request: Request },
    /// What has happened in one's own well.
    Play { round: u32, lease: u32, from: usize, entries: Entries, until: u32, check: Option<u32> },
    /// Ask for one's well back.
    Reclaim { round: u32 },
    /// Whether the player is looking at something else.
    Idle { idle: bool },
    /// That game is in the player's history.
    Kept { game: u32 },
}

impl ToServer {
    /// The version is read first, since the rest may mean something else in another.
    pub fn decode(text: &str) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Versioned {
            protocol: Option<u32>,
        }
        if text.len() > MOST_BYTES {
            return Err(Fault::Malformed("the message is too long".into()));
        }
        // The cause may quote what was sent.
        let malformed = |cause: serde_json::Error| {
            Fault::Malformed(cause.to_string().chars().take(200).collect())
        };
        match serde_json::from_str::<Versioned>(text).map_err(malformed)?.protocol {
            Some(..VERSION) => Err(Fault::ClientOutdated),
            Some(VERSION) | None => serde_json::from_str(text).map_err(malformed),
            Some(_) => Err(Fault::ServerOutdated),
        }
    }

    /// As one line of JSON.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

/// Someone who wants a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// Of their own choosing. Whoever brings it again gets the same seat.
    pub secret: Key,
    /// What the others see.
    #[serde(default)]
    pub name: Name,
    /// In Blocks. It holds from the start of one game to its end.
    #[serde(default)]
    pub handling: Handling,
    /// Whether they are looking at something else.
    #[serde(default)]
    pub idle: bool,
    /// Whether they are a program.
    #[serde(default)]
    pub bot: bool,
    /// As in `ask`. It opens a seat that is reserved for them.
    pub pass: Option<Key>,
}

/// What a player can ask for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Place a stone, or do whatever else the opening rule wants.
    Step(#[serde(with = "spelling::step")] Step),
    /// Take back one offered fifth move.
    Withdraw(#[serde(with = "spelling::step")] Step),
    /// Ask the opponent.
    Offer(Offer),
    /// Grant the opponent's offer.
    Accept,
    /// Turn it down.
    Decline,
    /// Give the game up.
    Resign,
    /// Take the win from opponents who are gone.
    Claim,
    /// Ask for another game. It begins when everyone has.
    Rematch,
    /// Choose whom to attack.
    Target(Target),
    /// Give one's name. Once the game has begun, that is only for someone who has none.
    Name(Name),
    /// Change one's handling, between two games.
    Handling(Handling),
    /// There is no other chat.
    Say(Phrase),
}

/// All that players can say. Each reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each is its own words")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    OneMoment,
    GoodGame,
    ThankYou,
    Goodbye,
}

impl Phrase {
    /// In the order of a game.
    pub const ALL: [Self; 8] = [
        Self::Hello,
        Self::GoodLuck,
        Self::NiceMove,
        Self::Oops,
        Self::OneMoment,
        Self::GoodGame,
        Self::ThankYou,
        Self::Goodbye,
    ];
}
