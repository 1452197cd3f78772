//! The built program, run as a script would run it: no display, and an empty home.

mod backup;
mod bot;
mod club;
mod engine;
#[cfg(unix)]
mod host;
mod library;
mod progress;
mod records;
mod rooms;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

fn run_in(home: &TempDir, args: &[&str], input: &[u8]) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_fourfive"))
        .args(args)
        .current_dir(home)
        .env_clear()
        .env("FOURFIVE_HOME", home.path())
        .env("LANG", "en_GB.UTF-8")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(args: &[&str]) -> Run {
    run_in(&TempDir::new().unwrap(), args, b"")
}

impl Run {
    #[track_caller]
    fn json(&self) -> Value {
        assert_eq!(self.status, Some(0), "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    fn fails_naming(&self, words: &[&str]) {
        assert_eq!((self.status, self.out.as_str()), (Some(1), ""), "{}", self.err);
        assert!(words.iter().all(|word| self.err.contains(word)), "{}", self.err);
    }
}

#[test]
fn sim_reports_the_well() {
    let actions = "down ".repeat(19);
    let well = run(&[
        "blocks",
        "sim",
        "--json",
        "--rules",
        "accel",
        "--pieces",
        "I1 O",
        "--board",
        "###....TTT",
        "--actions",
        &actions,
    ])
    .json();
    assert_eq!(well["board"], json!(vec![".........."; 20]));
    assert_eq!(well["active"], json!([[4, 17], [4, 18], [5, 17], [5, 18]]));
    assert_eq!(
        [&well["score"], &well["lines"], &well["level"], &well["over"]],
        [&json!(10), &json!(1), &json!(1), &json!(false)]
    );
}

#[test]
fn judge_reports_how_a_game_stands() {
    let expected = json!({
        "size": 19, "rule": "freestyle", "rule_assumed": true, "moves": "s1a1s2a2s3a3s4a4s5", "turn": "white",
        "status": "black-wins", "ended_by": "five", "forbidden": {}, "players": {},
    });
    let list = "S1 A1 S2 A2 S3 A3 S4 A4 S5\n";
    assert_eq!(run(&["gomoku", "judge", list, "--size", "19", "--json"]).json(), expected);
    let piped = run_in(
        &TempDir::new().unwrap(),
        &["--json", "gomoku", "judge", "-", "--size", "19"],
        list.as_bytes(),
    );
    assert_eq!(piped.json(), expected);
}

#[test]
fn judge_draws_a_board_for_a_person() {
    let expected = " 5  . . . . .\n 4  . . . . .\n 3  . . X . .\n 2  . . . . .\n 1 (O). . . .\n    a b c d e\n\n\
                    Freestyle · 5 × 5 · 2 moves\nBlack to move\n";
    assert_eq!(run(&["gomoku", "judge", "c3a1", "--size", "5"]).out, expected);
}

#[test]
fn bad_input_exits_with_1_and_names_the_cause() {
    run(&["gomoku", "judge", "h8i9h8"]).fails_naming(&["h8", "move 3", "taken"]);
    run(&["gomoku", "judge", "h8i9h8", "--lang", "zh-CN"]).fails_naming(&["h8", "第 3 手"]);
    run(&["gomoku", "judge", "--size", "23"]).fails_naming(&["23", "5 to 22"]);
    run(&["blocks", "sim", "--rules", "minimal", "--pieces", "T", "--actions", "left down"])
        .fails_naming(&["action 2", "down", "land"]);
    run(&["blocks", "sim", "--rules", "classic", "--pieces", "T", "--board", "##"])
        .fails_naming(&["row 1", "##"]);
}

#[test]
fn wrong_usage_exits_with_2() {
    for args in [
        &["blocks", "--mode", "fast"][..],
        &["blocks", "sim"],
        &["gomoku", "--size", "19", "judge"],
        &["history", "--nope"],
        &["--lang", "xx"],
        &["histroy"],
    ] {
        assert_eq!(run(args).status, Some(2), "{args:?}");
    }
}

#[test]
fn wrong_usage_is_explained_in_chinese_too() {
    for (line, words) in [
        ("blocks --mode sprnt", "可选：classic|是不是想输入 sprint"),
        ("blocks --mode", "--mode <MODE> 需要一个值"),
        ("blocks sim", "缺少必需的参数|--pieces|用法： fourfive blocks sim"),
        ("gomoku --computer 9", "“9”|应在 1 到 8 之间"),
        ("gomoku --size big", "“big”|整数"),
        ("gomoku solve --time soon", "“soon”|秒数"),
        ("gomoku solve --vcf --vcf", "只能出现一次"),
        ("gomoku solve --vcf=1", "不接受“1”"),
        ("gomoku slove", "“slove”|solve"),
        ("gomoku match --a a --b b --seed 1 --openings x", "不能与 --openings"),
        ("history --nope", "“--nope”|[选项]"),
        ("histroy", "histroy"),
    ] {
        let refused = run(&Vec::from_iter(["--lang", "zh-CN"].into_iter().chain(line.split(' '))));
        let (status, err) = (refused.status, refused.err);
        assert!(status == Some(2) && err.starts_with("错误："), "{err}");
        assert!(words.split('|').all(|word| err.contains(word)), "{err}");
        assert!(["Usage", "For more", "OPTIONS"].iter().all(|word| !err.contains(word)), "{err}");
    }
    let help = run(&["--lang", "zh-CN", "help", "blocks", "sim"]).out;
    assert!(help.contains("[默认：srs] [可选：srs, srs-plus]"), "{help}");
}

#[test]
fn an_export_never_replaces_the_history_or_the_settings() {
    let home = TempDir::new().unwrap();
    std::fs::create_dir(home.path().join("games")).unwrap();
    for file in ["history.sqlite", "games/../history.sqlite-wal", "./settings.toml"] {
        run_in(&home, &["history", "export", "1", file], b"").fails_naming(&[file, "own history"]);
    }
}

#[test]
fn global_flags_may_stand_anywhere() {
    for args in [
        ["--json", "gomoku", "judge"],
        ["gomoku", "--json", "judge"],
        ["gomoku", "judge", "--json"],
    ] {
        assert_eq!(run(&args).json()["status"], "playing");
    }
}

#[test]
fn the_language_comes_from_the_flag_and_else_from_the_settings() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("settings.toml"), "language = 'zh-CN'").unwrap();
    assert!(run_in(&home, &["--help"], b"").out.contains("列出历史对局"));
    assert_eq!(run_in(&home, &["history", "--lang=en"], b"").out, "No games yet.\n");
}

