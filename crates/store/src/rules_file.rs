//! A rule set with its name, and the file in which it is shared.

use fourfive_blocks::{Field, Rules, RulesError};
use fourfive_text::{Describe, Text, tr};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// What such a file's name ends in.
pub const RULES_EXTENSION: &str = "rules";
const VERSION: u32 = 1;

/// A rule set of the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedRules {
    /// It may be empty until it is saved.
    pub name: String,
    /// What it stands for.
    pub rules: Rules,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    fourfive_rules: u32,
    #[serde(default)]
    name: String,
    /// Those that are left out are as in `modern`.
    #[serde(default)]
    fields: Map<String, Value>,
}

/// Why a file is no rule set.
#[derive(Debug)]
#[expect(missing_docs, reason = "the names are the description")]
pub enum RulesFlaw {
    Malformed { line: usize, column: usize },
    Newer,
    TooLarge,
    Field(RulesError),
}

impl NamedRules {
    /// The limit on a file.
    pub const MOST_BYTES: usize = 64 << 10;
    /// In characters.
    pub const LONGEST_NAME: usize = 40;

    /// The name is cut to one short line.
    pub fn new(name: &str, rules: Rules) -> Self {
        let name = name.trim().chars().filter(|mark| !mark.is_control()).take(Self::LONGEST_NAME);
        Self { name: name.collect(), rules }
    }

    /// JSON that has every field, so that it can be edited.
    pub fn to_file(&self) -> String {
        let entry = |field: &Field| {
            let word = field.of(self.rules)?;
            Some((field.name.into(), word.parse::<u16>().map_or(Value::String(word), Value::from)))
        };
        let fields = Field::ALL.iter().filter_map(entry).collect();
        let stored = Stored { fourfive_rules: VERSION, name: self.name.clone(), fields };
        serde_json::to_string_pretty(&stored).expect("its keys are strings") + "\n"
    }

    /// Reads such a file.
    pub fn from_file(bytes: &[u8]) -> Result<Self, RulesFlaw> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(RulesFlaw::TooLarge);
        }
        let stored: Stored = serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0)
            .map_err(|fault| RulesFlaw::Malformed { line: fault.line(), column: fault.column() })?;
        if stored.fourfive_rules > VERSION {
            return Err(RulesFlaw::Newer);
        }
        let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let words = Vec::from_iter(stored.fields.iter().map(|(name, value)| (name, word(value))));
        let rules =
            Rules::MODERN.with_fields(words.iter().map(|(name, word)| (&name[..], &word[..])));
        Ok(Self::new(&stored.name, rules.map_err(RulesFlaw::Field)?))
    }
}

impl Describe for RulesFlaw {
    fn describe(&self, text: &Text) -> String {
        match self {
            Self::Malformed { line, column } => {
                tr!(text, "rules-not-a-file", line = line, column = column)
            }
            Self::Newer => tr!(text, "rules-newer"),
            Self::TooLarge => tr!(text, "rules-too-large"),
            Self::Field(fault) => fault.describe(text),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As a release wrote it: never edit it.
    const FROZEN: &str = include_str!("../samples/rules-1.rules");

    fn read(file: &str) -> Result<NamedRules, RulesFlaw> {
        NamedRules::from_file(file.as_bytes())
    }

    #[test]
    fn version_1_opens_however_an_editor_saved_it() {
        let due = NamedRules::new("三个 previews", Rules { previews: 3, ..Rules::LEAGUE });
        let utf16 = [0xFEFF].into_iter().chain(FROZEN.encode_utf16()).flat_map(u16::to_le_bytes);
        assert_eq!(NamedRules::from_file(&Vec::from_iter(utf16)).unwrap(), due);
        for file in [FROZEN, &format!("\u{FEFF}{}", FROZEN.replace('\n', "\r\n")), &due.to_file()] {
            assert_eq!(read(file).unwrap(), due);
        }
    }

    #[test]
    fn a_flaw_is_named() {
        let with = |fields| read(&format!(r#"{{"fourfive_rules": 1, "fields": {{{fields}}}}}"#));
        assert_eq!(with(r#""hold": false"#).unwrap().rules, Rules { hold: false, ..Rules::MODERN });
        assert!(matches!(
            with(r#""previews": 7"#),
            Err(RulesFlaw::Field(RulesError::BadValue { field: "previews", .. }))
        ));
        assert!(matches!(
            with(r#""holds": 1"#),
            Err(RulesFlaw::Field(RulesError::UnknownField(_)))
        ));
        assert!(matches!(read("{\n,"), Err(RulesFlaw::Malformed { line: 2, .. })));
        assert!(matches!(read(r#"{"fourfive_rules": 2}"#), Err(RulesFlaw::Newer)));
        assert!(matches!(read(&" ".repeat(70_000)), Err(RulesFlaw::TooLarge)));
    }
}
