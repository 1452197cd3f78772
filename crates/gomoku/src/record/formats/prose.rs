//! Finding a move list among other words: in a sentence, a table row, markup or a link.
//!
//! Whatever might be a mistyped move is an error, since skipping it would give another game.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use crate::excerpt::{line_at, quote};
use crate::move_list::{is_gap, narrow, parse_noting_line};
use crate::record::{Place, Problem, RecordError};
use crate::{Move, MoveListError, RecordFile};

/// Any other word this short, beside a list, is taken for a slip. `gm` is PlayOK's.
const SHORT_WORDS: [&str; 24] = [
    "am", "an", "as", "at", "be", "by", "do", "gm", "go", "he", "if", "in", "is", "it", "me", "my",
    "no", "of", "ok", "on", "or", "so", "to", "we",
];

/// What parts the cells of a table, the fields of a link, and marked-up text from the rest.
const FENCES: [char; 8] = ['|', '/', '=', '&', '[', ']', '`', '*'];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// So many letters with numbers, as in `h8i9`.
    Points(usize),
    Pass,
    Number,
    Other,
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    start: usize,
    kind: Kind,
}

impl Word<'_> {
    fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// A list that was found, and the rest of its line.
pub(super) struct Found {
    pub(super) moves: Vec<Move>,
    pub(super) after: String,
}

/// The one list in `text`, or nothing if it holds none.
pub(super) fn find(text: &str) -> Result<Option<Found>, RecordError> {
    let text = without_markup(text);
    let words: Vec<Word> = words(&text).take(RecordFile::MOST_NODES + 1).collect();
    if words.len() > RecordFile::MOST_NODES {
        return Err(Problem::TooLarge.into());
    }
    let prose = Prose { text: &text, words };
    let mut runs = prose.runs();
    let Some(run) = runs.next() else { return Ok(None) };
    let moves = prose.read(&run)?;
    if let Some(slip) = prose.slip_before(&run) {
        return Err(prose.not_a_move(slip, 1));
    }
    for other in runs {
        // A link often has its own list for a caption.
        if moves.len() > 1 && prose.read(&other).is_ok_and(|other| other == moves) {
            continue;
        }
        let mut between =
            prose.words[run.end..other.start].iter().filter(|word| word.kind != Kind::Number);
        return Err(match (between.next(), between.next()) {
            (Some(word), None) => prose.not_a_move(word, moves.len() + 1),
            _ => {
                let [first, second] = [&run, &other].map(|run| &prose.words[run.start]);
                prose.place(Problem::SeveralLists(quote(first.text), quote(second.text)), second)
            }
        });
    }
    if let Some(slip) = prose.slip_after(&run) {
        return Err(prose.not_a_move(slip, moves.len() + 1));
    }
    if let Some(damaged) = prose.words.iter().find(|word| is_damaged_list(word)) {
        let is_before = damaged.start < prose.words[run.start].start;
        return Err(prose.not_a_move(damaged, if is_before { 1 } else { moves.len() + 1 }));
    }
    let span = prose.span(&run);
    let before = text[..span.start].rsplit('\n').next().unwrap_or_default().trim();
    let after = text[span.end..].lines().next().unwrap_or_default().trim();
    // One point in a sentence, such as "see figure a1", is no game.
    let stands_alone =
        after.is_empty() && (!before.contains(char::is_alphabetic) || before.ends_with([':', '/']));
    Ok((moves.len() > 1 || stands_alone).then(|| Found { moves, after: after.into() }))
}

struct Prose<'a> {
    text: &'a str,
    words: Vec<Word<'a>>,
}

