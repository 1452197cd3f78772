//! Text that comes from another program.

use std::io::{BufReader, Read};

/// No message of either protocol comes near this. The rest of a longer line is dropped.
const LONGEST_LINE: usize = 1 << 16;

/// The lines that hold anything, trimmed. They may end in CR, LF or both, and need not be UTF-8.
pub(crate) fn lines(input: impl Read) -> impl Iterator<Item = String> {
    let mut bytes = BufReader::new(input).bytes().map_while(Result::ok).peekable();
    let all = std::iter::from_fn(move || {
        bytes.peek()?;
        let mut line = bytes.by_ref().take_while(|byte| !b"\r\n".contains(byte)).fuse();
        let kept: Vec<u8> = line.by_ref().take(LONGEST_LINE).collect();
        line.for_each(drop);
        Some(String::from_utf8_lossy(&kept).trim_start_matches('\u{FEFF}').trim().to_owned())
    });
    all.filter(|line| !line.is_empty())
}

/// A stranger's text, short and plain enough to quote in one line.
pub(crate) fn quoted(text: &str) -> String {
    text.chars().take(120).map(|mark| if mark.is_control() { ' ' } else { mark }).collect()
}
