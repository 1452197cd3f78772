//! What SGF's values mean: text, points, rules and results, each read and written.

use alloc::format;
use alloc::string::String;

use super::brackets::overrun;
use crate::{Ending, Move, Outcome, Point, Rule, Side, Size};

pub(super) fn unescape(written: &str) -> String {
    let mut text = String::with_capacity(written.len());
    let mut marks = written.chars().peekable();
    while let Some(mark) = marks.next() {
        let is_escaped = mark == '\\';
        match if is_escaped { marks.next().unwrap_or(mark) } else { mark } {
            newline @ ('\r' | '\n') => {
                marks.next_if(|&next| newline == '\r' && next == '\n');
                // An escaped line break only folds a long line.
                text.extend((!is_escaped).then_some('\n'));
            }
            other => text.push(other),
        }
    }
    text
}

pub(super) fn escape(text: &str) -> String {
    let mut written = text.replace('\\', "\\\\").replace(']', "\\]");
    // A text that ends like a move would read as one whose `]` is missing.
    if overrun(&written).is_some() {
        written = written.replace('[', "\\[");
    }
    written
}

/// Two letters from the top left, in either case; or, from careless programs, a name such as `h8`.
pub(super) fn point(written: &str, size: Size) -> Option<Point> {
    let index = |letter: &u8| i32::from(letter.to_ascii_lowercase()) - i32::from(b'a');
    match written.trim().as_bytes() {
        [x, y] if y.is_ascii_alphabetic() => size.point_from_top(index(x), index(y)),
        _ => Point::from_name(written.trim()).filter(|&point| size.contains(point)),
    }
}

pub(super) fn spell_point(point: Point, size: Size) -> String {
    let from_top = (size.lines() - 1 - point.row()).clamp(0, 25) as u8;
    String::from_iter([point.letter(), char::from(b'a' + from_top)])
}

/// A point, or the rectangle between two that are joined by a colon.
pub(super) fn points(written: &str, size: Size) -> Option<impl Iterator<Item = Point>> {
    let (from, to) = written.split_once(':').unwrap_or((written, written));
    let (from, to) = (point(from, size)?, point(to, size)?);
    let between = |a: i32, b: i32| a.min(b)..=a.max(b);
    let in_column =
        move |column| between(from.row(), to.row()).filter_map(move |row| Point::new(column, row));
    Some(between(from.column(), to.column()).flat_map(in_column))
}

pub(super) fn mv(written: &str, size: Size) -> Option<Move> {
    // From 20 x 20 up, `tt` is a point like any other.
    let is_pass = ["", "tt", "pass"].iter().any(|pass| written.trim().eq_ignore_ascii_case(pass));
    point(written, size).map(Move::Place).or(is_pass.then_some(Move::Pass))
}

pub(super) fn size(written: &str) -> Option<Size> {
    let (width, height) = written.split_once([':', 'x']).unwrap_or((written, written));
    Size::new(width.trim().parse().ok().filter(|_| width.trim() == height.trim())?)
}

pub(super) fn side(written: &str) -> Option<Side> {
    match written.trim().chars().next()?.to_ascii_uppercase() {
        'B' | '1' => Some(Side::Black),
        'W' | '2' => Some(Side::White),
        _ => None,
    }
}

pub(super) const fn letter(side: Side) -> char {
    if matches!(side, Side::Black) { 'B' } else { 'W' }
}

pub(super) fn spell_rule(rule: Rule) -> String {
    let (first, rest) = rule.name().split_at(1);
    first.to_uppercase() + rest
}

pub(in crate::record) fn result(written: &str) -> Option<Outcome> {
    let written = written.trim().to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| written.contains(word));
    let is_even = ["0", "d", "=", "tie", "1/2", "1/2-1/2", "½-½", "0.5", "0.5-0.5", "0.5:0.5"];
    // Some programs always write a colour, as in `B+Draw`.
    let words = || written.split(|mark: char| !mark.is_ascii_alphanumeric());
    let is_draw = words().any(|word| ["draw", "drawn", "jigo", "tie"].contains(&word));
    if is_draw || is_even.contains(&&*written) || mentions(&["和", "平局", "満局", "+="]) {
        return Some(Outcome::draw(Ending::Agreement));
    }
    let has_word = |wanted: &[&str]| words().any(|word| wanted.contains(&word));
    let ending = if has_word(&["r", "resign", "resignation"]) || mentions(&["认输", "投了"]) {
        Ending::Resignation
    } else if has_word(&["t", "time", "timeout"]) || mentions(&["超时"]) {
        Ending::Time
    } else {
        Ending::Unstated
    };
    let (first, rest) = written.split_once(['+', ' ']).unwrap_or((&written, ""));
    let has_won = written.contains('+') || rest.is_empty() || has_word(&["win", "wins", "won"]);
    let winner = match first {
        _ if has_word(&["void", "unknown", "unfinished"]) => return None,
        "b" | "black" if has_won && !mentions(&["white"]) => Side::Black,
        "w" | "white" if has_won && !mentions(&["black"]) => Side::White,
        "1-0" | "1:0" => Side::Black,
        "0-1" | "0:1" => Side::White,
        // In "白超时，黑胜" the winner is the colour named last before the word for a win.
        _ => match written
            .split_once(['胜', '勝'])?
            .0
            .chars()
            .rfind(|&mark| "黑黒先白后".contains(mark))?
        {
            '白' | '后' => Side::White,
            _ => Side::Black,
        },
    };
    Some(Outcome::win(winner, ending))
}

/// A five or a forbidden move needs no reason: it is there on the board.
pub(super) fn spell_result(outcome: Outcome) -> String {
    match (outcome.winner.map(letter), outcome.ending) {
        (None, _) => "0".into(),
        (Some(winner), Ending::Resignation) => format!("{winner}+R"),
        (Some(winner), Ending::Time) => format!("{winner}+T"),
        (Some(winner), _) => format!("{winner}+"),
    }
}