impl Prose<'_> {
    /// Each stretch of words that are moves, with nothing but numbers and punctuation between.
    fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        let mut next = 0;
        core::iter::from_fn(move || {
            let is_points = |word: &Word| matches!(word.kind, Kind::Points(_));
            let first = next + self.words[next..].iter().position(is_points)?;
            let is_pass = |word: &&Word| matches!(word.kind, Kind::Pass);
            let start = first - self.words[next..first].iter().rev().take_while(is_pass).count();
            let mut last = first;
            for (index, word) in self.words.iter().enumerate().skip(first + 1) {
                match word.kind {
                    Kind::Number => {}
                    Kind::Points(_) | Kind::Pass if self.joins(&self.words[last], word) => {
                        last = index
                    }
                    _ => break,
                }
            }
            next = last + 1;
            Some(start..next)
        })
    }

    /// A table may have a move in each cell, but `| D4 | h8h9 |` is an opening's name and its moves.
    fn joins(&self, earlier: &Word, later: &Word) -> bool {
        let is_single = |word: &Word| matches!(word.kind, Kind::Points(1) | Kind::Pass);
        is_single(earlier) && is_single(later) || !self.is_fenced(earlier, later)
    }

    fn is_fenced(&self, earlier: &Word, later: &Word) -> bool {
        self.text[earlier.end()..later.start].contains(FENCES)
    }

    fn span(&self, run: &Range<usize>) -> Range<usize> {
        let first = self.words[run.start - usize::from(self.is_numbered(run))];
        first.start..self.words[run.end - 1].end()
    }

    fn is_numbered(&self, run: &Range<usize>) -> bool {
        self.words[..run.start].last().is_some_and(|word| word.text == "1")
    }

    fn read(&self, run: &Range<usize>) -> Result<Vec<Move>, RecordError> {
        let span = self.span(run);
        let plain = |mark: char| if mark.is_alphanumeric() || is_gap(mark) { mark } else { ' ' };
        let list: String = self.text[span.clone()].chars().map(plain).collect();
        parse_noting_line(&list, usize::MAX).map_err(|(fault, line)| {
            Problem::Move(fault).at(Place::Line(line_at(self.text, span.start) + line - 1))
        })
    }

    /// The word before the list, if it may be its first move.
    fn slip_before(&self, run: &Range<usize>) -> Option<&Word<'_>> {
        let first = &self.words[run.start];
        // In `8 i9 j10` the number is neither a move's nor part of a title.
        let number = self.words[..run.start].last().filter(|word| {
            let line = self.text[..word.start].rsplit('\n').next().unwrap_or_default().trim();
            matches!(word.text.parse::<u8>(), Ok(2..=22))
                && (line.is_empty() || line.ends_with(':'))
                && self.text[word.end()..first.start].trim_matches([' ', ',']).is_empty()
        });
        if number.is_some() {
            return number;
        }
        let word = self.words[..run.start].iter().rfind(|word| word.kind != Kind::Number)?;
        let between = &self.text[word.end()..first.start];
        let is_title = between.contains('\n') && {
            let line = self.text[..word.start].rsplit('\n').next().unwrap_or_default();
            line.contains(|mark: char| mark.is_alphabetic() || "#`".contains(mark))
        };
        let is_label = is_title || between.contains(':') || self.is_fenced(word, first);
        (!is_label && may_be_move(word.text)).then_some(word)
    }

    /// The word after the list, if it may be its last move.
    fn slip_after(&self, run: &Range<usize>) -> Option<&Word<'_>> {
        let (last, word) = (&self.words[run.end - 1], self.words.get(run.end)?);
        let rest = self.text[word.end()..].lines().next().unwrap_or_default();
        let next = self.words.get(run.end + 1).filter(|_| rest.contains(char::is_alphanumeric));
        let is_slip = match word.kind {
            Kind::Number if word.text.len() > 3 || rest.starts_with(['%', '-', '/']) => false,
            // A link's fragment, which says what move to show.
            Kind::Number if &self.text[last.end()..word.start] == "#" => false,
            // After the number of a move must come a move, unless it was never made.
            Kind::Number if self.is_numbered(run) && rest.starts_with(['.', ')', '、']) => {
                return next;
            }
            Kind::Number => match next {
                Some(next) => return Some(next).filter(|next| may_be_move(next.text)),
                None => true,
            },
            _ if ["a", "A", "I"].contains(&word.text) => {
                next.is_none_or(|next| next.kind != Kind::Other)
            }
            // One word after nothing but moves does not make a sentence.
            _ if next.is_none() && word.text.is_ascii() && run.len() > 1 => {
                self.words[..run.start].iter().all(|word| word.kind == Kind::Number)
                    || may_be_move(word.text)
            }
            _ => may_be_move(word.text),
        };
        (is_slip && !self.is_fenced(last, word)).then_some(word)
    }

    fn not_a_move(&self, word: &Word, number: usize) -> RecordError {
        self.place(MoveListError::NotAMove { number, word: quote(word.text) }.into(), word)
    }

    fn place(&self, problem: Problem, word: &Word) -> RecordError {
        problem.at(Place::Line(line_at(self.text, word.start)))
    }
}

