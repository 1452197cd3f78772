//! The library, the explorer, the quizzes, and what the study board does for a strong player.

use std::fs;

use fourfive_gomoku::{Game, Move, Point, spell_moves};

use super::Window;
use super::study::pasted;
use crate::Start;

const GAMES: &str = "(;RU[Renju]PB[Ann]PW[Bo]RE[B+R];B[hh];W[hg];B[jf];W[ig];B[gg];W[gf])\
                     (;RU[Renju];B[hh];W[hh];B[aa])(;RU[Renju]PB[Cy]PW[Di]RE[W+R];B[hh];W[ig])";

/// The library's screen, after an import.
pub(super) fn with_games() -> Window {
    let mut window = Window::open(Start::Home);
    fs::write(window.path("club.sgf"), GAMES).unwrap();
    window.clicks(["Library", "Import a file…"]);
    window.choose_file("club.sgf");
    window
}

impl Window {
    /// Clicks the button whose name begins so.
    #[track_caller]
    fn click_start(&mut self, start: &str) {
        let found = self.widgets().into_iter().find(|widget| widget.name.starts_with(start));
        self.click(&found.unwrap_or_else(|| panic!("nothing begins with {start}")).name);
    }

    fn asked(&self) -> &Game {
        self.app().quizzed().unwrap().game()
    }
}

#[test]
fn an_import_names_what_it_left_out_and_its_games_are_searched_and_opened() {
    let mut window = with_games();
    assert!(
        window.shows("club: 2 added, 0 already there, 1 unreadable.") && window.shows("Game 2")
    );
    window.click("Close");
    window.type_into("Player", "bo");
    assert!(window.shows("Ann – Bo") && !window.shows("Cy – Di"));
    window.click_start("Ann – Bo");
    assert_eq!(window.studied_moves(), "h8h9j10i9g9g10");

    let mut window = window.reopen();
    window.clicks(["Library", "Collections", "Remove: club", "Remove"]);
    window.click("Games");
    assert!(window.shows("The library has no games yet"));
}

#[test]
fn the_explorer_counts_mirror_images_and_opens_a_game_as_the_board_lies() {
    let mut window = with_games();
    window.clicks(["Close", "Explorer"]);
    assert!(window.shows("Renju · 15 × 15 · 2 games"));
    window.place("h8 g8");
    assert!(window.shows("Renju · 15 × 15 · 1 game"));
    window.click_start("Ann – Bo");
    assert_eq!(window.studied_moves(), "h8g8");
}

#[test]
fn a_finished_game_joins_the_library_by_itself() {
    let mut window = Window::gomoku("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    window.clicks(["← Home", "Library"]);
    assert!(window.shows("Black wins") && window.shows("9 moves"));
}

#[test]
fn a_line_is_learnt_asked_again_after_a_slip_and_named_in_a_review() {
    let mut window = pasted("(;RU[Renju];B[hh];W[ig])");
    window.clicks(["Train", "Learn this line as White"]);
    let mut window = window.reopen();
    window.clicks(["Library", "Repertoire", "Train my repertoire"]);
    window.place("h9");
    assert!(window.shows("It will be asked again"));
    window.click("Next");
    window.place("g7");
    window.wait(1000);
    assert!(
        window.shows("Done: 1 position, with 1 slip.") && window.shows("The next position is due")
    );

    window.event(egui::Event::Paste("(;RU[Renju];B[hh];W[hg])".into()));
    window.click("Review");
    window.wait_until(|window| window.shows("You left it at move 2"));
}

#[test]
fn guessing_goes_through_one_sides_moves() {
    let mut window = pasted("h8 h9 j10 i9 g9 g10 f8");
    window.clicks(["Train", "Guess the move"]);
    assert_eq!(spell_moves(window.asked().moves()), "h8h9j10i9");
    window.place("g9");
    window.wait(1000);
    window.place("a1");
    window.wait_until(|window| window.shows("after a1"));
    window.click("Next");
    assert_eq!(window.asked().moves().last(), Some(&Move::Place(Point::from_name("f8").unwrap())));
    assert!(window.shows("1 of 2 guessed, and 0 more as good"));
}

#[test]
fn a_merged_file_is_joined_by_position_saved_as_renlib_and_undone() {
    let mut window = pasted("(;RU[Renju];B[hh];W[hg])");
    fs::write(window.path("other.sgf"), "(;RU[Renju];B[hh];W[hi]C[Mirrored];B[jj])").unwrap();
    window.clicks(["File", "Merge a file in…"]);
    window.choose_file("other.sgf");
    assert!(window.studied_sgf().contains("Mirrored"));
    window.click("One move on");
    assert_eq!(window.studied_moves(), "h8h9f10");
    window.clicks(["File", "Save as RenLib…"]);
    window.choose_file("both.lib");
    assert!(fs::read(window.path("both.lib")).unwrap().starts_with(b"\xFFRenLib"));
    window.shortcut('Z');
    assert!(!window.studied_sgf().contains("Mirrored"));
}

#[test]
fn the_defences_to_a_three_are_listed_and_a_proof_becomes_variations() {
    let mut window = pasted("h8 a1 i8 a15 j8");
    window.clicks(["Engine", "Question: Best moves", "Every defence"]);
    window.wait_until(|window| window.shows("Black threatens to win") && window.shows("loses in"));

    let mut window = pasted("h8 a1 i8 a15 j9 o1 j10 o15");
    window.resize(egui::vec2(1100.0, 760.0), 1.0);
    window.click("Engine");
    window.wait_until(|window| window.shows("Save the proof"));
    window.click("Save the proof as variations");
    window.wait_until(|window| window.studied_sgf().contains("Black wins by force"));
}
