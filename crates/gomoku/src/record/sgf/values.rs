//! What SGF's values mean: text, points, rules and results, each read and written.

use alloc::format;
use alloc::string::String;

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
    text.replace('\\', "\\\\").replace(']', "\\]")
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
    format!("{}{}", point.letter(), char::from(b'a' + from_top))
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

/// `RU` has no standard values. The numbers are those of the engine protocol.
pub(super) fn rule(written: &str) -> Rule {
    let name = written.trim().to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| name.contains(word));
    match name.as_str() {
        "1" => Rule::Standard,
        "2" | "4" | "rif" => Rule::Renju,
        "8" | "9" => Rule::Caro,
        _ if mentions(&["free", "无禁"]) => Rule::Freestyle,
        _ if mentions(&["renju", "soosyrv", "taraguchi", "yamaguchi", "连珠", "連珠", "有禁"]) => {
            Rule::Renju
        }
        _ if mentions(&["caro"]) => Rule::Caro,
        _ if mentions(&["standard"]) => Rule::Standard,
        _ => Rule::Freestyle,
    }
}

pub(super) fn spell_rule(rule: Rule) -> String {
    let (first, rest) = rule.name().split_at(1);
    first.to_uppercase() + rest
}

pub(in crate::record) fn result(written: &str) -> Option<Outcome> {
    let written = written.trim().to_lowercase();
    if ["0", "draw", "jigo", "1/2-1/2"].contains(&written.as_str()) {
        return Some(Outcome::draw(Ending::Agreement));
    }
    let (winner, how) = written.split_once('+').unwrap_or((&written, ""));
    let ending = match how.trim() {
        "r" | "resign" => Ending::Resignation,
        "t" | "time" => Ending::Time,
        _ => Ending::Unstated,
    };
    match winner.trim() {
        "b" | "black" | "1-0" => Some(Outcome::win(Side::Black, ending)),
        "w" | "white" | "0-1" => Some(Outcome::win(Side::White, ending)),
        _ => None,
    }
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
