//! One player's place in a round: their well, and the attacks that are on their way to it.

use std::collections::VecDeque;

use fourfive_blocks::{Entry, Event, Game, Input, Micros, Seat, Setup};

use super::{Attack, Batch, Entrant, Foul};
use crate::blocks::Autopilot;

/// Twenty minutes of the fastest play come to little more than half of this.
const MOST_ENTRIES: usize = 50_000;

#[derive(Debug)]
pub(super) struct Lane {
    pub(super) entrant: Entrant,
    pub(super) game: Game,
    pub(super) pilot: Option<Autopilot>,
    /// With none, the round itself lets time pass in the well.
    pub(super) lease: Option<u32>,
    /// Each with when it was made, and with the rows that are left of it.
    pub(super) in_flight: VecDeque<(Micros, Attack)>,
    attacks_made: u32,
    pub(super) rows_sent: u32,
    /// The attacks that it has made and that are still to be passed on.
    pub(super) outgoing: Vec<u32>,
    /// The hundredths of a row that its handicap has left over.
    pub(super) carry: u32,
    pub(super) last_attacker: Option<usize>,
    pub(super) last_target: usize,
    pub(super) delay: Micros,
    pub(super) race_time: Option<Micros>,
    pub(super) is_retired: bool,
}

impl Lane {
    pub(super) fn new(index: usize, entrant: Entrant, setup: Setup) -> Self {
        let pilot = Autopilot::new(Seat::One, entrant.agent, Micros::ZERO);
        let (in_flight, attacks_made, rows_sent, outgoing, carry) = Default::default();
        Self {
            entrant,
            game: Game::new(Setup { handling: entrant.handling, ..setup }),
            lease: pilot.is_none().then_some(0),
            pilot,
            in_flight,
            attacks_made,
            rows_sent,
            outgoing,
            carry,
            last_attacker: None,
            last_target: index,
            delay: Micros::ZERO,
            race_time: None,
            is_retired: false,
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.is_retired || self.game.well().is_over() || self.game.state().is_over()
    }

    /// What the player sent meets whatever is still on its way to them, as if it had arrived.
    pub(super) fn note(&mut self, events: Vec<Event>) {
        for event in events {
            let Event::AttackSent(mut rows) = event else { continue };
            self.rows_sent += rows;
            for (_, attack) in &mut self.in_flight {
                let cancelled = rows.min(attack.rows);
                (rows, attack.rows) = (rows - cancelled, attack.rows - cancelled);
            }
            self.outgoing.push(rows);
        }
    }

    /// Returns the attack, if it is for the player to enter.
    pub(super) fn receive(&mut self, rows: u32, hole: u8, now: Micros) -> Option<Attack> {
        let attack = Attack { number: self.attacks_made, rows, hole, rows_seen: self.rows_sent };
        self.attacks_made += 1;
        self.in_flight.push_back((now, attack));
        if self.lease.is_none() {
            self.land_attacks();
        }
        self.lease.and(Some(attack))
    }

    fn land_attacks(&mut self) {
        for (_, Attack { rows, hole, .. }) in self.in_flight.drain(..) {
            self.game.follow(self.game.state().now(), Entry::Garbage { rows, hole }).ok();
        }
    }

    /// From now on no key is down, and nothing waits for the player.
    pub(super) fn take_over(&mut self, now: Micros) {
        self.lease = None;
        let events = [self.game.release_all(), self.game.advance_to(now)].concat();
        self.note(events);
        self.land_attacks();
    }

    /// After a foul, the entries before it stand.
    pub(super) fn play(&mut self, batch: Batch) -> Result<(), Foul> {
        let known = self.game.recording().entries().len();
        let (repeated, total) =
            (known.checked_sub(batch.from), batch.from.saturating_add(batch.entries.len()));
        let repeated = repeated.filter(|_| total <= MOST_ENTRIES).ok_or(Foul::Mismatch)?;
        for (at, entry) in batch.entries.into_iter().skip(repeated) {
            if at > batch.until {
                return Err(Foul::Early);
            }
            let events = self.game.advance_to(at);
            self.note(events);
            let is_allowed = match entry {
                Entry::Input(Seat::One, Input::Press(_) | Input::Release(_)) => true,
                Entry::Garbage { rows, hole } => self
                    .in_flight
                    .front()
                    .is_some_and(|(_, due)| (due.rows, due.hole) == (rows, hole)),
                Entry::Input(..) | Entry::Edit(_) | Entry::Verdict(_) => false,
            };
            let is_garbage = matches!(entry, Entry::Garbage { .. });
            let events = is_allowed.then(|| self.game.follow(at, entry).ok()).flatten();
            self.note(events.ok_or(Foul::Mismatch)?);
            self.in_flight.pop_front_if(|_| is_garbage);
        }
        if total < known || batch.until < self.game.state().now() {
            return Ok(());
        }
        let events = self.game.advance_to(batch.until);
        self.note(events);
        let is_true = batch.checksum.is_none_or(|checksum| checksum == self.game.checksum());
        if is_true { Ok(()) } else { Err(Foul::Mismatch) }
    }
}
