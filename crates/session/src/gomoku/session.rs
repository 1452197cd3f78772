//! Turns, clocks, offers and machines round a [`Contest`], which has the rules.

use std::time::Duration;

use fourfive_common::{Agent, Level, Seat};
use fourfive_gomoku::{Contest, Step};
use fourfive_jobs::{Answer, Job, JobId};

use super::messages::{Event, Hint, Machine, Request};
use super::undo::{undone, who_has_stepped};
use crate::offer::Pending;
use crate::outbox::Outbox;
use crate::{Attention, Effect, Lineup, MOST_DELAY_FORGIVEN, Offer, Refusal, Session};

/// How much of a running clock a crash can give back.
const SAVE_CLOCK_EVERY: Duration = Duration::from_secs(2);
/// The same on a server, which has thousands of clocks to store.
const SAVE_NETWORKED_CLOCK_EVERY: Duration = Duration::from_secs(5);
/// An instant reply is hard to follow, and feels like not being taken seriously.
const PAUSE_BEFORE_A_REPLY: Duration = Duration::from_millis(350);
const PAUSE_WHEN_WATCHED: Duration = Duration::from_millis(650);
/// With less on its clock, a machine does not pause.
const TIME_TROUBLE: Duration = Duration::from_secs(15);
/// A running clock is drawn each second. With no frame for this long, nobody can be seeing it.
const LONGEST_UNSEEN: Duration = Duration::from_millis(2000);

/// A game of Gomoku in progress.
#[derive(Debug)]
pub struct GomokuSession {
    contest: Contest,
    seed: u64,
    attention: Attention,
    /// The instant up to which the clocks have been charged.
    now: Duration,
    seen_at: Option<Duration>,
    turn_began: Duration,
    saved_at: Duration,
    must_save: bool,
    offer: Pending,
    machine: Machine,
    hint: Hint,
    is_help_agreed: bool,
    /// By seat, how much of each turn is spent on the wire, and what is left of that for this turn.
    delays: [Duration; 2],
    free_time: Duration,
    outbox: Outbox<Event>,
}

impl GomokuSession {
    /// Plays on from where `contest` stands. The `seed` varies the computer's play.
    pub fn new(contest: Contest, seed: u64, now: Duration) -> Self {
        Self {
            contest,
            seed,
            attention: Attention::Full,
            now,
            seen_at: None,
            turn_began: now,
            saved_at: now,
            must_save: false,
            offer: Pending::default(),
            machine: Machine::default(),
            hint: Hint::default(),
            is_help_agreed: false,
            delays: Default::default(),
            free_time: Duration::ZERO,
            outbox: Outbox::new(),
        }
    }

    /// The game as it stands.
    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    /// Who is at the board.
    pub fn lineup(&self) -> Lineup {
        Lineup::of(&self.contest.terms().agents)
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.contest.game().outcome().is_some()
    }

    /// The offer that waits for an answer, and who made it.
    pub fn offer(&self) -> Option<(Seat, Offer)> {
        self.offer.0
    }

    /// How things stand with the machine, if it is one's turn.
    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// The help for this turn.
    pub fn hint(&self) -> Hint {
        self.hint
    }

    /// Whether hints and analysis may be used. Over a network that takes both players' word.
    pub fn is_help_allowed(&self) -> bool {
        self.is_help_agreed || self.lineup() != Lineup::Networked
    }

    /// As when both have agreed to it.
    pub fn allow_help(&mut self) {
        (self.is_help_agreed, self.must_save) = (true, true);
    }

    /// Keeps a game against a machine out of the player's rating. Help between people is their affair.
    pub fn mark_helped(&mut self) {
        if matches!(self.lineup(), Lineup::Solo(_)) && !self.contest.is_helped() {
            self.contest.mark_helped();
            self.must_save |= self.has_begun();
        }
    }

    /// From its next turn, the clock of `seat` starts this much later, up to [`MOST_DELAY_FORGIVEN`].
    pub fn set_delay(&mut self, seat: Seat, round_trip: Duration) {
        self.delays[seat as usize] = round_trip.min(MOST_DELAY_FORGIVEN);
    }

