//! Which jobs wait for each other.

use fourfive_common::Seat;

use crate::Job;

/// Jobs in one lane are done in turn, by one [`Worker`](crate::Worker). No lane waits for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    /// The moves of the machine in that seat.
    Seat(Seat),
    /// Hints, analysis and the trainers' tasks.
    Advice,
    /// Reviews and exercises.
    Coach,
    /// Playing a recording through, which needs no engine.
    Replays,
}

impl Job {
    /// Where it waits its turn.
    pub fn lane(&self) -> Lane {
        match self {
            Self::GomokuStep(contest, _) => Lane::Seat(contest.actor()),
            Self::BlocksMove { seat, .. } | Self::Rest(seat) => Lane::Seat(*seat),
            Self::GomokuHint(..)
            | Self::GomokuDraw(_)
            | Self::Analyse { .. }
            | Self::Compare(..)
            | Self::BlocksHelp(..)
            | Self::Train(_)
            | Self::Puzzle(_)
            | Self::Chances(_) => Lane::Advice,
            Self::Review(..)
            | Self::ExamineGomoku(_)
            | Self::ExamineBlocks(..)
            | Self::Defend { .. }
            | Self::Solve(_)
            | Self::Prove(_)
            | Self::GradePiece(..) => Lane::Coach,
            Self::Index(_) | Self::ListPieces(..) => Lane::Replays,
        }
    }
}
