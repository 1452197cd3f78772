//! `solve`, `engine` and `match`, the last against real programs that behave and misbehave.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::{run, run_in};

const PBRAIN: &str = env!("CARGO_BIN_EXE_pbrain-fourfive");

#[test]
fn solve_gives_a_line_that_judge_finds_won() {
    let game = "h8 g8 i8 a1 j8 a15 k9 o1 k10 o15";
    let solution = run(&["gomoku", "solve", "--json", "--vcf", game]).json();
    assert_eq!(
        (&solution["result"], &solution["move"], &solution["fours"]),
        (&json!("win"), &json!("k8"), &json!(2))
    );
    let played = format!("{game} {}", solution["line"].as_str().unwrap());
    assert_eq!(run(&["gomoku", "judge", "--json", &played]).json()["status"], "black-wins");
    let prose = run(&["gomoku", "solve", game]).out;
    assert!(prose.contains("Black wins by force") && prose.contains("1. k8"), "{prose}");
}

#[test]
fn solve_tells_no_win_from_no_time_and_refuses_a_bad_time() {
    assert_eq!(
        run(&["gomoku", "solve", "--json", "--vcf", "h8"]).json(),
        json!({ "result": "none" })
    );
    assert_eq!(
        run(&["gomoku", "solve", "--json", "--time", "0", "h8"]).json()["result"],
        "unknown"
    );
    for time in ["-1", "NaN", "1e99", "soon"] {
        let refused = run(&["gomoku", "solve", "--time", time]);
        assert!(refused.status == Some(2) && refused.err.contains(time), "{}", refused.err);
    }
}

#[test]
fn two_passes_end_a_game_of_renju_for_judge_and_solve_alike() {
    let ask = |command, game| run(&["gomoku", command, "--json", "--rule", "renju", game]);
    let game = "h8 a1 i8 a3 j8 a5 pass pass";
    let judged = ask("judge", game).json();
    assert_eq!((&judged["status"], &judged["ended_by"]), (&json!("draw"), &json!("agreement")));
    assert_eq!(ask("solve", game).json()["result"], "none");
    ask("judge", "h8 i9 j10 pass pass k11").fails_naming(&["6", "k11"]);
}

#[test]
fn the_engine_answers_in_the_protocol_whatever_the_language() {
    let args = ["--lang", "zh-CN", "gomoku", "engine", "--level", "1"];
    let replies = run_in(&TempDir::new().unwrap(), &args, b"START 20\r\nBEGIN\r\nJUMP\r\n");
    assert_eq!((replies.status, replies.out.as_str()), (Some(0), "OK\n10,10\nUNKNOWN JUMP\n"));
}

#[test]
fn a_match_of_full_boards_is_drawn_and_recorded() {
    let home = TempDir::new().unwrap();
    let flags = "gomoku match --json --size 5 --nodes 2000 --games 3 --parallel 2 --sgf games.sgf";
    let args = [Vec::from_iter(flags.split(' ')), vec!["--a", PBRAIN, "--b", PBRAIN]].concat();
    let result = run_in(&home, &args, b"").json();
    assert_eq!(
        (&result["draws"], &result["score"], &result["elo"]),
        (&json!(4), &json!(0.5), &json!(0.0))
    );
    let first = run_in(&home, &["gomoku", "judge", "--json", "games.sgf"], b"");
    assert_eq!(first.json()["ended_by"], "full-board");
    assert_eq!(
        first.json()["players"],
        json!({ "black": "fourfive (a)", "white": "fourfive (b)" })
    );
    assert!(first.err.contains("4 games"), "{}", first.err);
}

#[test]
fn the_sequential_test_ends_a_one_sided_match_early() {
    let weak = format!("'{}' gomoku engine --level 1", env!("CARGO_BIN_EXE_fourfive"));
    let flags = "gomoku match --json --nodes 3000 --games 1000 --sprt 0,100";
    let result =
        run(&[Vec::from_iter(flags.split(' ')), vec!["--a", PBRAIN, "--b", &weak]].concat()).json();
    assert_eq!(result["sprt"]["verdict"], "passed");
    assert!(
        result["games"].as_u64() < Some(100) && result["elo_interval"][0].as_f64() > Some(0.0),
        "{result}"
    );
}

#[test]
fn a_missing_engine_or_a_bad_opening_ends_the_match_before_it_begins() {
    run(&["gomoku", "match", "--a", PBRAIN, "--b", "./no-such-engine"])
        .fails_naming(&["no-such-engine"]);
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("book.txt"), "h8i9\nh8z9\n").unwrap();
    let args = ["gomoku", "match", "--a", PBRAIN, "--b", PBRAIN, "--openings", "book.txt"];
    run_in(&home, &args, b"").fails_naming(&["book.txt", "line 2", "z9"]);
}

#[cfg(unix)]
#[test]
fn an_engine_that_fails_in_a_game_forfeits_it_and_the_match_goes_on() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("book.txt"), "h8").unwrap();
    for (deed, words) in [
        ("echo ERROR full", "ERROR full"),
        ("exit", "exited"),
        ("echo 7,7", "h8, which is taken"),
        ("echo 15,0", "off the board"),
    ] {
        let script = format!(
            "while read line; do case $line in START*) echo MESSAGE hello; echo OK;; DONE*|TURN*) {deed};; END*) exit;; esac; done"
        );
        fs::write(home.path().join("bad.sh"), script).unwrap();
        let flags = "gomoku match --json --nodes 500 --games 2 --openings book.txt";
        let args = [Vec::from_iter(flags.split(' ')), vec!["--a", "/bin/sh bad.sh", "--b", PBRAIN]]
            .concat();
        let played = run_in(&home, &args, b"");
        assert_eq!(
            (&played.json()["losses"], &played.json()["forfeits"]["a"]),
            (&json!(2), &json!(2))
        );
        assert!(played.err.contains(words), "{}", played.err);
    }
}

#[test]
fn a_review_names_the_move_and_says_why_in_either_language() {
    let game = "h8 g8 i8 h10 j8 i10 k8 j10 a1 k10 a2 l10";
    for (language, why) in [("en", "l8 would have made five."), ("zh-CN", "下在 l8 就能连五。")]
    {
        let review =
            run(&["gomoku", "review", game, "--side", "black", "--json", "--lang", language])
                .json();
        let mistakes = review["mistakes"].as_array().unwrap();
        let missed = mistakes.iter().find(|mistake| mistake["number"] == 9).unwrap();
        let fields =
            ["played", "better", "reason", "text"].map(|field| missed[field].as_str().unwrap());
        assert_eq!(fields, ["a1", "l8", "missed-five", why]);
    }
    assert!(run(&["gomoku", "review", ""]).out.contains("no move to review"));
    assert!(run(&["gomoku", "review", "h8"]).out.contains("No mistake"));
}
