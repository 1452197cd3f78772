//! Move lists such as `h8i9j10`, read however people type them.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::excerpt::{line_at, quote};
use crate::{IllegalMove, Move, Point};

/// What is wrong with a move list. Moves are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveListError {
    /// A word is neither a point nor `pass`.
    #[error("move {number}: “{word}” is not a point")]
    NotAMove {
        /// The move's place in the list.
        number: usize,
        /// What stands there.
        word: String,
    },
    /// The rules refuse a move.
    #[error("move {number}: {mv}: {cause}")]
    Illegal {
        /// The move's place in the list.
        number: usize,
        /// The move.
        mv: Move,
        /// Why it is refused.
        cause: IllegalMove,
    },
}

/// The shortest spelling of `moves`, such as `h8i9passj10`.
pub fn spell_moves(moves: &[Move]) -> String {
    moves.iter().map(ToString::to_string).collect()
}

/// Reads a move list. Case, spaces, commas, hyphens and move numbers are ignored, and full-width
/// characters read as their plain twins.
///
/// ```
/// use fourfive_gomoku::{parse_moves, spell_moves};
///
/// assert_eq!(spell_moves(&parse_moves("1. H8，2. I9 - pass")?), "h8i9pass");
/// # Ok::<(), fourfive_gomoku::MoveListError>(())
/// ```
pub fn parse_moves(text: &str) -> Result<Vec<Move>, MoveListError> {
    parse_noting_line(text, usize::MAX).map_err(|(fault, _)| fault)
}

/// Reads no more than `most` moves. A fault comes with its line, from 1.
pub(crate) fn parse_noting_line(
    text: &str,
    most: usize,
) -> Result<Vec<Move>, (MoveListError, usize)> {
    let text: String = text.chars().map(narrow).collect();
    let mut unread = text.trim_start_matches(is_gap);
    let is_numbered = unread.starts_with(|mark: char| mark.is_ascii_digit());
    let mut moves = Vec::new();
    let (mut labels, mut odd_label) = (0, None);
    while !unread.is_empty() && moves.len() < most {
        let number = moves.len() + 1;
        let (label, after_label) = split_digits(unread);
        let word = after_label.trim_start_matches(is_gap);
        if word.is_empty() && after_label.starts_with('.') {
            break; // The number of a move that was never made.
        }
        let Some((mv, rest)) = split_move(word, is_numbered.then_some(number + 1)) else {
            // Bare numbers are no moves: "7,7 8,8" must not read as an empty game.
            let is_bare = !label.is_empty() && !word.starts_with(char::is_alphabetic);
            let rest = if is_bare { unread } else { word };
            let word = quote(rest.split(',').next().unwrap_or_default());
            return Err((
                MoveListError::NotAMove { number, word },
                line_at(&text, text.len() - rest.len()),
            ));
        };
        if !label.is_empty() {
            let is_marked = after_label.starts_with(['.', ')', ':', '、']);
            let fits =
                label.parse().is_ok_and(|label| [number, number.div_ceil(2)].contains(&label));
            labels += 1;
            odd_label = odd_label.or((!is_marked && !fits).then_some((number, label, unread)));
        }
        moves.push(mv);
        unread = rest.trim_start_matches(is_gap);
    }
    // In `h8 9 j10` the number is a move that has lost its letter.
    match odd_label.filter(|_| !is_numbered || labels == 1) {
        Some((number, label, rest)) => Err((
            MoveListError::NotAMove { number, word: quote(label) },
            line_at(&text, text.len() - rest.len()),
        )),
        None => Ok(moves),
    }
}

/// Splits off the move that `text` begins with. In a numbered list, `next_number` may follow it
/// with no gap, as in `1.h82.i9`.
fn split_move(text: &str, next_number: Option<usize>) -> Option<(Move, &str)> {
    if let Some((word, rest)) = text.split_at_checked(4)
        && word.eq_ignore_ascii_case("pass")
    {
        return Some((Move::Pass, rest));
    }
    let (letter, after_letter) = text.split_at_checked(1)?;
    let (mut row, rest) = split_digits(after_letter.trim_start_matches([' ', '-']));
    if let Some(next) = next_number
        && rest.strip_prefix('.').is_some_and(begins_with_letter)
        && let Some(shorter) = row.strip_suffix(&next.to_string()).filter(|row| !row.is_empty())
    {
        row = shorter;
    }
    Some((Move::Place(Point::from_name(&[letter, row].concat())?), rest))
}

fn begins_with_letter(text: &str) -> bool {
    text.trim_start().starts_with(char::is_alphabetic)
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

pub(crate) fn is_gap(mark: char) -> bool {
    mark.is_whitespace() || ",.;:-+()\"'`、。–—→\u{FEFF}\u{200B}\u{1A}".contains(mark)
}

/// A Chinese input method types `ｈ８，` for `h8,`.
pub(crate) fn narrow(mark: char) -> char {
    match mark {
        '！'..='～' => char::from_u32(mark as u32 - '！' as u32 + '!' as u32).unwrap_or(mark),
        _ => mark,
    }
}
