//! Who or what takes a seat. The rules treat all alike; this only travels with the game.

use alloc::borrow::ToOwned;
use alloc::string::String;
use core::fmt;

/// How well Fourfive's own computer plays, from 1 to 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// A child can beat it.
    pub const LOWEST: Self = Self(1);
    /// It makes no mistakes on purpose.
    pub const HIGHEST: Self = Self(8);

    /// The level with that number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).contains(&number).then_some(Self(number))
    }

    /// Every level, lowest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::LOWEST.0..=Self::HIGHEST.0).map(Self)
    }

    /// From 1 to 8.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The level so many steps higher, or lower if negative.
    pub fn offset(self, steps: i8) -> Option<Self> {
        Self::new(self.0.checked_add_signed(steps)?)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What decides a player's steps.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Agent {
    /// Someone at the board.
    #[default]
    Person,
    /// Fourfive's own computer.
    Computer(Level),
    /// The Gomocup engine that this command starts.
    Engine(String),
}

impl Agent {
    /// The agent that displays as `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        match name.split_once(':') {
            None => (name == "person").then_some(Self::Person),
            Some(("level", number)) => Level::new(number.trim().parse().ok()?).map(Self::Computer),
            Some(("engine", command)) => Some(Self::Engine(command.to_owned())),
            Some(_) => None,
        }
    }

    /// Whether it is [`Person`](Self::Person).
    pub fn is_person(&self) -> bool {
        *self == Self::Person
    }
}

/// As in files: `person`, `level:3` or `engine:COMMAND`.
impl fmt::Display for Agent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Person => f.write_str("person"),
            Self::Computer(level) => write!(f, "level:{level}"),
            Self::Engine(command) => write!(f, "engine:{command}"),
        }
    }
}
