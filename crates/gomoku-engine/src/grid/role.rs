//! The part that a side plays under a rule set.

use fourfive_gomoku::{Rule, Side};

/// Shapes already say what each rule set lets a line become, so only Renju, where the two sides
/// play different games, is told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Either side, where neither has forbidden points.
    Plain,
    /// The side with forbidden points.
    RenjuBlack,
    /// Its opponent.
    RenjuWhite,
}

impl Role {
    /// In the order of their numbers.
    pub const ALL: [Self; 3] = [Self::Plain, Self::RenjuBlack, Self::RenjuWhite];

    pub(super) fn of(rule: Rule, side: Side) -> Self {
        match (rule, side) {
            (Rule::Renju, Side::Black) => Self::RenjuBlack,
            (Rule::Renju, Side::White) => Self::RenjuWhite,
            (Rule::Freestyle | Rule::Standard | Rule::Caro | Rule::CaroOverline, _) => Self::Plain,
        }
    }
}
