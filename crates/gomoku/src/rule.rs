//! What counts as five.

use crate::board::Run;
use crate::{Board, Side, Size};

/// A rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rule {
    /// Five or more in a row wins.
    #[default]
    Freestyle,
    /// Exactly five wins. Six or more is allowed, but wins nothing.
    Standard,
    /// Black needs exactly five and has [`Forbidden`](crate::Forbidden) points; White needs five or more.
    Renju,
    /// Exactly five wins, unless enemy stones touch both ends. The edge is no block.
    Caro,
    /// Caro in which six or more wins too, blocked or not: Gomocup's rule 8, which records and hosts
    /// of the engine ask for.
    CaroOverline,
}

impl Rule {
    /// Every rule set that a player can choose.
    pub const ALL: &[Self] = &[Self::Freestyle, Self::Standard, Self::Renju, Self::Caro];

    /// The name on the command line and in files.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::CaroOverline => "caro-overline",
        }
    }

    /// The rule set with that [`name`](Self::name), in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut known = Self::ALL.iter().copied().chain([Self::CaroOverline]);
        known.find(|rule| rule.name().eq_ignore_ascii_case(name))
    }

    /// The board that the rule set is made for, if there is one.
    pub fn own_size(self) -> Option<Size> {
        (self == Self::Renju).then_some(Size::STANDARD)
    }

    /// Whether enemy stones at both ends spoil a five.
    pub const fn is_caro(self) -> bool {
        matches!(self, Self::Caro | Self::CaroOverline)
    }

    pub(crate) fn wins(self, board: &Board, run: Run, side: Side) -> bool {
        let is_enemy =
            |end: Option<_>| end.and_then(|end| board.stone(end)) == Some(side.opponent());
        match (self, side) {
            (Self::Freestyle, _) | (Self::Renju, Side::White) => run.length() >= 5,
            (Self::Standard, _) | (Self::Renju, Side::Black) => run.length() == 5,
            (Self::CaroOverline, _) if run.length() > 5 => true,
            (Self::Caro | Self::CaroOverline, _) => {
                run.length() == 5 && !run.ends().into_iter().all(is_enemy)
            }
        }
    }
}
