//! `blocks bot` and `blocks match`.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::{run, run_in};

fn bot(nodes: u32) -> String {
    format!("'{}' blocks bot --nodes {nodes}", env!("CARGO_BIN_EXE_fourfive"))
}

#[test]
fn the_bot_reports_a_bad_line_and_exits_cleanly_at_the_end_of_its_input() {
    let ran =
        run_in(&TempDir::new().unwrap(), &["blocks", "bot"], b"\xff oops\n{\"type\":\"rules\"}");
    assert_eq!((ran.status, ran.out.lines().last()), (Some(0), Some(r#"{"type":"ready"}"#)));
    assert!(ran.err.contains("line 1") && ran.err.contains("oops"), "{}", ran.err);
}

#[test]
fn a_match_is_repeatable_and_its_replays_are_sound() {
    let (home, strong, weak) = (TempDir::new().unwrap(), bot(5000), bot(0));
    let flags = "blocks match --json --games 2 --time 0 --pieces 60 --replays kept";
    let args = [Vec::from_iter(flags.split(' ')), vec!["--a", &strong, "--b", &weak]].concat();
    let (result, replay) =
        (run_in(&home, &args, b"").json(), home.path().join("kept/0-b-a.replay"));
    let first = fs::read(&replay).unwrap();
    assert_eq!((&result["games"], &result["forfeits"]), (&json!(2), &json!({ "a": 0, "b": 0 })));
    fs::write(home.path().join("kept/0-a-b.replay"), "an earlier run").unwrap();
    assert_eq!(run_in(&home, &args, b"").json(), result);
    assert_eq!(fs::read(home.path().join("kept/0-a-b.replay")).unwrap(), b"an earlier run");
    assert_eq!(fs::read(home.path().join("kept/0-b-a-2.replay")).unwrap(), first);
    assert_eq!(run(&["blocks", "verify", "--json", replay.to_str().unwrap()]).json()["ok"], true);
}

#[test]
fn a_missing_bot_or_a_bad_folder_ends_the_match_and_a_mode_without_one_is_wrong_usage() {
    run(&["blocks", "match", "--a", &bot(0), "--b", "./no-such-bot"])
        .fails_naming(&["no-such-bot"]);
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("taken"), "").unwrap();
    run_in(&home, &["blocks", "match", "--a", &bot(0), "--b", &bot(0), "--replays", "taken"], b"")
        .fails_naming(&["taken"]);
    assert_eq!(run(&["blocks", "--mode", "sprint", "--watch"]).status, Some(2));
    assert_eq!(run(&["blocks", "--mode", "classic", "--computer", "3"]).status, Some(2));
}

#[cfg(unix)]
#[test]
fn a_bot_that_dies_stalls_or_cheats_forfeits() {
    let home = TempDir::new().unwrap();
    let floating = r#"{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"full"}"#;
    for (deed, words) in [
        ("exit".to_owned(), "exited"),
        (":".to_owned(), "did not answer in time"),
        ("echo '{oops'".to_owned(), "{oops"),
        (format!(r#"echo '{{"type":"suggestion","moves":[{floating}]}}'"#), "T north 4,9 full"),
    ] {
        let script = format!(
            r#"echo Hello; echo '{{"type":"info"}}'
            while read -r line; do case $line in
                *rules*) echo '{{"type":"ready"}}';; *suggest*) {deed};; *quit*) exit;;
            esac; done"#
        );
        fs::write(home.path().join("bad.sh"), script).unwrap();
        let args =
            ["blocks", "match", "--json", "--games", "2", "--a", "/bin/sh bad.sh", "--b", &bot(0)];
        let played = run_in(&home, &args, b"");
        assert_eq!(
            (&played.json()["losses"], &played.json()["forfeits"]["a"]),
            (&json!(2), &json!(2))
        );
        assert!(played.err.contains(words), "{}", played.err);
    }
}

#[cfg(unix)]
#[test]
fn a_bot_that_cannot_be_started_again_forfeits_the_rest_and_every_game_is_kept() {
    let home = TempDir::new().unwrap();
    let script = r#"[ -e ran ] && exit; : > ran
        echo '{"type":"info"}'; read -r rules; echo '{"type":"ready"}'; read -r start"#;
    fs::write(home.path().join("once.sh"), script).unwrap();
    let (flags, other) = ("blocks match --json --games 4 --replays kept", bot(0));
    let args = [Vec::from_iter(flags.split(' ')), vec!["--a", &other, "--b", "/bin/sh once.sh"]];
    let result = run_in(&home, &args.concat(), b"").json();
    assert_eq!((&result["wins"], &result["forfeits"]), (&json!(4), &json!({ "a": 0, "b": 4 })));
    for name in ["0-a-b", "0-b-a", "1-a-b", "1-b-a"] {
        let args = ["blocks", "verify", "--json", &format!("kept/{name}.replay")];
        assert_eq!(run_in(&home, &args, b"").json()["ok"], true);
    }
}

#[test]
fn a_replay_is_reviewed_for_either_player() {
    let (home, hasty) = (TempDir::new().unwrap(), bot(0));
    run_in(
        &home,
        &[
            "blocks",
            "match",
            "--games",
            "2",
            "--pieces",
            "12",
            "--replays",
            ".",
            "--a",
            &hasty,
            "--b",
            &hasty,
        ],
        b"",
    );
    let review =
        run_in(&home, &["blocks", "review", "--json", "--player", "2", "0-a-b.replay"], b"").json();
    assert!(review["mistakes"].is_array() && review["room"].as_array().unwrap().len() == 12);
    run(&["blocks", "review", "no.replay"]).fails_naming(&["no.replay"]);
}