#[test]
fn history_tells_of_a_damaged_database() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("history.sqlite"), "junk").unwrap();
    let listing = run_in(&home, &["history", "--json"], b"");
    assert_eq!(listing.json(), json!({ "games": [] }));
    assert!(listing.err.contains("history.damaged-1.sqlite"));

    // Its sixth page holds the one game of Gomoku.
    let mut bytes =
        include_bytes!("../../crates/disk/tests/storage/samples/history-3.sqlite").to_vec();
    bytes[5 * 4096..][..4096].fill(0);
    std::fs::write(home.path().join("history.sqlite"), bytes).unwrap();
    let listing = run_in(&home, &["history", "--json"], b"");
    assert!(listing.err.contains("Games recovered: 7. Lost: 1."), "{}", listing.err);
    assert!(listing.err.contains("history.damaged-2.sqlite"));
    let game = &listing.json()["games"][3];
    assert_eq!(json!([game["id"], game["start_level"], game["kicks"]]), json!([4, 12, "srs"]));
}

#[cfg(all(feature = "gui", target_os = "linux"))]
#[test]
fn with_no_display_the_window_says_so() {
    run(&[]).fails_naming(&["no display"]);
}

#[test]
fn judge_takes_set_up_stones_and_lists_forbidden_points() {
    let position = ["gomoku", "judge", "--json", "--rule", "renju", "--black", "g8h8 i7i6"];
    assert_eq!(run(&position).json()["forbidden"], json!({ "i8": "double-three" }));
    assert_eq!(run(&[&position[..], &["--turn", "white"]].concat()).json()["forbidden"], json!({}));
    let lost = run(&[&position[..], &["i8"]].concat()).json();
    assert_eq!(
        [&lost["status"], &lost["ended_by"], &lost["moves"]],
        ["white-wins", "forbidden", "i8"]
    );
    run(&["gomoku", "judge", "--black", "h8", "--white", "h8"]).fails_naming(&["--white", "h8"]);
    run(&["gomoku", "judge", "--black", "p1"]).fails_naming(&["--black", "p1"]);
}

