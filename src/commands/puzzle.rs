//! `fourfive gomoku puzzle`.

use fourfive_gomoku::{Game, Side};
use fourfive_gomoku_engine::{ListedPuzzle, Pick};
use fourfive_store::Day;
use fourfive_text::{Describe, tr};
use serde_json::json;

use super::{Context, Report, drawing};

/// The answer is in the JSON alone, so that a person can try it first.
pub(super) fn run(day: Option<Day>, context: &Context) -> Report {
    let (text, day) = (context.text, day.unwrap_or_else(|| Day::of(jiff::Timestamp::now())));
    let ListedPuzzle { label, answers, puzzle } =
        ListedPuzzle::pick(Pick::Daily(day.0)).expect("the list has wins for every day");
    let position = puzzle.position;
    let [black, white] = Side::BOTH.map(|side| {
        let own = position.board().stones().filter(|&(_, stone)| stone == side);
        String::from_iter(own.map(|(point, _)| point.to_string()))
    });
    let json = json!({
        "date": day.to_string(),
        "rule": position.rule().name(),
        "size": position.size().lines(),
        "black": black,
        "white": white,
        "turn": position.turn().name(),
        "move": answers[0].to_string(),
        "moves": puzzle.moves,
        "rating": label.rating,
        "theme": label.theme.name(),
    });
    let title = [
        tr!(text, "puzzle-of-day", date = day.to_string()),
        position.rule().describe(text),
        tr!(text, "puzzle-rated", rating = label.rating),
    ];
    let task =
        tr!(text, "puzzle-task", side = position.turn().describe(text), count = puzzle.moves);
    let board = drawing::board(&Game::new(position), &[]);
    Report { json, prose: format!("{}\n\n{board}\n\n{task}", title.join(" · ")) }
}
