//! A round of Blocks as a client has it: a copy of every well, and one's own ahead of its copy.

use std::time::Duration;

use fourfive_blocks::{Event, Game, Kind, Micros};
use fourfive_protocol::{BlocksTerms, Entries, Handling, ToServer};

use crate::own_well::{CountedWell, OwnWell};

/// What is further back than this when it is told is not shown or sounded.
const FRESH: Micros = Micros::from_millis(500);

/// The wells of one round.
pub struct Wells {
    pub(crate) number: u32,
    /// As the server has them.
    copies: Vec<CountedWell>,
    /// How many pieces they have been dealt, and one's own well has.
    dealt: usize,
    dealt_to_own: usize,
    seat: Option<usize>,
    pub(crate) own: Option<OwnWell>,
    /// One's own well is in the server's hands, and has not been asked for.
    must_reclaim: bool,
    /// The latest that the round's clock was heard to show, and when.
    heard: (Micros, Duration),
}

impl Wells {
    pub(crate) fn new(
        number: u32,
        terms: BlocksTerms,
        handling: &[Handling],
        seat: Option<usize>,
    ) -> Self {
        let copies =
            handling.iter().map(|&own| CountedWell::new(Game::unseeded(terms.setup(0, own))));
        let heard = (Micros::ZERO, Duration::MAX);
        Self {
            number,
            copies: copies.collect(),
            dealt: 0,
            dealt_to_own: 0,
            seat,
            own: None,
            must_reclaim: false,
            heard,
        }
    }

    /// The game in `seat`, as it is to be shown.
    pub fn game(&self, seat: usize) -> &Game {
        let own = self.own.as_ref().filter(|_| Some(seat) == self.seat);
        own.map_or(&self.copies[seat].game, |own| &own.well.game)
    }

    /// The round and the lease under which one's own well is held, while it is. With another, the
    /// well may have been put back.
    pub fn hold(&self) -> Option<(u32, u32)> {
        Some((self.number, self.own.as_ref()?.lease))
    }

    /// In whole milliseconds. It is behind the server's by the quickest message so far.
    pub(crate) fn clock(&self, now: Duration) -> Micros {
        self.heard.0 + Micros::from_millis(now.saturating_sub(self.heard.1).as_millis() as u64)
    }

    /// A clock is only ever put forward, unless the well is out of one's hands.
    pub(crate) fn hear_clock(&mut self, millis: u32, now: Duration) {
        let clock = Micros::from_millis(millis.into());
        if self.own.is_none() || clock > self.clock(now) {
            self.heard = (clock, now);
        }
    }

    /// Keeps one's own well through an outage, after which the round is told again from its start.
    pub(crate) fn carry_over(&mut self, old: Self) {
        if old.number == self.number {
            (self.own, self.heard, self.dealt_to_own) = (old.own, old.heard, old.dealt_to_own);
            self.own.iter_mut().for_each(|own| own.told = None);
        }
    }

    pub(crate) fn deal(&mut self, kinds: &[Kind]) {
        self.copies.iter_mut().for_each(|copy| copy.game.deal(kinds));
        let new = kinds.get(self.dealt_to_own.saturating_sub(self.dealt)..).unwrap_or_default();
        self.own.iter_mut().for_each(|own| own.well.game.deal(new));
        self.dealt += kinds.len();
        self.dealt_to_own = self.dealt_to_own.max(self.dealt);
    }

    /// Returns what there is to show.
    pub(crate) fn follow(
        &mut self,
        seat: usize,
        Entries(entries): Entries,
        until: u32,
        lease: Option<u32>,
    ) -> Vec<Event> {
        let (Some(copy), until) = (self.copies.get_mut(seat), Micros::from_millis(until.into()))
        else {
            return Vec::new();
        };
        let mut fresh = Vec::new();
        for (at, entry) in entries {
            let events = copy.play(|game| game.follow(at, entry).unwrap_or_else(|events| events));
            fresh.extend(events.into_iter().filter(|_| at + FRESH > until));
        }
        let is_fresh = copy.game.state().now() + FRESH > until;
        fresh.extend(copy.play(|game| game.advance_to(until)).into_iter().filter(|_| is_fresh));
        if Some(seat) != self.seat {
            return fresh;
        }
        match (&mut self.own, lease) {
            (Some(own), Some(lease)) if own.lease == lease => own.resume(copy.len()),
            (_, Some(lease)) => self.own = Some(OwnWell::new(copy.clone(), lease)),
            (_, None) => (self.own, self.must_reclaim) = (None, !copy.is_done()),
        }
        Vec::new()
    }

    pub(crate) fn tell(&mut self, now: Duration) -> Option<ToServer> {
        let reclaim = std::mem::take(&mut self.must_reclaim)
            .then_some(ToServer::Reclaim { round: self.number });
        reclaim.or_else(|| self.own.as_mut()?.tell(self.number, now))
    }
}
