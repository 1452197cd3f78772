//! A game at one instant: its players, and whether it is about to begin, under way or over.

use alloc::sync::Arc;
use alloc::vec::Vec;

use super::format;
use crate::event::Log;
use crate::finesse::FinesseTable;
use crate::practice::Practice;
use crate::well::Queue;
use crate::{Board, Edit, Event, Input, Micros, Mode, Player, Seat, Setup, Well};

/// How long the end of a round of Versus stays in view.
const BETWEEN_ROUNDS: Micros = Micros::from_millis(1500);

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
    /// The game reached [`State::LONGEST`].
    TooLong,
}

/// A game at one instant, without the record of how it got there.
#[derive(Clone, Debug)]
pub struct State {
    setup: Setup,
    players: Vec<Player>,
    practice: Option<Practice>,
    finesse: Option<Arc<FinesseTable>>,
    phase: Phase,
    now: Micros,
    round: usize,
    /// A checksum of how each round before this one ended.
    pub(crate) earlier_rounds: u32,
    /// When the present round began, and when it ended if it has.
    round_began: Micros,
    round_ended: Option<Micros>,
    is_paused: bool,
    pub(crate) events: Vec<(Seat, Event)>,
}

impl State {
    /// No game lasts longer than a day, which bounds the work that any replay can ask for.
    pub const LONGEST: Micros = Micros::from_millis(24 * 3_600_000);

    pub(crate) fn new(setup: Setup) -> Self {
        let seats = if setup.mode == Mode::Versus { &Seat::BOTH[..] } else { &[Seat::One] };
        let player = |&seat| Player::new(well(setup, 0), setup.handling_of(seat));
        let mut state = Self {
            setup,
            players: seats.iter().map(player).collect(),
            practice: None,
            finesse: setup.rules().has_kicks().then(|| Arc::new(FinesseTable::default())),
            phase: Phase::Playing,
            now: Micros::ZERO,
            round: 0,
            earlier_rounds: 0,
            round_began: Micros::ZERO,
            round_ended: None,
            is_paused: false,
            events: Vec::new(),
        };
        if setup.mode == Mode::Practice {
            state.players[0].timers.gravity = Some(0);
        }
        state.count_down();
        state.advance_to(Micros::ZERO);
        state
    }

