//! What the players decided in an opening, which the stones do not show.

use alloc::vec::Vec;

use super::{Contest, Duty, Step};
use crate::Seat;

/// A step that placed no stone: a colour, a number, or an offered fifth move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    /// Who made it.
    pub seat: Seat,
    /// What it was. A [`Step::Point`] is an offer.
    pub step: Step,
    /// How many stones were on the board.
    pub stones: usize,
    /// Whether the players exchanged colours by it.
    pub is_swap: bool,
}

impl Contest {
    /// All so far, in order.
    pub fn decisions(&self) -> Vec<Decision> {
        let (mut replayed, mut decisions) = (Self::new(self.terms.clone()), Vec::new());
        for &(step, _) in &self.steps {
            let (seat, duty, black) = (replayed.actor(), replayed.duty(), replayed.black);
            if !replayed.is_in_opening() || replayed.take(step).is_err() {
                break;
            }
            if !matches!(duty, Duty::Place(_) | Duty::Keep) {
                let (stones, is_swap) = (replayed.game.moves().len(), replayed.black != black);
                decisions.push(Decision { seat, step, stones, is_swap });
            }
        }
        decisions
    }
}
