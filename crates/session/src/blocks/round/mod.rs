//! A round of Versus, or a race, between players who are far apart.
//!
//! Each plays on a clock of their own and sends their inputs, which are played again here. Only this
//! copy knows the seed, passes attacks on, and says who won. A player holds their well under a lease.
//! If they fall silent or their inputs do not add up, the lease ends and the well goes on falling.

mod lane;
mod messages;

use std::time::Duration;

use fourfive_blocks::{Board, Ending, Game, Kind, Micros, Phase, Setup, pieces_of};
use fourfive_jobs::Answer;

use self::lane::Lane;
pub use self::messages::{Attack, Batch, Entrant, Foul, RoundEffect, Target};
use crate::MOST_DELAY_FORGIVEN;

/// An outage of a few seconds costs a player nothing.
const MOST_LAG: Micros = Micros::from_secs(5);
/// An honest clock is behind the round's, but may drift.
const MOST_LEAD: Micros = Micros::from_millis(250);
/// The pieces that are dealt beyond the last to lock: the previews, and more than a lag can use up.
const PIECES_AHEAD: usize = 35;
/// How long the rest have to finish a race that is won.
const AFTER_THE_WINNER: Micros = Micros::from_secs(120);
const LONGEST: Micros = Micros::from_secs(20 * 60);

/// A round in progress. Players are named by their index.
#[derive(Debug)]
pub struct Round {
    setup: Setup,
    lanes: Vec<Lane>,
    began: Duration,
    clock: Micros,
    leases: u32,
    holes: fastrand::Rng,
    effects: Vec<RoundEffect>,
}

impl Round {
    /// Everyone plays `setup`, with their own handling. Those who are remote hold lease 0.
    pub fn new(setup: Setup, entrants: &[Entrant], now: Duration) -> Self {
        let lanes = entrants.iter().enumerate().map(|(index, &one)| Lane::new(index, one, setup));
        let (holes, effects) = (fastrand::Rng::with_seed(!setup.seed), Vec::new());
        Self {
            setup,
            lanes: lanes.collect(),
            began: now,
            clock: Micros::ZERO,
            leases: 0,
            holes,
            effects,
        }
    }

    /// The time since it began, in whole milliseconds.
    pub fn clock(&self) -> Micros {
        self.clock
    }

    /// The player's game, as far as it is known.
    pub fn game(&self, player: usize) -> &Game {
        &self.lanes[player].game
    }

    /// Under which the player holds their well, if they do.
    pub fn lease(&self, player: usize) -> Option<u32> {
        self.lanes[player].lease
    }

    /// In a race: the player's time, once they have finished.
    pub fn race_time(&self, player: usize) -> Option<Micros> {
        self.lanes[player].race_time
    }

    /// The attacks that the player has yet to answer, as they stand now.
    pub fn in_flight(&self, player: usize) -> impl Iterator<Item = Attack> {
        let lane = &self.lanes[player];
        lane.in_flight.iter().map(|&(_, attack)| Attack { rows_seen: lane.rows_sent, ..attack })
    }

    /// The pieces that may be known by now, in whole bags, but for the first so many.
    pub fn deal(&self, from: usize) -> Vec<Kind> {
        let locked = self.lanes.iter().map(|lane| lane.game.well().pieces()).max().unwrap_or(0);
        let due = (locked as usize + PIECES_AHEAD).next_multiple_of(Kind::ALL.len());
        let pieces = (due > from).then(|| pieces_of(self.setup.seed, self.setup.rules()));
        pieces.into_iter().flatten().take(due).skip(from).collect()
    }

    /// All that has come of the calls since this was last asked.
    pub fn take_effects(&mut self) -> Vec<RoundEffect> {
        std::mem::take(&mut self.effects)
    }

    /// Chooses whom the player attacks from now on.
    pub fn aim(&mut self, player: usize, target: Target) {
        self.lanes[player].entrant.target = target;
    }

    /// Notes the player's delay, there and back.
    pub fn set_delay(&mut self, player: usize, round_trip: Duration) {
        self.lanes[player].delay = whole_millis(round_trip.min(MOST_DELAY_FORGIVEN));
    }

    /// The player gives up.
    pub fn retire(&mut self, player: usize) {
        (self.lanes[player].is_retired, self.lanes[player].lease) = (true, None);
    }

    /// Ends the lease of a player who is known to be away.
    pub fn take_over(&mut self, player: usize) {
        self.lanes[player].take_over(self.clock);
    }

    /// Gives the player their well back as it stands, under a new lease.
    pub fn hand_back(&mut self, player: usize, now: Duration) {
        self.advance_to(now);
        let lane = &mut self.lanes[player];
        if lane.lease.is_none() && lane.pilot.is_none() && !lane.is_done() {
            self.leases += 1;
            lane.lease = Some(self.leases);
        }
    }

    /// Plays what the player has sent. A batch under a lease that has ended is dropped.
    pub fn play(&mut self, player: usize, batch: Batch, now: Duration) {
        self.advance_to(now);
        let lane = &mut self.lanes[player];
        if lane.lease != Some(batch.lease) {
            return;
        }
        let is_early = batch.until > self.clock + MOST_LEAD;
        if let Err(foul) = if is_early { Err(Foul::Early) } else { lane.play(batch) } {
            self.call(player, foul);
        }
        self.follow_up(player);
    }

