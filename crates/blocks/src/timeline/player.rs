//! One player's game at one instant of their own clock. It knows nothing of an opponent.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::pressure::Pressure;
use super::{TimelineEntry, Verdict};
use crate::controller::Controller;
use crate::event::Log;
use crate::practice::Practice;
use crate::well::Queue;
use crate::{
    Board, Button, Edit, Event, FinesseTable, Goal, Input, LAST_LEVEL, Levels, Micros, Seat, Setup,
    Well,
};

/// How long the end of a round of Versus stays in view.
const BETWEEN_ROUNDS: Micros = Micros::from_millis(1500);

type Events = Vec<(Seat, Event)>;

/// Where a game has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Play begins at this instant.
    Countdown(Micros),
    /// Pieces are falling.
    Playing,
    /// A round of Versus is over, and the next is set up at this instant.
    BetweenRounds(Micros),
    /// The game has ended.
    Over(Ending),
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// There was no room left.
    ToppedOut,
    /// The lines were cleared, the rows dug, or Ultra's time played out.
    GoalReached,
    /// This player took the last round of Versus.
    Won(Seat),
    /// The game reached [`Player::LONGEST`].
    TooLong,
}

/// One player's game at one instant, without the record of how it got there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub(crate) setup: Setup,
    seat: Seat,
    pub(crate) controller: Controller,
    practice: Option<Practice>,
    pressure: Option<Pressure>,
    finesse: Option<Arc<FinesseTable>>,
    phase: Phase,
    now: Micros,
    round: usize,
    rounds_won: u16,
    round_winner: Option<Seat>,
    /// When the present round began, and when it ended for this player if it has.
    round_began: Micros,
    round_ended: Option<Micros>,
    is_paused: bool,
    /// The rows left in a race, and the time played when they became so few.
    split: Option<(u32, Micros)>,
}

impl Player {
    /// No game lasts longer than a day, which bounds the work that any replay can ask for.
    pub const LONGEST: Micros = Micros::from_millis(24 * 3_600_000);

    /// At the first instant, whose timers have not fired.
    pub(crate) fn new(setup: Setup, seat: Seat) -> Self {
        let mut player = Self {
            setup,
            seat,
            controller: Controller::new(well(setup, 0), setup.handling_of(seat)),
            practice: None,
            pressure: Pressure::of(&setup),
            finesse: setup.rules().judges_finesse().then(Arc::default),
            phase: Phase::Playing,
            now: Micros::ZERO,
            round: 0,
            rounds_won: 0,
            round_winner: None,
            round_began: Micros::ZERO,
            round_ended: None,
            is_paused: false,
            split: None,
        };
        if setup.mode.goal() == Goal::Free {
            // 20G is nothing without its gravity.
            player.controller.set_gravity(setup.rules().is_instant().into());
        }
        player.count_down();
        player
    }

    /// The other seat's, from a new player. They share the finesse table, which takes a search.
    pub(crate) fn opponent(&self) -> Self {
        let seat = self.seat.opponent();
        let controller = Controller::new(self.well().clone(), self.setup.handling_of(seat));
        Self { seat, controller, ..self.clone() }
    }

    /// Whose game it is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What the player sees.
    pub fn well(&self) -> &Well {
        &self.controller.well
    }

    /// The buttons that are down, in the order pressed.
    pub fn held(&self) -> &[Button] {
        self.controller.held()
    }

    /// The presses made on pieces in this round.
    pub fn keys(&self) -> u32 {
        self.controller.keys
    }

    /// How many pieces were placed with more inputs than they need. Tucks and spins are not judged.
    pub fn finesse_faults(&self) -> u32 {
        self.controller.faults
    }

    /// The index of the present round. Outside Versus it is 0.
    pub fn round(&self) -> usize {
        self.round
    }

    /// In Versus.
    pub fn rounds_won(&self) -> u16 {
        self.rounds_won
    }

    /// Who took the present round, once it is decided.
    pub fn round_winner(&self) -> Option<Seat> {
        self.round_winner
    }

    /// Where the game has got to. One who tops out in Versus stays [`Phase::Playing`], with a well
    /// that [is over](Well::is_over), until the verdict comes.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether time is stopped by [`Input::Pause`].
    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// The present instant, which leaves out pauses and stops when the game ends.
    pub fn now(&self) -> Micros {
        self.now
    }

    /// How long pieces have been falling, in this round.
    pub fn time_played(&self) -> Micros {
        self.round_ended.unwrap_or(self.now) - self.round_began
    }

