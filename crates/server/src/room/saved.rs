//! All of a room that outlasts the server. The field names are stored.

use fourfive_gomoku::Terms as GomokuTerms;
use fourfive_protocol::club::Competitor;
use fourfive_protocol::{
    Fixture, Handling, Key, Name, Presence, Room, SeatState, SeatTerms, Stage, Terms,
};
use serde::{Deserialize, Serialize};

use crate::secrets::hashed;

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
    /// Only the players are told of it, since it lets anyone join.
    pub(super) tournament: Option<Key>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct SavedSeat {
    /// That of its player's secret or, if it is reserved, who that player is.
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
            fixture: None,
            deadline: None,
        };
        Self {
            room,
            watch,
            seats: saved_seats,
            seed: 0,
            rounds_played: 0,
            rounds_begun: 0,
            tournament: None,
        }
    }

    /// The same with its two seats reserved, each for the player who has that id.
    pub fn reserved(
        self,
        players: [(Key, Competitor); 2],
        rated: bool,
        tournament: Option<Key>,
    ) -> Self {
        let mut saved = Self { tournament, ..self };
        saved.room.fixture =
            Some(Fixture { rated, tournament: tournament.is_some(), unplayed: false });
        for (seat, (id, Competitor { name, bot, rating, .. })) in players.into_iter().enumerate() {
            saved.seats[seat].hashed_secret = Some(id);
            let (presence, rating) = (Presence::Away, rating.filter(|_| rated));
            saved.room.seats[seat] =
                SeatState { name, bot, rating, presence, ..SeatState::default() };
        }
        saved
    }

    /// What everyone sees.
    pub fn room(&self) -> &Room {
        &self.room
    }

    pub(crate) fn watch(&self) -> Key {
        self.watch
    }

    pub(crate) fn tournament(&self) -> Option<Key> {
        self.tournament
    }

    pub(crate) fn replay(&self, seat: usize) -> Option<String> {
        self.seats[seat].replay.clone()
    }

    /// From when it must be running even with no visitor, in milliseconds since 1970.
    pub(crate) fn due_at(&self) -> Option<u64> {
        let is_refereed = self.room.fixture.is_some() && self.room.stage != Stage::Finished;
        self.room.deadline.map(|deadline| 1000 * deadline.at).or(is_refereed.then_some(0))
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

    /// The seat that has this secret, or is reserved for that player.
    pub(super) fn own_seat(&self, secret: Key, player: Option<Key>) -> Option<usize> {
        let own = [Some(hashed(secret.0)), player];
        self.seats
            .iter()
            .position(|seat| seat.hashed_secret.is_some() && own.contains(&seat.hashed_secret))
    }

    /// The first that is open, which then has this secret.
    pub(super) fn take_seat(&mut self, secret: Key) -> Option<usize> {
        let seat = self.room.seats.iter().position(|seat| seat.presence == Presence::Open)?;
        self.seats[seat].hashed_secret = Some(hashed(secret.0));
        Some(seat)
    }

    /// The seats that are people's.
    pub(super) fn people(&self) -> impl Iterator<Item = usize> + use<> {
        let seats = self.room.terms.seats.iter().enumerate();
        Vec::from_iter(seats.filter(|(_, seat)| seat.computer.is_none()).map(|(index, _)| index))
            .into_iter()
    }

    pub(super) fn finish(&mut self, winner: Option<usize>) {
        (self.room.stage, self.room.winner, self.room.deadline) = (Stage::Finished, winner, None);
    }
}
