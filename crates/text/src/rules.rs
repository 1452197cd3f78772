//! Rule sets of Blocks in words.

use fourfive_blocks::{Grade, Preset, Rules, RulesError, Values};

use crate::{Describe, Text, short_name, tr};

impl Describe for Rules {
    fn describe(&self, text: &Text) -> String {
        let offered = Preset::of(*self).filter(|preset| Preset::OFFERED.contains(preset));
        tr!(text, &format!("rules-{}", offered.map_or("custom", |preset| preset.name)))
    }
}

impl Describe for Grade {
    fn describe(&self, text: &Text) -> String {
        match *self {
            Self::Kyu(number) => tr!(text, "grade-kyu", number = number),
            Self::Dan(number) => tr!(text, "grade-dan", number = number),
        }
    }
}

impl Describe for RulesError {
    fn describe(&self, text: &Text) -> String {
        // As the editor calls it, and as a file or a link does.
        let named = |field: &str| format!("{} ({field})", tr!(text, &format!("field-{field}")));
        match self {
            Self::UnknownPreset(name) => {
                let known = Vec::from_iter(Preset::ALL.iter().map(|preset| preset.name)).join(", ");
                tr!(text, "rules-unknown", name = short_name(name), known = known)
            }
            Self::UnknownField(name) => tr!(text, "rules-unknown-field", name = short_name(name)),
            Self::BadValue { field, value, values } => {
                let allowed = match *values {
                    Values::Words(words) => tr!(text, "rules-one-of", words = words.join(", ")),
                    Values::Numbers(least, most) => {
                        tr!(text, "rules-range", least = least, most = most)
                    }
                };
                tr!(
                    text,
                    "rules-bad-value",
                    field = named(field),
                    value = short_name(value),
                    allowed = allowed
                )
            }
            Self::Unused(field) => tr!(text, "rules-unused-field", field = named(field)),
        }
    }
}
