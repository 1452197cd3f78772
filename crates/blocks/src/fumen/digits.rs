//! The characters after `v115@` that could be a fumen's digits, and the words that they come in.
//!
//! Every letter is a digit, so only the reader can tell where the fumen ends and a sentence goes on.

use alloc::vec::Vec;

use super::DIGITS;

const PLUS: u8 = 62;
const SLASH: u8 = 63;
/// No more of a word is looked at, so that the time stays in step with the text.
const LONGEST_WORD: usize = 200;
/// Two digits are too often spelt like a word by chance, so only these count as one.
const SHORT_WORDS: &str =
    "am an as at be by do go he hi if in is it me my no of oh ok on or so to up us we";
/// Nothing wraps its lines at less.
const SHORTEST_WRAPPED_LINE: usize = 30;

/// What a space among the digits stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Space {
    Nothing,
    /// A link's query turns each `+` into one.
    Plus,
}

/// What lies before a digit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    /// Long fumens are broken up with `?`.
    Query,
    Space,
    Line,
}

#[derive(Clone)]
pub(super) struct Digits {
    pub(super) values: Vec<u8>,
    /// One for each of those.
    pub(super) gaps: Vec<Gap>,
    /// The character that ended them, if it stands inside a word.
    pub(super) intruder: Option<char>,
}

impl Digits {
    pub(super) fn of(mut text: &str, space: Space) -> Self {
        let mut digits = Self { values: Vec::new(), gaps: Vec::new(), intruder: None };
        loop {
            let (filler, rest) = text.split_at(filler_length(text));
            let Some(value) = rest.chars().next().and_then(value_of) else {
                let mut marks = rest.chars();
                digits.intruder = marks.next().filter(|&mark| {
                    filler.is_empty()
                        && !"\"'`<>[]()|&#,.;".contains(mark)
                        && marks.next().and_then(value_of).is_some()
                });
                return digits;
            };
            let mut gap = match filler {
                "" => Gap::None,
                _ if filler.contains(['\n', '\r']) => Gap::Line,
                _ if filler.contains(char::is_whitespace) => Gap::Space,
                _ => Gap::Query,
            };
            for _ in 0..if space == Space::Plus { lost_pluses(filler) } else { 0 } {
                digits.values.push(PLUS);
                digits.gaps.push(core::mem::replace(&mut gap, Gap::None));
            }
            digits.values.push(value);
            digits.gaps.push(gap);
            text = &rest[1..];
        }
    }

    /// The digits from `at` to the next gap.
    pub(super) fn word(&self, at: usize) -> &[u8] {
        let more = self.gaps[at + 1..]
            .iter()
            .take(LONGEST_WORD)
            .take_while(|&&gap| gap == Gap::None)
            .count();
        &self.values[at..=at + more]
    }

    /// Whether a word could begin at `at`. In a link, `+` and `/` stand between words.
    pub(super) fn may_begin_word(&self, at: usize) -> bool {
        self.gaps[at] != Gap::None || self.values[at] >= PLUS
    }

    /// Whether the digits from `at` to the next gap read as words of a sentence.
    pub(super) fn is_prose(&self, at: usize) -> bool {
        let length = self.word(at).len();
        self.values[at..at + length].split(|&value| matches!(value, PLUS | SLASH)).all(is_a_word)
    }

    /// Whether the word at `at` is prose, and so cannot be the end of a fumen.
    pub(super) fn is_foreign(&self, at: usize) -> bool {
        let word = self.word(at);
        let letters = word.strip_prefix(&[PLUS]).unwrap_or(word);
        let next_gap = self.gaps.get(at + word.len()).copied();
        let line = self.gaps[..at].iter().rev().take_while(|&&gap| gap < Gap::Space).count();
        match self.gaps[at] {
            Gap::None | Gap::Query => false,
            Gap::Line if line >= SHORTEST_WRAPPED_LINE && next_gap != Some(Gap::Space) => false,
            _ if let [letter] = *letters => {
                b"aI".contains(&DIGITS[usize::from(letter)]) && next_gap == Some(Gap::Space)
            }
            _ if let [first, second] = *letters => {
                let pair = [first, second].map(|value| DIGITS[usize::from(value)]);
                is_a_word(letters)
                    && SHORT_WORDS
                        .split(' ')
                        .any(|word| word.as_bytes().eq_ignore_ascii_case(&pair))
            }
            _ => is_a_word(letters),
        }
    }

    /// Without the first [foreign](Self::is_foreign) word and all that follows.
    pub(super) fn before_prose(mut self) -> Self {
        let mut words = (0..self.values.len()).filter(|&at| self.gaps[at] >= Gap::Space);
        if let Some(end) = words.find(|&at| self.is_foreign(at)) {
            self.values.truncate(end);
            self.gaps.truncate(end);
            self.intruder = None;
        }
        self
    }
}

fn value_of(mark: char) -> Option<u8> {
    DIGITS.iter().position(|&digit| char::from(digit) == mark).map(|place| place as u8)
}

/// Of the spaces, breaks and marks of a quoted mail with which `text` begins.
fn filler_length(text: &str) -> usize {
    let mut is_new_line = false;
    let is_content = |mark: char| {
        is_new_line |= mark == '\n';
        !(mark.is_whitespace() || mark == '?' || mark == '>' && is_new_line)
    };
    text.find(is_content).unwrap_or(text.len())
}

/// Several spaces at the start of a line are an indent.
fn lost_pluses(filler: &str) -> usize {
    let before = filler.split('\n').next().unwrap_or(filler).matches(' ').count();
    before + usize::from(filler.ends_with("\n "))
}

/// A number, or letters with a vowel and no capital but the first. A fumen mixes them all.
fn is_a_word(values: &[u8]) -> bool {
    let marks = || values.iter().map(|&value| DIGITS[usize::from(value)]);
    values.len() < 2
        || marks().all(|mark| mark.is_ascii_digit())
        || marks().all(|mark| mark.is_ascii_alphabetic())
            && marks().skip(1).all(|mark| mark.is_ascii_lowercase())
            && marks().any(|mark| b"aeiouy".contains(&mark.to_ascii_lowercase()))
}
