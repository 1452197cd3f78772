//! Pauses, machines and the passing of time round a [`Game`], which has the rules.

use std::time::Duration;

use fourfive_blocks::{Edit, Game, Input, Micros, Phase};
use fourfive_common::{Agent, Seat};
use fourfive_jobs::{Answer, JobId};

use super::bots::Bots;
use super::messages::{Event, Request};
use super::resumption::Resumption;
use crate::outbox::Outbox;
use crate::{Attention, Effect, Lineup, Refusal, Session};

/// A person's every lock and edit is saved at once. This bounds what else a kill can cost.
const SAVE_EVERY: Micros = Micros::from_millis(4000);
/// Time that is told later than this is not caught up on: the player could not have reacted.
const MOST_LATENESS: Micros = Micros::from_millis(250);
/// With no frame for this long, the player cannot be watching.
const LONGEST_UNSEEN: Duration = Duration::from_millis(2500);

/// A game of Blocks in progress at one device. Over a network there is a [`Round`](super::Round).
#[derive(Debug)]
pub struct BlocksSession {
    game: Game,
    lineup: Lineup,
    /// The driver's instant up to which the game has been played.
    now: Duration,
    seen_at: Option<Duration>,
    attention: Attention,
    /// The pause that the player sees and must end. A menu stops the game only while it is open.
    is_paused: bool,
    resumption: Resumption,
    has_ended: bool,
    /// Whose locks are counted, and how many are left.
    halt: Option<(Seat, u32)>,
    bots: Bots,
    saved_to: Micros,
    must_save: bool,
    outbox: Outbox<Event>,
}

