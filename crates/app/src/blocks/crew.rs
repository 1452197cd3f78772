//! The seats of a game that bots hold: who is waiting for a move, and who is pressing keys.

use std::sync::Arc;

use fourfive_blocks::{Agent, Event, Game, Micros, Seat, Skill, State, Well};
use fourfive_blocks_bot::{Computer, Move, Pilot, Stop};

use crate::thinker::blocks::{MoveTask, STAND_IN};

pub(super) struct Crew(Vec<Hands>);

struct Hands {
    seat: Seat,
    agent: Agent,
    pilot: Pilot,
    /// The well as its piece appeared.
    asked: Option<Arc<Well>>,
}

impl Crew {
    pub(super) fn new(state: &State) -> Self {
        let hands = state.seats().filter_map(|seat| {
            let agent = state.setup().agents[seat as usize];
            let skill = match agent {
                Agent::Person => return None,
                Agent::Bot(skill) => skill,
                _ => STAND_IN,
            };
            Some(Hands { seat, agent, pilot: Pilot::new(seat, Computer::pace(skill)), asked: None })
        });
        Self(hands.collect())
    }

    pub(super) fn holds(&self, seat: Seat) -> bool {
        self.0.iter().any(|hands| hands.seat == seat)
    }

    /// When a key is next pressed.
    pub(super) fn due(&self) -> Option<Micros> {
        self.0.iter().filter_map(|hands| hands.pilot.due()).min()
    }

    /// Presses the keys that are due, and takes note of any new piece.
    pub(super) fn act(&mut self, game: &mut Game) -> Vec<(Seat, Event)> {
        let mut events = Vec::new();
        for Hands { seat, pilot, asked, .. } in &mut self.0 {
            events.extend(pilot.act(game));
            let (state, well) = (game.state(), game.state().players()[*seat as usize].well());
            if !pilot.watch(state) {
                continue;
            }
            if well.rules().is_modern() {
                *asked = Some(Arc::new(well.clone()));
            } else if let Some(mv) = Computer::new(Skill::FULL, 0).choose(well, &Stop::default()) {
                // These pieces can fall a row in each frame, and there is no time to ask a thread.
                pilot.give(mv, state);
            }
        }
        events
    }

    pub(super) fn task(&self, seat: Seat, command: &str) -> Option<MoveTask> {
        let hands = self.0.iter().find(|hands| hands.seat == seat && hands.pilot.is_waiting())?;
        let well = hands.asked.clone()?;
        let seed = well.setup().seed.wrapping_add(seat as u64);
        Some(MoveTask { well, agent: hands.agent, seed, command: command.to_owned() })
    }

    pub(super) fn give(&mut self, seat: Seat, mv: Move, state: &State) {
        self.0
            .iter_mut()
            .filter(|hands| hands.seat == seat)
            .for_each(|hands| hands.pilot.give(mv, state));
    }

    /// The built-in bot plays on for the outside one in `seat`.
    pub(super) fn stand_in(&mut self, seat: Seat) {
        for hands in self.0.iter_mut().filter(|hands| hands.seat == seat) {
            hands.agent = Agent::Bot(STAND_IN);
            hands.asked = hands.asked.as_deref().cloned().map(Arc::new);
        }
    }
}