    /// How the game began.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// One, or two in Versus, by [`Seat`].
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The seats of those [`players`](Self::players).
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::BOTH.into_iter().take(self.players.len())
    }

    /// The first player's well.
    pub fn well(&self) -> &Well {
        &self.players[0].well
    }

    /// By [`Seat`]. Outside Versus there are none.
    pub fn rounds_won(&self) -> [u16; 2] {
        Seat::BOTH.map(|seat| self.players.get(seat as usize).map_or(0, Player::rounds_won))
    }

    /// The index of the round whose wells are in view. Outside Versus it is 0.
    pub fn round(&self) -> usize {
        self.round
    }

    /// Where the game has got to.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over(_))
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

    /// In Practice: whether `edit` would change anything.
    pub fn allows(&self, edit: &Edit) -> bool {
        let practice = self.practice.as_ref().filter(|_| !self.is_over());
        practice.is_some_and(|practice| practice.allows(edit, &self.players[0]))
    }

    /// In Practice: the level of gravity, 0 being none, and whether faults must be tried again.
    pub fn practice_options(&self) -> Option<(u8, bool)> {
        Some((self.players[0].timers.gravity?, self.practice.as_ref()?.is_strict))
    }

    /// When something next happens by itself; never, if the game is paused or over.
    pub(crate) fn next_due(&self) -> Option<Micros> {
        let due = match self.phase {
            _ if self.is_paused => return None,
            Phase::Over(_) => return None,
            Phase::Countdown(due) | Phase::BetweenRounds(due) => due,
            Phase::Playing => self
                .players
                .iter()
                .filter_map(Player::next_due)
                .fold(self.time_limit(), Micros::min),
        };
        Some(due.max(self.now).min(Self::LONGEST))
    }

    /// A timer that falls due at `end` fires.
    pub(crate) fn advance_to(&mut self, end: Micros) {
        while let Some(due) = self.next_due() {
            self.now = due.min(end);
            if due > end {
                break;
            }
            self.fire_timer();
        }
    }

    /// Says whether the input was taken. One that can have no effect is not.
    pub(crate) fn input(&mut self, seat: Seat, input: Input) -> bool {
        let (is_in_play, is_over) = (self.phase == Phase::Playing, self.is_over());
        let Some(player) = self.players.get(seat as usize).filter(|_| !is_over) else {
            return false;
        };
        match input {
            Input::Press(button) if !self.is_paused && !player.held().contains(&button) => {
                let Some(action) = player.action_of(button) else { return false };
                self.act(seat, |player, log| player.press(button, action, is_in_play, log));
            }
            Input::Release(button) if player.held().contains(&button) => {
                self.act(seat, |player, log| player.release(button, is_in_play, log));
            }
            Input::Pause if !self.is_paused => self.is_paused = true,
            Input::Resume if self.is_paused => self.is_paused = false,
            _ => return false,
        }
        // An input can make a lock overdue.
        self.advance_to(self.now);
        true
    }

    pub(crate) fn edit(&mut self, edit: &Edit) -> bool {
        let is_allowed = self.allows(edit);
        if let Some(practice) = self.practice.as_mut().filter(|_| is_allowed) {
            let log = &mut Log { seat: Seat::One, now: self.now, events: &mut self.events };
            practice.edit(edit, &mut self.players[0], log);
            self.advance_to(self.now);
        }
        is_allowed
    }

    fn time_limit(&self) -> Micros {
        match self.setup.mode {
            Mode::Ultra => self.round_began + Micros::from_secs(self.setup.goal.into()),
            _ => Self::LONGEST,
        }
    }

    fn fire_timer(&mut self) {
        let now = self.now;
        match self.phase {
            _ if now >= Self::LONGEST => self.end(Phase::Over(Ending::TooLong)),
            Phase::Countdown(_) => {
                self.phase = Phase::Playing;
                for seat in self.seats() {
                    self.act(seat, Player::begin);
                }
                if self.setup.mode == Mode::Practice {
                    self.practice = Some(Practice::new(&self.well().at_spawn()));
                }
            }
            Phase::BetweenRounds(_) => {
                self.earlier_rounds = format::digest(self);
                self.round += 1;
                let round = self.round as u64;
                self.players
                    .iter_mut()
                    .for_each(|player| player.next_round(well(self.setup, round)));
                self.count_down();
            }
            _ => match self
                .players
                .iter()
                .position(|player| player.next_due().is_some_and(|due| due <= now))
            {
                Some(index) => self.act(Seat::BOTH[index], Player::fire_timer),
                None => self.end(Phase::Over(Ending::GoalReached)),
            },
        }
    }

    fn count_down(&mut self) {
        self.round_began = self.now + Micros::from_millis(self.setup.countdown_millis.into());
        (self.phase, self.round_ended) = (Phase::Countdown(self.round_began), None);
    }

    /// Lets a player do something, and draws the consequences for the game as a whole.
    fn act(&mut self, seat: Seat, step: impl FnOnce(&mut Player, &mut Log)) {
        let (player, log) = (
            &mut self.players[seat as usize],
            &mut Log { seat, now: self.now, events: &mut self.events },
        );
        let (pieces, told) = (player.well.pieces(), log.events.len());
        step(player, log);
        if player.well.pieces() != pieces {
            let fault = player.well.last_open_lock().filter(|&placement| {
                self.finesse
                    .as_ref()
                    .is_some_and(|table| player.inputs_for_last > table.fewest(placement))
            });
            if let Some(placement) = fault {
                player.faults += 1;
                log.note(Event::FinesseFault(placement));
            }
            if let Some(practice) = &mut self.practice {
                practice.piece_locked(fault.is_some(), player, log);
            }
            let sent = self.events[told..].iter().find_map(|(_, event)| {
                if let Event::AttackSent(rows) = event { Some(*rows) } else { None }
            });
            let (rows, wait) = (sent.unwrap_or(0), self.setup.garbage_wait_millis.into());
            if let Some(opponent) =
                self.players.get_mut(seat.opponent() as usize).filter(|_| rows > 0)
            {
                opponent.well.receive(rows, self.now + Micros::from_millis(wait));
            }
        } else if !player.well.is_over() {
            return;
        }
        self.judge(seat);
    }

    /// A goal counts even if the piece after it has no room.
    fn judge(&mut self, seat: Seat) {
        let (well, goal) = (&self.players[seat as usize].well, self.setup.goal);
        match self.setup.mode {
            _ if self.phase != Phase::Playing => {}
            Mode::Marathon | Mode::Sprint if goal > 0 && well.lines() >= goal.into() => {
                self.end(Phase::Over(Ending::GoalReached))
            }
            Mode::Dig if well.rows_to_dig() == 0 => self.end(Phase::Over(Ending::GoalReached)),
            _ if !well.is_over() => {}
            Mode::Versus => {
                let winner = &mut self.players[seat.opponent() as usize];
                winner.rounds_won += 1;
                let phase = match winner.rounds_won >= goal {
                    true => Phase::Over(Ending::Won(seat.opponent())),
                    false => Phase::BetweenRounds(self.now + BETWEEN_ROUNDS),
                };
                self.end(phase);
            }
            _ => self.end(Phase::Over(Ending::ToppedOut)),
        }
    }

    fn end(&mut self, phase: Phase) {
        (self.phase, self.round_ended) = (phase, Some(self.now));
    }
}

/// Both players of a round get the same pieces.
fn well(setup: Setup, round: u64) -> Well {
    let seed = setup.seed.wrapping_add(round);
    Well::new(Setup { seed, ..setup }, Board::default(), Queue::random(seed, setup.rules()))
}