impl BlocksSession {
    /// A game that is running, or one that waits for the player if it has been played before.
    pub fn new(game: Game, now: Duration) -> Self {
        let state = game.state();
        let mut session = Self {
            lineup: Lineup::of(&state.setup().agents[..state.players().len()]),
            now,
            seen_at: None,
            attention: Attention::Full,
            is_paused: !game.recording().entries().is_empty() || state.now() > Micros::ZERO,
            has_ended: state.is_over(),
            resumption: Resumption::default(),
            halt: None,
            bots: Bots::new(state),
            saved_to: state.now(),
            must_save: false,
            outbox: Outbox::new(),
            game,
        };
        session.stop_or_go();
        session
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Who is playing.
    pub fn lineup(&self) -> Lineup {
        self.lineup
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.game.state().is_over()
    }

    /// Whether it waits for [`Request::Resume`].
    pub fn is_paused(&self) -> bool {
        self.is_paused && !self.is_over()
    }

    /// Whether time is passing in it.
    pub fn is_running(&self) -> bool {
        self.game.quiet_for().is_some()
    }

    /// 3, 2 or 1, while it counts down to going on.
    pub fn resuming_beat(&self) -> Option<u32> {
        self.resumption.beat(self.now).map(|(beat, _)| beat)
    }

    /// Pauses at the very instant at which `seat` has locked so many more pieces, as an exercise must.
    pub fn halt_after(&mut self, seat: Seat, pieces: u32) {
        self.halt = Some((seat, pieces));
    }

    /// Notes that a frame has shown the game. After the first, it pauses if frames stop coming.
    pub fn mark_seen(&mut self, now: Duration) {
        self.seen_at = Some(now);
    }

    /// The agent in `seat`, if the game has that seat.
    fn agent(&self, seat: Seat) -> Option<Agent> {
        let state = self.game.state();
        state.seats().any(|used| used == seat).then(|| state.setup().agents[seat as usize])
    }

    fn carry_out(&mut self, seat: Seat, request: Request) -> Result<(), Refusal> {
        match request {
            _ if self.is_over() => return Err(Refusal::GameOver),
            // Whoever watches two bots may pause them.
            Request::Pause => self.set_paused(true),
            Request::Resume => self.set_paused(false),
            _ if self.agent(seat) != Some(Agent::Person) => return Err(Refusal::NotTheirSeat),
            Request::Press(button) => {
                self.resumption.press(seat, button);
                self.input(seat, Input::Press(button));
            }
            Request::Release(button) => {
                self.resumption.release(seat, button);
                self.input(seat, Input::Release(button));
            }
            Request::Edit(edit) if self.game.state().allows(&edit) => {
                self.game.edit(edit);
                self.must_save = true;
            }
            Request::Edit(_) => return Err(Refusal::NotAvailable),
        }
        Ok(())
    }

    fn pass_time(&mut self, now: Duration) {
        if let Some(end) = self.resumption.ends_at().filter(|&end| end <= now) {
            self.now = end;
            self.go_on();
        }
        // Whole milliseconds keep the recording small. The remainder is played next time.
        let mut span = Micros::from_millis(now.saturating_sub(self.now).as_millis() as u64);
        self.now += Duration::from_micros(span.0);
        let Some(quiet) = self.game.quiet_for() else { return };
        if self.seen_at.is_some_and(|at| now > at + LONGEST_UNSEEN) {
            return self.set_paused(true);
        }
        span = span.min(quiet + MOST_LATENESS);
        let end = self.game.state().now() + span;
        // In steps, so that a bot sees each piece and presses each key at its very instant.
        while let Some(quiet) = self.game.quiet_for() {
            let now = self.game.state().now();
            let until = self.bots.due().unwrap_or(end).min(end).min(now + quiet);
            let mut events = self.game.advance(until - now).to_vec();
            events.extend(self.bots.act(&mut self.game, &mut self.outbox));
            self.note(&events);
            if until == end {
                break;
            }
        }
        self.must_save |= self.game.state().now() >= self.saved_to + SAVE_EVERY;
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.stop_or_go();
    }

    fn stop_or_go(&mut self) {
        let is_covered = matches!(self.attention, Attention::Glancing | Attention::Away);
        let should_stop = self.is_paused || is_covered;
        if should_stop {
            self.resumption.finish();
        }
        if should_stop && self.is_running() {
            self.input(Seat::One, Input::Pause);
            self.outbox.tell(Event::Stopped);
            self.must_save = true;
        } else if !should_stop && self.game.state().is_paused() && !self.resumption.is_counting() {
            self.seen_at = self.seen_at.and(Some(self.now));
            let state = self.game.state();
            let countdown = Duration::from_millis(state.setup().countdown_millis.into());
            // An exercise begins with the player's own first key.
            if countdown.is_zero() || state.phase() != Phase::Playing || self.halt.is_some() {
                self.go_on();
            } else {
                self.resumption.count_down(self.now, countdown);
            }
        }
    }

    fn go_on(&mut self) {
        self.input(Seat::One, Input::Resume);
        for (seat, button) in self.resumption.finish() {
            self.input(seat, Input::Press(button));
        }
    }

    fn input(&mut self, seat: Seat, input: Input) {
        let events = self.game.input_from(seat, input).to_vec();
        self.note(&events);
    }

    fn note(&mut self, events: &[(Seat, fourfive_blocks::Event)]) {
        for &(seat, event) in events {
            self.outbox.tell(Event::Well(seat, event));
            self.must_save |= matches!(event, fourfive_blocks::Event::Locked(_))
                && self.agent(seat).is_some_and(|agent| !agent.is_machine());
            if let (fourfive_blocks::Event::Locked(_), Some((counted, left))) =
                (event, &mut self.halt)
            {
                *left = left.saturating_sub(u32::from(*counted == seat));
            }
        }
        if self.halt.take_if(|(_, left)| *left == 0).is_some() {
            self.outbox.tell(Event::Halted);
            self.set_paused(true);
        }
        // A second try at a game from the network has no opponent to give the verdict.
        if self.game.state().setup().has_remote_wells && self.game.well().is_over() {
            self.game.decide_round(false, true);
        }
        if self.is_over() && !std::mem::replace(&mut self.has_ended, true) {
            self.must_save = true;
            self.outbox.tell(Event::Ended);
        }
    }

    /// Sprinters restart all the time, and an untouched well is nothing to come back to.
    fn is_worth_keeping(&self) -> bool {
        let state = self.game.state();
        state.setup().mode.is_original()
            || state
                .players()
                .iter()
                .any(|player| player.well().pieces() > 0 || player.rounds_won() > 0)
            || [Edit::Undo, Edit::Redo].iter().any(|edit| state.allows(edit))
    }

    /// Asks for the thinking that the game now wants, and hands over all that has been gathered.
    fn conclude(&mut self) -> Vec<Effect<Event>> {
        self.bots.ask(&self.game, &mut self.outbox);
        if self.must_save && self.is_worth_keeping() {
            (self.saved_to, self.must_save) = (self.game.state().now(), false);
            self.outbox.save();
        }
        self.outbox.take()
    }
}

impl Session for BlocksSession {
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
            Some((seat, Answer::Move(mv))) => self.bots.give(seat, mv, self.game.state()),
            Some((seat, Answer::Fault(fault))) => {
                self.bots.stand_in(seat);
                self.outbox.tell(Event::BotFailed(seat, fault));
                // The game waits until the player has read why.
                self.set_paused(true);
            }
            _ => {}
        }
        self.conclude()
    }

    fn attend(&mut self, attention: Attention, now: Duration) -> Vec<Effect<Event>> {
        self.pass_time(now);
        self.attention = attention;
        if attention == Attention::Unfocused {
            self.resumption.release_all();
        }
        // Keys that go elsewhere give no sign of when the player is back.
        self.is_paused |= attention == Attention::Unfocused;
        self.stop_or_go();
        self.conclude()
    }

    fn advance_to(&mut self, now: Duration) -> Vec<Effect<Event>> {
        self.pass_time(now);
        self.conclude()
    }

    fn wake_at(&self) -> Option<Duration> {
        if let Some((_, next)) = self.resumption.beat(self.now) {
            return Some(next);
        }
        let (quiet, now) = (self.game.quiet_for()?, self.game.state().now());
        let quiet = self.bots.due().map_or(quiet, |due| quiet.min(due - now));
        // Time passes in whole milliseconds.
        Some(self.now + Duration::from_millis(quiet.0.div_ceil(1000)))
    }
}
