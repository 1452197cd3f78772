//! A room as a state machine with no I/O. Its driver, be that a task or a test, tells it who comes,
//! speaks and goes, and when, and carries out its [`Output`]s.

mod audience;
mod blocks;
mod broadcast;
mod gomoku;
mod referee;
mod requests;
mod saved;

use std::time::Duration;

use fourfive_common::Seat;
use fourfive_jobs::{Answer, JobId};
use fourfive_protocol::{
    self as wire, Fault, GameTerms, Key, Listing, Player, Presence, Rating, Stage, ToClient,
};

use self::audience::Audience;
pub use self::audience::{Entrant, Output, Visitor};
use self::blocks::Match;
use self::gomoku::Board;
pub use self::saved::Saved;

/// After so long away, a player can lose by the others' claim.
const GRACE: Duration = Duration::from_secs(60);
const PULSE_EVERY: Duration = Duration::from_secs(2);
const MOST_SPECTATORS: usize = 500;

enum Table {
    Gomoku(Box<Board>),
    Blocks(Box<Match>),
}

impl Table {
    fn is_timed(&self) -> bool {
        match self {
            Self::Gomoku(board) => board.0.contest().terms().time.is_some(),
            Self::Blocks(_) => true,
        }
    }
}

/// What is known of a seat only while the server runs.
#[derive(Clone, Default)]
struct LiveSeat {
    left_at: Duration,
    delay: Option<Duration>,
    said_at: Option<Duration>,
}

/// One room. Every `now` is counted from 1970, by a clock that does not jump while the room runs.
pub struct Room {
    saved: Saved,
    /// As the audience last heard it.
    told: wire::Room,
    seats: Vec<LiveSeat>,
    table: Table,
    audience: Audience,
    seed: fn() -> u64,
    pulsed_at: Duration,
    opened_at: Duration,
}

impl Room {
    /// Takes a stored room up, with nobody in it. The time in between is on nobody's clock. `seed`
    /// must be unguessable. There is none if its game makes no sense.
    pub fn new(mut saved: Saved, seed: fn() -> u64, now: Duration) -> Option<Self> {
        for seat in saved.people().filter(|&seat| saved.seats[seat].hashed_secret.is_some()) {
            saved.room.seats[seat].presence = Presence::Away;
        }
        referee::forgive_downtime(&mut saved, now);
        let table = match saved.room.terms.game {
            GameTerms::Gomoku(terms) => Table::Gomoku(Board::new(terms, &mut saved, now)?.into()),
            GameTerms::Blocks(terms) => Table::Blocks(Match::new(terms, &mut saved, now).into()),
        };
        let seats = vec![LiveSeat { left_at: now, ..LiveSeat::default() }; saved.seats.len()];
        Some(Self {
            told: saved.room.clone(),
            saved,
            seats,
            table,
            audience: Audience::default(),
            seed,
            pulsed_at: now,
            opened_at: now,
        })
    }

    /// How many of its seats the server plays.
    pub fn computers(&self) -> usize {
        self.saved.seats.len() - self.saved.people().count()
    }

    /// Whether anyone is in it, a Gomoku clock is running, or a result is waited for.
    pub fn is_in_use(&self) -> bool {
        !self.audience.visitors.is_empty()
            || self.saved.due_at() == Some(0)
            || matches!(&self.table, Table::Gomoku(board) if board.wake_at(&self.saved).is_some())
    }

    /// Whether it asked to be.
    pub fn is_listed(&self) -> bool {
        self.saved.room.terms.listed
    }

    /// If it asked to be listed, and someone waits in it for others.
    pub fn listing(&self, key: Key) -> Option<Listing> {
        let wire::Room { terms, seats, .. } = &self.saved.room;
        let taken = seats.iter().filter(|seat| seat.presence != Presence::Open);
        let is_listed = terms.listed && self.is_in_use() && taken.clone().count() < seats.len();
        is_listed.then(|| Listing {
            room: key,
            terms: terms.clone(),
            names: taken.map(|seat| seat.name.clone()).collect(),
        })
    }

