//! Where a value ends, also if its writer did not escape the brackets in it or never closed it.

/// Each `[` and `]` that is not escaped, with its offset.
fn brackets(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut is_escaped = false;
    text.bytes().enumerate().filter(move |&(_, byte)| {
        let counts = !is_escaped && matches!(byte, b'[' | b']');
        is_escaped = byte == b'\\' && !is_escaped;
        counts
    })
}

/// Splits `[value]rest`, if the value is closed.
pub(super) fn split_value(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?;
    let (end, _) = brackets(inside).find(|&(_, bracket)| bracket == b']')?;
    Some((&inside[..end], &inside[end + 1..]))
}

/// The length of a value with bare brackets, as in `[Ann [2d]]`, whose first `strict` bytes are
/// a value by the book. Sound SGF has no `]` outside a value, so it never has such a length; the
/// error is how far it is known to be sound.
pub(super) fn loose_length(text: &str, strict: usize) -> Result<usize, usize> {
    let (mut depth, mut end, mut previous) = (0_usize, strict, 0);
    for (at, bracket) in brackets(text) {
        if at >= strict {
            let between = text[previous..at].trim();
            let is_over = match bracket {
                b'[' => depth == 0 || ends_in_node(between),
                _ => depth == 0 && between.starts_with([';', '(', ')']),
            };
            let closes = between.trim_start_matches([';', ' ', '\t', '\r', '\n']).starts_with(')');
            if is_over || closes && text[previous..at].contains(['\n', '(']) {
                break;
            }
        }
        depth = if bracket == b'[' { depth + 1 } else { depth.saturating_sub(1) };
        previous = at + 1;
        if depth == 0 && at >= strict {
            end = previous;
        }
    }
    if end > strict { Ok(end) } else { Err(previous) }
}

/// Whether `text` ends with the `;B` of a move or the `(;GM` of a game.
fn ends_in_node(text: &str) -> bool {
    let Some((before, name)) = text.rsplit_once(';') else { return false };
    match name.trim() {
        "B" | "W" => true,
        name => {
            let is_name = name.len() == 2 && name.bytes().all(|byte| byte.is_ascii_uppercase());
            is_name && before.trim_end().ends_with('(')
        }
    }
}

/// Where `value` has run into the next move or game, for want of its own `]`.
pub(super) fn overrun(value: &str) -> Option<usize> {
    let (at, _) = brackets(value).last()?;
    let (before, last) = (&value[..at], &value[at + 1..]);
    let is_move = before.ends_with(['B', 'W']);
    let is_point = last.len() == 2 && last.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_bare_move = is_move && before[..before.len() - 1].trim_end().ends_with(';');
    (ends_in_node(before) && !last.contains(']') && (is_point || !is_bare_move)).then_some(at)
}
