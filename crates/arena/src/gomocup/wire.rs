//! Words, points and rules as the protocol spells them.

use fourfive_gomoku::{Move, Point, Rule, Size};

/// The first word in capitals, and the rest.
pub(super) fn split(line: &str) -> (String, &str) {
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_ascii_uppercase(), rest.trim())
}

/// Exactly `N` whole numbers with commas between.
pub(super) fn numbers<const N: usize>(text: &str) -> Option<[i32; N]> {
    let parsed: Option<Vec<i32>> = text.split(',').map(|word| word.trim().parse().ok()).collect();
    parsed?.try_into().ok()
}

/// The side of a square board, given once or, as Yixin-Board and `RECTSTART` do, twice.
pub(super) fn square(text: &str) -> Option<Size> {
    let words = text.split([',', ' ', '\t']).filter(|word| !word.is_empty());
    match words.map(|word| word.parse().ok()).collect::<Option<Vec<i32>>>()?[..] {
        [lines] => Size::new(lines),
        [width, height] if width == height => Size::new(width),
        _ => None,
    }
}

const PASS: [i32; 2] = [-1, -1];

pub(super) fn is_pass(text: &str) -> bool {
    numbers(text) == Some(PASS)
}

/// The column and the row, from 0 at the top left.
pub(super) fn coordinates(point: Point, size: Size) -> [i32; 2] {
    [point.column(), size.lines() - 1 - point.row()]
}

pub(super) fn spell(mv: Move, size: Size) -> String {
    let [x, y] = mv.point().map_or(PASS, |point| coordinates(point, size));
    format!("{x},{y}")
}

pub(super) fn rule_number(rule: Rule) -> u8 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::CaroOverline => 8,
        Rule::Caro => 9,
    }
}

/// The number is a set of bits, except that Yixin's hosts mean Renju by 2.
pub(super) fn numbered_rule(number: i64) -> Option<Rule> {
    match number {
        0 => Some(Rule::Freestyle),
        1 | 3 => Some(Rule::Standard),
        2 | 4..=7 => Some(Rule::Renju),
        8 | 10 => Some(Rule::CaroOverline),
        9 | 11 => Some(Rule::Caro),
        _ => None,
    }
}