    /// Takes the answer to the player's last [`RoundEffect::Think`].
    pub fn answer(&mut self, player: usize, answer: Answer) {
        if let (Lane { pilot: Some(pilot), game, .. }, Answer::Move(mv)) =
            (&mut self.lanes[player], answer)
        {
            pilot.give(mv, game.state());
        }
    }

    /// Lets time pass in the wells that nobody holds. Call it some twenty times a second.
    pub fn advance_to(&mut self, now: Duration) {
        self.clock = self.clock.max(whole_millis(now.saturating_sub(self.began)));
        for player in 0..self.lanes.len() {
            let lane = &mut self.lanes[player];
            let oldest = lane.in_flight.front().map_or(self.clock, |&(made, _)| made);
            let is_late = oldest.min(lane.game.state().now()) + MOST_LAG < self.clock;
            match (lane.is_done(), lane.lease, &mut lane.pilot) {
                (true, ..) => {}
                (false, Some(_), _) if is_late => self.call(player, Foul::Late),
                (false, Some(_), _) => {}
                (false, None, None) => {
                    let events = lane.game.advance_to(self.clock);
                    lane.note(events);
                }
                (false, None, Some(pilot)) => {
                    let (events, job) =
                        pilot.play_to(&mut lane.game, self.clock, !self.setup.seed ^ player as u64);
                    self.effects.extend(job.map(|job| RoundEffect::Think(player, job.into())));
                    lane.note(events);
                }
            }
            self.follow_up(player);
        }
    }

    /// Once the round is over: who won it, if anyone did.
    pub fn outcome(&self) -> Option<Option<usize>> {
        let decided =
            if self.setup.mode.is_race() { self.race_outcome() } else { self.survivor().map(Some) };
        decided.or((self.clock >= LONGEST).then_some(None))
    }

    fn race_outcome(&self) -> Option<Option<usize>> {
        let times = self
            .lanes
            .iter()
            .enumerate()
            .filter_map(|(index, lane)| Some((lane.race_time?, index)));
        let best = times.min();
        let is_late = best.is_some_and(|(time, _)| self.clock > time + AFTER_THE_WINNER);
        (is_late || self.lanes.iter().all(Lane::is_done)).then(|| best.map(|(_, winner)| winner))
    }

    /// Whoever lasts longest by their own clock, whichever top-out is heard of first.
    fn survivor(&self) -> Option<usize> {
        let lasted =
            |lane: &Lane| (!lane.is_retired, lane.game.state().time_played(), !lane.is_done());
        let (winner, _) = self.lanes.iter().enumerate().max_by_key(|(_, lane)| lasted(lane))?;
        let mut others = self.lanes.iter().enumerate().filter(|&(index, _)| index != winner);
        others.all(|(_, lane)| lane.is_done()).then_some(winner)
    }

    fn call(&mut self, player: usize, foul: Foul) {
        self.take_over(player);
        self.effects.push(RoundEffect::TakenOver(player, foul));
    }

    /// Times a finish, and passes attacks on.
    fn follow_up(&mut self, player: usize) {
        let lane = &mut self.lanes[player];
        if lane.game.state().phase() == Phase::Over(Ending::GoalReached) {
            // A clock that ran slow is no gain: the finish counts from when it was heard of.
            let began = Micros::from_millis(self.setup.countdown_millis.into());
            let heard = self.clock - began - lane.delay - MOST_LEAD;
            lane.race_time.get_or_insert(lane.game.state().time_played().max(heard));
        }
        for rows in std::mem::take(&mut lane.outgoing) {
            let lane = &mut self.lanes[player];
            let hundredths = lane.carry + rows * u32::from(lane.entrant.attack);
            lane.carry = hundredths % 100;
            let Some(target) = self.target_of(player).filter(|_| hundredths >= 100) else {
                continue;
            };
            (self.lanes[player].last_target, self.lanes[target].last_attacker) =
                (target, Some(player));
            let hole = self.holes.u8(..Board::WIDTH as u8);
            let attack = self.lanes[target].receive(hundredths / 100, hole, self.clock);
            self.effects.extend(attack.map(|attack| RoundEffect::Attack(target, attack)));
        }
    }

    fn target_of(&self, player: usize) -> Option<usize> {
        let (lane, count) = (&self.lanes[player], self.lanes.len());
        let chosen = match lane.entrant.target {
            Target::Each => None,
            Target::Attacker => lane.last_attacker,
            Target::Player(other) => Some(other),
        };
        let in_turn = (1..=count).map(|step| (lane.last_target + step) % count);
        let is_in_play = |&other: &usize| self.lanes.get(other).is_some_and(|lane| !lane.is_done());
        chosen.into_iter().chain(in_turn).filter(|&other| other != player).find(is_in_play)
    }
}

fn whole_millis(span: Duration) -> Micros {
    Micros::from_millis(span.as_millis() as u64)
}