/// Whether `word` is a slip of the finger away from a move, as `jj10`, `j1O`, `j` and `pas` are.
fn may_be_move(word: &str) -> bool {
    let (word, length) = (word.to_lowercase(), word.chars().count());
    if word.contains(|mark: char| mark.is_ascii_digit()) {
        let is_ordinal = ["st", "nd", "rd", "th"].iter().any(|ending| word.ends_with(ending));
        length <= 4 && !is_ordinal
    } else {
        word.is_ascii() && length <= 2 && !SHORT_WORDS.contains(&word.as_str())
            || ["pas", "pss", "psas", "pase", "passs"].contains(&word.as_str())
    }
}

/// Whether `word` is no list, but has the start or the end of one, as `h8i9jj10` and `h8ii9` have.
fn is_damaged_list(word: &Word) -> bool {
    let is_point = |pair: &[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    let bytes = word.text.as_bytes();
    let letters = bytes.iter().filter(|byte| !byte.is_ascii_digit()).count();
    let points = bytes.windows(2).filter(|pair| is_point(pair)).count();
    let begins_as_list = bytes.get(..2).is_some_and(is_point);
    word.kind == Kind::Other
        && (points > 1 || begins_as_list && letters > 1)
        && letters <= points + 2
}

fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    // Chinese and Japanese leave no space before a list, so a change of script ends a word.
    let script = |mark: char| (mark.is_alphanumeric() || mark == '_').then_some(mark >= '\u{2E80}');
    let mut unread = text;
    core::iter::from_fn(move || {
        unread = unread.trim_start_matches(|mark: char| !mark.is_alphanumeric());
        let own = script(unread.chars().next()?);
        let rest = unread.trim_start_matches(|mark| script(mark) == own);
        let start = text.len() - unread.len();
        let word = unread[..unread.len() - rest.len()].trim_end_matches('_');
        unread = rest;
        Some(Word { text: word, start, kind: kind(word, rest.starts_with('.')) })
    })
}

/// Before a full stop, the next move's number may cling to the row, as in `1.h102.i9`.
fn kind(word: &str, is_before_stop: bool) -> Kind {
    let (mut unread, mut points) = (word.as_bytes(), 0);
    if unread.iter().all(u8::is_ascii_digit) {
        return Kind::Number;
    }
    while let Some((letter, rest)) = unread.split_first() {
        let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let most = if is_before_stop && digits == rest.len() { 5 } else { 2 };
        if unread.get(..4).is_some_and(|word| word.eq_ignore_ascii_case(b"pass")) {
            unread = &unread[4..];
        } else if letter.is_ascii_alphabetic() && (1..=most).contains(&digits) {
            (unread, points) = (&rest[digits..], points + 1);
        } else {
            return Kind::Other;
        }
    }
    if points == 0 { Kind::Pass } else { Kind::Points(points) }
}

/// `text` with a link's escapes undone and each tag made a `|`, since `<h1>` is no move.
/// Lines stay where they are.
fn without_markup(text: &str) -> String {
    let text: String = text.chars().map(narrow).collect();
    let mut plain = String::with_capacity(text.len());
    for (index, part) in text.replace("&nbsp;", " ").split('<').enumerate() {
        let is_tag = |(tag, _): &(&str, &str)| {
            let is_heading = matches!(tag.as_bytes(), [b'h' | b'H', b'1'..=b'6']);
            index > 0 && (is_heading || crate::parse_moves(tag).is_err()) && !tag.contains('\n')
        };
        let (tag, rest) = part.split_once('>').filter(is_tag).unwrap_or(("", part));
        plain.extend((index > 0).then_some('|'));
        // `<https://…>` and `<a href="…">` hold a link, which may have spaces for its `+`.
        if let Some((_, link)) = tag.split_once("://") {
            unescape_into(&mut plain, link.split(['"', '\'']).next().unwrap_or(link));
            plain.push('|');
        }
        unescape_into(&mut plain, rest);
    }
    plain
}

/// Undoes `%2B` and its like. Only punctuation matters: an escaped letter is part of no list.
fn unescape_into(plain: &mut String, text: &str) {
    for (index, part) in text.split('%').enumerate() {
        let code = part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        match code.filter(|_| index > 0) {
            Some(code) => {
                plain.push(if code.is_ascii_punctuation() { code.into() } else { ' ' });
                plain.push_str(&part[2..]);
            }
            None => plain.extend([if index > 0 { "%" } else { "" }, part]),
        }
    }
}
