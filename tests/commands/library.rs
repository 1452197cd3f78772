//! `gomoku library`, and what a release has stored.

use std::fs;

use super::*;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/disk/tests/storage/samples");
const GAMES: &str = "(;RU[Renju]PB[Ann]PW[小明]RE[B+R]DT[2024-05-01];B[hh];W[hg];B[jf])\
                     (;RU[Renju];B[hh];W[hh];B[aa])(;RU[Renju]PB[Bo]RE[W+R];B[hh];W[gh];B[ff])";

fn library(home: &TempDir, words: &str) -> Run {
    run_in(
        home,
        &Vec::from_iter(["gomoku", "library", "--json"].into_iter().chain(words.split(' '))),
        b"",
    )
}

#[test]
fn games_are_imported_explored_found_renamed_and_removed() {
    let home = TempDir::new().unwrap();
    assert_eq!(library(&home, "explore h8 --rule renju").json()["games"], 0);
    assert!(!home.path().join("library.sqlite").exists());
    fs::create_dir(home.path().join("club")).unwrap();
    fs::write(home.path().join("club/all.sgf"), GAMES).unwrap();
    let import = library(&home, "import club");
    assert!(import.err.contains("all.sgf") && import.err.contains("Game 2"), "{}", import.err);
    assert_eq!(
        ["added", "duplicates", "rejected"].map(|field| import.json()[field].take()),
        [2, 0, 1]
    );
    let moves = library(&home, "explore h8h7 --rule renju").json()["moves"].take();
    assert_eq!(
        (moves.as_array().unwrap().len(), &moves[0]["games"], &moves[0]["black_wins"]),
        (1, &json!(2), &json!(1))
    );
    assert_eq!(library(&home, "explore h8h7 --rule standard").json()["games"], 0);
    assert_eq!(
        library(&home, "search --player 小明 --from 2024").json()["games"][0]["moves"],
        "h8h9j10"
    );
    library(&home, "rename club Club").json();
    library(&home, "remove club").fails_naming(&["club"]);
    assert_eq!(library(&home, "remove Club").json()["removed"], 2);
    library(&home, "import nowhere").fails_naming(&["nowhere"]);
}

#[test]
fn a_file_that_is_no_library_is_named_and_left_alone() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("library.sqlite"), "not ours, and long enough to have a header")
        .unwrap();
    library(&home, "list").fails_naming(&["library.sqlite"]);
    assert!(
        fs::read_to_string(home.path().join("library.sqlite")).unwrap().starts_with("not ours")
    );
}

/// Both samples hold `GAMES`, one line for White, and one analysis.
#[test]
fn library_version_1_and_backup_version_2_open_whole() {
    let (stored, restored) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    fs::copy(format!("{SAMPLES}/library-1.sqlite"), stored.path().join("library.sqlite")).unwrap();
    run_in(&restored, &["restore", &format!("{SAMPLES}/backup-2.fourfive"), "--json"], b"").json();
    for home in [&stored, &restored] {
        assert_eq!(library(home, "explore h8h9j10 --rule renju").json()["games"], 2);
        assert_eq!(library(home, "search --result black-wins").json()["games"][0]["white"], "小明");
        fs::write(home.path().join("again.sgf"), GAMES).unwrap();
        assert_eq!(library(home, "import again.sgf").json()["duplicates"], 2);
        let review =
            run_in(home, &["gomoku", "review", "h8i9", "--rule", "renju", "--json"], b"").json();
        assert_eq!(
            (&review["repertoire"][0]["left_by"], &review["repertoire"][0]["number"]),
            (&json!("player"), &json!(2))
        );
        run_in(home, &["backup", "out.fourfive", "--json"], b"").json();
        assert!(
            fs::read_to_string(home.path().join("out.fourfive"))
                .unwrap()
                .contains(r#"{"analysis":"#)
        );
    }
}
