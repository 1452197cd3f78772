//! The settings of Gomoku, among them the options of the next game.

use std::time::Duration;

use fourfive_gomoku::{Opening, Position, Rule, Size, Terms, TimeControl};
use serde::{Deserialize, Serialize};

use super::Bounded;

/// The settings of Gomoku.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GomokuSettings {
    /// How the board looks.
    pub board: BoardDesign,
    /// Whether stones show the number of their move.
    pub move_numbers: bool,
    /// Whether a click only picks a point, and a second places the stone.
    pub confirm_stones: bool,
    /// The next game's rule set.
    #[serde(with = "rule")]
    pub rule: Rule,
    /// Its board, unless the rule set has its own.
    pub size: Bounded<5, 22>,
    /// Its opening rule.
    #[serde(with = "opening")]
    pub opening: Opening,
    /// Each player's time; 0 for no clocks.
    pub clock_minutes: Bounded<0, 600>,
    /// The time added for each turn.
    pub increment_seconds: Bounded<0, 600>,
    /// The two players' names, each empty for none.
    pub players: [String; 2],
}

impl GomokuSettings {
    /// The terms of the next game.
    pub fn terms(&self) -> Terms {
        let size = self.rule.own_size().or(Size::new(self.size.get().into())).unwrap_or(Size::GO);
        let mut terms = Terms::new(Position::new(self.rule, size));
        let base = Duration::from_mins(self.clock_minutes.get().into());
        let increment = Duration::from_secs(self.increment_seconds.get().into());
        terms.time = (!base.is_zero()).then_some(TimeControl { base, increment });
        terms.opening = self.opening;
        terms.names = self.players.each_ref().map(|name| name.trim().to_owned());
        terms
    }
}

impl Default for GomokuSettings {
    fn default() -> Self {
        Self {
            board: BoardDesign::Wood,
            move_numbers: false,
            confirm_stones: false,
            rule: Rule::Freestyle,
            size: Bounded::clamped(19),
            opening: Opening::Free,
            clock_minutes: Bounded::clamped(0),
            increment_seconds: Bounded::clamped(0),
            players: Default::default(),
        }
    }
}

/// Stores a type of the rules crate by its name, so that the rules need not know of serde.
macro_rules! by_name {
    ($module:ident, $type:ident) => {
        mod $module {
            use serde::de::{Deserialize, Deserializer, Error};

            use super::$type;

            pub(super) fn serialize<S: serde::Serializer>(
                value: &$type,
                to: S,
            ) -> Result<S::Ok, S::Error> {
                to.serialize_str(value.name())
            }

            pub(super) fn deserialize<'de, D: Deserializer<'de>>(
                from: D,
            ) -> Result<$type, D::Error> {
                $type::from_name(&String::deserialize(from)?).ok_or(Error::custom("unknown name"))
            }
        }
    };
}
by_name!(rule, Rule);
by_name!(opening, Opening);

/// A look for the Gomoku board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BoardDesign {
    /// Golden wood.
    Wood,
    /// Pale green stone.
    Jade,
    /// Rice paper with red lines.
    Paper,
    /// Flat black and white on yellow, for the highest contrast.
    Contrast,
}

impl BoardDesign {
    /// Every design.
    pub const ALL: &[Self] = &[Self::Wood, Self::Jade, Self::Paper, Self::Contrast];
}
