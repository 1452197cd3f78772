//! The seats of a game that machines hold.

use fourfive_blocks::{Event, Game, Micros, State};
use fourfive_blocks_bot::Move;
use fourfive_common::{Agent, Seat};
use fourfive_jobs::STAND_IN;

use super::Autopilot;
use crate::outbox::Outbox;

#[derive(Debug)]
pub(super) struct Bots(Vec<Autopilot>);

impl Bots {
    pub(super) fn new(state: &State) -> Self {
        let bot = |seat| Autopilot::new(seat, state.setup().agents[seat as usize], Micros::ZERO);
        Self(state.seats().filter_map(bot).collect())
    }

    /// When a key is next pressed.
    pub(super) fn due(&self) -> Option<Micros> {
        self.0.iter().filter_map(Autopilot::due).min()
    }

    /// Presses the keys that are due, and takes note of any new piece.
    pub(super) fn act<E>(&mut self, game: &mut Game, outbox: &mut Outbox<E>) -> Vec<(Seat, Event)> {
        let mut events = Vec::new();
        for bot in &mut self.0 {
            if bot.act(game, &mut events) {
                outbox.stop(bot.seat);
            }
        }
        events
    }

    pub(super) fn ask<E>(&self, game: &Game, outbox: &mut Outbox<E>) {
        for bot in &self.0 {
            let seed = game.state().players()[bot.seat as usize].well().setup().seed;
            let job = bot.job(seed.wrapping_add(bot.seat as u64));
            outbox.want(bot.seat, job.filter(|_| game.quiet_for().is_some()));
        }
    }

    pub(super) fn give(&mut self, seat: Seat, mv: Option<Move>, state: &State) {
        self.0.iter_mut().filter(|bot| bot.seat == seat).for_each(|bot| bot.give(mv, state));
    }

    /// Fourfive's own bot plays on for the outside one in `seat`.
    pub(super) fn stand_in(&mut self, seat: Seat) {
        for bot in self.0.iter_mut().filter(|bot| bot.seat == seat) {
            bot.agent = Agent::Computer(STAND_IN);
        }
    }
}
