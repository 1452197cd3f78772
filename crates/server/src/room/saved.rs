//! All of a room that outlasts the server. The field names are stored.

use fourfive_gomoku::Terms as GomokuTerms;
use fourfive_protocol::{Handling, Key, Name, Presence, Room, SeatState, SeatTerms, Stage, Terms};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A room as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    /// What everyone sees.
    pub(super) room: Room,
    pub(super) watch: Key,
    pub(super) seats: Vec<SavedSeat>,
    /// Of the present game. It never leaves the server before that is over.
    pub(super) seed: u64,
    /// In Blocks: of the present game, and of all its games with those that a kill broke off.
    pub(super) rounds_played: u16,
    pub(super) rounds_begun: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct SavedSeat {
    /// So that a copy of the database opens no seat.
    pub(super) hashed_secret: Option<Key>,
    pub(super) last_request: u64,
    /// The last game that its player has put in their history.
    pub(super) kept: u32,
    pub(super) handling: Handling,
    /// In Blocks: its rounds so far, in Base64.
    pub(super) replay: Option<String>,
}

impl Saved {
    /// A room that nobody has come to.
    pub fn new(terms: Terms, watch: Key) -> Self {
        let seat = |terms: &SeatTerms| match terms.computer {
            Some(level) => SeatState {
                name: Name::new(&GomokuTerms::computer_name(level)).expect("it is short"),
                presence: Presence::Here,
                ..SeatState::default()
            },
            None => SeatState::default(),
        };
        let (number, turn, winner, gomoku, round, spectators) = Default::default();
        let seats = Vec::from_iter(terms.seats.iter().map(seat));
        let saved_seats = vec![SavedSeat::default(); seats.len()];
        let room = Room {
            number,
            terms,
            seats,
            stage: Stage::Waiting,
            game: 1,
            turn,
            winner,
            gomoku,
            round,
            spectators,
        };
        Self { room, watch, seats: saved_seats, seed: 0, rounds_played: 0, rounds_begun: 0 }
    }

    /// As JSON.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }

    /// There is none if it makes no sense.
    pub fn decode(json: &str) -> Option<Self> {
        let is_whole =
            |it: &Self| [it.seats.len(), it.room.seats.len()] == [it.room.terms.seats.len(); 2];
        serde_json::from_str(json).ok().filter(is_whole)
    }

    /// The seat that has this secret, or else the first that is open, which then has it.
    pub(super) fn seat_for(&mut self, secret: Key) -> Option<usize> {
        let hash = Sha256::digest(secret.0);
        let hashed = Some(Key(std::array::from_fn(|index| hash[index])));
        let own = self.seats.iter().position(|seat| seat.hashed_secret == hashed);
        let seat =
            own.or(self.room.seats.iter().position(|seat| seat.presence == Presence::Open))?;
        self.seats[seat].hashed_secret = hashed;
        Some(seat)
    }

    /// The seats that are people's.
    pub(super) fn people(&self) -> impl Iterator<Item = usize> + use<> {
        let seats = self.room.terms.seats.iter().enumerate();
        Vec::from_iter(seats.filter(|(_, seat)| seat.computer.is_none()).map(|(index, _)| index))
            .into_iter()
    }

    pub(super) fn finish(&mut self, winner: Option<usize>) {
        (self.room.stage, self.room.winner) = (Stage::Finished, winner);
    }
}
