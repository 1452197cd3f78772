//! A game piece by piece, for those who want to judge it.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::{
    Agent, Clear, Deed, Event, Game, Input, Micros, Placement, Recording, Seat, Setup, Timeline,
    Well,
};

/// One piece of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayedPiece {
    /// Among all that its player locked in the game, from 1.
    pub number: usize,
    /// What the player saw when it appeared.
    pub well: Well,
    /// Where it, or the piece that hold brought, locked.
    pub placement: Placement,
    /// What that was worth, under the modern rules.
    pub clear: Option<Clear>,
    /// Whether it took more inputs than it needed.
    pub has_finesse_fault: bool,
    /// When it appeared, and after how many deeds.
    appeared: (Micros, usize),
}

impl Timeline {
    /// The last `most` pieces that `seat` locked.
    pub fn pieces(&self, seat: Seat, most: usize) -> Vec<PlayedPiece> {
        let (mut pieces, mut number, mut head) = (VecDeque::new(), 0, self.start());
        let mut appeared: Option<(Well, (Micros, usize))> = None;
        while let Some(well) = head.state().players().get(seat as usize).map(|player| player.well())
        {
            let events = || {
                head.state()
                    .events
                    .iter()
                    .filter(|(whose, _)| *whose == seat)
                    .map(|&(_, event)| event)
            };
            let locked = events().find_map(|event| {
                if let Event::Locked(cells) = event { Some(cells) } else { None }
            });
            let before = appeared.take_if(|_| locked.is_some() || well.active().is_none());
            // A piece that strict Practice gave back is not the well's last.
            if let Some(((before, appeared), placement)) =
                before.zip(well.last_lock().filter(|last| Some(last.cells) == locked))
            {
                number += 1;
                let clear = events().find_map(|event| {
                    if let Event::Scored(clear) = event { Some(clear) } else { None }
                });
                let has_finesse_fault =
                    events().any(|event| matches!(event, Event::FinesseFault(_)));
                pieces.push_back(PlayedPiece {
                    number,
                    well: before,
                    placement,
                    clear,
                    has_finesse_fault,
                    appeared,
                });
                pieces.drain(..pieces.len().saturating_sub(most));
            }
            if appeared.is_none() && well.active().is_some() {
                appeared = Some((well.clone(), (head.state().now(), head.deeds_done())));
            }
            let done = head.deeds_done();
            if !head.step(self.recording(), self.recording().length()) {
                break;
            }
            // After an edit, the piece is judged on the new board.
            if matches!(self.recording().deeds()[done..head.deeds_done()], [(_, Deed::Edit(_))]) {
                appeared = None;
            }
        }
        pieces.into()
    }

    /// The game as it stood when `piece` appeared, paused, to be played on by `agents`.
    pub fn game_at(&self, piece: &PlayedPiece, agents: [Agent; 2]) -> Game {
        let (instant, deeds) = piece.appeared;
        let mut recording = Recording::new(Setup { agents, ..self.recording().setup() });
        for (at, deed) in self.recording().deeds().iter().take(deeds) {
            recording.extend_to(*at);
            recording.push(deed.clone());
        }
        recording.extend_to(instant);
        let mut game = Game::replay(&recording);
        game.input(Input::Pause);
        game
    }
}
