//! A recording made ready for watching: any instant of it can be had at once.

mod clears;
mod played;

use alloc::vec::Vec;

pub use self::clears::Clears;
pub use self::played::PlayedPiece;
use crate::{Event, Micros, Performance, Phase, Recording, Round, Seat, State};

/// A seek replays no more than this many entries and timers from the last snapshot.
const STEPS_PER_SNAPSHOT: usize = 4000;

/// How a player stood just after a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestone {
    /// Whose lock it was.
    pub seat: Seat,
    /// When, in the recording.
    pub at: Micros,
    /// When, in the time of the round.
    pub time_played: Micros,
    /// The score so far.
    pub score: u64,
    /// The rows cleared so far.
    pub lines: u32,
    /// In a race, [those that are left](crate::Player::rows_left).
    pub rows_left: Option<u32>,
    /// The height of the stack.
    pub height: u8,
}

/// A place in a [`Replay`].
#[derive(Clone, Debug)]
pub struct Playhead {
    state: State,
    next_entry: usize,
}

impl Playhead {
    /// The game at this place.
    pub fn state(&self) -> &State {
        &self.state
    }

    pub(crate) fn entries_done(&self) -> usize {
        self.next_entry
    }

    /// Does the next entry or fires the next timers, if they come by `end`. If not, waits until then.
    pub(crate) fn step(&mut self, recording: &Recording, end: Micros) -> bool {
        let due = self.state.next_due().filter(|&due| due <= end);
        self.state.events.clear();
        match recording.entries().get(self.next_entry).filter(|(at, _)| *at <= end) {
            Some((at, entry)) if due.is_none_or(|due| *at < due) => {
                entry.repeat(*at, &mut self.state);
                self.next_entry += 1;
                true
            }
            _ => {
                self.state.advance_to(due.unwrap_or(end));
                due.is_some()
            }
        }
    }
}

/// A recording with its index.
#[derive(Clone, Debug)]
pub struct Replay {
    recording: Recording,
    /// In order of time, and never empty.
    snapshots: Vec<Playhead>,
    milestones: Vec<Milestone>,
    rounds: Vec<Round>,
    clears: [Clears; 2],
}

impl Replay {
    /// Plays the recording through once.
    pub fn new(recording: Recording) -> Self {
        let mut head = Playhead { state: State::new(recording.setup()), next_entry: 0 };
        let (mut snapshots, mut milestones, mut rounds) = (Vec::new(), Vec::new(), Vec::new());
        let mut clears = [Clears::default(); 2];
        for step in 0.. {
            if step % STEPS_PER_SNAPSHOT == 0 {
                snapshots.push(head.clone());
            }
            if !head.step(&recording, recording.length()) {
                break;
            }
            let state = &head.state;
            state.events.iter().for_each(|&(seat, event)| clears[seat as usize].count(event));
            if matches!(state.phase(), Phase::BetweenRounds(_)) && rounds.len() == state.round() {
                rounds.push(Round::of(state));
            }
            for &(seat, _) in
                state.events.iter().filter(|(_, event)| matches!(event, Event::Locked(_)))
            {
                let well = state.players()[seat as usize].well();
                let (at, time_played, height) =
                    (state.now(), state.time_played(), well.board().height() as u8);
                milestones.push(Milestone {
                    seat,
                    at,
                    time_played,
                    score: well.score(),
                    lines: well.lines(),
                    rows_left: state.players()[seat as usize].rows_left(),
                    height,
                });
            }
        }
        if rounds.len() == head.state.round() {
            rounds.push(Round::of(&head.state));
        }
        Self { recording, snapshots, milestones, rounds, clears }
    }

    /// What it was made from.
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    /// Every lock, in order.
    pub fn milestones(&self) -> &[Milestone] {
        &self.milestones
    }

    /// Every round that was begun, in order. There is at least one.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// That of `seat` over all the rounds.
    pub fn performance(&self, seat: Seat) -> Performance {
        self.rounds.iter().map(|round| round.players[seat as usize]).sum()
    }

    /// Those of `seat` over all the rounds.
    pub fn clears(&self, seat: Seat) -> Clears {
        self.clears[seat as usize]
    }

    /// Before the first entry.
    pub(crate) fn start(&self) -> Playhead {
        self.snapshots[0].clone()
    }

    /// The game after all that happened up to and at `instant`.
    pub fn seek(&self, instant: Micros) -> Playhead {
        let after = self.snapshots.partition_point(|snapshot| snapshot.state.now() <= instant);
        let mut head = self.snapshots[after - 1].clone();
        self.play_to(&mut head, instant, |_, _| {});
        head
    }

    /// Moves `head` forward to `instant`. `watch` hears of each event.
    pub fn play_to(
        &self,
        head: &mut Playhead,
        instant: Micros,
        mut watch: impl FnMut(Seat, Event),
    ) {
        let end = instant.min(self.recording.length()).max(head.state.now());
        while head.step(&self.recording, end) {
            head.state.events.iter().for_each(|&(seat, event)| watch(seat, event));
        }
    }
}