#[test]
fn a_file_is_forgiven_an_illegal_last_move_and_a_typed_list_is_not() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("forfeit.txt"), "h8 i9 h8").unwrap();
    let judged = run_in(&home, &["gomoku", "judge", "forfeit.txt", "--json"], b"");
    assert_eq!(judged.json()["moves"], "h8i9");
    assert!(judged.err.contains("forfeit.txt") && judged.err.contains("move 3"));
    run(&["gomoku", "judge", "lost.sgf"]).fails_naming(&["lost.sgf", "no such file"]);
    run(&["lost.sgf"]).fails_naming(&[if cfg!(feature = "gui") {
        "lost.sgf"
    } else {
        "no window"
    }]);
}

#[test]
fn convert_writes_each_format_and_tells_what_it_cannot_keep() {
    let home = TempDir::new().unwrap();
    let convert = |from, to| {
        run_in(
            &home,
            &["gomoku", "convert", from, "--output", to],
            b"(;RU[0]PB[Ann];B[hh]C[!];W[ig])",
        )
    };
    assert_eq!(convert("-", "a.SGF").err, "");
    assert!(convert("a.SGF", "b.psq").err.contains("variations, comments and marks"));
    assert!(convert("b.psq", "c.txt").err.contains("leaves out the names"));
    assert_eq!(std::fs::read_to_string(home.path().join("c.txt")).unwrap(), "h8i9\n");
    convert("c.txt", "d.png");
    assert!(std::fs::read(home.path().join("d.png")).unwrap().starts_with(b"\x89PNG"));

    convert("h8pass", "b.psq").fails_naming(&["b.psq", "pass"]);
    assert_eq!(
        run_in(&home, &["gomoku", "judge", "b.psq", "--json"], b"").json()["players"],
        json!({ "black": "Ann" })
    );
    convert("h8", "e.doc").fails_naming(&["e.doc", ".sgf"]);
    convert("h8", "no/folder.sgf").fails_naming(&["folder.sgf"]);
}

#[test]
fn history_lists_and_exports_stored_games() {
    let home = TempDir::new().unwrap();
    let sample =
        include_bytes!("../../crates/disk/tests/storage/samples/history-2-original.sqlite");
    std::fs::write(home.path().join("history.sqlite"), sample).unwrap();
    let mut games = run_in(&home, &["history", "--json"], b"").json()["games"].take();
    games
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .for_each(|game| assert!(game.as_object_mut().unwrap().remove("played_at").is_some()));
    assert_eq!(
        games[1],
        json!({
            "id": 4, "game": "gomoku", "finished": false, "retry": false, "rule": "renju", "size": 15, "opening": "soosyrv-8", "moves": "h8h9h10h7",
            "status": "playing", "players": { "black": "Ann", "white": "小明" },
        })
    );
    assert_eq!(
        games[4],
        json!({ "id": 1, "game": "blocks", "finished": true, "retry": false, "mode": "classic", "goal": 0, "score": 10, "lines": 1, "seconds": 0.0, "topped_out": true })
    );

    run_in(&home, &["history", "export", "3", "won", "--json"], b"").json();
    let judged = run_in(&home, &["gomoku", "judge", "won", "--json"], b"").json();
    assert_eq!([&judged["size"], &judged["status"]], [&json!(19), &json!("black-wins")]);
    run_in(&home, &["history", "export", "99", "a.sgf"], b"").fails_naming(&["99"]);
}

#[test]
fn history_is_filtered_searched_and_cut_short() {
    let home = TempDir::new().unwrap();
    let sample =
        include_bytes!("../../crates/disk/tests/storage/samples/history-2-original.sqlite");
    std::fs::write(home.path().join("history.sqlite"), sample).unwrap();
    let ids = |flags: &[&str]| {
        let listing = run_in(&home, &[&["history", "--json"], flags].concat(), b"").json();
        Value::from_iter(listing["games"].as_array().unwrap().iter().map(|game| game["id"].clone()))
    };
    assert_eq!(ids(&["--limit", "2"]), json!([5, 4]));
    assert_eq!(ids(&["--limit", "0"]), json!([]));
    assert_eq!(ids(&["--finished"]), json!([3, 1]));
    assert_eq!(ids(&["--game", "blocks", "--unfinished"]), json!([2]));
    assert_eq!(ids(&["--search", "RENJU 小明"]), json!([4]));
    assert_eq!(ids(&["--search", "方块", "--lang", "zh-CN"]), json!([2, 1]));
    let table = run_in(&home, &["history", "--search", "ann"], b"").out;
    assert!(table.starts_with("ID  Played  ") && table.ends_with("  Ann – 小明\n"), "{table}");
}

