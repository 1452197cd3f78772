//! `.bdt`: a game of Renju on each line, as `event=[black,white,result,moves,fifths,swap,comment]`.

use alloc::vec::Vec;

use super::with_moves;
use crate::excerpt::{lines, quote};
use crate::record::file::{Found, Parsed};
use crate::record::{NodeId, Place, Problem, Record};
use crate::{Ending, Move, Outcome, Point, Rule, Side, Size};

/// Whether one of the lines is a game.
pub(in crate::record) fn is_in(head: &str) -> bool {
    let is_game = |line: &str| {
        let fields = line.split_once("=[").map(|(_, fields)| fields.split(',').map(str::trim));
        fields.is_some_and(|mut fields| {
            fields.nth(2).is_some_and(|word| result(word).is_ok()) && fields.next().is_some()
        })
    };
    lines(head).any(|(.., line)| is_game(line))
}

pub(in crate::record) fn read(text: &str, size: Option<Size>) -> impl Iterator<Item = Found> {
    // A title or a remark may stand between the games.
    let games = lines(text)
        .filter(|(.., line)| line.contains("=[") || line.ends_with(']') && line.contains(','));
    games.map(move |(number, end, line)| {
        (
            end,
            game(line, size.unwrap_or(Size::STANDARD))
                .map_err(|problem| problem.at(Place::Line(number))),
        )
    })
}

fn game(line: &str, size: Size) -> Result<Parsed, Problem> {
    let (event, fields) = line.split_once("=[").ok_or_else(|| Problem::Unexpected(quote(line)))?;
    let (fields, after) = fields.rsplit_once(']').ok_or(Problem::CutShort)?;
    let fields = Vec::from_iter(fields.splitn(7, ',').map(str::trim));
    let [black, white, outcome, moves, ref rest @ ..] = fields[..] else {
        return Err(Problem::CutShort);
    };
    // Two games on one line would pass for one with a long comment.
    if let Some(more) = [after, rest.last().unwrap_or(&"")].into_iter().find(|text| is_in(text)) {
        return Err(Problem::Unexpected(quote(more)));
    }
    let mut record = Record::new(Rule::Renju, size);
    record.set_player(Side::Black, black);
    record.set_player(Side::White, white);
    record.result = result(outcome)?;
    record.add_info("EV", event);
    if let Some(comment) = rest.get(2).filter(|comment| !comment.is_empty()) {
        record.notes_mut(NodeId::ROOT).add_comment(comment);
    }
    let mut parsed = with_moves(record, points(moves))?;
    let fifths = points(rest.first().unwrap_or(&"")).filter_map(|mv| mv.ok()?.point());
    parsed.record.mark_other_fifths(fifths);
    Ok(parsed)
}

fn result(word: &str) -> Result<Option<Outcome>, Problem> {
    match word {
        "+" => Ok(Some(Outcome::win(Side::Black, Ending::Unstated))),
        "-" => Ok(Some(Outcome::win(Side::White, Ending::Unstated))),
        "=" => Ok(Some(Outcome::draw(Ending::Agreement))),
        "" | "?" | "*" => Ok(None),
        _ => Err(Problem::BadResult(quote(word))),
    }
}

/// Pairs of hex digits: the column and the row, from 1 at the bottom left. `00` is a pass.
fn points(digits: &str) -> impl Iterator<Item = Result<Move, Problem>> {
    let mut digits = digits.chars().filter(|mark| !mark.is_whitespace());
    core::iter::from_fn(move || {
        let pair = [Some(digits.next()?), digits.next()];
        let mv = match pair.map(|digit| digit?.to_digit(16)) {
            [Some(0), Some(0)] => Some(Move::Pass),
            [Some(x), Some(y)] => Point::new(x as i32 - 1, y as i32 - 1).map(Move::Place),
            _ => None,
        };
        Some(mv.ok_or_else(|| Problem::BadPoint(pair.into_iter().flatten().collect())))
    })
}
