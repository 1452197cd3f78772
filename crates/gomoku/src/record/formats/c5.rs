//! The record of the Chinese computer-game contests, which are played with Renju's forbidden moves:
//! `{[C5][black][white][result][date place][event];B(J,10);W(L,10)}`.

use alloc::string::String;
use alloc::vec::Vec;

use super::{split_date, with_moves};
use crate::excerpt::{LineCounter, quote};
use crate::move_list::narrow;
use crate::record::file::{Found, Parsed};
use crate::record::{NodeId, Place, Problem, Record, sgf};
use crate::{Move, Point, Rule, Side, Size};

const NAME: &str = "[C5]";

pub(in crate::record) fn is_in(head: &str) -> bool {
    starts(head).next().is_some()
}

/// The offset of each `{` that begins a game.
fn starts(text: &str) -> impl Iterator<Item = usize> {
    let is_game = |rest: &str| {
        rest.trim_start().get(..NAME.len()).is_some_and(|name| name.eq_ignore_ascii_case(NAME))
    };
    text.match_indices(['{', '｛'])
        .filter(move |(at, brace)| is_game(&text[at + brace.len()..]))
        .map(|(at, _)| at)
}

pub(in crate::record) fn read(text: &str, size: Option<Size>) -> impl Iterator<Item = Found> {
    let mut lines = LineCounter::new(text);
    starts(text).zip(starts(text).skip(1).chain([text.len()])).map(move |(start, end)| {
        let game = game(&text[start..end], size.unwrap_or(Size::STANDARD));
        (end, game.map_err(|problem| problem.at(Place::Line(lines.line_at(start)))))
    })
}

fn game(text: &str, size: Size) -> Result<Parsed, Problem> {
    let (fields, moves) = split_header(&text[text.find(']').unwrap_or(0) + 1..])?;
    let field = |index: usize| fields.get(index).map_or("", |field| field.trim());
    let mut record = Record::new(Rule::Renju, size);
    record.set_player(Side::Black, field(0));
    record.set_player(Side::White, field(1));
    record.result = sgf::result(field(2));
    let (date, place) = split_date(field(3)).unwrap_or((String::new(), field(3)));
    record.add_info("DT", &date);
    record.add_info(
        "PC",
        place.trim_start_matches(|mark: char| mark.is_ascii_digit() || ":：".contains(mark)),
    );
    record.add_info("EV", field(4));

    let moves = String::from_iter(moves.chars().map(narrow).filter(|mark| !mark.is_whitespace()));
    let (moves, _) = moves.split_once('}').ok_or(Problem::CutShort)?;
    let moves = moves.split(';').filter(|word| !word.is_empty()).map(played);
    // A side that passes is not written, so the colours are taken as they stand.
    let mut parsed = with_moves(record, [])?;
    let mut tip = NodeId::ROOT;
    for (number, mv) in moves.enumerate() {
        if number >= crate::RecordFile::MOST_NODES {
            return Err(Problem::TooLarge);
        }
        tip = parsed.record.add(tip, Some(mv?));
    }
    Ok(parsed)
}

/// The fields in brackets, and the moves after them. Some programs forget the brackets of a field.
fn split_header(mut text: &str) -> Result<(Vec<&str>, &str), Problem> {
    let mut fields = Vec::new();
    loop {
        text = text.trim_start();
        let is_move =
            text.starts_with(['B', 'W']) && text[1..].trim_start().starts_with(['(', '（']);
        if is_move || text.starts_with([';', '；', '}', '｝']) {
            return Ok((fields, text));
        }
        let (field, rest) = match text.strip_prefix('[') {
            // A name may hold brackets of its own.
            Some(inner) => {
                let ends_field = |&(at, _): &(usize, &str)| {
                    inner[..at].matches('[').count() <= inner[..at].matches(']').count()
                };
                let end = inner
                    .match_indices(']')
                    .take(8)
                    .find(ends_field)
                    .ok_or_else(|| Problem::Unclosed(quote(text)))?
                    .0;
                (&inner[..end], &inner[end + 1..])
            }
            None => text.split_at(text.find(['[', ';', '；', '}']).ok_or(Problem::CutShort)?),
        };
        if fields.len() > 8 {
            return Err(Problem::Unexpected(quote(text)));
        }
        fields.push(field);
        text = rest;
    }
}

/// `B(J,10)`, after which `MARK[1]` may judge the move.
fn played(word: &str) -> Result<(Side, Move), Problem> {
    let unexpected = || Problem::Unexpected(quote(word));
    let (side, rest) = word.split_once('(').ok_or_else(unexpected)?;
    let (point, after) = rest.split_once(')').ok_or_else(unexpected)?;
    let side = match side {
        "B" | "b" => Side::Black,
        "W" | "w" => Side::White,
        _ => return Err(unexpected()),
    };
    let is_remark = after.starts_with("MARK[") && !after.contains('(');
    if !after.is_empty() && !is_remark {
        return Err(Problem::Unexpected(quote(after)));
    }
    let point = Point::from_name(&point.replacen(',', "", 1))
        .ok_or_else(|| Problem::BadPoint(quote(word)))?;
    Ok((side, Move::Place(point)))
}
