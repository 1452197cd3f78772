//! Records on the command line: nothing is lost, and every guess is told.

use std::fs;

use tempfile::TempDir;

use crate::{run, run_in};

const GAME: &str = "(;GM[4]RU[Renju];B[hh];W[ig])\n";
const BROKEN: &str = "(;GM[4];B[hh] ? )\n";

fn home_with(name: &str, contents: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join(name), contents).unwrap();
    home
}

#[test]
fn sgf_to_sgf_keeps_every_game() {
    let home = home_with("all.sgf", &format!("{GAME}{GAME}(;SZ[19];B[aa]C[Last])"));
    for output in ["copy.sgf", "all.sgf"] {
        let convert = ["gomoku", "convert", "all.sgf", "--output", output, "--json"];
        assert_eq!(run_in(&home, &convert, b"").json()["games"], 3);
        let last = run_in(&home, &["gomoku", "judge", output, "--game", "3", "--json"], b"");
        assert_eq!(last.json()["moves"], "a19");
    }
    run_in(&home, &["gomoku", "judge", "all.sgf", "--game", "4"], b"").fails_naming(&["no game 4"]);
}

#[test]
fn a_lossy_write_onto_its_own_input_is_refused() {
    let tournament = "Piskvorky 15x15, 11:11, 0\n8,8,250\nA\nB\n-1\n1,Renju\n";
    for (name, contents, flags, loss) in [
        ("a.sgf", format!("{GAME}{BROKEN}{GAME}"), &[][..], "cannot be opened"),
        ("a.sgf", GAME.repeat(2), &["--game", "2"], "other games"),
        ("a.sgf", GAME.into(), &["--rule", "caro"], "flags"),
        ("a.sgf", GAME.into(), &["--turn", "white"], "flags"),
        ("a.sgf", "(;SZ[15];B[hh])".into(), &["--size", "19"], "not kept"),
        ("a.sgf", format!("{GAME}Notes for Monday"), &[], "text around"),
        ("a.sgf", "(;B[hh];W[hh])".into(), &[], "last move"),
        ("a.txt", GAME.into(), &[], "the rule"),
        ("a.txt", "Club night\nh8 i9".into(), &[], "text around"),
        ("a.psq", tournament.into(), &[], "times"),
    ] {
        let home = home_with(name, &contents);
        let mut outputs = vec![name.to_owned(), format!("./{name}")];
        #[cfg(unix)]
        {
            outputs.push(format!("link-{name}"));
            std::os::unix::fs::symlink(name, home.path().join(&outputs[2])).unwrap();
        }
        for (input, output) in outputs.iter().map(|output| (name, &**output)).chain([("-", name)]) {
            let convert = [&["gomoku", "convert", input, "--output", output], flags].concat();
            run_in(&home, &convert, contents.as_bytes()).fails_naming(&[output, loss]);
            assert_eq!(fs::read_to_string(home.path().join(name)).unwrap(), contents);
        }
    }
}

#[test]
fn a_broken_game_is_named_and_the_others_open() {
    let home = home_with("all.sgf", &format!("{GAME}{BROKEN}{}", GAME.repeat(5)));
    let first = run_in(&home, &["gomoku", "judge", "all.sgf"], b"").err;
    assert!(["7 games", "Game 2", "line 2"].iter().all(|word| first.contains(word)), "{first}");
    run_in(&home, &["gomoku", "judge", "all.sgf", "--game", "2"], b"").fails_naming(&["#2"]);
    let copy = run_in(&home, &["gomoku", "convert", "all.sgf", "--output", "b.sgf", "--json"], b"");
    assert_eq!(copy.json()["games"], 6);
    assert!(copy.err.contains("Game 2"));
}

#[test]
fn an_assumed_rule_is_told() {
    let home = home_with("a.sgf", "(;RU[House];B[hh])");
    let assumed = run_in(&home, &["gomoku", "judge", "a.sgf", "--json"], b"");
    assert_eq!(assumed.json()["rule_assumed"], true);
    assert!(assumed.err.contains("House") && assumed.err.contains("Freestyle"), "{}", assumed.err);
    let told = run_in(&home, &["gomoku", "judge", "a.sgf", "--json", "--rule", "renju"], b"");
    assert_eq!((&told.json()["rule_assumed"], &*told.err), (&false.into(), ""));
}

#[test]
fn a_link_is_a_position_and_a_missing_path_is_not() {
    for text in ["https://example.com/#/h8h9", "<b>h8h9</b>", "try h8 h9 and see"] {
        assert_eq!(run(&["gomoku", "judge", text, "--json"]).json()["moves"], "h8h9");
    }
    for path in ["games/h8h9", "my games/h8h9.sgf"] {
        run(&["gomoku", "judge", path]).fails_naming(&[path, "no such file"]);
    }
}
