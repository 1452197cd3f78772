//! What a visitor's messages do to a room.

use std::time::Duration;

use fourfive_blocks::Micros;
use fourfive_protocol::{
    Fault, Offer, Presence, Refusal, Request, SeatState, Stage, ToClient, ToServer,
};
use fourfive_session::blocks::Batch;

use super::{Room, Table, Visitor};

const BETWEEN_PHRASES: Duration = Duration::from_secs(2);

impl Room {
    /// Takes a message from a visitor who has entered.
    pub fn hear(&mut self, visitor: Visitor, message: ToServer, now: Duration) {
        let Some(&seat) = self.audience.visitors.get(&visitor) else { return };
        match (message, seat, &mut self.table) {
            (ToServer::Request { id, turn, request }, ..) => {
                self.advance_to(now);
                let refusal = seat
                    .ok_or(Refusal::NotAPlayer)
                    .and_then(|seat| self.request_once(seat, id, turn, request, now));
                self.advance_to(now);
                return self
                    .audience
                    .tell([visitor], &ToClient::Done { id, refusal: refusal.err() });
            }
            (
                ToServer::Play { round, lease, from, entries, until, check },
                Some(seat),
                Table::Blocks(table),
            ) => {
                let batch = Batch {
                    lease,
                    from,
                    entries: entries.0,
                    until: Micros::from_millis(until.into()),
                    checksum: check,
                };
                if let Some(round) = table.live(&self.saved, Some(round)) {
                    round.play(seat, batch, now);
                }
            }
            (ToServer::Reclaim { round }, Some(seat), Table::Blocks(table)) => {
                table
                    .live(&self.saved, Some(round))
                    .into_iter()
                    .for_each(|round| round.hand_back(seat, now));
                // A clock that was wrong is set before the well is played again.
                self.pulse(Some(visitor));
            }
            (ToServer::Idle { idle }, Some(seat), _) => {
                self.saved.room.seats[seat].presence =
                    if idle { Presence::Idle } else { Presence::Here };
            }
            (ToServer::Kept { game }, Some(seat), _) if game == self.saved.room.game => {
                self.audience.must_save |=
                    std::mem::replace(&mut self.saved.seats[seat].kept, game) != game;
            }
            (
                ToServer::Create { .. }
                | ToServer::List { .. }
                | ToServer::Ask { .. }
                | ToServer::Enter { .. },
                ..,
            ) => {
                self.audience
                    .dismiss(visitor, Fault::Malformed("a connection has one greeting".into()));
            }
            (
                ToServer::Play { .. }
                | ToServer::Reclaim { .. }
                | ToServer::Idle { .. }
                | ToServer::Kept { .. },
                ..,
            ) => {}
        }
        self.advance_to(now);
    }

    /// A request that has been carried out before is only acknowledged again.
    fn request_once(
        &mut self,
        seat: usize,
        id: u64,
        turn: u64,
        request: Request,
        now: Duration,
    ) -> Result<(), Refusal> {
        if id > self.saved.seats[seat].last_request {
            self.request(seat, turn, request, now)?;
            self.saved.seats[seat].last_request = id;
        }
        Ok(())
    }

    pub(super) fn request(
        &mut self,
        seat: usize,
        turn: u64,
        request: Request,
        now: Duration,
    ) -> Result<(), Refusal> {
        let (saved, audience) = (&mut self.saved, &mut self.audience);
        let (stage, may_claim) = (saved.room.stage, saved.room.may_claim(seat));
        let (is_fixture, is_serious) = (saved.room.fixture.is_some(), saved.room.is_serious());
        let own = &mut saved.room.seats[seat];
        match (request, &mut self.table) {
            (Request::Name(_) | Request::Rematch, _) if is_fixture => {
                return Err(Refusal::NotAvailable);
            }
            (Request::Offer(Offer::Undo | Offer::Help), _) if is_serious => {
                return Err(Refusal::NotAvailable);
            }
            (Request::Say(phrase), _) => {
                let said_at = &mut self.seats[seat].said_at;
                if said_at.is_some_and(|at| now < at + BETWEEN_PHRASES) {
                    return Err(Refusal::TooSoon);
                }
                *said_at = Some(now);
                audience.tell_all(&ToClient::Said { seat, phrase });
                return Ok(());
            }
            // A name that could be changed at will would be a chat.
            (Request::Name(name), _) if own.name.as_str().is_empty() => own.name = name,
            (Request::Handling(handling), _) if stage != Stage::Playing => {
                saved.seats[seat].handling = handling
            }
            (Request::Rematch, _) if stage == Stage::Finished => own.rematch = true,
            (Request::Target(target), Table::Blocks(table)) => {
                table.aim(seat, target, saved);
                return Ok(());
            }
            (
                Request::Name(_) | Request::Handling(_) | Request::Rematch | Request::Target(_),
                _,
            ) => return Err(Refusal::NotAvailable),
            _ if stage == Stage::Waiting => return Err(Refusal::NotStarted),
            _ if stage == Stage::Finished => return Err(Refusal::GameOver),
            (Request::Claim, _) if may_claim => {
                for other in saved.people().filter(|&other| other != seat) {
                    self.request(other, turn, Request::Resign, now)?;
                }
                return Ok(());
            }
            (Request::Resign, Table::Blocks(_)) => own.resigned = true,
            (request, Table::Gomoku(board)) => {
                return board.request(seat, turn, &request, saved, audience, now);
            }
            (_, Table::Blocks(_)) => return Err(Refusal::NotAvailable),
        }
        audience.must_save = true;
        Ok(())
    }

    /// The first game begins when its seats are taken, and another when everyone has asked for it.
    pub(super) fn begin_if_due(&mut self, now: Duration) {
        let (saved, is_timed) = (&mut self.saved, self.table.is_timed());
        let is_ready = |seat: &SeatState| match saved.room.stage {
            Stage::Playing => false,
            Stage::Finished if !seat.rematch => false,
            // Whoever opened the room may still be in the program with which they sent the link.
            _ if is_timed => seat.presence == Presence::Here,
            _ => seat.presence != Presence::Open,
        };
        if !saved.people().all(|seat| is_ready(&saved.room.seats[seat])) {
            return;
        }
        for seat in &mut saved.room.seats {
            (seat.wins, seat.time_ms, seat.resigned, seat.rematch) = Default::default();
        }
        saved.room.game += u32::from(saved.room.stage == Stage::Finished);
        (saved.room.stage, saved.room.winner, saved.seed) = (Stage::Playing, None, (self.seed)());
        self.audience.must_save = true;
        match &mut self.table {
            Table::Gomoku(board) => board.begin(saved, now),
            Table::Blocks(table) => table.begin(saved, now),
        }
    }
}
