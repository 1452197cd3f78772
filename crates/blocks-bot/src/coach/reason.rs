//! Why a move was a mistake.

use fourfive_blocks::{Cell, FinesseInput, Micros};

use crate::{Move, Plan};

/// One piece that mattered.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mistake {
    /// The [piece's](fourfive_blocks::PlayedPiece::number).
    pub number: usize,
    /// Where it went.
    pub played: Move,
    /// Where it, or the piece from hold, should have gone. It does not have the fault.
    pub better: Move,
    /// How much the bot prefers that, scaled down by how little was left to save.
    pub weight: f32,
    /// Why.
    pub reason: Reason,
    /// The cells that the reason speaks of, on the board before the move.
    pub cells: Vec<Cell>,
}

/// What was wrong with a move. Columns are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Reason {
    /// It topped out, and the better move does not.
    ToppedOut,
    /// The pieces in view would have emptied the board so, and now cannot.
    MissedPerfectClear(Plan),
    /// The pieces in view would have reached the goal of a race so, and now more are needed.
    SlowFinish(Plan),
    /// In Dig, it put cells over the hole in this column of one of the two highest garbage rows.
    CoveredGarbage(i8),
    /// In Dig, it cleared no garbage, and the better move fills the highest hole, in this column.
    MissedGarbage(i8),
    /// In Sprint, it was soft dropped under an overhang, and the better move is a plain drop.
    SlowTuck,
    /// In a race, it took so long, where the player's median is so long.
    Hesitation(Micros, Micros),
    /// A T could have been spun in for so many lines, and went elsewhere.
    WastedT(u8),
    /// It ruined a slot in which a T that was in view would have cleared so many lines.
    SpoiledSlot(u8),
    /// It covered the well in this column.
    CoveredWell(i8),
    /// The falling piece had no place that covers no cell, and the one from hold had.
    NeededHold,
    /// It covered empty cells, and the better move covers none.
    Hole,
    /// It piled cells on the highest hole, which is in this column.
    BuriedHole(i8),
    /// It cleared so many lines with no spin, which ended a back-to-back.
    BrokeBackToBack(u8),
    /// It made this column a gap so deep that it needs an I, and the better move leaves fewer such.
    DeepGap(i8, u32),
    /// The steps between neighbouring columns add up to the first number, against the second.
    Rough(u32, u32),
    /// It leaves the stack so high, against so high.
    High(u32, u32),
    /// Too many pieces took extra keys, and this placement most often.
    Finesse(FinesseHabit),
    /// The bot much prefers the other move, and no one fault shows why.
    Outlook,
}

/// A game's finesse faults, and the placement that had most of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct FinesseHabit {
    /// In the whole game.
    pub faults: usize,
    /// All that were placed.
    pub pieces: usize,
    /// The placement's leftmost.
    pub column: i8,
    /// How many of the faults it had.
    pub times: usize,
    /// All that it needs.
    pub keys: Vec<FinesseInput>,
}

impl Reason {
    /// The name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::ToppedOut => "topped-out",
            Self::MissedPerfectClear(_) => "missed-perfect-clear",
            Self::SlowFinish(_) => "slow-finish",
            Self::CoveredGarbage(_) => "covered-garbage",
            Self::MissedGarbage(_) => "missed-garbage",
            Self::SlowTuck => "slow-tuck",
            Self::Hesitation(..) => "hesitation",
            Self::WastedT(_) => "wasted-t",
            Self::SpoiledSlot(_) => "spoiled-slot",
            Self::CoveredWell(_) => "covered-well",
            Self::NeededHold => "needed-hold",
            Self::Hole => "hole",
            Self::BuriedHole(_) => "needed-digging",
            Self::BrokeBackToBack(_) => "broke-back-to-back",
            Self::DeepGap(..) => "deep-gap",
            Self::Rough(..) => "rough-surface",
            Self::High(..) => "high-stack",
            Self::Finesse(..) => "finesse",
            Self::Outlook => "outlook",
        }
    }

    /// The line that should have been played, if it is about more than one piece.
    pub fn plan(&self) -> Option<&Plan> {
        match self {
            Self::MissedPerfectClear(plan) | Self::SlowFinish(plan) => Some(plan),
            _ => None,
        }
    }

    /// Whether it names a fault, and not just a measure in which the bot's own move is better.
    pub fn is_proved(&self) -> bool {
        !matches!(self, Self::DeepGap(..) | Self::Rough(..) | Self::High(..) | Self::Outlook)
    }
}
