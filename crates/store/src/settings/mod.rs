//! The player's choices, and their defaults.

/// Stores a type of a rules crate by its name, so that the rules need not know of serde.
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

/// The same for the two players of a game.
macro_rules! pair_by_name {
    ($module:ident, $type:ident) => {
        mod $module {
            use serde::de::{Deserialize, Deserializer, Error};
            use serde::{Serialize, Serializer};

            use super::$type;

            pub(super) fn serialize<S: Serializer>(
                pair: &[$type; 2],
                to: S,
            ) -> Result<S::Ok, S::Error> {
                pair.each_ref().map(ToString::to_string).serialize(to)
            }

            pub(super) fn deserialize<'de, D: Deserializer<'de>>(
                from: D,
            ) -> Result<[$type; 2], D::Error> {
                let names = <[String; 2]>::deserialize(from)?;
                // No game that is started from the options has anyone elsewhere in it.
                let [first, second] =
                    names.map(|name| $type::from_name(&name).filter(|_| name != "remote"));
                first.zip(second).map(Into::into).ok_or(Error::custom("unknown player"))
            }
        }
    };
}

mod blocks;
mod control;
mod experience;
mod gomoku;
mod handling;
mod keys;
mod learning;
mod leaves;
mod network;
mod pad;
mod puzzles;
mod senses;
mod touch;
mod training;

use fourfive_text::Language;
use keyboard_types::Code;
use serde::{Deserialize, Serialize};

pub use blocks::BlocksSettings;
pub use control::{Control, KeyPreset, KeySet};
pub use experience::Experience;
pub use gomoku::{BoardDesign, GomokuSettings};
pub use handling::HandlingSettings;
pub use keys::{Bindable, Bindings};
pub use learning::{Drilled, Learning};
pub use network::{NetworkSettings, Reach, RoomGame};
pub use pad::PadButton;
pub use puzzles::PuzzleRecord;
pub use senses::{BlockSkin, DisplaySettings, SoundSettings};
pub use touch::{TouchPlace, TouchSettings};
pub use training::{Training, TrainingRecord};

/// Everything in the settings file. The field names are its keys, and so may never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The language of all text.
    pub language: LanguageChoice,
    /// Light or dark.
    pub theme: ThemeChoice,
    /// Whether locks, clears and new stones are animated.
    pub effects: bool,
    /// Whether the question of the first start has been answered or skipped.
    pub welcomed: bool,
    /// The volume.
    pub sound: SoundSettings,
    /// The scale, and the look of the pieces.
    pub display: DisplaySettings,
    /// For the falling-block games.
    pub blocks: BlocksSettings,
    /// For Gomoku.
    pub gomoku: GomokuSettings,
    /// The lessons and the puzzles.
    pub learning: Learning,
    /// The trainers of Blocks.
    pub training: Training,
    /// Which keys do what.
    pub keys: Bindings<Code>,
    /// Which buttons of a gamepad do what.
    pub pad: Bindings<PadButton>,
    /// The buttons on a touch screen.
    pub touch: TouchSettings,
    /// Playing with friends.
    pub network: NetworkSettings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: LanguageChoice::System,
            theme: ThemeChoice::System,
            effects: true,
            welcomed: false,
            sound: SoundSettings::default(),
            display: DisplaySettings::default(),
            blocks: BlocksSettings::default(),
            gomoku: GomokuSettings::default(),
            learning: Learning::default(),
            training: Training::default(),
            keys: Bindings::default(),
            pad: Bindings::default(),
            touch: TouchSettings::default(),
            network: NetworkSettings::default(),
        }
    }
}

/// A language, or the wish to follow the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum LanguageChoice {
    /// Whatever the system prefers.
    System,
    /// This one.
    Fixed(Language),
}

impl LanguageChoice {
    /// The language to speak.
    pub fn resolve(self) -> Language {
        match self {
            Self::System => Language::of_system(),
            Self::Fixed(language) => language,
        }
    }
}

impl TryFrom<String> for LanguageChoice {
    type Error = &'static str;

    fn try_from(tag: String) -> Result<Self, Self::Error> {
        let system = (tag == "system").then_some(Self::System);
        system.or(Language::from_tag(&tag).map(Self::Fixed)).ok_or("unknown language")
    }
}

impl From<LanguageChoice> for &str {
    fn from(choice: LanguageChoice) -> Self {
        match choice {
            LanguageChoice::System => "system",
            LanguageChoice::Fixed(language) => language.tag(),
        }
    }
}

/// A theme, or the wish to follow the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ThemeChoice {
    /// Whatever the system prefers; dark where it does not say.
    System,
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
}

/// A number from `MIN` to `MAX`. Reading any other from the file is a fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u16")]
pub struct Bounded<const MIN: u16, const MAX: u16>(u16);

impl<const MIN: u16, const MAX: u16> Bounded<MIN, MAX> {
    /// The nearest allowed number to `value`.
    pub fn clamped(value: u16) -> Self {
        Self(value.clamp(MIN, MAX))
    }

    /// The number.
    pub fn get(self) -> u16 {
        self.0
    }
}

impl<const MIN: u16, const MAX: u16> TryFrom<u16> for Bounded<MIN, MAX> {
    type Error = &'static str;

    fn try_from(value: u16) -> Result<Self, Self::Error> {
        (MIN..=MAX).contains(&value).then_some(Self(value)).ok_or("out of range")
    }
}