    /// The next thing to do.
    pub fn next_output(&mut self) -> Option<Output> {
        let save = std::mem::take(&mut self.audience.must_save)
            .then(|| Output::Save(self.saved.clone().into()));
        save.or_else(|| self.audience.outputs.pop_front())
    }

    /// Has it stored as it stands, with its clocks, for another server to go on with.
    pub fn prepare_to_move(&mut self, now: Duration) {
        self.advance_to(now);
        if let Table::Gomoku(board) = &self.table {
            board.show(&mut self.saved);
            self.audience.must_save |= board.wake_at(&self.saved).is_some();
        }
    }

    /// Tells everyone what its result has done to the ratings.
    pub fn show_ratings(&mut self, ratings: [Rating; 2]) {
        for (seat, rating) in self.saved.room.seats.iter_mut().zip(ratings) {
            seat.new_rating = Some(rating);
        }
        self.audience.must_save |= self.tell_of_changes();
    }

    /// When it next needs [the time](Self::advance_to).
    pub fn wake_at(&self) -> Option<Duration> {
        let table = match &self.table {
            Table::Gomoku(board) => board.wake_at(&self.saved),
            Table::Blocks(table) => table.wake_at(&self.saved),
        };
        let pulse = self.is_in_use().then_some(self.pulsed_at + PULSE_EVERY);
        let deadline = self.saved.room.deadline.map(|deadline| Duration::from_secs(deadline.at));
        [table, pulse, deadline].into_iter().flatten().min()
    }

    /// A player gets their own seat, or an open one, or else watches.
    pub fn enter(&mut self, visitor: Visitor, entrant: Entrant, now: Duration) {
        let Entrant { player, id, server, is_crowded } = entrant;
        self.advance_to(now);
        let seat = player.and_then(|player| {
            let own = self.saved.own_seat(player.secret, id);
            let seat = if own.is_some() || is_crowded {
                own
            } else {
                self.saved.take_seat(player.secret)
            }?;
            self.seat(player, seat);
            Some(seat)
        });
        if seat.is_none() && (is_crowded || self.saved.room.spectators >= MOST_SPECTATORS) {
            return self.audience.dismiss(visitor, Fault::Busy);
        }
        match &mut self.table {
            Table::Gomoku(board) => board.show(&mut self.saved),
            Table::Blocks(table) => table.report(&mut self.audience, true),
        }
        self.audience.visitors.insert(visitor, seat);
        let last_request = seat.map_or(0, |seat| self.saved.seats[seat].last_request);
        self.audience.tell(
            [visitor],
            &ToClient::Welcome {
                seat,
                last_request,
                watch: self.saved.watch,
                server,
                tournament: seat.and(self.saved.tournament),
            },
        );
        if !self.tell_of_changes() {
            self.audience.tell([visitor], &ToClient::Room(self.told.clone().into()));
        }
        if let Table::Blocks(table) = &self.table {
            table.introduce(&[visitor], &self.saved, &mut self.audience);
        }
        seat.into_iter().for_each(|seat| self.hand_out_the_game(seat));
        self.advance_to(now);
    }

    /// The visitor's connection has ended.
    pub fn leave(&mut self, visitor: Visitor, now: Duration) {
        if let Some(Some(seat)) = self.audience.visitors.remove(&visitor) {
            self.saved.room.seats[seat].presence = Presence::Away;
            (self.seats[seat].left_at, self.seats[seat].delay) = (now, None);
        }
        self.advance_to(now);
    }

    /// Notes a visitor's delay, there and back.
    pub fn measure(&mut self, visitor: Visitor, round_trip: Duration) {
        let Some(&Some(seat)) = self.audience.visitors.get(&visitor) else { return };
        let delay = self.seats[seat].delay.map_or(round_trip, |old| (old + round_trip) / 2);
        self.seats[seat].delay = Some(delay);
        match &mut self.table {
            Table::Gomoku(board) => board.0.set_delay(Seat::BOTH[seat], delay),
            Table::Blocks(table) => table
                .live(&self.saved, None)
                .into_iter()
                .for_each(|round| round.set_delay(seat, delay)),
        }
    }

