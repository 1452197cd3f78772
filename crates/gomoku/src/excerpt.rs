//! Pointing at the place in a text where something is wrong.

use alloc::string::String;

/// An error quotes no more of a word than this.
const LONGEST_QUOTE: usize = 24;

/// The word that `text` begins with.
pub(crate) fn quote(text: &str) -> String {
    text.trim_start().chars().take_while(|mark| !mark.is_whitespace()).take(LONGEST_QUOTE).collect()
}

/// The line, from 1, that the byte at `offset` is on.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.as_bytes()[..offset].iter().filter(|&&byte| byte == b'\n').count()
}

/// Counts on from the last place, or a file of many faults would take square time.
pub(crate) struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1 }
    }

    /// `offset` must not be before the last one.
    pub(crate) fn line_at(&mut self, offset: usize) -> usize {
        let passed = &self.text.as_bytes()[self.offset..offset.max(self.offset)];
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.offset += passed.len();
        self.line
    }
}

/// Each line's number, the offset of its end, and its trimmed text. A break may be CR alone.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, usize, &str)> + Clone {
    let breaks = if text.contains('\n') { '\n' } else { '\r' };
    (1..).zip(text.split_inclusive(breaks)).scan(0, |end, (number, line)| {
        *end += line.len();
        // Files that were joined keep their byte-order marks, and DOS ended a file with Ctrl+Z.
        let is_blank = |mark: char| mark.is_whitespace() || matches!(mark, '\u{FEFF}' | '\u{1A}');
        Some((number, *end, line.trim_matches(is_blank)))
    })
}

/// The [`lines`] that hold something, with their numbers.
pub(crate) fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    lines(text).map(|(number, _, line)| (number, line)).filter(|(_, line)| !line.is_empty())
}
