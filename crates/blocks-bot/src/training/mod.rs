//! The trainers. A [`Brief`] makes a [`Task`] that search has solved, and an [`Attempt`] judges a
//! player at it, piece by piece.
//!
//! ```
//! use fourfive_blocks::Kicks;
//! use fourfive_blocks_bot::training::{Attempt, Brief, Outcome, Trainer};
//!
//! let task = Brief::new(Trainer::TSpin(2), Kicks::Srs, 7).task().unwrap();
//! let mut attempt = Attempt::new(&task);
//! assert_eq!(attempt.place(&task, task.solution[0].steps[0].mv, false), Outcome::Solved);
//! ```

mod attempt;
mod boards;
mod catalogue;
mod chance;
mod diagram;
mod digging;
mod graph;
mod lessons;
mod picture;
mod puzzles;
mod solver;
mod spins;
mod tasks;

use fourfive_blocks::{Board, Kicks, Kind, Placement, Rules, Scene, Spins};
use fourfive_common::{Label, Pick};

pub use self::attempt::{Attempt, Miss, Outcome};
pub use self::catalogue::{OPENERS, SET_UPS, Shape};
pub use self::chance::{Chance, Chances, perfect_clear_chance};
pub use self::diagram::Diagram;
pub use self::lessons::{LESSONS, Lesson};
pub use self::picture::Picture;
pub use self::puzzles::{new_puzzle, puzzles};
use crate::Plan;

/// Something to get better at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Trainer {
    /// The fewest keys for a place on an empty board.
    Finesse,
    /// One of the [`OPENERS`] by index, and whether it is mirrored.
    Opener(usize, bool),
    /// The same of the [`SET_UPS`].
    PerfectClear(usize, bool),
    /// For so many lines.
    TSpin(u8),
    /// Spins of S, Z, L, J and I.
    OtherSpins,
    /// Digging rows of garbage with few pieces.
    Downstack,
    /// A combo in a well four cells wide.
    FourWide,
    /// Whatever a fumen shows.
    Diagram(Box<Diagram>),
    /// One of the [`LESSONS`], by index.
    Lesson(usize),
    /// One of the built-in [`puzzles`].
    Puzzle(Pick),
}

impl Trainer {
    /// The name under which progress is stored. Only those that go on and on have one.
    pub fn name(&self) -> Option<String> {
        let side = |is_mirrored| if is_mirrored { "-mirrored" } else { "" };
        Some(match *self {
            Self::Finesse => "finesse".into(),
            Self::Opener(index, is) => format!("opener-{}{}", OPENERS[index].name, side(is)),
            Self::PerfectClear(index, is) => format!("perfect-{}{}", SET_UPS[index].name, side(is)),
            Self::TSpin(lines) => format!("t-spin-{lines}"),
            Self::OtherSpins => "other-spins".into(),
            Self::Downstack => "downstack".into(),
            Self::FourWide => "four-wide".into(),
            Self::Diagram(_) | Self::Lesson(_) | Self::Puzzle(_) => return None,
        })
    }

    /// Those under which its tasks are played, in Practice.
    pub fn rules(&self) -> Rules {
        match self {
            Self::Finesse => Rules { hold: false, previews: 0, ..Rules::MODERN },
            Self::TSpin(_) | Self::OtherSpins => {
                Rules { hold: false, previews: 1, spins: Spins::AllMini, ..Rules::MODERN }
            }
            Self::Lesson(index) if let Some(trainer) = LESSONS[*index].trainer() => trainer.rules(),
            Self::Lesson(_) | Self::Puzzle(_) => Rules { spins: Spins::AllMini, ..Rules::MODERN },
            _ => Rules::MODERN,
        }
    }
}

/// All that decides a [`Task`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Brief {
    /// What it is to train.
    pub trainer: Trainer,
    /// The player's.
    pub kicks: Kicks,
    /// Another gives another task.
    pub seed: u64,
    /// How many the player has just solved in a row. After a few, a slot has to be built first.
    pub run: u32,
    /// For finesse: placements by their [key](fourfive_blocks::FinesseTable::key), each with how weak the
    /// player is at it.
    pub weaknesses: Vec<(u16, u8)>,
}

/// A board, its pieces, and what to do with them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Task {
    /// How it begins.
    pub scene: Scene,
    /// What solves it.
    pub aim: Aim,
    /// For each piece of one way to do that: its move, and the next few.
    pub solution: Vec<Plan>,
    /// If it is a built-in puzzle.
    pub label: Option<Label>,
}

impl Task {
    /// Whether its solution reaches its aim.
    fn is_solved(&self) -> bool {
        let (mut attempt, moves) =
            (Attempt::new(self), self.solution.iter().filter_map(Plan::first));
        let mut outcomes = moves.map(|mv| attempt.place(self, mv, false));
        outcomes.find(|outcome| *outcome != Outcome::Open) == Some(Outcome::Solved)
    }
}

/// What solves a [`Task`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Aim {
    /// To drop the piece here, with no key too many.
    Finesse(Placement),
    /// To fill these cells, each with its kind of piece; and then to spin a T for so many lines, if
    /// that is not 0.
    Build(Picture, u8),
    /// To place a piece so on each of these boards.
    Follow(Vec<(Board, Placement)>),
    /// To empty the board, and never pass so many rows.
    PerfectClear(u8),
    /// To spin such a piece for so many lines.
    Spin(Kind, u8),
    /// To clear so many of the grey rows.
    Dig(u8),
    /// To clear a row with every piece.
    Combo,
    /// To place every piece without covering a cell.
    NoHoles,
}
