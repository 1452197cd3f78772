//! Values of the rules crates as the words that the command line has for them.

/// Makes a module for `#[serde(with)]`.
macro_rules! spelt {
    ($module:ident, $type:ty, $wire:ty, $write:expr, $read:expr) => {
        pub(crate) mod $module {
            use serde::de::Error;
            use serde::{Deserialize, Deserializer, Serialize, Serializer};

            use super::*;

            pub(crate) fn serialize<S: Serializer>(
                value: &$type,
                to: S,
            ) -> Result<S::Ok, S::Error> {
                let write: fn($type) -> $wire = $write;
                write(*value).serialize(to)
            }

            pub(crate) fn deserialize<'de, D: Deserializer<'de>>(
                from: D,
            ) -> Result<$type, D::Error> {
                let read: fn(&$wire) -> Option<$type> = $read;
                read(&<$wire>::deserialize(from)?)
                    .ok_or(Error::custom(concat!("no such ", stringify!($module))))
            }
        }
    };
}

use fourfive_blocks::{Level, Mode, Rules};
use fourfive_gomoku::{Opening, Rule, Size, Step};

spelt!(rule, Rule, String, |it| it.name().into(), |word| Rule::from_name(word));
spelt!(opening, Opening, String, |it| it.name().into(), |word| Opening::from_name(word));
spelt!(mode, Mode, String, |it| it.name().into(), |word| Mode::from_name(word));
spelt!(rules, Rules, String, |it| it.to_string(), |word| word.parse().ok());
spelt!(step, Step, String, |it| it.to_string(), |word| Step::from_word(word));
spelt!(size, Size, i32, Size::lines, |&lines| Size::new(lines));
spelt!(level, Option<Level>, Option<u8>, |it| it.map(Level::number), |number| {
    number.map_or(Some(None), |number| Level::new(number).map(Some))
});
