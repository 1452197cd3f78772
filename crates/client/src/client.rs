//! A visit to a room: what is known of it, and the requests that are on their way.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use fourfive_blocks::{Game, Micros};
use fourfive_gomoku::{Contest, Seat};
use fourfive_protocol::{
    Door, Fault, GameTerms, Handling, Key, Link, Phrase, Player, Refusal, Request, Room, Stage,
    Takeover, ToClient, ToServer, VERSION,
};

use crate::board::Board;
use crate::connection::Connection;
use crate::{Dial, Failure, Outage, Wells};

/// Something to show, to sound or to store.
#[derive(Debug)]
pub enum Event {
    /// A request has changed nothing.
    Refused(Request, Refusal),
    /// The player in that seat has said something.
    Said(usize, Phrase),
    /// Something has happened in that seat's well.
    Well(usize, fourfive_blocks::Event),
    /// One's own well was taken over, and is being asked for.
    Takeover(Takeover),
    /// One's own game, for the history. Each comes once.
    Finished(Finished),
}

/// A game that has ended.
#[derive(Debug)]
#[expect(missing_docs, reason = "each is named for its game")]
pub enum Finished {
    Gomoku(Box<Contest>),
    Blocks(Box<Game>),
}

/// A player or a spectator in one room.
pub struct Client {
    link: Link,
    player: Option<Player>,
    connection: Connection,
    seat: Option<usize>,
    /// The links to hand on: the one that was used, and the one for spectators.
    links: Option<[Link; 2]>,
    tournament: Option<Key>,
    room: Option<Room>,
    board: Option<Board>,
    wells: Option<Wells>,
    delays: Vec<Option<u32>>,
    /// Each with its id and its turn, until it is acknowledged.
    unanswered: Vec<(u64, u64, Request)>,
    last_id: u64,
    /// The last game that was handed out, and whether the server has yet to be told.
    kept: (u32, bool),
    events: Vec<Event>,
}

impl Client {
    /// It connects at the first [`update`](Self::update). With no `player` it only watches.
    pub fn new(dial: Dial, link: Link, player: Option<Player>) -> Self {
        let (seat, links, room, board, wells, delays, unanswered, last_id, kept, events) =
            Default::default();
        let connection = Connection::new(dial, link.server.socket());
        Self {
            link,
            player,
            connection,
            seat,
            links,
            tournament: None,
            room,
            board,
            wells,
            delays,
            unanswered,
            last_id,
            kept,
            events,
        }
    }

    /// By which it came.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// That link and the one for spectators, at the address that others should use.
    pub fn links(&self) -> Option<&[Link; 2]> {
        self.links.as_ref()
    }

    /// That of the tournament in which this is one's own game.
    pub fn tournament(&self) -> Option<Link> {
        Some(Link { key: self.tournament?, door: Door::Tournament, ..self.link.clone() })
    }

    /// As the server last told it.
    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// One's own, unless one only watches.
    pub fn seat(&self) -> Option<usize> {
        self.seat
    }

    /// While there is no server.
    pub fn outage(&self) -> Option<&Outage> {
        self.connection.outage.as_ref()
    }

    /// A seat's delay there and back, in milliseconds.
    pub fn delay(&self, seat: usize) -> Option<u32> {
        *self.delays.get(seat)?
    }

    /// The game of Gomoku, with one's own steps that are still on their way.
    pub fn contest(&self) -> Option<&Contest> {
        Some(&self.board.as_ref()?.contest)
    }

    /// What a clock shows. It stands still while there is no server.
    pub fn clock(&self, seat: Seat, now: Duration) -> Option<Duration> {
        let is_running = self.room.as_ref()?.stage == Stage::Playing;
        let until = self.outage().map_or(now, |outage| outage.since);
        self.board.as_ref()?.clock(seat, if is_running { until } else { Duration::ZERO })
    }

    /// The round of Blocks that is being played, or the last.
    pub fn wells(&self) -> Option<&Wells> {
        self.wells.as_ref()
    }

    /// Whether the server has acknowledged every request.
    pub fn is_answered(&self) -> bool {
        self.unanswered.is_empty()
    }

