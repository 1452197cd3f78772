//! Gomoku in a room: requests go to the session, and what it says becomes the room's state.

use std::time::Duration;

use fourfive_gomoku::{Contest, Seat};
use fourfive_jobs::{Answer, JobId};
use fourfive_protocol::{self as wire, GomokuState, GomokuTerms, Refusal, Request, Stage};
use fourfive_session::gomoku::{self, Event, GomokuSession};
use fourfive_session::{self as session, Effect, Offer, Session};

use super::audience::{Audience, Output};
use super::saved::Saved;

/// Before a clock runs, at the start and when the server has come back: time to find the board.
const SETTLING: Duration = Duration::from_secs(5);
/// What a change that is no step adds to the turn, so that no step on its way is taken for the next.
const LEAP: u64 = 1000;
const OFFERS: [(wire::Offer, Offer); 3] = [
    (wire::Offer::Undo, Offer::Undo),
    (wire::Offer::Draw, Offer::Draw),
    (wire::Offer::Help, Offer::Help),
];

pub(super) struct Board(pub(super) GomokuSession);

impl Board {
    /// There is none if the stored game makes no sense.
    pub(super) fn new(terms: GomokuTerms, saved: &mut Saved, now: Duration) -> Option<Self> {
        let agents = [0, 1].map(|seat| saved.room.terms.seats[seat].agent());
        let state = saved.room.gomoku.clone();
        let contest = match &state {
            Some(state) => state.contest(terms, agents, Default::default())?,
            None => Contest::new(terms.between(agents)),
        };
        let mut board = Self::of(contest, saved, now);
        if state.is_some_and(|state| state.help) {
            board.0.allow_help();
        }
        board.show(saved);
        Some(board)
    }

    fn of(contest: Contest, saved: &Saved, now: Duration) -> Self {
        let mut session = GomokuSession::new(contest, saved.seed, now);
        session.hold_clock(SETTLING);
        Self(session)
    }

    /// After a game, the colours are exchanged.
    pub(super) fn begin(&mut self, saved: &mut Saved, now: Duration) {
        let old = self.0.contest();
        *self = Self::of(if self.0.is_over() { old.rematch() } else { old.clone() }, saved, now);
        saved.room.turn += LEAP;
        self.show(saved);
    }

    pub(super) fn show(&self, saved: &mut Saved) {
        let on_the_wire =
            |offer| OFFERS.iter().find(|(_, own)| *own == offer).map(|&(wire, _)| wire);
        let mut state = GomokuState::of(self.0.contest());
        state.offer =
            self.0.offer().and_then(|(seat, offer)| Some((seat as usize, on_the_wire(offer)?)));
        (state.help, state.free_ms) =
            (self.0.is_help_allowed(), self.0.free_time().as_millis() as u64);
        saved.room.gomoku = Some(state);
    }

    pub(super) fn request(
        &mut self,
        seat: usize,
        turn: u64,
        request: &Request,
        saved: &mut Saved,
        audience: &mut Audience,
        now: Duration,
    ) -> Result<(), Refusal> {
        let in_session =
            |offer| OFFERS.iter().find(|(wire, _)| *wire == offer).map(|&(_, own)| own);
        let request = match *request {
            Request::Resign => Some(gomoku::Request::Resign),
            _ if turn != saved.room.turn => return Err(Refusal::Lapsed),
            Request::Step(step) => Some(gomoku::Request::Step(step)),
            Request::Withdraw(step) => step.point().map(gomoku::Request::Withdraw),
            Request::Offer(offer) => in_session(offer).map(gomoku::Request::Offer),
            Request::Accept => Some(gomoku::Request::Accept),
            Request::Decline => Some(gomoku::Request::Decline),
            _ => None,
        };
        let request = request.ok_or(Refusal::NotAvailable)?;
        let effects = self.0.handle(Seat::BOTH[seat], request, now);
        self.digest(effects, saved, audience)?;
        saved.room.turn += u64::from(matches!(request, gomoku::Request::Withdraw(_)));
        Ok(())
    }

    pub(super) fn answer(
        &mut self,
        id: JobId,
        answer: Answer,
        saved: &mut Saved,
        audience: &mut Audience,
        now: Duration,
    ) {
        let effects = self.0.answer(id, answer, now);
        self.digest(effects, saved, audience).ok();
    }

    pub(super) fn advance_to(&mut self, saved: &mut Saved, audience: &mut Audience, now: Duration) {
        let effects = self.0.advance_to(now);
        self.digest(effects, saved, audience).ok();
    }

    fn digest(
        &self,
        effects: Vec<Effect<Event>>,
        saved: &mut Saved,
        audience: &mut Audience,
    ) -> Result<(), Refusal> {
        let mut outcome = Ok(());
        for effect in effects {
            match effect {
                Effect::Event(Event::SecondPassed(..)) | Effect::Stop(_) => continue,
                Effect::Event(Event::Stepped(..)) => saved.room.turn += 1,
                Effect::Event(Event::Undone) => saved.room.turn += LEAP,
                Effect::Event(Event::Offered(..) | Event::Declined(..)) => {}
                Effect::Event(Event::Ended(end)) => {
                    saved.finish(end.winner.map(|side| self.0.contest().holder(side) as usize))
                }
                Effect::Refused(_, refusal) => outcome = Err(in_words(refusal)),
                Effect::Start(id, seat, job) => {
                    audience.outputs.push_back(Output::Think(seat as usize, id, job))
                }
                Effect::Save => audience.must_save = true,
            }
            self.show(saved);
        }
        outcome
    }

    pub(super) fn wake_at(&self, saved: &Saved) -> Option<Duration> {
        self.0.wake_at().filter(|_| saved.room.stage == Stage::Playing)
    }
}

fn in_words(refusal: session::Refusal) -> Refusal {
    match refusal {
        session::Refusal::GameOver => Refusal::GameOver,
        session::Refusal::OutOfTurn => Refusal::OutOfTurn,
        session::Refusal::NotTheirSeat => Refusal::NotAPlayer,
        session::Refusal::Step(_) => Refusal::Illegal,
        session::Refusal::NothingToUndo => Refusal::NothingToUndo,
        session::Refusal::OfferPending => Refusal::OfferPending,
        session::Refusal::NoOffer => Refusal::NoOffer,
        session::Refusal::NotAvailable => Refusal::NotAvailable,
    }
}
