//! Blocks in a room: a match of rounds. Only a whole round is stored, so a kill has one played again.

use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use fourfive_blocks::Game;
use fourfive_jobs::{Answer, JobId};
use fourfive_protocol::{
    self as wire, BlocksTerms, Handling, Presence, RoundState, Stage, Takeover, ToClient,
};
use fourfive_session::blocks::{Entrant, Foul, Round, RoundEffect, Target};

use super::audience::{Audience, Output, Visitor};
use super::broadcast::{self, Broadcast};
use super::saved::Saved;

const TICK: Duration = Duration::from_millis(50);
const BETWEEN_ROUNDS: Duration = Duration::from_millis(2500);
/// How long a server that has come back waits for all the players, before some will do.
const REGATHERING: Duration = Duration::from_secs(20);

pub(super) struct Match {
    terms: BlocksTerms,
    /// The one that is being played, or the last.
    round: Option<(Round, Broadcast)>,
    /// From when the next may begin: with everyone there, and with anyone.
    next_round: [Duration; 2],
    /// By seat, the last that was asked for.
    jobs: Vec<JobId>,
    ticked_at: Duration,
}

impl Match {
    pub(super) fn new(terms: BlocksTerms, saved: &mut Saved, now: Duration) -> Self {
        saved.room.round = None;
        if saved.room.stage == Stage::Playing {
            saved.room.seats.iter_mut().for_each(|seat| seat.time_ms = None);
        }
        let jobs = vec![JobId(0); saved.seats.len()];
        Self { terms, round: None, next_round: [now, now + REGATHERING], jobs, ticked_at: now }
    }

    pub(super) fn begin(&mut self, saved: &mut Saved, now: Duration) {
        saved.seats.iter_mut().for_each(|seat| seat.replay = None);
        (saved.rounds_played, self.next_round) = (0, [now; 2]);
    }

    /// The round, if the one with that number is being played.
    pub(super) fn live(&mut self, saved: &Saved, number: Option<u32>) -> Option<&mut Round> {
        let is_live = saved
            .room
            .round
            .is_some_and(|round| !round.over && number.is_none_or(|it| it == round.number));
        self.round.as_mut().filter(|_| is_live).map(|(round, _)| round)
    }

    pub(super) fn aim(&mut self, seat: usize, target: wire::Target, saved: &mut Saved) {
        saved.room.seats[seat].target = target;
        self.live(saved, None).into_iter().for_each(|round| round.aim(seat, in_session(target)));
    }

    pub(super) fn answer(&mut self, seat: usize, id: JobId, answer: Answer, saved: &Saved) {
        if self.jobs[seat] == id
            && let Some(round) = self.live(saved, None)
        {
            round.answer(seat, answer);
        }
    }

    pub(super) fn wake_at(&self, saved: &Saved) -> Option<Duration> {
        (saved.room.stage == Stage::Playing).then_some(self.ticked_at + TICK)
    }

    /// Lets time pass, tells what has happened, and ends the round or the match if that is due.
    pub(super) fn advance_to(&mut self, saved: &mut Saved, audience: &mut Audience, now: Duration) {
        self.ticked_at = now;
        let mut outcome = None;
        if let Some(round) = self.live(saved, None) {
            let resigned = saved.room.seats.iter().enumerate().filter(|(_, seat)| seat.resigned);
            resigned.for_each(|(seat, _)| round.retire(seat));
            round.advance_to(now);
            outcome = round.outcome();
            for (index, seat) in saved.room.seats.iter_mut().enumerate() {
                seat.time_ms = round.race_time(index).map(|time| time.as_millis());
            }
        }
        let by_default = won_by_default(saved);
        self.report(audience, outcome.or(by_default).is_some());
        if let Some(winner) = by_default.or(outcome) {
            self.conclude(winner, by_default.is_some(), saved);
            (self.next_round, audience.must_save) = ([now + BETWEEN_ROUNDS; 2], true);
        }
    }

    /// Says whether a round has begun, of which everyone must then be [told](Self::introduce).
    pub(super) fn begin_a_round_if_due(&mut self, saved: &mut Saved, now: Duration) -> bool {
        let presence = |seat: usize| saved.room.seats[seat].presence;
        let playing = || saved.people().filter(|&seat| !saved.room.seats[seat].resigned);
        let [with_everyone, with_anyone] = self.next_round.map(|due| now >= due);
        let is_due = with_everyone && playing().all(|seat| presence(seat) == Presence::Here)
            || with_anyone && playing().any(|seat| presence(seat) == Presence::Here);
        if !is_due || saved.room.stage != Stage::Playing || self.live(saved, None).is_some() {
            return false;
        }
        let entrant = |seat: usize| Entrant {
            agent: saved.room.terms.seats[seat].agent(),
            handling: saved.seats[seat].handling.into(),
            attack: saved.room.terms.seats[seat].attack,
            target: in_session(saved.room.seats[seat].target),
        };
        let entrants = Vec::from_iter((0..saved.seats.len()).map(entrant));
        let setup = self
            .terms
            .setup(saved.seed.wrapping_add(saved.rounds_played.into()), Handling::default());
        let mut round = Round::new(setup, &entrants, now);
        let is_absent = |&seat: &usize| matches!(presence(seat), Presence::Away | Presence::Gone);
        saved.people().filter(is_absent).for_each(|seat| round.take_over(seat));
        let mut broadcast = Broadcast::new(entrants.len());
        broadcast.news(&round, true);
        saved.rounds_begun += 1;
        saved.room.round =
            Some(RoundState { number: saved.rounds_begun, over: false, winner: None });
        self.round = Some((round, broadcast));
        true
    }

