//! A rule set as one word: a preset's name, or its differences, such as `previews=2,hold=off`.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{Field, Preset, Rules, Values};

/// Why some words are no rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// No preset has this name.
    #[error("“{0}” is no rule set")]
    UnknownPreset(String),
    /// No field has this name.
    #[error("“{0}” is no field of a rule set")]
    UnknownField(String),
    /// A field was given something that it cannot be.
    #[error("{field} cannot be “{value}”")]
    BadValue {
        /// Its [name](Field::name).
        field: &'static str,
        /// As it was given.
        value: String,
        /// What it can be.
        values: Values,
    },
    /// This number belongs to a choice that was not made.
    #[error("{0} belongs to a choice that was not made")]
    Unused(&'static str),
}

impl Rules {
    /// These rules with other values for the fields that are named, in any order.
    pub fn with_fields<'a>(
        mut self,
        values: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, RulesError> {
        let place = |(name, value): (&str, &'a str)| {
            let name = name.trim().to_lowercase().replace('_', "-");
            let place = Field::ALL.iter().position(|field| field.name == name);
            place.map(|place| (place, value)).ok_or(RulesError::UnknownField(name))
        };
        let values = values.into_iter().map(place).collect::<Result<Vec<_>, _>>()?;
        for (place, field) in Field::ALL.iter().enumerate() {
            if let Some((_, value)) = values.iter().rfind(|(named, _)| *named == place) {
                field.set(&mut self, value)?;
            }
        }
        Ok(self)
    }
}

/// The same rules are always spelt the same: the differences are those from `modern`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(preset) = Preset::of(*self) {
            return f.write_str(preset.name);
        }
        let mut separator = "";
        for field in Field::ALL {
            let usual = field.of(Self::MODERN);
            if let Some(value) = field.of(*self).filter(|value| Some(value) != usual.as_ref()) {
                write!(f, "{}{}={value}", core::mem::replace(&mut separator, ","), field.name)?;
            }
        }
        Ok(())
    }
}

/// The differences may follow any preset's name.
///
/// ```
/// use fourfive_blocks::Rules;
///
/// assert_eq!("retro, previews=3".parse(), Ok(Rules { previews: 3, ..Rules::RETRO }));
/// ```
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut parts =
            text.split([',', '，']).map(str::trim).filter(|it| !it.is_empty()).peekable();
        let name = parts.next_if(|first| !first.contains('=')).unwrap_or("modern");
        let preset = Preset::ALL.iter().find(|preset| preset.name.eq_ignore_ascii_case(name));
        let base = preset.ok_or_else(|| RulesError::UnknownPreset(name.into()))?.rules;
        base.with_fields(parts.map(|part| part.split_once('=').unwrap_or((part, ""))))
    }
}
