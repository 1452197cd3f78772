//! The spellings that text takes on in comments, links, pages and string literals.

use alloc::string::String;
use alloc::vec::Vec;

/// What pages and string literals write for the characters that matter to a fumen.
const SPELLINGS: [(&str, &str); 20] = [
    ("&amp;", "&"),
    ("&commat;", "@"),
    ("&plus;", "+"),
    ("&sol;", "/"),
    ("&quest;", "?"),
    ("&nbsp;", " "),
    ("&gt;", ">"),
    ("&shy;", ""),
    ("<wbr>", ""),
    ("<wbr/>", ""),
    ("<br>", "\n"),
    ("<br/>", "\n"),
    ("<br />", "\n"),
    ("\\/", "/"),
    ("\\+", "+"),
    ("\\?", "?"),
    ("\\@", "@"),
    ("\\n", "\n"),
    ("\\\n", "\n"),
    ("＠", "@"),
];
/// No numbered character is spelt longer.
const LONGEST_NUMBER: usize = 8;

/// `text` as its writer typed it. A link inside a link is escaped twice.
pub(super) fn plain(text: &str) -> String {
    let once = |text: &str| without_markup(&unescape(text));
    once(&once(text))
}

fn without_markup(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some(mark) = text.chars().next() {
        let named = |&(spelt, meant)| Some((meant, text.strip_prefix::<&str>(spelt)?));
        if let Some((meant, rest)) = SPELLINGS.iter().find_map(named) {
            plain.push_str(meant);
            text = rest;
        } else {
            let (mark, rest) = numbered(text).unwrap_or((mark, &text[mark.len_utf8()..]));
            plain.extend((!is_invisible(mark)).then_some(mark));
            text = rest;
        }
    }
    plain
}

/// `&#43;`, `&#x2B;` or `\u002B`, and what follows it.
fn numbered(text: &str) -> Option<(char, &str)> {
    let ((number, rest), base) = match text.strip_prefix("&#") {
        None => (text.strip_prefix("\\u")?.split_at_checked(4)?, 16),
        Some(entity) => {
            let end = entity.bytes().take(LONGEST_NUMBER).position(|byte| byte == b';')?;
            let (number, rest) = (&entity[..end], &entity[end + 1..]);
            number.strip_prefix(['x', 'X']).map_or(((number, rest), 10), |hex| ((hex, rest), 16))
        }
    };
    Some((char::from_u32(u32::from_str_radix(number, base).ok()?)?, rest))
}

/// Pages put these into long words, to let them wrap.
fn is_invisible(mark: char) -> bool {
    matches!(mark, '\u{AD}' | '\u{200B}'..='\u{200D}' | '\u{2060}' | '\u{FEFF}')
}

/// Undoes JavaScript's `escape`: `%XX` and `%uXXXX` are UTF-16 code units.
pub(super) fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or("").encode_utf16().collect();
    for part in parts {
        let hex = part
            .strip_prefix('u')
            .map_or(part.split_at_checked(2), |rest| rest.split_at_checked(4));
        let escaped = hex.filter(|(hex, _)| hex.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let (unit, rest) = escaped
            .and_then(|(hex, rest)| Some((u16::from_str_radix(hex, 16).ok()?, rest)))
            .unwrap_or((b'%'.into(), part));
        units.push(unit);
        units.extend(rest.encode_utf16());
    }
    String::from_utf16_lossy(&units)
}
