//! Why a click or a typed point did nothing.

use fourfive_gomoku::{Foul, Move, MoveListError, Point, Position, Refusal};
use fourfive_text::{Describe, Text, tr};

#[derive(Clone, Debug)]
pub(crate) enum Remark {
    NotAPoint(String),
    Refused(Point, Refusal),
    Forbidden(Point, Foul),
    /// A record's variation breaks the rules.
    BrokenLine(MoveListError),
}

impl Remark {
    pub(crate) fn refused(point: Point, refusal: Refusal, position: &Position) -> Self {
        match (refusal, position.foul(point)) {
            (Refusal::Forbidden(_), Some(foul)) => Self::Forbidden(point, foul),
            _ => Self::Refused(point, refusal),
        }
    }

    /// Why the side to move may not play `point`, if it may not.
    pub(crate) fn against(point: Point, position: &Position) -> Option<Self> {
        let illegal = position.check(Move::Place(point)).err();
        let refused = illegal.map(|cause| Self::Refused(point, Refusal::Illegal(cause)));
        refused.or_else(|| position.foul(point).map(|foul| Self::Forbidden(point, foul)))
    }

    /// The rows for the board to light up.
    pub(crate) fn foul(&self) -> Option<(Point, &Foul)> {
        if let Self::Forbidden(point, foul) = self { Some((*point, foul)) } else { None }
    }
}

impl Describe for Remark {
    fn describe(&self, text: &Text) -> String {
        let (point, refusal) = match self {
            Self::NotAPoint(word) => return tr!(text, "not-a-point", word = word),
            Self::BrokenLine(fault) => return fault.describe(text),
            Self::Forbidden(point, foul) => (*point, Refusal::Forbidden(foul.kind)),
            Self::Refused(point, refusal) => (*point, *refusal),
        };
        let name = point.to_string();
        match refusal {
            Refusal::Illegal(cause) => text.refusal(&name, cause),
            Refusal::Forbidden(kind) => {
                tr!(text, "forbidden-point", point = name, kind = kind.describe(text))
            }
            Refusal::OutOfZone(_) => tr!(text, "refused-zone", point = name),
            Refusal::SameAsOffer(twin) => {
                tr!(text, "refused-twin", point = name, twin = twin.to_string())
            }
            Refusal::NotOffered => tr!(text, "refused-not-offered", point = name),
            Refusal::NotDue => tr!(text, "refused-not-due"),
        }
    }
}