#[test]
fn a_replay_is_exported_verified_and_refused_once_it_is_cut() {
    let home = TempDir::new().unwrap();
    let sample =
        include_bytes!("../../crates/disk/tests/storage/samples/history-2-original.sqlite");
    std::fs::write(home.path().join("history.sqlite"), sample).unwrap();
    run_in(&home, &["history", "export", "1", "mine", "--json"], b"").json();
    let verified = run_in(&home, &["blocks", "verify", "mine", "--json"], b"").json();
    assert_eq!(
        ["ok", "mode", "score", "lines"].map(|field| verified[field].to_string()),
        ["true", "\"classic\"", "10", "1"]
    );
    let bytes = std::fs::read(home.path().join("mine")).unwrap();
    std::fs::write(home.path().join("mine"), &bytes[..40]).unwrap();
    run_in(&home, &["blocks", "verify", "mine"], b"").fails_naming(&["mine", "cut short"]);
}

#[test]
fn a_fumen_is_read_from_standard_input_and_another_version_is_named() {
    let pages =
        run_in(&TempDir::new().unwrap(), &["blocks", "fumen", "-", "--json"], b"v115@vhAxPJ\r\n")
            .json();
    let piece = json!({ "type": "I", "cells": [[2, 0], [3, 0], [4, 0], [5, 0]] });
    assert_eq!(pages, json!({ "pages": [{ "field": [], "piece": piece, "comment": "" }] }));
    run(&["blocks", "fumen", "v105@7eEfYeAAA"]).fails_naming(&["v105", "v115"]);
}

#[test]
fn every_round_and_player_of_a_replay_is_verified_and_exported() {
    let file =
        concat!(env!("CARGO_MANIFEST_DIR"), "/crates/blocks/tests/modern/samples/rounds-3.replay");
    let rounds = run(&["blocks", "verify", file, "--json"]).json()["rounds"].take();
    assert_eq!([0, 1, 2].map(|round| rounds[round]["winner"].clone()), [2, 1, 2]);
    assert!(run(&["blocks", "verify", file]).out.contains("won by player 1"));
    let export = |round| run(&["blocks", "to-fumen", file, "--player", "2", "--round", round]);
    let pages = run(&["blocks", "fumen", &export("2").out, "--json"]).json()["pages"].take();
    assert_eq!(rounds[1]["players"][1]["pieces"], pages.as_array().unwrap().len() - 1);
    export("4").fails_naming(&["no round 4", "round 3"]);
}

#[test]
fn the_manual_and_the_completions_reach_the_deepest_flag() {
    let page = run(&["manual"]).out;
    assert!(page.contains(".SH \"FOURFIVE GOMOKU SOLVE\"") && page.contains(r"\-\-vcf"), "{page}");
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = run(&["completions", shell]).out;
        assert!(script.contains("vcf") && !script.contains('\u{FFFD}'), "{shell}");
    }
    let help = run(&["gomoku", "solve", "--help", "--lang", "zh-CN"]).out;
    assert!(
        help.contains("选项") && !help.contains("Options") && !help.contains("Print"),
        "{help}"
    );
}

#[test]
fn chance_counts_the_queues_and_a_bad_rule_is_named() {
    let board = "######..../######..../######..../######....";
    let found = run(&["blocks", "chance", "--json", "--board", board, "--hold", "T"]).json();
    assert_eq!((&found["solved"], &found["queues"]), (&json!(744), &json!(840)));
    run(&["blocks", "chance", "--board", "#........."]).fails_naming(&["39 empty cells"]);
    run(&["blocks", "sim", "--rules", "league,previews=9", "--pieces", "T"])
        .fails_naming(&["previews", "from 0 to 6"]);
}
