//! Finding a fumen in whatever text it came in.

use alloc::string::ToString;
use alloc::vec::Vec;
use core::str::FromStr;

use super::digits::{Digits, Gap, Space};
use super::read::{Version, read};
use super::{Fumen, FumenError, escapes};

/// Such as `v115@`.
const HEADER_LENGTH: usize = 5;

impl FromStr for Fumen {
    type Err = FumenError;

    /// Reads the first fumen in `text`, which may be a sentence, a link, markup or a mail.
    fn from_str(text: &str) -> Result<Self, FumenError> {
        if text.len() > Self::MOST_BYTES {
            return Err(FumenError::TooLarge);
        }
        let text = escapes::plain(text);
        let starts = Vec::from_iter(headers(&text));
        let ends = starts.iter().skip(1).copied().chain([text.len()]);
        let mut found = starts.iter().zip(ends).map(|(&start, end)| (start, &text[start..end]));
        let mut first_fault = None;
        while let Some((start, mut written)) = found.next() {
            // A link is often labelled with its own beginning.
            if let Some((_, longer)) =
                found.clone().next().filter(|(_, next)| is_label(written, next))
            {
                written = longer;
            }
            match read_written(written) {
                Ok(pages) => return Ok(pages),
                // With no whole page it may be a mere mention, or the end of a mail address.
                Err(
                    fault @ (FumenError::Version(_)
                    | FumenError::BadCharacter(_, 1)
                    | FumenError::CutShort(1)
                    | FumenError::Damaged(1)),
                ) => {
                    if !text[..start].ends_with(|mark: char| mark.is_ascii_alphanumeric()) {
                        first_fault.get_or_insert(fault);
                    }
                }
                Err(fault) => return Err(fault),
            }
        }
        Err(first_fault.unwrap_or(FumenError::NotAFumen))
    }
}

/// Where each begins. The letter only says how an editor is to show the fumen.
fn headers(text: &str) -> impl Iterator<Item = usize> {
    text.as_bytes().array_windows().enumerate().filter_map(|(at, &[letter, a, b, c, sign])| {
        let has_number = [a, b, c].iter().all(u8::is_ascii_digit);
        (sign == b'@' && has_number && b"vmdVMD".contains(&letter)).then_some(at)
    })
}

/// Whether `written` is the beginning of `next`, and then an ellipsis.
fn is_label(written: &str, next: &str) -> bool {
    let shown = written.split(['.', '…']).next().unwrap_or(written);
    let is_elided = ["...", "…"].iter().any(|dots| written[shown.len()..].starts_with(dots));
    is_elided && next.starts_with(shown)
}

/// `written` begins with a header.
fn read_written(written: &str) -> Result<Fumen, FumenError> {
    let (header, data) = written.split_at(HEADER_LENGTH);
    let version = match &header[1..] {
        "115@" => Version::V115,
        "110@" => Version::V110,
        _ => return Err(FumenError::Version(header.trim_end_matches('@').to_string())),
    };
    let readings = [Space::Plus, Space::Nothing].map(|space| Digits::of(data, space));
    let before_spaces = readings[1].gaps.iter().take_while(|&&gap| gap < Gap::Space).count();
    let outcomes = readings.each_ref().map(|digits| read(digits, version));
    let pages = match outcomes {
        [Ok(plus), Ok(nothing)] => {
            if nothing.pages.len() > plus.pages.len() {
                nothing
            } else {
                plus
            }
        }
        // If it merely stopped at a space, the other reading has seen the start of more pages there.
        [Ok(whole), Err(_)] | [Err(_), Ok(whole)] if whole.length > before_spaces => whole,
        [plus, nothing] => {
            // The words after a fumen that is cut short would be blamed in its place.
            let faults =
                readings.into_iter().zip([plus, nothing]).filter_map(|(digits, outcome)| {
                    let fault = outcome.err()?;
                    Some(read(&digits.before_prose(), version).err().unwrap_or(fault))
                });
            // A wrong reading soon meets nonsense, and the right one goes on to the cut.
            let telling = faults.max_by_key(|fault| !matches!(fault, FumenError::Damaged(_)));
            return Err(telling.unwrap_or(FumenError::NotAFumen));
        }
    };
    Ok(Fumen { pages: pages.pages })
}
