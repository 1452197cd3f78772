//! A player's name: the only text of theirs that others see.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

/// Enough for the longest emoji, and too few to pile marks over a neighbour's line.
const MOST_IN_A_LETTER: usize = 10;

/// One short line. It may be empty, and is then shown as the seat's number.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// Why a text is no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// It has more than [`Name::LONGEST`] characters, or too many marks on one letter.
    #[error("the name is too long")]
    TooLong,
    /// It has a character that breaks a line or turns the text around it.
    #[error("the name has a control character")]
    Control,
}

impl Name {
    /// In Unicode scalar values.
    pub const LONGEST: usize = 32;

    /// Spaces at either end are dropped.
    pub fn new(text: &str) -> Result<Self, NameError> {
        let text = text.trim();
        let steers = |mark: char| {
            mark.is_control() || matches!(mark, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        };
        let is_piled = |letter: &str| letter.chars().count() > MOST_IN_A_LETTER;
        if text.chars().nth(Self::LONGEST).is_some() || text.graphemes(true).any(is_piled) {
            Err(NameError::TooLong)
        } else if text.contains(steers) {
            Err(NameError::Control)
        } else {
            Ok(Self(text.to_owned()))
        }
    }

    /// As it was typed.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::new(&text)
    }
}

#[test]
fn a_name_is_any_short_line() {
    for name in ["<img src=x>", "=1+1", "a]b", "李明", "Zoë", "👨‍👩‍👧‍👦", "محمد"]
    {
        assert_eq!(Name::new(&format!(" {name}\n")).unwrap().as_str(), name);
    }
    for marks in [20, 10_000] {
        assert_eq!(Name::new(&format!("a{}", "\u{301}".repeat(marks))), Err(NameError::TooLong));
    }
    assert_eq!(
        ["a\nb", "a\u{202e}b", "\u{1b}[2J"].map(Name::new),
        [const { Err(NameError::Control) }; 3]
    );
}
