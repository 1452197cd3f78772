//! The properties that we keep without using them.

use alloc::format;
use alloc::string::String;

use super::tokens::{Token, Tokens};
use super::values::{point, spell_point};
use crate::{Point, Size, Symmetry};

/// Lists of points, in which `aa:cc` is a rectangle.
const AREAS: [&str; 10] = ["DD", "SL", "TB", "TW", "VW", "L", "M", "RG", "SC", "SE"];
/// Arrows and lines, in which `aa:cc` goes from one point to the other.
const LINES: [&str; 2] = ["AR", "LN"];
/// The standard's texts, which are no points even if they have two letters.
const TEXTS: [&str; 25] = [
    "AN", "AP", "BR", "BT", "CP", "DT", "EV", "FG", "GC", "GN", "ID", "N", "ON", "OT", "PB", "PC",
    "PW", "RE", "RO", "RU", "SO", "TM", "US", "WR", "WT",
];

/// `properties` with their points turned. A private property is taken to hold points if each of
/// its values is one, alone or before a colon.
pub(in crate::record) fn transform(properties: &str, symmetry: Symmetry, size: Size) -> String {
    let (mut tokens, mut turned) = (Tokens::new(properties), String::new());
    let spell = |point| spell_point(point, size);
    while let Ok(Token::Property(property)) = tokens.next() {
        let name = &*property.name;
        let is_standard = AREAS.contains(&name) || LINES.contains(&name);
        let turn = |written: &str| {
            let is_plain = written.bytes().all(|byte| byte.is_ascii_lowercase());
            Some(symmetry.apply(point(written, size).filter(|_| is_standard || is_plain)?, size))
        };
        let turn_value = |value: &str| {
            let Some((from, to)) = value.split_once(':') else { return turn(value).map(spell) };
            Some(match (turn(from)?, turn(to)) {
                (from, Some(to)) if AREAS.contains(&name) => {
                    corners(from, to)?.map(spell).join(":")
                }
                (from, Some(to)) => [from, to].map(spell).join(":"),
                (from, None) => format!("{}:{to}", spell(from)),
            })
        };
        let is_point = |value: &str| value.is_empty() || turn_value(value).is_some();
        let has_points = is_standard || !TEXTS.contains(&name) && property.values().all(is_point);
        turned += name;
        for value in property.values() {
            let new = turn_value(value).filter(|_| has_points);
            turned.extend(["[", new.as_deref().unwrap_or(value), "]"]);
        }
    }
    turned
}

/// Adds those of `theirs` whose names are not among `ours`.
pub(in crate::record) fn add_missing(ours: &mut String, theirs: &str) {
    let mut tokens = Tokens::new(theirs);
    while let Ok(Token::Property(property)) = tokens.next() {
        let mut own = Tokens::new(ours);
        let mut own = core::iter::from_fn(|| match own.next() {
            Ok(Token::Property(property)) => Some(property),
            _ => None,
        });
        if own.all(|own| own.name != property.name) {
            *ours += &property.name;
            property.values().for_each(|value| ours.extend(["[", value, "]"]));
        }
    }
}

/// SGF names a rectangle by its upper left and then its lower right corner.
fn corners(a: Point, b: Point) -> Option<[Point; 2]> {
    Some([
        Point::new(a.column().min(b.column()), a.row().max(b.row()))?,
        Point::new(a.column().max(b.column()), a.row().min(b.row()))?,
    ])
}