    /// Tells those who know nothing of the round all of it. The rest must be up to date.
    pub(super) fn introduce(&self, visitors: &[Visitor], saved: &Saved, audience: &mut Audience) {
        let Some(((round, _), state)) = self.round.as_ref().zip(saved.room.round) else { return };
        let seats = 0..saved.seats.len();
        let handling =
            seats.clone().map(|seat| round.game(seat).state().setup().handling.into()).collect();
        let start = ToClient::Round {
            number: state.number,
            clock: round.clock().as_millis() as u32,
            handling,
        };
        for mut message in [start].into_iter().chain(Broadcast::new(seats.len()).news(round, true))
        {
            if let ToClient::Well { lease, .. } = &mut message {
                lease.take_if(|_| state.over);
            }
            audience.tell(visitors.iter().copied(), &message);
        }
        for seat in seats
            .filter(|&seat| audience.in_seat(seat).is_some_and(|it| visitors.contains(&it)))
            .collect::<Vec<_>>()
        {
            round
                .in_flight(seat)
                .for_each(|attack| audience.tell_seat(seat, &broadcast::attack(attack)));
        }
    }

    /// The wells come first: an attack is of no use to someone who has not heard of their lease.
    pub(super) fn report(&mut self, audience: &mut Audience, is_wholly: bool) {
        let Some((round, broadcast)) = &mut self.round else { return };
        broadcast.news(round, is_wholly).iter().for_each(|news| audience.tell_all(news));
        for effect in round.take_effects() {
            match effect {
                RoundEffect::Attack(seat, attack) => {
                    audience.tell_seat(seat, &broadcast::attack(attack))
                }
                RoundEffect::TakenOver(seat, foul) => {
                    let cause = match foul {
                        Foul::Late => Takeover::Late,
                        Foul::Early => Takeover::Early,
                        Foul::Mismatch => Takeover::Mismatch,
                    };
                    audience.tell_seat(seat, &ToClient::Takeover { cause });
                }
                RoundEffect::Think(seat, job) => {
                    self.jobs[seat].0 += 1;
                    audience.outputs.push_back(Output::Think(seat, self.jobs[seat], job));
                }
            }
        }
    }

    /// Scores the round, and adds it to each player's replay. A match that ends between two gets an empty one.
    fn conclude(&mut self, winner: Option<usize>, is_by_default: bool, saved: &mut Saved) {
        winner.into_iter().for_each(|seat| saved.room.seats[seat].wins += 1);
        let is_reached =
            winner.is_some_and(|seat| saved.room.seats[seat].wins >= self.terms.rounds());
        let (is_final, terms) =
            (is_by_default || is_reached || self.terms.mode.is_race(), self.terms);
        let round = self.live(saved, None);
        for seat in saved.people() {
            let fresh = Game::new(terms.setup(saved.seed, saved.seats[seat].handling));
            let stored = saved.seats[seat]
                .replay
                .as_ref()
                .and_then(|replay| BASE64_STANDARD.decode(replay).ok());
            let mut game = stored
                .and_then(|bytes| Game::from_bytes(&bytes).ok())
                .unwrap_or_else(|| fresh.clone());
            game.add_round(round.as_ref().map_or(&fresh, |round| round.game(seat)).recording());
            game.decide_round(winner == Some(seat), is_final || saved.room.seats[seat].resigned);
            saved.seats[seat].replay = Some(BASE64_STANDARD.encode(game.to_bytes()));
        }
        saved.rounds_played += 1;
        saved
            .room
            .round
            .iter_mut()
            .filter(|round| !round.over)
            .for_each(|round| (round.over, round.winner) = (true, winner));
        if is_final {
            saved.finish(winner);
        }
    }
}

/// When only one player has not given up, or only built-in ones: the one who leads, if one does.
fn won_by_default(saved: &Saved) -> Option<Option<usize>> {
    let left =
        Vec::from_iter((0..saved.seats.len()).filter(|&seat| !saved.room.seats[seat].resigned));
    let is_over = left.len() < 2 || saved.people().all(|seat| !left.contains(&seat));
    // In a race that somebody has finished, giving up changes nothing.
    let is_raced = saved.room.seats.iter().any(|seat| seat.time_ms.is_some());
    let wins = |seat: usize| saved.room.seats[seat].wins;
    let leads = |&seat: &usize| left.iter().all(|&other| other == seat || wins(other) < wins(seat));
    (is_over && !is_raced).then(|| left.iter().copied().find(leads))
}

fn in_session(target: wire::Target) -> Target {
    match target {
        wire::Target::Each => Target::Each,
        wire::Target::Attacker => Target::Attacker,
        wire::Target::Seat(seat) => Target::Player(seat),
    }
}
