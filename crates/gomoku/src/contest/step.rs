//! What a player is asked to do, what they do, and why it may be refused.

use core::fmt;

use super::Zone;
use crate::{Forbidden, IllegalMove, Move, Point, Side};

/// What must happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duty {
    /// Place the next stone in the zone, with [`Step::Point`].
    Place(Zone),
    /// Pick a colour with [`Step::Take`], or else take the other step, if there is one.
    Choose(Option<Step>),
    /// Say how many fifth moves there shall be, with [`Step::Declare`].
    Declare,
    /// Offer a fifth move with [`Step::Point`], until there are this many.
    Offer(u8),
    /// Keep one of the offers, with [`Step::Point`].
    Keep,
}

/// One thing that a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Step {
    /// Places, offers or keeps a stone, as the [`Duty`] has it.
    Point(Point),
    /// Places no stone.
    Pass,
    /// Plays this colour from now on.
    Take(Side),
    /// In Swap2: will add two stones, and let the opponent pick a colour.
    AddTwo,
    /// In Taraguchi-10: keeps Black, and will offer ten fifth moves.
    OfferTen,
    /// In Soosyrv-8: Black must offer this many fifth moves.
    Declare(u8),
}

impl Step {
    /// The most fifth moves that can be declared.
    pub const MOST_DECLARED: u8 = 8;

    /// Where its stone goes, if it has one.
    pub fn point(self) -> Option<Point> {
        if let Self::Point(point) = self { Some(point) } else { None }
    }

    /// The step that displays as `word`.
    pub fn from_word(word: &str) -> Option<Self> {
        Some(match word {
            "pass" => Self::Pass,
            "black" => Self::Take(Side::Black),
            "white" => Self::Take(Side::White),
            "add-two" => Self::AddTwo,
            "offer-ten" => Self::OfferTen,
            _ => word.parse().map(Self::Declare).ok().or(Point::from_name(word).map(Self::Point))?,
        })
    }
}

impl From<Move> for Step {
    fn from(mv: Move) -> Self {
        mv.point().map_or(Self::Pass, Self::Point)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Point(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
            Self::Take(side) => f.write_str(side.name()),
            Self::AddTwo => f.write_str("add-two"),
            Self::OfferTen => f.write_str("offer-ten"),
            Self::Declare(count) => count.fmt(f),
        }
    }
}

/// Why a step is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// No game of Gomoku allows it.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// Renju forbids the point to Black.
    #[error("the point is forbidden to Black")]
    Forbidden(Forbidden),
    /// The opening rule wants the stone elsewhere.
    #[error("the point is not in the opening rule's zone")]
    OutOfZone(Zone),
    /// The point is this offer, or a mirror image or turn of it.
    #[error("the point is the same as the offer {0}")]
    SameAsOffer(Point),
    /// Only an offered point can be kept.
    #[error("the point was not offered")]
    NotOffered,
    /// Something else must be done now.
    #[error("that is not what is due")]
    NotDue,
}
