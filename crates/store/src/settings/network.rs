//! Playing with other people.

use fourfive_client::guest_pass;
use fourfive_protocol::{Address, Key};
use serde::{Deserialize, Serialize};

use super::Bounded;

/// The next room, and what this device needs to return to the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NetworkSettings {
    /// What is played in it. The rest of its terms are those of that game.
    pub game: RoomGame,
    /// Its seats, one's own first: each with a built-in level or 0, and the percentage of its attacks that counts.
    pub seats: Vec<(Bounded<0, 8>, Bounded<1, 100>)>,
    /// Where a desktop opens it.
    pub reach: Reach,
    /// The address for [`Reach::Server`], and for playing online.
    pub server: String,
    /// Whether others on the local network can find it without its link.
    pub listed: bool,
    /// Whether other players' phrases are hidden.
    pub mute_phrases: bool,
    /// The link of the last room in which this device had a seat.
    pub last_room: String,
    /// That of the last room that this device hosted.
    pub hosted_room: String,
    /// From which the secrets of this device's seats are made. It is empty until the first.
    pub key: String,
    /// Each server at which this device is signed in, and its pass there.
    pub passes: Vec<(String, String)>,
    /// Whether an account's quick games and challenges are rated.
    pub rated: bool,
}

impl NetworkSettings {
    /// It is made from `entropy` the first time.
    pub fn device_key(&mut self, entropy: impl FnOnce() -> [u8; 16]) -> Key {
        let key = Key::parse(&self.key).unwrap_or_else(|| Key(entropy()));
        self.key = key.to_string();
        key
    }

    /// By which that server knows this device: as an account, or else as a guest.
    pub fn pass(&mut self, server: &Address, entropy: impl FnOnce() -> [u8; 16]) -> Key {
        let stored = self.passes.iter().find(|(at, _)| *at == server.to_string());
        stored
            .and_then(|(_, pass)| Key::parse(pass))
            .unwrap_or_else(|| guest_pass(self.device_key(entropy), server))
    }

    /// With none, it is a guest there again.
    pub fn set_pass(&mut self, server: &Address, pass: Option<Key>) {
        self.passes.retain(|(at, _)| *at != server.to_string());
        self.passes.extend(pass.map(|pass| (server.to_string(), pass.to_string())));
    }
}

impl Default for NetworkSettings {
    fn default() -> Self {
        let (server, listed, mute_phrases, last_room, hosted_room, key) = Default::default();
        let seats = vec![(Bounded::clamped(0), Bounded::clamped(100)); 2];
        Self {
            game: RoomGame::Gomoku,
            seats,
            reach: Reach::Network,
            server,
            listed,
            mute_phrases,
            last_room,
            hosted_room,
            key,
            passes: Vec::new(),
            rated: true,
        }
    }
}

/// What a room can be opened for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is named for its game or mode")]
pub enum RoomGame {
    Gomoku,
    Versus,
    Sprint,
}

/// Who can reach a room that a desktop opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reach {
    /// The window hosts it on every interface, and announces itself.
    Network,
    /// The window hosts it on loopback.
    Computer,
    /// A server does, and nothing here listens.
    Server,
}
