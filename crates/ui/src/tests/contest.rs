//! Rule sets, names, clocks and the other options of a game.

use egui::{Event, Shape};
use fourfive_gomoku::{Rule, Size};
use keyboard_types::Code;

use super::Window;
use crate::Start;

fn renju(moves: &str) -> Window {
    let mut window =
        Window::open(Start::Gomoku { rule: Rule::Renju, size: Size::STANDARD, computer: None });
    window.place(moves);
    window
}

#[test]
fn the_options_shape_the_board_and_remember_themselves() {
    let mut window = Window::open(Start::Home);
    window.clicks(["Game options", "Board size: 19 × 19", "20 × 20"]);
    assert!(window.shows("t20"));
    window.clicks(["Rule: Freestyle", "Renju"]);
    assert!(!window.is_enabled("Board size: 15 × 15"));
    window.clicks(["Rule: Renju", "Caro"]);
    let mut window = window.reopen();
    window.click("Two players");
    let position = window.gomoku_game().position();
    assert_eq!((position.rule(), position.size().lines()), (Rule::Caro, 20));
}

#[test]
fn a_forbidden_point_is_marked_and_a_click_on_it_lights_its_lines() {
    let mut window = renju("g8 a1 h8 a3 i7 a5 i6 a7");
    let (from, to) = (window.rect("g8, black").center(), window.rect("i8, forbidden").center());
    let is_lit = |window: &Window| {
        let joins = |shape: &Shape| matches!(shape, Shape::LineSegment { points, .. } if points[0].distance(from) + points[1].distance(to) < 2.0);
        window.output().shapes.iter().any(|clipped| joins(&clipped.shape))
    };
    assert!(!is_lit(&window));
    window.click("i8, forbidden");
    assert!(is_lit(&window) && window.shows("i8 is forbidden: it makes a double three"));
    assert_eq!(window.gomoku_game().moves().len(), 8);
}

#[test]
fn only_renju_has_a_pass() {
    let mut window = renju("h8 i9 j10");
    window.clicks(["Pass", "Cancel", "Pass", "Yes, pass"]);
    assert_eq!(window.moves(), "h8i9j10pass");
    assert!(!Window::gomoku("h8 i9 j10").shows("Pass"));
}

#[test]
fn a_draw_needs_both_players_and_is_stored() {
    let mut window = Window::gomoku("h8");
    window.click("Offer draw");
    assert!(window.shows("White offers a draw."));
    window.click("Refuse");
    assert!(window.shows("White to move"));
    window.clicks(["Offer draw", "Agree"]);
    assert!(window.shows("By agreement") && window.history()[0].finished);
}

#[test]
fn clocks_gain_their_increment_survive_a_restart_and_end_the_game() {
    let mut window = Window::open(Start::Home);
    window.clicks([
        "Game options",
        "Clock: No clock",
        "1 min",
        "Increment: None",
        "+ 5 s",
        "Start",
    ]);
    window.watch(12_000);
    window.click("h8");
    window.click("Game");
    window.watch(20_500);
    assert!(window.shows("0:53") && window.shows("0:40"));

    let mut window = window.reopen();
    window.stall(600_000);
    window.click("Continue: Gomoku · Freestyle");
    assert!(window.shows("0:53") && window.shows("0:40"));
    window.watch(39_500);
    assert!(window.shows("Black wins") && window.shows("White ran out of time"));
    assert!(window.history()[0].finished);
}

#[test]
fn a_rematch_exchanges_the_colours_of_named_players() {
    let mut window = Window::open(Start::Home);
    window.click("Game options");
    window.type_into("Player 1", "Ann");
    window.clicks(["Start", "h8", "Resign"]);
    assert!(window.shows("Ann (Black) will win."));
    window.clicks(["Yes, resign", "Rematch, swap colours", "Resign"]);
    assert!(window.shows("Ann (White) will win."));
}

#[test]
fn with_confirmation_a_stone_takes_two_clicks() {
    let mut window = Window::gomoku("");
    window.clicks(["Board", "Confirm each stone", "h8", "i9"]);
    assert_eq!(window.moves(), "");
    window.clicks(["i9", "j10", "Place on j10", "k11"]);
    window.tap(Code::Enter);
    assert_eq!(window.moves(), "i9j10k11");
}

#[test]
fn stones_can_show_their_numbers() {
    let mut window = Window::gomoku("h8 i9");
    let is_numbered = |window: &Window| {
        let stone = window.rect("i9, white");
        let is_two = |shape: &Shape| matches!(shape, Shape::Text(text) if text.galley.text() == "2" && stone.contains(text.pos));
        window.output().shapes.iter().any(|clipped| is_two(&clipped.shape))
    };
    assert!(!is_numbered(&window));
    window.clicks(["Board", "Move numbers"]);
    assert!(is_numbered(&window));
}

#[test]
fn the_moves_can_be_copied() {
    let mut window = Window::gomoku("h8 i9");
    window.event(Event::Copy);
    assert_eq!(window.clipboard, "h8i9");
}

#[test]
fn either_person_resigns_whoever_is_to_move_and_it_is_stored_so() {
    let mut window = Window::gomoku("h8");
    window.clicks(["Resign", "Black resigns instead"]);
    assert!(window.shows("White wins") && window.shows("Black resigned"));
    let mut stored = window.after_a_kill();
    stored.clicks(["History", "Open"]);
    assert!(stored.shows("Black resigned"));
    window.click("Undo");
    assert!(window.shows("Black asks to withdraw the resignation"));
}

#[test]
fn a_person_resigns_while_the_computer_thinks_and_undo_withdraws_only_that() {
    use fourfive_gomoku::{Level, Rule, Size};
    let computer = Some(Level::LOWEST);
    let mut window =
        Window::open(crate::Start::Gomoku { rule: Rule::Freestyle, size: Size::GO, computer });
    window.place("h8");
    window.clicks(["Resign", "Yes, resign"]);
    assert!(window.shows("White wins") && window.shows("Black resigned"));
    window.click("Undo");
    assert_eq!((window.moves(), window.gomoku_game().outcome()), ("h8".into(), None));
}
