//! Who or what sits in a seat. The rules treat all alike; this only travels with the game.

use core::fmt;

use crate::Level;

/// What decides a seat's moves. Match it without a wildcard, so that a new kind of player is never
/// taken for one of the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Agent {
    /// Someone at this device.
    #[default]
    Person,
    /// Fourfive's own engine or bot.
    Computer(Level),
    /// Another program. Its command is no part of the game, so that no record can start one.
    Outside,
    /// Someone at another device, whose requests the host passes on.
    Remote,
}

impl Agent {
    /// The agent that displays as `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "person" => Some(Self::Person),
            "outside" => Some(Self::Outside),
            "remote" => Some(Self::Remote),
            _ => Level::new(name.strip_prefix("level:")?.trim().parse().ok()?).map(Self::Computer),
        }
    }

    /// Whether it is someone at this device.
    pub fn is_person(self) -> bool {
        self == Self::Person
    }

    /// Whether its moves must be asked for, and do not come by themselves.
    pub const fn is_machine(self) -> bool {
        match self {
            Self::Computer(_) | Self::Outside => true,
            Self::Person | Self::Remote => false,
        }
    }
}

/// As in the settings and the history: `person`, `level:3`, `outside` or `remote`.
impl fmt::Display for Agent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.write_str("person"),
            Self::Computer(level) => write!(f, "level:{level}"),
            Self::Outside => f.write_str("outside"),
            Self::Remote => f.write_str("remote"),
        }
    }
}
