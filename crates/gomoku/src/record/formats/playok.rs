//! PlayOK's records: tags as in PGN, and then numbered moves. Its Gomoku is exactly five under Swap2.
//!
//! The tags and the result name seats, not colours. The seats take turns at every word, and a word
//! may be a stone, a choice of colour, or `--` for a turn that was let go.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{split_date, with_moves};
use crate::excerpt::{lines, quote};
use crate::record::file::{Found, Parsed};
use crate::record::{Place, Problem, Record, RecordError, sgf};
use crate::{Move, MoveListError, Outcome, Rule, Side, Size, parse_moves};

/// The first number of `GameType`. The site has many other games.
const GOMOKU: &str = "61";

type Tags<'a> = Vec<(&'a str, &'a str)>;

pub(in crate::record) fn is_in(head: &str) -> bool {
    head.contains("[GameType \"")
}

pub(in crate::record) fn read(text: &str, size: Option<Size>) -> impl Iterator<Item = Found> {
    let mut lines = lines(text).filter(|(.., line)| !line.is_empty()).peekable();
    core::iter::from_fn(move || {
        while lines.next_if(|(.., line)| split_tag(line).is_none()).is_some() {}
        let (first, mut end, _) = *lines.peek()?;
        let (mut tags, mut body) = (Tags::new(), Vec::new());
        // A tag begins the next game once this one has moves, or has that tag.
        let goes_on = |line: &str, tags: &Tags, is_in_tags: bool| {
            split_tag(line).is_none_or(|(name, ..)| {
                is_in_tags && tags.len() < 100 && tags.iter().all(|(known, _)| *known != name)
            })
        };
        while let Some((number, line_end, mut line)) =
            lines.next_if(|(.., line)| goes_on(line, &tags, body.is_empty()))
        {
            while let Some((name, value, rest)) = split_tag(line) {
                tags.push((name, value));
                line = rest;
            }
            body.extend((!line.is_empty()).then_some((number, line)));
            end = line_end;
        }
        Some((end, game(first, &tags, &body, size)))
    })
}

/// `[Name "value"]`, and the rest of the line.
fn split_tag(line: &str) -> Option<(&str, &str, &str)> {
    let (name, rest) = line.strip_prefix('[')?.split_once(" \"")?;
    let (value, rest) = rest.split_once("\"]")?;
    Some((name.trim(), value.trim(), rest.trim_start()))
}

fn game(
    first_line: usize,
    tags: &Tags,
    body: &[(usize, &str)],
    size: Option<Size>,
) -> Result<Parsed, RecordError> {
    let at_start = |problem: Problem| problem.at(Place::Line(first_line));
    let tag = |name: &str| {
        let value = tags.iter().find(|(known, _)| *known == name).map(|&(_, value)| value);
        value.filter(|value| !["?", "-"].contains(value)).unwrap_or_default()
    };
    let mut kind = tag("GameType").split(',').map(str::trim);
    if kind.next() != Some(GOMOKU) {
        return Err(at_start(Problem::OtherFormat("PGN")));
    }
    let lines = kind.next().unwrap_or("15");
    let own_size = lines.parse().ok().and_then(Size::new);
    let size = size.or(own_size).ok_or_else(|| at_start(Problem::BadSize(quote(lines))))?;

    let Body { moves, first_seat, score } = read_body(body)?;
    let colour = |seat: Side| if seat == Side::Black { first_seat } else { first_seat.opponent() };
    let mut record = Record::new(Rule::Standard, size);
    for (seat, name) in Side::BOTH.into_iter().zip(["Black", "White"]) {
        record.set_player(colour(seat), &tag(name).replace("\\\"", "\"").replace("\\\\", "\\"));
        record.add_info(
            if colour(seat) == Side::Black { "BR" } else { "WR" },
            tag(&format!("{name}Elo")),
        );
    }
    // Every record closes with its score, so one without has lost its end.
    let score = match (score, sgf::result(tag("Result"))) {
        (None, Some(_)) => {
            return Err(
                Problem::CutShort.at(Place::Line(body.last().map_or(first_line, |line| line.0)))
            );
        }
        (score, tagged) => tagged.or(score.flatten()),
    };
    record.result = score.map(|score| Outcome { winner: score.winner.map(colour), ..score });
    record.add_info("DT", &split_date(tag("Date")).map(|(date, _)| date).unwrap_or_default());
    for (property, name) in
        [("EV", "Event"), ("RO", "Round"), ("PC", "Site"), ("TM", "TimeControl")]
    {
        record.add_info(property, tag(name));
    }
    with_moves(record, moves.into_iter().map(Ok)).map_err(at_start)
}

struct Body {
    moves: Vec<Move>,
    /// The colour that it ended with.
    first_seat: Side,
    /// If it was written, with Black for the first seat. `*` is no result.
    score: Option<Option<Outcome>>,
}

fn read_body(lines: &[(usize, &str)]) -> Result<Body, RecordError> {
    let mut body = Body { moves: Vec::new(), first_seat: Side::Black, score: None };
    let words = lines
        .iter()
        .flat_map(|&(number, line)| line.split_whitespace().map(move |word| (number, word)));
    let mut is_first_seat = true;
    for (line, word) in words {
        if ["1-0", "0-1", "1/2-1/2", "*"].contains(&word) {
            body.score = Some(sgf::result(word));
            break;
        }
        let unnumbered = word
            .split_once('.')
            .filter(|(number, _)| number.bytes().all(|byte| byte.is_ascii_digit()));
        let word: String =
            unnumbered.map_or(word, |(_, rest)| rest.trim_start_matches('.')).to_lowercase();
        let colour = match (Side::from_name(&word), parse_moves(&word).as_deref()) {
            _ if word.is_empty() => continue,
            _ if word == "--" => None,
            (Some(chosen), _) => Some(chosen),
            (None, Ok(&[mv])) => {
                body.moves.push(mv);
                Some(Side::BOTH[(body.moves.len() - 1) % 2])
            }
            _ => {
                let fault =
                    MoveListError::NotAMove { number: body.moves.len() + 1, word: quote(&word) };
                return Err(Problem::Move(fault).at(Place::Line(line)));
            }
        };
        if let Some(colour) = colour {
            body.first_seat = if is_first_seat { colour } else { colour.opponent() };
        }
        is_first_seat = !is_first_seat;
    }
    Ok(body)
}
