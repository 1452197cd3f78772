//! Judging a player at a task. Any way to its aim counts, and not only the one that search found.

use fourfive_blocks::{FinesseInput, Placement, Scene, finesse};

use super::diagram::scene_of;
use super::digging::Garbage;
use super::{Aim, Picture, Task, spins};
use crate::field::Field;
use crate::{Move, Plan};

/// What a piece has done to an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Nothing is decided.
    Open,
    /// The same, and play goes on from this scene.
    OpenAt(Box<Scene>),
    /// The aim is reached.
    Solved,
    /// The piece does not count, and is to be given back.
    Rejected(Miss),
    /// The aim can no longer be reached.
    Failed(Miss),
}

/// What went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Miss {
    /// The place was right, and needs only these keys.
    ExtraKeys(Vec<FinesseInput>),
    /// It was not, and the right one needs these.
    WrongKeys(Vec<FinesseInput>),
    /// The piece belongs elsewhere.
    WrongPlace,
    /// No spin cleared the lines.
    NoSpin,
    /// The piece stood out of the rows that were to be cleared.
    TooHigh,
    /// The pieces are used up, and cleared only so many rows of garbage.
    TooFewRows(u8),
    /// The piece cleared nothing, after so many that did.
    ComboBroken(u8),
    /// It covered an empty cell.
    Hole,
}

/// How far a player has got.
#[derive(Clone, Debug)]
pub struct Attempt {
    field: Field,
    garbage: Garbage,
    picture: Option<Picture>,
    pieces: usize,
    lines: u8,
    follows_solution: bool,
}

impl Attempt {
    /// Before the first piece.
    pub fn new(task: &Task) -> Self {
        let picture =
            if let Aim::Build(picture, _) = &task.aim { Some(picture.clone()) } else { None };
        let (field, garbage) = (Field::of(&task.scene.board), Garbage::of(&task.scene.board));
        Self { field, garbage, picture, pieces: 0, lines: 0, follows_solution: true }
    }

    /// The cells that are still to be built.
    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    /// The one place for the next piece, if the task names one.
    pub fn target(&self, task: &Task) -> Option<Placement> {
        match &task.aim {
            Aim::Finesse(placement) => Some(*placement),
            Aim::Follow(pages) => pages.get(self.pieces).map(|&(_, placement)| placement),
            _ => None,
        }
    }

    /// How the solution goes on, while the player has kept to it.
    pub fn plan<'a>(&self, task: &'a Task) -> Option<&'a Plan> {
        task.solution.get(self.pieces).filter(|_| self.follows_solution)
    }

    /// Judges the piece that has just locked. `has_fault` is of finesse.
    pub fn place(&mut self, task: &Task, mv: Move, has_fault: bool) -> Outcome {
        let mut after = self.clone();
        let lines = after.field.lock(mv.placement.cells);
        (after.pieces, after.lines) = (self.pieces + 1, self.lines.saturating_add(lines));
        after.garbage = self.garbage.after(&self.field, mv);
        after.picture = self.picture.as_ref().and_then(|it| it.after(&self.field, mv.placement));
        let planned = self.plan(task).and_then(Plan::first);
        after.follows_solution = planned.is_some_and(|it| it.placement.covers(mv.placement));

        let is_last = after.pieces >= task.solution.len();
        let is_on_target = self.target(task).is_some_and(|target| target.covers(mv.placement));
        let is_spin = |wanted: u8| spins::counts(mv) && lines >= wanted;
        let outcome = match task.aim {
            Aim::Finesse(target) if !is_on_target => {
                Outcome::Rejected(Miss::WrongKeys(finesse(target)))
            }
            Aim::Finesse(target) if has_fault => {
                Outcome::Rejected(Miss::ExtraKeys(finesse(target)))
            }
            Aim::Build(_, wanted @ 1..) if is_last && !is_spin(wanted) => {
                Outcome::Rejected(Miss::NoSpin)
            }
            Aim::Build(_, 1..) if is_last => Outcome::Solved,
            Aim::Build(..) if after.picture.is_none() => Outcome::Rejected(Miss::WrongPlace),
            Aim::Follow(_) if !is_on_target => Outcome::Rejected(Miss::WrongPlace),
            Aim::Follow(ref pages) if let Some(next) = scene_of(&pages[after.pieces..]) => {
                Outcome::OpenAt(next.into())
            }
            Aim::PerfectClear(_) if after.field.height() == 0 => Outcome::Solved,
            Aim::PerfectClear(rows)
                if after.field.height() + usize::from(after.lines) > rows.into() =>
            {
                Outcome::Failed(Miss::TooHigh)
            }
            Aim::Spin(kind, wanted) if mv.kind() == kind && is_spin(wanted) => Outcome::Solved,
            Aim::Spin(..) if is_last => Outcome::Failed(Miss::NoSpin),
            Aim::Dig(rows) if after.garbage.cleared >= rows => Outcome::Solved,
            Aim::Dig(_) if is_last => Outcome::Failed(Miss::TooFewRows(after.garbage.cleared)),
            Aim::Combo if lines == 0 => Outcome::Failed(Miss::ComboBroken(self.pieces as u8)),
            Aim::NoHoles if after.field.covered_cells() > self.field.covered_cells() => {
                Outcome::Failed(Miss::Hole)
            }
            _ if is_last => Outcome::Solved,
            _ => Outcome::Open,
        };
        if !matches!(outcome, Outcome::Rejected(_)) {
            *self = after;
        }
        outcome
    }
}