    /// When [`update`](Self::update) has something to do, unless a message comes first.
    pub fn wake_at(&self) -> Option<Duration> {
        let own = self.wells.as_ref().and_then(|wells| wells.own.as_ref()?.due());
        own.filter(|_| self.connection.is_up()).into_iter().chain(self.connection.wake_at()).min()
    }

    /// Sends a request, and sends it again until it is answered.
    pub fn request(&mut self, request: Request, now: Duration) {
        let turn = self.board.as_ref().map_or(0, |board| board.turn);
        self.board.iter_mut().for_each(|board| board.anticipate(turn, &request, now));
        self.last_id = self.last_id.saturating_add(1);
        self.unanswered.push((self.last_id, turn, request.clone()));
        if self.connection.is_up() {
            self.connection.send(&ToServer::Request { id: self.last_id, turn, request });
        }
    }

    /// Says whether the player is looking at something else. No timed game begins while one is.
    pub fn set_idle(&mut self, idle: bool) {
        if self
            .player
            .as_mut()
            .is_some_and(|player| std::mem::replace(&mut player.idle, idle) != idle)
        {
            self.connection.send(&ToServer::Idle { idle });
        }
    }

    /// It holds from the next game of Blocks.
    pub fn set_handling(&mut self, handling: Handling, now: Duration) {
        let is_between_games =
            self.seat.and(self.room.as_ref()).is_some_and(|room| room.stage != Stage::Playing);
        let player = self.player.as_mut().filter(|_| is_between_games);
        if player
            .is_some_and(|player| std::mem::replace(&mut player.handling, handling) != handling)
        {
            self.request(Request::Handling(handling), now);
        }
    }

    /// Lets `act` play one's own well, if there is one to play. It is given the round's clock, up to
    /// which it must let time pass, and returns what happened.
    pub fn play(
        &mut self,
        now: Duration,
        act: impl FnOnce(&mut Game, Micros) -> Vec<fourfive_blocks::Event>,
    ) {
        let Some((wells, seat)) = self.wells.as_mut().zip(self.seat) else { return };
        let clock = wells.clock(now);
        if let Some(own) = wells.own.as_mut().filter(|own| !own.well.is_done()) {
            let events = own.well.play(|game| act(game, clock));
            self.events.extend(events.into_iter().map(|event| Event::Well(seat, event)));
        }
    }

    /// Lets time pass, hears the server and speaks to it. Returns all that has happened. A game that is
    /// [finished](Event::Finished) must be stored before the next call, which says that it is.
    pub fn update(&mut self, now: Duration) -> Vec<Event> {
        if self.connection.is_up() && std::mem::take(&mut self.kept.1) {
            self.connection.send(&ToServer::Kept { game: self.kept.0 });
        }
        self.play(now, Game::advance_to);
        loop {
            let greeting = || ToServer::Enter {
                protocol: VERSION,
                room: self.link.key,
                player: self.player.clone(),
            };
            let Some(message) = self.connection.receive(now, greeting) else { break };
            if self.hear(message, now).is_none() {
                self.connection.fail(
                    Failure::Refused(Fault::Malformed("the room makes no sense".into())),
                    now,
                );
            }
        }
        if let Some(wells) = self.wells.as_mut() {
            match &self.connection.outage {
                Some(outage) if outage.is_final => wells.own = None,
                _ if self.connection.is_up() => {
                    wells.tell(now).iter().for_each(|it| self.connection.send(it))
                }
                _ => wells.own.iter_mut().for_each(|own| own.told = None),
            }
        }
        std::mem::take(&mut self.events)
    }

