use std::io::Cursor;

use fourfive_blocks::{Board, Kind};
use fourfive_blocks_bot::{Bot, Limits, Sight, Style};
use serde_json::{Value, json};

use super::messages::{Start, ToBot, written};
use super::{Complaint, serve};

/// The bot's messages after `info`, and its complaints.
fn converse(lines: &[String]) -> (Vec<Value>, Vec<Complaint>) {
    let (mut output, mut complaints) = (Vec::new(), Vec::new());
    let input = Cursor::new(lines.join("\r\n"));
    serve(Bot::default(), Some(2000), input, &mut output, |complaint| complaints.push(complaint))
        .unwrap();
    let mut said =
        serde_json::Deserializer::from_slice(&output).into_iter::<Value>().map(Result::unwrap);
    assert_eq!(said.next().unwrap()["name"], "Fourfive");
    (said.collect(), complaints)
}

fn plain(kind: &str) -> String {
    json!({ "type": kind, "unknown_field": 1 }).to_string()
}

/// Four rows that lack only the last column.
fn start(queue: &[&str]) -> Value {
    let cell = |x, y| if y < 4 && x < 9 { json!("G") } else { Value::Null };
    let board = Vec::from_iter((0..40).map(|y| Vec::from_iter((0..10).map(|x| cell(x, y)))));
    json!({ "type": "start", "board": board, "queue": queue, "hold": null, "combo": 0, "back_to_back": false })
}

fn play(kind: &str, x: i64, y: i64) -> String {
    let location = json!({ "type": kind, "orientation": "north", "x": x, "y": y });
    json!({ "type": "play", "move": { "location": location, "spin": "none" } }).to_string()
}

#[test]
fn it_follows_a_game_through_hold_and_new_pieces() {
    let new_piece = json!({ "type": "new_piece", "piece": "O" }).to_string();
    let rules = json!({ "type": "rules", "randomizer": "anything" }).to_string();
    let lines = [
        rules,
        start(&["S", "I"]).to_string(),
        plain("suggest"),
        play("I", 1, 4),
        new_piece,
        plain("news"),
        plain("suggest"),
    ];
    let (said, complaints) = converse(&lines);
    assert_eq!((&said[0]["type"], complaints), (&json!("ready"), vec![]));
    let location = json!({ "type": "I", "orientation": "east", "x": 9, "y": 2 });
    assert_eq!(said[1]["moves"], json!([{ "location": location, "spin": "none" }]));
    assert!(["S", "O"].contains(&said[2]["moves"][0]["location"]["type"].as_str().unwrap()));
}

#[test]
fn each_malformed_line_is_reported_and_changes_nothing() {
    let with = |field: &str, value: Value| {
        let mut start = start(&["T"]);
        start[field] = value;
        start.to_string()
    };
    let bad = [
        "not json".to_owned(),
        "[]".to_owned(),
        "{}".to_owned(),
        "[".repeat(100_000),
        plain("start"),
        with("board", json!([[null]])),
        with("queue", json!(["TT"])),
        with("hold", json!("X")),
        with("combo", json!(-1)),
        with("randomizer", json!({ "type": "seven_bag", "bag_state": [1] })),
        play("I", 1, 0),
        play("I", 0, 9),
        play("I", 1 << 20, 9),
        play("Z", 4, 9),
        json!({ "type": "new_piece", "piece": "" }).to_string(),
    ];
    let around = |middle: &[String]| {
        converse(&[&[start(&["I", "O"]).to_string()], middle, &[plain("suggest")]].concat())
    };
    let (said, complaints) = around(&bad);
    assert_eq!(said[0]["moves"], around(&[]).0[0]["moves"]);
    assert_eq!(
        Vec::from_iter(complaints.iter().map(|complaint| complaint.line)),
        Vec::from_iter(2..2 + bad.len())
    );
    assert!(complaints[0].cause.contains("not json"));
}

#[test]
fn with_no_game_it_still_answers_and_after_quit_it_is_silent() {
    let lines = [
        start(&["I"]).to_string(),
        plain("stop"),
        plain("suggest"),
        plain("quit"),
        plain("suggest"),
    ];
    let (said, complaints) = converse(&lines);
    assert_eq!((said.len(), &said[0]["moves"], complaints.len()), (1, &json!([]), 1));
}

#[test]
fn it_plays_for_versus_only_while_it_is_told_of_an_opponent() {
    let mut sight = Sight::new(&Board::default(), &Kind::ALL);
    let (mut lines, mut expected) = (Vec::new(), Vec::new());
    for style in [Style::AllOut, Style::Versus, Style::AllOut] {
        sight.has_opponent = style == Style::Versus;
        lines.extend([written(&ToBot::Start(Start::of(&sight))), plain("suggest")]);
        expected.push(json!(Bot::new(style).think(&sight, &Limits::nodes(2000)).nodes));
    }
    let said = converse(&lines).0;
    assert_eq!(Vec::from_iter(said.iter().map(|it| it["move_info"]["nodes"].clone())), expected);
    assert_ne!(expected[0], expected[1]);
    assert!(!lines[0].contains("opponent"));
}
