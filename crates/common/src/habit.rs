//! The faults that a player can make again and again, and what one game shows of them.

use alloc::vec::Vec;

use crate::Theme;

/// A kind of fault that a coach can count, and that has a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Habit {
    /// In Gomoku, a four was not blocked.
    UnblockedFour,
    /// An open three on a diagonal was not blocked.
    UnblockedDiagonal,
    /// The same along a row or a column.
    UnblockedStraight,
    /// The opponent was left a winning double threat that could have been stopped.
    AllowedFork,
    /// A five was passed over.
    MissedFive,
    /// An open four was.
    MissedOpenFour,
    /// A winning double threat was.
    MissedFork,
    /// In Blocks, empty cells were covered where a clean place was better.
    Holes,
    /// Cells were piled on a hole that had to be dug out.
    Burying,
    /// A T-spin was ready, and was wasted or spoiled.
    WastedSlot,
    /// A piece took more keys than it needs.
    Finesse,
    /// In a race, a piece took far longer than the player's others.
    Hesitation,
}

impl Habit {
    /// Gomoku's, and then those of Blocks.
    pub const ALL: [Self; 12] = [
        Self::UnblockedFour,
        Self::UnblockedDiagonal,
        Self::UnblockedStraight,
        Self::AllowedFork,
        Self::MissedFive,
        Self::MissedOpenFour,
        Self::MissedFork,
        Self::Holes,
        Self::Burying,
        Self::WastedSlot,
        Self::Finesse,
        Self::Hesitation,
    ];

    /// Otherwise it is one of Gomoku.
    pub fn is_of_blocks(self) -> bool {
        self >= Self::Holes
    }

    /// Its name in JSON and in the settings.
    pub const fn name(self) -> &'static str {
        match self {
            Self::UnblockedFour => "unblocked-four",
            Self::UnblockedDiagonal => "unblocked-diagonal-three",
            Self::UnblockedStraight => "unblocked-straight-three",
            Self::AllowedFork => "allowed-fork",
            Self::MissedFive => "missed-five",
            Self::MissedOpenFour => "missed-open-four",
            Self::MissedFork => "missed-fork",
            Self::Holes => "holes",
            Self::Burying => "burying",
            Self::WastedSlot => "wasted-slot",
            Self::Finesse => "finesse",
            Self::Hesitation => "hesitation",
        }
    }

    /// That of the puzzles which drill it. Finesse has a trainer instead.
    pub const fn theme(self) -> Option<Theme> {
        Some(match self {
            Self::UnblockedFour => Theme::BlockFour,
            Self::UnblockedDiagonal => Theme::BlockDiagonal,
            Self::UnblockedStraight => Theme::BlockStraight,
            Self::AllowedFork => Theme::PreventFork,
            Self::MissedFive => Theme::Five,
            Self::MissedOpenFour => Theme::OpenFour,
            Self::MissedFork => Theme::Fork,
            Self::Holes | Self::Hesitation => Theme::Stacking,
            Self::Burying => Theme::Dig,
            Self::WastedSlot => Theme::TSpin,
            Self::Finesse => return None,
        })
    }
}

/// One move at which a player could have shown a habit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Occasion {
    /// Which.
    pub habit: Habit,
    /// Of the move or the piece, from 1.
    pub number: usize,
    /// If the player did, what that cost. Only the costs of one game's habits can be compared.
    pub lapse: Option<f32>,
}

/// All the occasions of one game.
pub type Evidence = Vec<Occasion>;