    /// Gives nothing if the message makes no sense here.
    fn hear(&mut self, message: ToClient, now: Duration) -> Option<()> {
        match message {
            ToClient::Welcome { seat, last_request, watch, server, tournament } => {
                self.tournament = tournament;
                let server = server.unwrap_or_else(|| self.link.server.clone());
                let own = Link { server: server.clone(), ..self.link.clone() };
                self.links = Some([own, Link { server, key: watch, door: Door::Watch }]);
                if self
                    .room
                    .as_ref()
                    .is_some_and(|room| seat.is_some_and(|seat| seat >= room.seats.len()))
                {
                    return None;
                }
                (self.seat, self.last_id) = (seat, self.last_id.max(last_request));
                self.unanswered.retain(|&(id, ..)| id > last_request);
                for (id, turn, request) in self.unanswered.clone() {
                    self.connection.send(&ToServer::Request { id, turn, request });
                }
            }
            ToClient::Room(room) => self.show(*room, now)?,
            ToClient::Done { id, refusal } => {
                let request = self.unanswered.extract_if(.., |(sent, ..)| *sent == id).last();
                if let Some(((.., request), refusal)) = request.zip(refusal) {
                    self.events.push(Event::Refused(request, refusal));
                    self.show(self.room.clone()?, now)?;
                }
            }
            ToClient::Pulse { delays, clock } => {
                self.delays = delays;
                self.wells
                    .iter_mut()
                    .zip(clock)
                    .for_each(|(wells, clock)| wells.hear_clock(clock, now));
            }
            ToClient::Said { seat, phrase } => {
                self.room.as_ref()?.seats.get(seat)?;
                self.events.push(Event::Said(seat, phrase));
            }
            ToClient::Round { number, clock, handling } => {
                let room = self.room.as_ref().filter(|room| room.seats.len() == handling.len())?;
                let GameTerms::Blocks(terms) = room.terms.game else { return None };
                let mut wells = Wells::new(number, terms, &handling, self.seat);
                self.wells.take().into_iter().for_each(|old| wells.carry_over(old));
                self.wells.insert(wells).hear_clock(clock, now);
            }
            ToClient::Deal { pieces } => self.wells.as_mut()?.deal(&pieces.0),
            ToClient::Well { seat, entries, until, lease } => {
                let events = self.wells.as_mut()?.follow(seat, entries, until, lease);
                self.events.extend(events.into_iter().map(|event| Event::Well(seat, event)));
            }
            ToClient::Attack { number, rows, hole, seen } => {
                self.wells
                    .as_mut()?
                    .own
                    .iter_mut()
                    .for_each(|own| own.receive(number, rows.into(), hole, seen));
            }
            ToClient::Takeover { cause } => self.events.push(Event::Takeover(cause)),
            ToClient::Keep { game, replay } => {
                let finished = match replay {
                    Some(replay) => Finished::Blocks(
                        Game::from_bytes(&BASE64_STANDARD.decode(replay).ok()?).ok()?.into(),
                    ),
                    None => Finished::Gomoku(self.contest()?.clone().into()),
                };
                let (last, _) = std::mem::replace(&mut self.kept, (game, true));
                self.events.extend((last != game).then_some(Event::Finished(finished)));
            }
            ToClient::Created { .. }
            | ToClient::Rooms { .. }
            | ToClient::Answer { .. }
            | ToClient::Error { .. } => {
                return None;
            }
        }
        Some(())
    }

    fn show(&mut self, room: Room, now: Duration) -> Option<()> {
        let offerer = room.gomoku.as_ref().and_then(|state| Some(state.offer?.0));
        let seats = [
            self.seat,
            room.winner,
            offerer,
            room.round.and_then(|round| round.winner),
            room.deadline.map(|it| it.seat),
        ];
        let is_same = self.room.as_ref().is_none_or(|old| old.terms == room.terms);
        if !is_same
            || room.seats.len() != room.terms.seats.len()
            || seats.iter().flatten().any(|&seat| seat >= room.seats.len())
        {
            return None;
        }
        if let GameTerms::Gomoku(_) = room.terms.game {
            let board = self.board.insert(Board::new(&room, self.seat, now)?);
            self.unanswered
                .iter()
                .for_each(|(_, turn, request)| board.anticipate(*turn, request, now));
        }
        self.wells.take_if(|wells| room.round.is_none_or(|round| round.number != wells.number));
        if room.round.is_some_and(|round| round.over) {
            self.wells.iter_mut().for_each(|wells| wells.own = None);
        }
        self.room = Some(room);
        Some(())
    }
}
