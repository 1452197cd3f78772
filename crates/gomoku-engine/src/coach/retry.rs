//! Judging a second try at a mistake.

use fourfive_gomoku::{Move, Point, Position, Step};

use super::shapes::fives;
use super::{Fork, Mistake, Reason};
use crate::{Engine, Grade, Limits, Stop};

const NODES: u64 = 400_000;
/// Chances that are closer than this cannot be told apart.
const NOISE: f32 = 0.1;

/// The answer to a second try.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Retry {
    /// How it compares.
    pub grade: Grade,
    /// The winning chances that it leaves, from 0 to 1.
    pub chance: f32,
}

impl Engine {
    /// Judges `point` in place of the move of `mistake`, which was made in `position`.
    pub fn retry(
        &mut self,
        position: &Position,
        mistake: &Mistake,
        point: Point,
        stop: &Stop,
    ) -> Retry {
        let mut after = position.clone();
        let chance = match Move::Place(point) {
            mv if Step::from(mv) == mistake.played || after.play(mv).is_err() => {
                return Retry { grade: Grade::Same, chance: mistake.after };
            }
            _ if Step::Point(point) == mistake.better => {
                return Retry { grade: Grade::Best, chance: mistake.before };
            }
            _ => {
                1.0 - self
                    .evaluation(&after, &Limits { stop: stop.clone(), ..Limits::nodes(NODES) })
                    .score
                    .chance()
            }
        };
        // A five is a fact, whatever the chances say.
        let repeats_it = match &mistake.reason {
            Reason::Missed(win) if win.fork == Fork::Five => after.outcome().is_none(),
            Reason::Allowed(win) if win.fork == Fork::Five => {
                !fives(&after, after.turn()).is_empty()
            }
            _ => false,
        };
        let is_lost = chance == 0.0;
        let grade = match chance {
            _ if repeats_it || is_lost => Grade::NoBetter,
            _ if chance >= mistake.before - NOISE => Grade::Best,
            _ if chance >= mistake.after + NOISE => Grade::Better,
            _ => Grade::NoBetter,
        };
        Retry { grade, chance }
    }
}