    /// Takes the answer to an [`Output::Think`].
    pub fn answer(&mut self, seat: usize, id: JobId, answer: Answer, now: Duration) {
        match &mut self.table {
            Table::Gomoku(board) => {
                board.answer(id, answer, &mut self.saved, &mut self.audience, now)
            }
            Table::Blocks(table) => table.answer(seat, id, answer, &self.saved),
        }
        self.advance_to(now);
    }

    /// Lets time pass, and tells everyone what has come of that and of any change before it.
    pub fn advance_to(&mut self, now: Duration) {
        for (seat, live) in self.saved.room.seats.iter_mut().zip(&self.seats) {
            if seat.presence == Presence::Away && now >= live.left_at + GRACE {
                seat.presence = Presence::Gone;
            }
        }
        self.begin_if_due(now);
        self.referee(now);
        let has_new_round = match &mut self.table {
            _ if self.saved.room.stage != Stage::Playing => false,
            Table::Gomoku(board) => {
                board.advance_to(&mut self.saved, &mut self.audience, now);
                false
            }
            Table::Blocks(table) => {
                table.advance_to(&mut self.saved, &mut self.audience, now);
                table.begin_a_round_if_due(&mut self.saved, now)
            }
        };
        let has_ended =
            self.saved.room.stage == Stage::Finished && self.told.stage != Stage::Finished;
        self.tell_of_changes();
        if let (Table::Blocks(table), true) = (&self.table, has_new_round) {
            self.audience.must_save = true;
            table.introduce(
                &Vec::from_iter(self.audience.visitors.keys().copied()),
                &self.saved,
                &mut self.audience,
            );
        }
        self.saved.people().filter(|_| has_ended).for_each(|seat| self.hand_out_the_game(seat));
        if now >= self.pulsed_at + PULSE_EVERY {
            self.pulsed_at = now;
            self.pulse(None);
        }
    }

    /// The newest connection has the seat.
    fn seat(&mut self, player: Player, seat: usize) {
        self.audience
            .in_seat(seat)
            .into_iter()
            .for_each(|old| self.audience.dismiss(old, Fault::Replaced));
        let state = &mut self.saved.room.seats[seat];
        self.audience.must_save |= state.presence == Presence::Open;
        state.presence = if player.idle { Presence::Idle } else { Presence::Here };
        state.bot |= player.bot;
        // A stranger sees no name but an account's, which the operator can change.
        if state.name.as_str().is_empty() && self.saved.room.fixture.is_none() {
            state.name = player.name;
        }
        if self.saved.room.stage != Stage::Playing {
            self.saved.seats[seat].handling = player.handling;
        }
    }

    /// Says whether there were any.
    fn tell_of_changes(&mut self) -> bool {
        self.saved.room.spectators =
            self.audience.visitors.values().filter(|seat| seat.is_none()).count();
        let has_changed = self.saved.room != self.told;
        if has_changed {
            // Its clocks have run since it was last shown.
            if let Table::Gomoku(board) = &self.table {
                board.show(&mut self.saved);
            }
            self.saved.room.number += 1;
            self.told = self.saved.room.clone();
            self.audience.tell_all(&ToClient::Room(self.told.clone().into()));
        }
        has_changed
    }

    /// Until its player says that it is in their history.
    fn hand_out_the_game(&mut self, seat: usize) {
        let (room, own) = (&self.saved.room, &self.saved.seats[seat]);
        if room.stage == Stage::Finished && own.kept != room.game && !room.is_unplayed() {
            self.audience
                .tell_seat(seat, &ToClient::Keep { game: room.game, replay: own.replay.clone() });
        }
    }

    /// For one visitor, or for all.
    fn pulse(&mut self, visitor: Option<Visitor>) {
        let delays = self
            .seats
            .iter()
            .map(|seat| seat.delay.map(|delay| delay.as_millis() as u32))
            .collect();
        let clock = match &mut self.table {
            Table::Gomoku(_) => None,
            Table::Blocks(table) => {
                table.live(&self.saved, None).map(|round| round.clock().as_millis() as u32)
            }
        };
        match visitor {
            Some(visitor) => self.audience.tell([visitor], &ToClient::Pulse { delays, clock }),
            None => self.audience.tell_all(&ToClient::Pulse { delays, clock }),
        }
    }
}