    /// How long the running clock has yet to wait.
    pub fn free_time(&self) -> Duration {
        self.free_time
    }

    /// Has the running clock wait for so long, as while the players return after the server.
    pub fn hold_clock(&mut self, span: Duration) {
        self.free_time = span;
    }

    /// For a limit that its driver keeps, such as days for a move.
    pub fn lose_on_time(&mut self) {
        self.change(Contest::lose_on_time);
    }

    /// Whether an undo that `seat` asked for would have anything to take back.
    pub fn can_undo(&self, seat: Seat) -> bool {
        let (contest, is_watched) = (&self.contest, self.lineup() == Lineup::Watched);
        let is_theirs = contest.actor() == seat || contest.resigner() == Some(seat);
        contest.has_verdict() && (is_theirs || is_watched)
            || !contest.steps().is_empty() && is_watched
            || who_has_stepped(contest)[seat as usize]
    }

    /// What is left on the clock that is running, if one is.
    pub fn running_clock(&self) -> Option<Duration> {
        let is_held = matches!(self.machine, Machine::Failed(_) | Machine::Paused);
        let is_running =
            !self.is_over() && !self.is_waiting_for_people() && !is_held && !self.is_unseen();
        self.contest.clock(self.contest.actor()).filter(|_| is_running)
    }

    /// Notes that a frame has shown the game. After the first, the clocks of a local game stand
    /// still while no frames come, as when the window is minimised or the process is suspended.
    pub fn mark_seen(&mut self, now: Duration) {
        self.seen_at = Some(now);
    }

    fn is_unseen(&self) -> bool {
        self.seen_at.is_some_and(|at| self.now > at + LONGEST_UNSEEN)
            && self.lineup() != Lineup::Networked
    }

    fn agent(&self, seat: Seat) -> Agent {
        self.contest.terms().agents[seat as usize]
    }

    /// A menu stops no clock, since the players can go on thinking behind it.
    fn is_waiting_for_people(&self) -> bool {
        self.attention == Attention::Away && self.lineup() != Lineup::Networked
    }

    fn carry_out(&mut self, seat: Seat, request: Request) -> Result<(), Refusal> {
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        let (lineup, is_machine) = (self.lineup(), self.agent(seat).is_machine());
        let is_on_turn = self.contest.actor() == seat;
        match request {
            Request::Offer(Offer::Undo) if lineup == Lineup::Watched => self.undo(None)?,
            Request::Accept | Request::Decline | Request::Offer(_) if is_machine => {
                return Err(Refusal::NotTheirSeat);
            }
            Request::Offer(Offer::Undo) => {
                require(self.can_undo(seat), Refusal::NothingToUndo)?;
                match self.agent(seat.opponent()) {
                    Agent::Computer(_) | Agent::Outside => self.undo(Some(seat))?,
                    Agent::Person | Agent::Remote => self.make_offer(seat, Offer::Undo)?,
                }
            }
            Request::Accept => match self.offer.take_for(seat)? {
                Offer::Undo => self.undo(Some(seat.opponent()))?,
                Offer::Draw => self.change(Contest::agree_to_draw),
                Offer::Help => self.allow_help(),
            },
            Request::Decline => {
                let offer = self.offer.take_for(seat)?;
                self.outbox.tell(Event::Declined(seat, offer));
            }

            _ if self.is_over() => return Err(Refusal::GameOver),
            Request::Offer(Offer::Help) if self.is_help_allowed() => {
                return Err(Refusal::NotAvailable);
            }
            Request::Offer(Offer::Help) if self.agent(seat.opponent()).is_machine() => {
                self.allow_help()
            }
            Request::Offer(Offer::Help) => self.make_offer(seat, Offer::Help)?,
            Request::Offer(Offer::Draw) => {
                // A machine cannot think of its move and of an offer at once.
                require(
                    is_on_turn || !self.agent(seat.opponent()).is_machine(),
                    Refusal::OutOfTurn,
                )?;
                self.make_offer(seat, Offer::Draw)?;
            }
            Request::Pause => {
                require(lineup == Lineup::Watched, Refusal::NotAvailable)?;
                self.machine = Machine::Paused;
            }
            Request::Resume if matches!(self.machine, Machine::Decided(_)) => {}
            Request::Resume => self.machine = Machine::Thinking,
            Request::HandOver(level) => {
                require(self.agent(seat) == Agent::Outside, Refusal::NotAvailable)?;
                self.hand_over(seat, level);
            }

            _ if is_machine => return Err(Refusal::NotTheirSeat),
            Request::Resign => self.change(|contest| contest.resign(seat)),
            _ if !is_on_turn => return Err(Refusal::OutOfTurn),
            Request::Hint => {
                require(self.is_help_allowed(), Refusal::NotAvailable)?;
                self.hint = Hint::Asked;
                self.mark_helped();
            }
            Request::Withdraw(point) => {
                self.contest.withdraw(point).map_err(Refusal::Step)?;
                self.change(|_| {});
            }
            Request::Step(step) => self.step(step).map_err(Refusal::Step)?,
        }
        Ok(())
    }