    /// In a race: the lines or rows of garbage that are left.
    pub fn rows_left(&self) -> Option<u32> {
        match self.setup.mode.goal() {
            _ if !self.setup.mode.is_race() => None,
            Goal::Dig => Some(self.well().rows_to_dig()),
            _ => Some(u32::from(self.setup.goal).saturating_sub(self.well().lines())),
        }
    }

    /// The latest split of a race: the [rows left](Self::rows_left), and the time played when they
    /// became so few. There is none before the first has gone.
    pub fn split(&self) -> Option<(u32, Micros)> {
        self.split
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
    }

    pub(crate) fn awaits_verdict(&self) -> bool {
        self.setup.mode.goal() == Goal::Rounds
            && matches!(self.phase, Phase::Countdown(_) | Phase::Playing)
    }

    pub(crate) fn allows(&self, edit: &Edit) -> bool {
        let practice = self.practice.as_ref().filter(|_| !self.is_over());
        practice.is_some_and(|practice| practice.allows(edit, &self.controller))
    }

    pub(crate) fn practice_options(&self) -> Option<(u8, bool)> {
        Some((self.controller.timers.gravity?, self.practice.as_ref()?.is_strict))
    }

    /// When something next happens by itself; never, if the game is paused or over.
    pub(crate) fn next_due(&self) -> Option<Micros> {
        let due = match self.phase {
            _ if self.is_paused => return None,
            Phase::Over(_) => return None,
            Phase::Countdown(due) | Phase::BetweenRounds(due) => due,
            Phase::Playing if self.round_ended.is_some() => Self::LONGEST,
            Phase::Playing => {
                let own = self.pressure.as_ref().map_or(self.time_limit(), Pressure::due);
                self.controller.next_due().unwrap_or(Self::LONGEST).min(own)
            }
        };
        Some(due.max(self.now).min(Self::LONGEST))
    }

    /// A timer that falls due at `end` fires.
    pub(crate) fn advance_to(&mut self, end: Micros, events: &mut Events) {
        while let Some(due) = self.next_due() {
            self.now = due.min(end);
            if due > end {
                break;
            }
            self.fire_timer(events);
            if self.is_in_play() {
                self.controller.coast(end.min(self.time_limit()));
            }
        }
    }

    /// Moves the clock to `end`, before which no timer may be due, and fires none.
    pub(crate) fn wait_until(&mut self, end: Micros) {
        if !self.is_paused && !self.is_over() {
            self.now = end;
        }
    }

    /// Says whether the entry was taken. One that can have no effect is not.
    pub(crate) fn take(&mut self, entry: &TimelineEntry, events: &mut Events) -> bool {
        match *entry {
            TimelineEntry::Input(input) => self.input(input, events),
            TimelineEntry::Edit(ref edit) => self.edit(edit, events),
            TimelineEntry::Garbage(rows, hole) => self.receive(rows, hole),
            TimelineEntry::Verdict(verdict) => self.accept(verdict),
        }
    }

    fn is_in_play(&self) -> bool {
        self.phase == Phase::Playing && self.round_ended.is_none()
    }

    fn input(&mut self, input: Input, events: &mut Events) -> bool {
        let is_in_play = self.is_in_play();
        match input {
            _ if self.is_over() => return false,
            Input::Press(button) if !self.is_paused && !self.held().contains(&button) => {
                let Some(action) = self.controller.action_of(button) else { return false };
                self.act(events, |controller, log| {
                    controller.press(button, action, is_in_play, log)
                });
            }
            Input::Release(button) if self.held().contains(&button) => {
                self.act(events, |controller, log| controller.release(button, is_in_play, log));
            }
            Input::Pause if !self.is_paused => self.is_paused = true,
            Input::Resume if self.is_paused => self.is_paused = false,
            Input::Press(_) | Input::Release(_) | Input::Pause | Input::Resume => return false,
        }
        // An input can make a lock overdue.
        self.advance_to(self.now, events);
        true
    }

    fn edit(&mut self, edit: &Edit, events: &mut Events) -> bool {
        let is_allowed = self.allows(edit);
        if let Some(practice) = self.practice.as_mut().filter(|_| is_allowed) {
            let log = &mut Log { seat: self.seat, now: self.now, events };
            practice.edit(edit, &mut self.controller, log);
            self.advance_to(self.now, events);
        }
        is_allowed
    }

    /// An attack is taken even if it has no effect, so that both ends of a network count the same.
    fn receive(&mut self, rows: u32, hole: Option<u8>) -> bool {
        if rows > 0 && self.is_in_play() {
            let wait = Micros::from_millis(self.setup.garbage_wait_millis.into());
            self.controller.well.receive(rows, hole, self.now + wait);
        }
        self.awaits_verdict()
    }

