//! A game piece by piece, for those who want to judge it.

use crate::controller::{Controller, Timers};
use crate::{
    Agent, Clear, Edit, Entry, Event, Game, Input, Micros, Placement, Playhead, Reach, Recording,
    Replay, Seat, Setup, Well,
};

/// One piece of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PlayedPiece {
    /// Among all that its player locked in the game, from 1.
    pub number: usize,
    /// The index of its [round](Replay::rounds).
    pub round: usize,
    /// What the player saw when it appeared.
    pub well: Well,
    /// Where it, or the piece that hold brought, locked.
    pub placement: Placement,
    /// What that was worth, where the rules judge clears.
    pub clear: Option<Clear>,
    /// From when it appeared until it locked.
    pub time: Micros,
    /// Whether it took more inputs than it needed.
    pub has_finesse_fault: bool,
    appeared: Appearance,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Appearance {
    at: Micros,
    entries_done: usize,
    timers: Timers,
}

impl PlayedPiece {
    /// Where the player could have brought it, from when it appeared.
    pub fn reach(&self) -> Reach {
        Reach::new(
            Controller::with(self.well.clone(), self.appeared.timers.clone()),
            self.appeared.at,
        )
    }
}

struct Pieces<'a> {
    recording: &'a Recording,
    seat: Seat,
    head: Playhead,
    count: usize,
    falling: Option<(Well, Appearance)>,
}

impl Iterator for Pieces<'_> {
    type Item = PlayedPiece;

    fn next(&mut self) -> Option<PlayedPiece> {
        loop {
            let (state, entries_done) = (self.head.state(), self.head.entries_done());
            let player = state.players().get(self.seat as usize)?;
            if player.well().active().is_none() {
                self.falling = None;
            } else if self.falling.is_none() {
                let appeared = Appearance {
                    at: state.now(),
                    entries_done,
                    timers: player.controller.timers.clone(),
                };
                self.falling = Some((player.well().clone(), appeared));
            }
            let round = state.round();
            if !self.head.step(self.recording, self.recording.length()) {
                return None;
            }
            self.falling.take_if(|_| self.head.state().round() != round);
            // After an edit, the piece is judged on the new board.
            if let [(_, Entry::Edit(_))] =
                self.recording.entries()[entries_done..self.head.entries_done()]
            {
                self.falling = None;
            }
            if let Some(piece) = self.just_locked() {
                return Some(piece);
            }
        }
    }
}

impl Pieces<'_> {
    fn just_locked(&mut self) -> Option<PlayedPiece> {
        let (state, seat) = (self.head.state(), self.seat);
        let events =
            || state.events.iter().filter(|(whose, _)| *whose == seat).map(|&(_, event)| event);
        let cells = events()
            .find_map(|event| if let Event::Locked(cells) = event { Some(cells) } else { None })?;
        let ((well, appeared), after) =
            (self.falling.take()?, state.players()[seat as usize].well());
        // A piece that strict Practice gave back is not counted.
        let placement = after.last_lock().filter(|last| last.cells == cells)?;
        if after.pieces() == well.pieces() {
            return None;
        }
        self.count += 1;
        Some(PlayedPiece {
            number: self.count,
            round: state.round(),
            well,
            placement,
            clear: events().find_map(|event| {
                if let Event::Scored(clear) = event { Some(clear) } else { None }
            }),
            time: state.now() - appeared.at,
            has_finesse_fault: events().any(|event| matches!(event, Event::FinesseFault(_))),
            appeared,
        })
    }
}

impl Replay {
    /// Every piece that `seat` locked, in order.
    pub fn pieces(&self, seat: Seat) -> impl Iterator<Item = PlayedPiece> {
        Pieces { recording: self.recording(), seat, head: self.start(), count: 0, falling: None }
    }

    /// The game as it stood when `piece` appeared, paused, to be played on by `agents`.
    pub fn game_at(&self, piece: &PlayedPiece, agents: [Agent; 2]) -> Game {
        let mut recording = Recording::new(Setup { agents, ..self.recording().setup() });
        for (at, entry) in self.recording().entries().iter().take(piece.appeared.entries_done) {
            recording.extend_to(*at);
            recording.push(entry.clone());
        }
        recording.extend_to(piece.appeared.at);
        let mut game = Game::replay(&recording);
        game.edit(Edit::LockWithoutGravity(false));
        game.input(Input::Pause);
        game
    }
}
