//! A machine in one seat of one game: it asks for each move, and presses the keys.

use fourfive_blocks::{Event, Game, Micros, State, Well};
use fourfive_blocks_bot::{Computer, Move, Pilot};
use fourfive_common::{Agent, Seat};
use fourfive_jobs::{Job, STAND_IN};

/// Plays for a built-in level or an outside bot. Its driver has the jobs done.
#[derive(Debug)]
pub struct Autopilot {
    pub(super) seat: Seat,
    pub(super) agent: Agent,
    pilot: Pilot,
    /// The well as its piece appeared, until a move for it has come.
    question: Option<Well>,
}

impl Autopilot {
    /// It takes at least `least_pace` over a piece. There is none for an agent who is no machine.
    pub fn new(seat: Seat, agent: Agent, least_pace: Micros) -> Option<Self> {
        let level = match agent {
            Agent::Person | Agent::Remote => return None,
            Agent::Computer(level) => level,
            Agent::Outside => STAND_IN,
        };
        let pilot = Pilot::new(seat, Computer::pace(level).max(least_pace));
        Some(Self { seat, agent, pilot, question: None })
    }

    /// When a key is next pressed.
    pub fn due(&self) -> Option<Micros> {
        self.pilot.due()
    }

    /// Presses the key that is due, and says whether there is a new piece, which outdates any job.
    pub(super) fn act(&mut self, game: &mut Game, events: &mut Vec<(Seat, Event)>) -> bool {
        events.extend(self.pilot.act(game));
        let (state, well) = (game.state(), game.state().players()[self.seat as usize].well());
        if !self.pilot.watch(state) {
            return false;
        }
        if Computer::searches_under(well.rules()) {
            self.question = Some(well.clone());
        } else if let Some(mv) = Computer::choose_at_once(well) {
            // These pieces can fall a row in each frame, and there is no time for a job.
            self.pilot.give(mv, state);
        }
        true
    }

    /// Plays a game of one well until `end`, with each key on a whole millisecond, as the network has
    /// them. Returns what happened, and the job for a new piece, which replaces any earlier one.
    pub fn play_to(
        &mut self,
        game: &mut Game,
        end: Micros,
        seed: u64,
    ) -> (Vec<Event>, Option<Job>) {
        let (mut events, mut has_new_piece) = (Vec::new(), false);
        while !game.state().is_over() {
            let spawn = game.quiet_for().filter(|_| game.well().active().is_none());
            let due = spawn.map(|quiet| game.state().now() + quiet).or(self.due());
            let due = due.map(|due| Micros::from_millis(due.0.div_ceil(1000)));
            let (until, mut pressed) = (due.unwrap_or(end).min(end), Vec::new());
            events.extend(game.advance_to(until));
            has_new_piece |= self.act(game, &mut pressed);
            events.extend(pressed.into_iter().map(|(_, event)| event));
            if until == end {
                break;
            }
        }
        let is_wanted = has_new_piece && !game.well().is_over();
        (events, self.job(seed).filter(|_| is_wanted).map(|job| job()))
    }

    /// Makes the job for the present piece, while that has no move.
    pub(super) fn job(&self, seed: u64) -> Option<impl FnOnce() -> Job> {
        let (seat, agent) = (self.seat, self.agent);
        let well = self.question.as_ref().filter(|_| self.pilot.is_waiting())?;
        Some(move || Job::BlocksMove { well: well.clone(), seat, agent, seed })
    }

    /// The answer to the last job. With no move, the piece is left to fall.
    pub fn give(&mut self, mv: Option<Move>, state: &State) {
        self.question = None;
        mv.into_iter().for_each(|mv| self.pilot.give(mv, state));
    }
}
