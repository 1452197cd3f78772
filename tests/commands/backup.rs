//! `backup` and `restore`, between two data folders.

use std::fs;

use super::*;

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/crates/disk/tests/storage/samples");

/// The games, without the ids that each history gives out for itself.
fn games(home: &TempDir) -> Vec<String> {
    let mut games = run_in(home, &["history", "--json"], b"").json()["games"].take();
    let games = games.as_array_mut().unwrap().iter_mut();
    let mut all = Vec::from_iter(games.map(|game| (game["id"].take(), game.to_string()).1));
    all.sort();
    all
}

fn home_with_a_history() -> TempDir {
    let home = TempDir::new().unwrap();
    fs::copy(format!("{SAMPLES}/history-2-categories.sqlite"), home.path().join("history.sqlite"))
        .unwrap();
    home
}

#[test]
fn a_backup_carries_games_and_settings_once_and_no_program() {
    let (old, new) = (home_with_a_history(), TempDir::new().unwrap());
    let settings = "version = 2\n[blocks]\ndas_ms = 83\noutside_bot = \"launch-me\"\n";
    fs::write(old.path().join("settings.toml"), settings).unwrap();
    let file = old.path().join("all.fourfive").display().to_string();
    assert_eq!(run_in(&old, &["backup", &file, "--json"], b"").json()["games"], 8);
    assert!(!fs::read_to_string(&file).unwrap().contains("launch-me"));

    for (home, added) in [(&new, 8), (&new, 0), (&old, 0)] {
        assert_eq!(run_in(home, &["restore", &file, "--json"], b"").json()["added"], added);
    }
    assert_eq!(games(&new), games(&old));
    assert!(fs::read_to_string(new.path().join("settings.toml")).unwrap().contains("das_ms = 83"));
}

#[test]
fn a_backup_of_version_1_is_restored_whole() {
    let home = TempDir::new().unwrap();
    run_in(&home, &["restore", &format!("{SAMPLES}/backup-1.fourfive"), "--json"], b"").json();
    assert_eq!(games(&home), games(&home_with_a_history()));
    assert!(fs::read_to_string(home.path().join("settings.toml")).unwrap().contains("das_ms = 83"));
}

#[test]
fn a_cut_backup_gives_what_it_has_and_names_the_rest() {
    let (home, whole) = (TempDir::new().unwrap(), format!("{SAMPLES}/backup-1.fourfive"));
    let text = fs::read_to_string(&whole).unwrap();
    fs::write(home.path().join("cut.fourfive"), &text[..text.len() - 30]).unwrap();
    run_in(&home, &["restore", "cut.fourfive"], b"").fails_naming(&["cut.fourfive", "line 9"]);
    assert_eq!(games(&home).len(), 7);
    assert_eq!(run_in(&home, &["restore", &whole, "--json"], b"").json()["added"], 1);
}

#[test]
fn a_backup_is_never_written_over_the_history() {
    let home = home_with_a_history();
    run_in(&home, &["backup", "history.sqlite"], b"").fails_naming(&["history.sqlite"]);
    assert_eq!(games(&home).len(), 8);
}
