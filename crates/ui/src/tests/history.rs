//! The history screen.

use fourfive_blocks::Mode;
use keyboard_types::Code;

use super::Window;

const SEARCH: &str = "Search by player, opponent, mode, rule, opening rule, result or date";

/// An unfinished game of Minimal, then a game that White resigned, and an open one of two moves.
fn three_games() -> Window {
    let mut window = Window::blocks(Mode::Minimal);
    window.tap(Code::KeyA);
    window.clicks([
        "← Home",
        "Two players",
        "h8",
        "Resign",
        "Yes, resign",
        "Rematch, swap colours",
        "a1",
        "b2",
        "History",
    ]);
    window
}

#[test]
fn both_games_are_listed_and_can_be_filtered() {
    let mut window = three_games();
    assert!(window.shows("3 games") && window.shows("Blocks · Minimal"));
    window.click("Gomoku");
    assert!(window.shows("2 games") && !window.shows("Minimal"));
    window.click("Unfinished");
    assert!(window.shows("2 moves") && !window.shows("Black wins"));
    window.clicks(["Both games", "All"]);
    window.type_into(SEARCH, "WINS black");
    assert!(window.shows("1 game") && window.shows("Black wins"));
}

#[test]
fn a_deletion_can_be_undone_and_closes_a_game_that_was_open() {
    let mut window = three_games();
    window.clicks(["Delete", "Delete"]);
    assert!(window.shows("2 games deleted.") && window.history().len() == 1);
    window.click("Undo delete");
    assert!(window.shows("Black wins") && window.history().len() == 2);
    window.click("← Home");
    assert!(window.shows("Continue: Gomoku") && !window.shows("Continue: Blocks"));
    assert_eq!(window.reopen().history().len(), 2);
}

#[test]
fn a_gomoku_game_is_reopened_continued_and_exported() {
    let mut window = three_games();
    window.clicks(["Gomoku", "Export…"]);
    window.choose_file("game.sgf");
    assert!(std::fs::read_to_string(window.path("game.sgf")).unwrap().contains("RE[B+R]"));
    window.click("Open");
    assert!(window.shows("White resigned") && window.shows("Play on from here"));
    window.tap(Code::Escape);
    window.clicks(["Continue", "c3"]);
    assert_eq!(window.moves(), "a1b2c3");
    assert_eq!(window.history().len(), 3);
}

#[test]
fn ctrl_z_undoes_a_deletion() {
    let mut window = three_games();
    window.click("Delete");
    window.shortcut('Z');
    assert!(window.shows("3 games"));
}

#[test]
fn a_game_is_found_by_its_opening_rule_or_its_opponent() {
    for (words, found) in
        [("swap2", "Swap2"), ("rabbit level 2", "Bo – Rabbit, level 2"), ("l2", "Bo")]
    {
        let mut window = Window::after(|folders| {
            std::fs::write(folders.settings_file(), "[gomoku]\nname = 'Bo'").unwrap()
        });
        window.clicks(["Two players", "h8", "← Home", "Play the computer", "h8", "← Home"]);
        window.clicks(["Game options", "Make it fair: Swap2", "Start", "h8", "History"]);
        window.type_into(SEARCH, words);
        assert!(window.shows("1 game") && window.shows(found), "{words}");
    }
}

#[test]
fn a_race_that_topped_out_is_not_listed_as_a_run() {
    let mut window = Window::blocks(Mode::Dig);
    window.wait(1500);
    while !window.blocks_game().state().is_over() {
        window.tap(Code::Space);
    }
    window.click("History");
    assert!(window.shows("0 lines · Topped out") && !window.shows("0:00"));
}