    fn make_offer(&mut self, seat: Seat, offer: Offer) -> Result<(), Refusal> {
        self.offer.make(seat, offer)?;
        self.outbox.tell(Event::Offered(seat, offer));
        Ok(())
    }

    fn step(&mut self, step: Step) -> Result<(), fourfive_gomoku::Refusal> {
        let (seat, side) = (self.contest.actor(), self.contest.game().position().turn());
        self.contest.take(step)?;
        self.outbox.tell(Event::Stepped(seat, side, step));
        self.change(|_| {});
        Ok(())
    }

    fn undo(&mut self, asker: Option<Seat>) -> Result<(), Refusal> {
        let earlier = undone(&self.contest, asker).ok_or(Refusal::NothingToUndo)?;
        self.outbox.tell(Event::Undone);
        self.change(|contest| *contest = earlier);
        self.mark_helped();
        if asker.is_none() {
            self.machine = Machine::Paused;
        }
        Ok(())
    }

    fn hand_over(&mut self, seat: Seat, level: Level) {
        self.change(|contest| contest.seat_computer(seat, level));
    }

    /// All that was asked, offered or thought before a change was about another position.
    fn change(&mut self, change: impl FnOnce(&mut Contest)) {
        change(&mut self.contest);
        (self.offer, self.machine, self.hint) = Default::default();
        (self.turn_began, self.must_save) = (self.now, true);
        self.free_time = self.delays[self.contest.actor() as usize];
        Seat::BOTH.into_iter().for_each(|seat| self.outbox.stop(seat));
        if let Some(outcome) = self.contest.game().outcome() {
            self.outbox.tell(Event::Ended(outcome));
        }
    }

    /// When the machine that has decided will play.
    fn decision_due(&self) -> Option<Duration> {
        let pause = match self.contest.clock(self.contest.actor()) {
            Some(left) if left < TIME_TROUBLE => Duration::ZERO,
            _ if self.lineup() == Lineup::Watched => PAUSE_WHEN_WATCHED,
            _ => PAUSE_BEFORE_A_REPLY,
        };
        let is_ready = matches!(self.machine, Machine::Decided(_)) && !self.is_waiting_for_people();
        is_ready.then(|| self.turn_began + pause)
    }

    fn pass_time(&mut self, now: Duration) {
        // Whole milliseconds, as they are stored. The remainder is charged next time.
        let span = Duration::from_millis(now.saturating_sub(self.now).as_millis() as u64);
        self.now += span;
        let free = span.min(self.free_time);
        self.free_time -= free;
        let span = span - free;
        if let Some(left) = self.running_clock() {
            self.contest.spend(span);
            if left.saturating_sub(span).as_secs() < left.as_secs() {
                let seconds = left.saturating_sub(span).as_secs() + 1;
                self.outbox.tell(Event::SecondPassed(self.contest.actor(), seconds));
            }
            let is_networked = self.lineup() == Lineup::Networked;
            let every = if is_networked { SAVE_NETWORKED_CLOCK_EVERY } else { SAVE_CLOCK_EVERY };
            self.must_save |= self.has_begun() && self.now >= self.saved_at + every;
            if self.is_over() {
                self.change(|_| {});
            }
        }
        if let Machine::Decided(step) = self.machine
            && self.decision_due().is_some_and(|due| self.now >= due)
            && step.is_none_or(|step| self.step(step).is_err())
        {
            self.change(|contest| contest.resign(contest.actor()));
        }
    }

