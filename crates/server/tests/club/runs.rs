//! Leaderboards take only what the server has dealt and verified.

use base64::prelude::{BASE64_STANDARD, Engine};
use fourfive_blocks::{Button, Game, Input, Micros, Setup};
use fourfive_protocol::club::Course;
use serde_json::{Value, json};

use crate::harness::*;

/// Ultra that is left alone for so long, and then has its pieces dropped until it tops out.
fn ultra(setup: Setup, seconds: u64, more: &[Input]) -> Game {
    let mut game = Game::new(setup);
    game.advance(Micros::from_millis(2000 + 1000 * seconds));
    more.iter().for_each(|&input| _ = game.input(input));
    while !game.state().is_over() {
        [Input::Press(Button::Drop), Input::Release(Button::Drop)]
            .into_iter()
            .for_each(|input| _ = game.input(input));
        game.advance(Micros::from_millis(200));
    }
    game
}

fn deal(club: &Club, pass: &Value) -> Setup {
    Course::Ultra.setup(
        club.ask(pass, json!({ "deal": "ultra" }))["seed"].as_u64().unwrap(),
        Default::default(),
    )
}

fn submit(club: &Club, pass: &Value, game: &Game) -> Value {
    club.ask(pass, json!({ "submit": BASE64_STANDARD.encode(game.to_bytes()) }))
}

#[test]
fn a_run_counts_once_for_whom_it_was_dealt_and_only_in_its_own_time() {
    let club = Club::new();
    let (wei, ana) = (club.sign_up("Wei"), club.sign_up("Ana"));
    let (setup, hers) = (deal(&club, &wei), deal(&club, &ana));
    let run = ultra(setup, 10, &[]);
    assert_eq!(submit(&club, &wei, &run), denied("not-dealt"), "it cannot have been played yet");
    club.skip(16);
    for (pass, game, denial) in [
        (&ana, &run, "not-dealt"),
        (&wei, &ultra(Setup { seed: 5, ..setup }, 10, &[]), "not-dealt"),
        (&wei, &ultra(Setup { goal: 600, ..setup }, 10, &[]), "bad-replay"),
        (&wei, &ultra(Setup { level: 15, ..setup }, 0, &[]), "bad-replay"),
        (&wei, &ultra(setup, 10, &[Input::Pause, Input::Resume]), "bad-replay"),
        (&wei, &Game::new(setup), "bad-replay"),
    ] {
        assert_eq!(submit(&club, pass, game), denied(denial));
    }
    let mut forged = run.to_bytes();
    forged[run.to_bytes().len() / 2] ^= 1;
    assert_eq!(
        club.ask(&wei, json!({ "submit": BASE64_STANDARD.encode(forged) })),
        denied("bad-replay")
    );
    let score = run.well().score();
    assert_eq!(
        submit(&club, &wei, &run),
        json!({ "ranked": { "result": score, "best": score, "rank": 1 } })
    );
    assert_eq!(submit(&club, &wei, &run), denied("not-dealt"));
    club.skip(60);
    assert_eq!(
        submit(&club, &ana, &ultra(hers, 10, &[])),
        denied("not-dealt"),
        "there was time to study it"
    );

    // Pieces that fall by themselves score nothing.
    let worse = ultra(deal(&club, &wei), 100, &[]);
    club.skip(105);
    assert!(worse.well().score() < score && submit(&club, &wei, &worse)["ranked"]["best"] == score);
    let table = club.ask(&guest(), json!({ "leaderboard": { "course": "ultra", "bots": false } }))
        ["table"]
        .take();
    assert_eq!((&table[0]["figure"], &table[1]), (&json!(score), &Value::Null));
    let replay = club.ask(&guest(), json!({ "run": { "course": "ultra", "name": "wei" } }));
    assert_eq!(replay["replay"], BASE64_STANDARD.encode(run.to_bytes()));
}
