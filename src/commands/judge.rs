//! `fourfive gomoku judge`.

use fourfive_gomoku::{Ending, Forbidden, Game, Opened, Outcome, Point, Side, spell_moves};
use fourfive_text::{Describe, Text, tr};
use serde_json::{Value, json};

use super::{Context, Failure, Report, position};
use crate::args::PositionArgs;

pub(super) fn run(args: &PositionArgs, context: &Context) -> Result<Report, Failure> {
    let Opened { record, game, .. } = position::open(args, context)?;
    let position = game.position();
    let forbidden = if game.outcome().is_none() { position.forbidden_points() } else { Vec::new() };
    let ending =
        game.outcome().map(|outcome| outcome.ending).filter(|&ending| ending != Ending::Unstated);
    let json = json!({
        "size": position.size().lines(),
        "rule": position.rule().name(),
        "moves": spell_moves(game.moves()),
        "turn": position.turn().name(),
        "status": Outcome::status(game.outcome()),
        "ended_by": ending.map(Ending::name),
        "forbidden": Value::from_iter(forbidden.iter().map(|(point, kind)| (point.to_string(), kind.name()))),
        "players": named_players(|side| record.player(side)),
    });
    let text = context.text;
    let mut lines = vec![draw(&game, &forbidden), String::new()];
    lines.extend(text.pairing(Side::BOTH.map(|side| record.player(side))));
    lines.push(standing(&game, text));
    lines.extend(forbidden.iter().map(|(point, kind)| {
        tr!(text, "forbidden-point", point = point.to_string(), kind = kind.describe(text))
    }));
    Ok(Report { json, prose: lines.join("\n") })
}

/// An object with `black` and `white`, each only if that player has a name.
pub(super) fn named_players<'a>(name: impl Fn(Side) -> Option<&'a str>) -> Value {
    Side::BOTH.into_iter().filter_map(|side| Some((side.name(), name(side)?))).collect()
}

/// The board, with Black as `X`, White as `O`, forbidden points as `!` and the last move in brackets.
fn draw(game: &Game, forbidden: &[(Point, Forbidden)]) -> String {
    let board = game.position().board();
    let (lines, stars) = (board.size().lines(), board.size().star_points());
    let row_of = |row| (0..lines).filter_map(move |column| Point::new(column, row));
    let mark = |point| match board.stone(point) {
        Some(Side::Black) => 'X',
        Some(Side::White) => 'O',
        None if forbidden.iter().any(|&(barred, _)| barred == point) => '!',
        None if stars.contains(&point) => '+',
        None => '.',
    };
    let mut drawing = String::new();
    for row in (0..lines).rev() {
        let mut marks: Vec<char> =
            row_of(row).flat_map(|point| [' ', mark(point)]).chain([' ']).collect();
        if let Some(last) = game.last_point().filter(|last| last.row() == row) {
            let left = 2 * last.column() as usize;
            (marks[left], marks[left + 2]) = ('(', ')');
        }
        drawing += &format!("{:>2} {}\n", row + 1, String::from_iter(marks).trim_end());
    }
    drawing + "   " + &row_of(0).flat_map(|point| [' ', point.letter()]).collect::<String>()
}

fn standing(game: &Game, text: &Text) -> String {
    let position = game.position();
    let moves = tr!(text, "move-count", count = game.moves().len());
    let status = match game.outcome() {
        Some(outcome) => format!("{} · {}", text.result(outcome), text.reason(outcome)),
        None => text.turn(position),
    };
    format!("{} · {} · {moves}\n{status}", position.rule().describe(text), position.size())
}