    fn has_begun(&self) -> bool {
        !self.contest.steps().is_empty()
    }

    /// Asks for the thinking that the game now wants, and hands over all that has been gathered.
    fn conclude(&mut self) -> Vec<Effect<Event>> {
        let (may_think, seed) = (!self.is_over() && !self.is_waiting_for_people(), self.seed);
        for seat in Seat::BOTH {
            let (contest, agent) = (&self.contest, self.agent(seat));
            let job: Option<fn(Contest, u64) -> Job> = match (agent, contest.actor() == seat) {
                (Agent::Computer(_) | Agent::Outside, true) => {
                    matches!(self.machine, Machine::Thinking).then_some(Job::GomokuStep)
                }
                (Agent::Computer(_) | Agent::Outside, false) => {
                    self.offer.0.is_some().then_some(|contest, _| Job::GomokuDraw(contest))
                }
                (Agent::Person, true) => (self.hint == Hint::Asked).then_some(Job::GomokuHint),
                (Agent::Person, false) | (Agent::Remote, _) => None,
            };
            let seed = seed.wrapping_add(seat as u64);
            self.outbox.want(
                seat,
                job.filter(|_| may_think).map(|job| move || job(contest.clone(), seed)),
            );
        }
        if std::mem::take(&mut self.must_save) {
            self.saved_at = self.now;
            self.outbox.save();
        }
        self.outbox.take()
    }
}

impl Session for GomokuSession {
    type Request = Request;
    type Event = Event;

    fn handle(&mut self, seat: Seat, request: Request, now: Duration) -> Vec<Effect<Event>> {
        self.pass_time(now);
        if let Err(refusal) = self.carry_out(seat, request) {
            self.outbox.refuse(seat, refusal);
        }
        self.conclude()
    }

    fn answer(&mut self, id: JobId, answer: Answer, now: Duration) -> Vec<Effect<Event>> {
        self.pass_time(now);
        match self.outbox.finish(id).zip(Some(answer)) {
            Some((seat, Answer::Step(step))) if self.agent(seat).is_machine() => {
                self.machine = Machine::Decided(step);
            }
            Some((_, Answer::Step(step))) => self.hint = step.map_or(Hint::Unasked, Hint::Given),
            Some((_, Answer::Fault(fault))) => self.machine = Machine::Failed(fault),
            Some((_, Answer::Draw { is_accepted: true })) => self.change(Contest::agree_to_draw),
            Some((seat, Answer::Draw { is_accepted: false })) => {
                self.offer = Pending::default();
                self.outbox.tell(Event::Declined(seat, Offer::Draw));
            }
            _ => {}
        }
        self.advance_to(now)
    }

    fn attend(&mut self, attention: Attention, now: Duration) -> Vec<Effect<Event>> {
        self.pass_time(now);
        let is_leaving = matches!(attention, Attention::Away | Attention::Unfocused);
        self.must_save |= is_leaving && self.has_begun() && self.running_clock().is_some();
        self.attention = attention;
        self.conclude()
    }

    fn advance_to(&mut self, now: Duration) -> Vec<Effect<Event>> {
        self.pass_time(now);
        self.conclude()
    }

    /// When a clock will show another second, or a machine play.
    fn wake_at(&self) -> Option<Duration> {
        let tick = self.running_clock().map(|left| match left.subsec_millis() {
            0 => self.now + Duration::from_secs(1),
            millis => self.now + Duration::from_millis(millis.into()),
        });
        tick.map(|tick| tick + self.free_time).into_iter().chain(self.decision_due()).min()
    }
}
