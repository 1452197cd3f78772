//! Opening rules, each written as the list of things that must happen in turn.

use super::Step;
use crate::{Point, Size};

/// A way to begin that takes away the first player's advantage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Opening {
    /// No restriction.
    #[default]
    Free,
    /// Stone 1 in the centre, and stone 3 outside the central 5 x 5.
    Pro,
    /// One player places a stone, and the other picks a colour.
    SwapAfterOne,
    /// One player places three stones, and the other picks a colour.
    Swap,
    /// As Swap, but the second player may add two stones and hand the choice back.
    Swap2,
    /// Two chances to swap, and up to eight fifth moves for White to choose from.
    Soosyrv8,
    /// A chance to swap after each of five stones, or ten fifth moves for White to choose from.
    Taraguchi10,
}

/// Where a stone may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    /// On any free point.
    Anywhere,
    /// In the central square of this many points a side.
    Inside(u8),
    /// Not in the central square of this many points a side.
    Outside(u8),
}

impl Zone {
    /// Whether `point` is in the zone, on a board of `size`.
    pub fn contains(self, point: Point, size: Size) -> bool {
        let centre = size.centre();
        let distance =
            (point.column() - centre.column()).abs().max((point.row() - centre.row()).abs());
        match self {
            Self::Anywhere => true,
            Self::Inside(side) => distance <= i32::from(side / 2),
            Self::Outside(side) => distance > i32::from(side / 2),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// A stone, by the player whose colour it is.
    Own(Zone),
    /// A stone of either colour, by whoever acted last.
    Laid(Zone),
    /// The player who did not act last picks a colour.
    Choose,
    /// The same, or takes the step instead, after which these stages replace the rest.
    ChooseOr(Step, &'static [Stage]),
    /// White says how many fifth moves there shall be.
    Declare,
    /// Black offers that many.
    Offer,
    /// White keeps one.
    Keep,
}

impl Opening {
    /// Every opening rule.
    pub const ALL: &[Self] = &[
        Self::Free,
        Self::Pro,
        Self::SwapAfterOne,
        Self::Swap,
        Self::Swap2,
        Self::Soosyrv8,
        Self::Taraguchi10,
    ];

    /// The name on the command line and in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Pro => "pro",
            Self::SwapAfterOne => "swap1",
            Self::Swap => "swap",
            Self::Swap2 => "swap2",
            Self::Soosyrv8 => "soosyrv-8",
            Self::Taraguchi10 => "taraguchi-10",
        }
    }

    /// The opening rule with that [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|opening| opening.name() == name)
    }

    /// Whether a board of `size` has room for the rule's zones, and a true centre if it needs one.
    pub fn fits(self, size: Size) -> bool {
        match self {
            Self::Pro => size.lines() >= 7,
            Self::Soosyrv8 | Self::Taraguchi10 => size.lines() >= 9 && size.lines() % 2 == 1,
            _ => true,
        }
    }

    /// The most stones that the rule can govern.
    pub const fn stones(self) -> usize {
        match self {
            Self::Free => 0,
            Self::SwapAfterOne => 1,
            Self::Pro | Self::Swap => 3,
            Self::Swap2 | Self::Soosyrv8 | Self::Taraguchi10 => 5,
        }
    }

    pub(super) fn stages(self) -> &'static [Stage] {
        use Stage::{Choose, ChooseOr, Declare, Keep, Laid, Offer, Own};
        use Zone::{Anywhere, Inside, Outside};
        const STONE: Stage = Laid(Anywhere);
        match self {
            Self::Free => &[],
            Self::Pro => &[Own(Inside(1)), Own(Anywhere), Own(Outside(5))],
            Self::SwapAfterOne => &[STONE, Choose],
            Self::Swap => &[STONE, STONE, STONE, Choose],
            Self::Swap2 => &[STONE, STONE, STONE, ChooseOr(Step::AddTwo, &[STONE, STONE, Choose])],
            Self::Soosyrv8 => &[
                Laid(Inside(1)),
                Laid(Inside(3)),
                Laid(Inside(5)),
                Choose,
                Own(Anywhere),
                Declare,
                Choose,
                Offer,
                Keep,
            ],
            Self::Taraguchi10 => &[
                Own(Inside(1)),
                Choose,
                Own(Inside(3)),
                Choose,
                Own(Inside(5)),
                Choose,
                Own(Inside(7)),
                ChooseOr(Step::OfferTen, &[Offer, Keep]),
                Own(Inside(9)),
                Choose,
            ],
        }
    }
}
