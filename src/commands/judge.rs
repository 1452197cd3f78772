//! `fourfive gomoku judge`.

use fourfive_gomoku::{Game, Outcome, Point, Side, spell_moves};
use fourfive_text::{Describe, Text, tr};
use serde_json::json;

use super::{Context, Failure, Report, position};
use crate::args::PositionArgs;

pub(super) fn run(args: &PositionArgs, context: &Context) -> Result<Report, Failure> {
    let game = position::game(args, context)?;
    let position = game.position();
    let json = json!({
        "size": position.size().lines(),
        "rule": position.rule().name(),
        "moves": spell_moves(game.moves()),
        "turn": position.turn().name(),
        "status": Outcome::status(game.outcome()),
        "ended_by": game.outcome().map(|outcome| outcome.ending.name()),
        "forbidden": {},
        "players": {},
    });
    Ok(Report { json, prose: format!("{}\n\n{}", draw(&game), standing(&game, context.text)) })
}

/// The board, with Black as `X`, White as `O` and the last move in brackets.
fn draw(game: &Game) -> String {
    let board = game.position().board();
    let (lines, stars) = (board.size().lines(), board.size().star_points());
    let row_of = |row| (0..lines).filter_map(move |column| Point::new(column, row));
    let mark = |point| match board.stone(point) {
        Some(Side::Black) => 'X',
        Some(Side::White) => 'O',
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
