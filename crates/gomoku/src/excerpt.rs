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
