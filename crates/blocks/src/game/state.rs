//! A local game at one instant: its players kept on one clock, with attacks and verdicts carried
//! between them.

use alloc::vec::Vec;

use super::format;
use crate::referee::verdict;
use crate::timeline::TimelineEntry;
use crate::{Edit, Event, Goal, Input, Micros, Phase, Player, Seat, Setup, Well};

/// A game at one instant, without the record of how it got there.
#[derive(Clone, Debug)]
pub struct State {
    /// Between two calls they agree on the time, the phase and the round.
    players: Vec<Player>,
    /// A checksum of how each round before this one ended.
    pub(super) earlier_rounds: u32,
    pub(crate) events: Vec<(Seat, Event)>,
}

impl State {
    /// [`Player::LONGEST`].
    pub const LONGEST: Micros = Player::LONGEST;

    pub(crate) fn new(setup: Setup) -> Self {
        let first = Player::new(setup, Seat::One);
        let has_second = setup.mode.goal() == Goal::Rounds && !setup.has_remote_wells;
        let second = has_second.then(|| first.opponent());
        let players = [first].into_iter().chain(second).collect();
        let mut state = Self { players, earlier_rounds: 0, events: Vec::new() };
        state.advance_to(Micros::ZERO);
        state
    }

    /// How the game began.
    pub fn setup(&self) -> &Setup {
        &self.players[0].setup
    }

    /// One, or two in Versus at one device, by [`Seat`].
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The seats of those [`players`](Self::players).
    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::BOTH.into_iter().take(self.players.len())
    }

    /// The first player's well.
    pub fn well(&self) -> &Well {
        self.players[0].well()
    }

    /// By [`Seat`]; remote opponents count as one. Outside Versus there are none.
    pub fn rounds_won(&self) -> [u16; 2] {
        let first = &self.players[0];
        let decided = first.round() + usize::from(first.round_winner().is_some());
        [first.rounds_won(), (decided as u16).saturating_sub(first.rounds_won())]
    }

    /// The index of the round whose wells are in view. Outside Versus it is 0.
    pub fn round(&self) -> usize {
        self.players[0].round()
    }

    /// Where the game has got to.
    pub fn phase(&self) -> Phase {
        self.players[0].phase()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.players[0].is_over()
    }

    /// Whether time is stopped by [`Input::Pause`].
    pub fn is_paused(&self) -> bool {
        self.players[0].is_paused()
    }

    /// The present instant, which leaves out pauses and stops when the game ends.
    pub fn now(&self) -> Micros {
        self.players[0].now()
    }

    /// How long pieces have been falling, in this round.
    pub fn time_played(&self) -> Micros {
        self.players[0].time_played()
    }

    /// In Practice: whether `edit` would change anything.
    pub fn allows(&self, edit: &Edit) -> bool {
        self.players[0].allows(edit)
    }

    /// In Practice: the level of gravity, 0 being none, and whether faults must be tried again.
    pub fn practice_options(&self) -> Option<(u8, bool)> {
        self.players[0].practice_options()
    }

    /// When something next happens by itself; never, if the game is paused or over.
    pub(crate) fn next_due(&self) -> Option<Micros> {
        self.players.iter().filter_map(Player::next_due).min()
    }

    /// A timer that falls due at `end` fires. Of those at one instant player 1's fire first, and
    /// what they do reaches player 2 before any other does. Replays rely on that order.
    pub(crate) fn advance_to(&mut self, end: Micros) {
        if let [alone] = &mut self.players[..] {
            return alone.advance_to(end, &mut self.events);
        }
        while let Some(due) = self.next_due() {
            self.players.iter_mut().for_each(|player| player.wait_until(due.min(end)));
            if due > end {
                break;
            }
            if matches!(self.phase(), Phase::BetweenRounds(_)) && due < Self::LONGEST {
                self.earlier_rounds = format::digest(self);
            }
            for seat in Seat::BOTH {
                let told = self.events.len();
                self.players[seat as usize].advance_to(due, &mut self.events);
                self.relay(told);
            }
        }
    }

    /// Says whether the input was taken. One that can have no effect is not.
    pub(crate) fn input(&mut self, seat: Seat, input: Input) -> bool {
        let (entry, told) = (TimelineEntry::Input(input), self.events.len());
        let is_taken = self.give(seat, &entry);
        if is_taken && matches!(input, Input::Pause | Input::Resume) {
            self.give(seat.opponent(), &entry);
        }
        self.relay(told);
        is_taken
    }

    pub(crate) fn edit(&mut self, edit: &Edit) -> bool {
        self.give(Seat::One, &TimelineEntry::Edit(edit.clone()))
    }

    /// Delivers the attacks among the events from that index on, and then any verdict.
    fn relay(&mut self, told: usize) {
        // A top-out is an event too, so without one there is nothing to decide.
        if told == self.events.len() {
            return;
        }
        for index in told..self.events.len() {
            if let (seat, Event::AttackSent(rows)) = self.events[index] {
                self.give(seat.opponent(), &TimelineEntry::Garbage(rows, None));
            }
        }
        if let [one, two] = &self.players[..]
            && let Some(verdict) = verdict([one, two])
        {
            for seat in Seat::BOTH {
                self.give(seat, &TimelineEntry::Verdict(verdict));
            }
        }
    }

    /// Says whether it was taken: only a player whose opponents are elsewhere is told anything.
    pub(crate) fn tell(&mut self, entry: &TimelineEntry) -> bool {
        self.setup().has_remote_wells && self.give(Seat::One, entry)
    }

    pub(super) fn well_mut(&mut self) -> &mut Well {
        &mut self.players[0].controller.well
    }

    /// The only way in to a player.
    fn give(&mut self, seat: Seat, entry: &TimelineEntry) -> bool {
        let player = self.players.get_mut(seat as usize);
        player.is_some_and(|player| player.take(entry, &mut self.events))
    }
}