    fn accept(&mut self, Verdict { winner, is_final }: Verdict) -> bool {
        if !self.awaits_verdict() {
            return false;
        }
        self.rounds_won = self.rounds_won.saturating_add((winner == self.seat).into());
        self.round_ended.get_or_insert(self.now);
        self.round_winner = Some(winner);
        self.phase = match is_final {
            true => Phase::Over(Ending::Won(winner)),
            false => Phase::BetweenRounds(self.now + BETWEEN_ROUNDS),
        };
        true
    }

    fn time_limit(&self) -> Micros {
        match self.setup.mode.goal() {
            Goal::Time => self.round_began + Micros::from_secs(self.setup.goal.into()),
            Goal::Survive
            | Goal::Lines
            | Goal::Dig
            | Goal::Free
            | Goal::Rounds
            | Goal::Pressure => Self::LONGEST,
        }
    }

    fn fire_timer(&mut self, events: &mut Events) {
        match self.phase {
            _ if self.now >= Self::LONGEST => self.end(Ending::TooLong),
            Phase::Countdown(_) => {
                self.phase = Phase::Playing;
                self.act(events, Controller::begin);
                if self.setup.mode.goal() == Goal::Free {
                    self.practice = Some(Practice::new(&self.well().at_spawn()));
                }
            }
            Phase::BetweenRounds(_) => {
                (self.round, self.round_winner) = (self.round + 1, None);
                self.controller.next_round(well(self.setup, self.round as u64));
                self.count_down();
            }
            Phase::Playing if self.controller.next_due().is_some_and(|due| due <= self.now) => {
                self.act(events, Controller::fire_timer);
            }
            Phase::Playing if let Some(pressure) = &mut self.pressure => {
                let rows = pressure.fire();
                self.receive(rows, None);
            }
            // The only other timer is the time limit.
            Phase::Playing => self.end(Ending::GoalReached),
            Phase::Over(_) => {}
        }
    }

    fn count_down(&mut self) {
        self.round_began = self.now + Micros::from_millis(self.setup.countdown_millis.into());
        (self.phase, self.round_ended) = (Phase::Countdown(self.round_began), None);
    }

    /// Takes a step in the well, and draws the consequences of a lock or a top-out.
    fn act(&mut self, events: &mut Events, step: impl FnOnce(&mut Controller, &mut Log)) {
        let (controller, log) =
            (&mut self.controller, &mut Log { seat: self.seat, now: self.now, events });
        let pieces = controller.well.pieces();
        step(controller, log);
        if controller.well.pieces() != pieces {
            let fault = controller.well.last_open_lock().filter(|&placement| {
                let table = self.finesse.as_ref();
                table.is_some_and(|table| controller.inputs_for_last > table.fewest(placement))
            });
            if let Some(placement) = fault {
                controller.faults += 1;
                log.note(Event::FinesseFault(placement));
            }
            if let Some(practice) = &mut self.practice {
                practice.piece_locked(fault.is_some(), controller, log);
            }
            let before = self.split.map_or(self.setup.goal.into(), |(left, _)| left);
            if let Some(left) = self.rows_left().filter(|&left| left < before) {
                self.split = Some((left, self.time_played()));
            }
        } else if !controller.well.is_over() {
            return;
        }
        self.judge();
    }

    /// A goal counts even if the piece after it has no room.
    fn judge(&mut self) {
        let (well, goal) = (self.well(), self.setup.goal);
        match self.setup.mode.goal() {
            _ if !self.is_in_play() => {}
            Goal::Lines if goal > 0 && well.lines() >= goal.into() => self.end(Ending::GoalReached),
            Goal::Lines if well.rules().levels == Levels::Course && well.level() == LAST_LEVEL => {
                self.end(Ending::GoalReached)
            }
            Goal::Dig if well.rows_to_dig() == 0 => self.end(Ending::GoalReached),
            _ if !well.is_over() => {}
            // The opponent may have topped out sooner, so this is no result yet.
            Goal::Rounds => self.round_ended = Some(self.now),
            Goal::Survive | Goal::Lines | Goal::Time | Goal::Dig | Goal::Free | Goal::Pressure => {
                self.end(Ending::ToppedOut)
            }
        }
    }

    fn end(&mut self, ending: Ending) {
        (self.phase, self.round_ended) = (Phase::Over(ending), Some(self.now));
    }
}

/// Both players of a round get the same pieces.
fn well(setup: Setup, round: u64) -> Well {
    let seed = setup.seed.wrapping_add(round);
    Well::new(Setup { seed, ..setup }, Board::default(), Queue::random(seed, setup.rules()))
}
