//! A game of which several devices have a copy. One plays it, and the others follow its entries.

use alloc::vec::Vec;

use super::format;
use crate::{Entry, Event, Game, Input, Kind, Micros, Phase, Recording, Seat, Setup, Verdict};

impl Game {
    /// A game that does not know its seed, and is [dealt](Self::deal) its pieces. It lasts one round,
    /// and its recording is of use only beside the seed.
    ///
    /// ```
    /// use fourfive_blocks::{Button, Game, Input, Micros, Mode, Setup, pieces_of};
    ///
    /// let setup = Setup { has_remote_wells: true, ..Setup::new(Mode::Versus, 7) };
    /// let mut live = Game::unseeded(Setup { seed: 0, ..setup });
    /// live.deal(&Vec::from_iter(pieces_of(7, setup.rules()).take(14)));
    /// live.advance(Micros::from_secs(2));
    /// live.input(Input::Press(Button::Drop));
    ///
    /// let mut copy = Game::new(setup);
    /// for (at, entry) in live.recording().entries() {
    ///     copy.follow(*at, entry.clone()).unwrap();
    /// }
    /// assert_eq!(copy.checksum(), live.checksum());
    /// ```
    pub fn unseeded(setup: Setup) -> Self {
        let mut game = Self::new(setup);
        game.state.well_mut().await_deals();
        game
    }

    /// Adds whole bags to the pieces to come.
    pub fn deal(&mut self, kinds: &[Kind]) {
        self.state.well_mut().deal(kinds);
    }

    /// Lets time pass until that instant, unless it is past, and returns what happened.
    pub fn advance_to(&mut self, instant: Micros) -> Vec<Event> {
        self.advance(instant - self.state.now()).iter().map(|&(_, event)| event).collect()
    }

    /// Goes on to `at`, and takes an entry there. Returns all that happened on the way; that is the
    /// error too, if the entry cannot have been recorded then.
    pub fn follow(&mut self, at: Micros, entry: Entry) -> Result<Vec<Event>, Vec<Event>> {
        let mut events = self.advance_to(at);
        self.state.events.clear();
        let is_taken = self.state.now() == at && self.record(entry);
        events.extend(self.state.events.iter().map(|&(_, event)| event));
        if is_taken { Ok(events) } else { Err(events) }
    }

    /// Lets go of every button, as when their player has gone.
    pub fn release_all(&mut self) -> Vec<Event> {
        let held = self.state.players()[0].held().to_vec();
        let events =
            held.into_iter().flat_map(|button| self.input(Input::Release(button)).to_vec());
        events.map(|(_, event)| event).collect()
    }

    /// Tells two copies apart that have come to different boards.
    pub fn checksum(&self) -> u32 {
        format::digest(&self.state)
    }

    /// Plays the next round as `round` has it, which was a game by itself on that round's seed.
    pub fn add_round(&mut self, round: &Recording) {
        if let Phase::BetweenRounds(next) = self.state.phase() {
            self.advance_to(next);
        }
        let began = self.state.now();
        for (at, entry) in round.entries() {
            self.follow(began + *at, entry.clone()).ok();
        }
        self.advance_to(began + round.length());
    }

    /// Ends the present round against remote wells.
    pub fn decide_round(&mut self, is_won: bool, is_final: bool) {
        let winner = if is_won { Seat::One } else { Seat::Two };
        self.record(Entry::Verdict(Verdict { winner, is_final }));
        self.release_all();
    }
}
