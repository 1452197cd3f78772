//! Two-player Gomoku: the ten points of the original games, in their order, and then the rest.

use egui::{Shape, vec2};
use fourfive_store::BoardDesign;
use keyboard_types::Code;

use super::Window;
use crate::{Start, theme};

const BLACK_WINS: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

fn shapes(window: &Window) -> impl Iterator<Item = &Shape> {
    window.output().shapes.iter().map(|clipped| &clipped.shape)
}

fn has_circle_on(window: &Window, label: &str) -> bool {
    let centre = window.rect(label).center();
    shapes(window)
        .any(|shape| matches!(shape, Shape::Circle(circle) if circle.center.distance(centre) < 1.0))
}

#[test]
fn the_board_is_19_by_19_with_star_points_and_a_title() {
    let window = Window::gomoku("");
    assert!(window.shows("s19") && !window.shows("t1") && !window.shows("a20"));
    assert!(["d4", "j10", "p16", "d10"].iter().all(|star| has_circle_on(&window, star)));
    assert!(!has_circle_on(&window, "e5"));
    assert_eq!(window.app().title(), "Fourfive · Gomoku");
}

#[test]
fn black_moves_first_and_a_click_snaps_from_half_a_cell_away() {
    let mut window = Window::gomoku("");
    let (corner, cell) = (window.rect("a1").center(), window.rect("a1").width());
    window.click_at(corner + vec2(-0.55, 0.0) * cell);
    assert_eq!(window.moves(), "");
    window.click_at(corner + vec2(-0.45, 0.45) * cell);
    window.click_at(corner + vec2(1.45, -0.55) * cell);
    assert!(window.shows("a1, black") && window.shows("b2, white"));
}

#[test]
fn the_corners_are_hit_at_any_scale_and_size() {
    for (size, scale) in
        [(vec2(800.0, 600.0), 1.25), (vec2(1013.0, 931.0), 1.5), (vec2(1500.0, 640.0), 1.0)]
    {
        let mut window = Window::gomoku("");
        window.resize(size, scale);
        // Found from the board's outline, so the check does not lean on the geometry under test.
        let lines = window.rect("The board").shrink(window.rect("The board").width() * 0.057);
        for corner in
            [lines.left_top(), lines.right_top(), lines.left_bottom(), lines.right_bottom()]
        {
            window.click_at(corner);
        }
        assert_eq!(window.moves(), "a19s19a1s1", "{size} at {scale}");
    }
}

#[test]
fn a_taken_point_refuses_a_stone_and_undo_still_takes_the_last_move() {
    let mut window = Window::gomoku("h8 i9");
    window.click("h8, black");
    assert_eq!(window.moves(), "h8i9");
    assert!(window.shows("Black to move") && window.shows("h8 is already taken"));
    window.clicks(["Undo", "Agree"]);
    assert_eq!(window.moves(), "h8");
}

#[test]
fn five_wins_at_once_is_shown_and_closes_the_board() {
    let mut window = Window::gomoku(BLACK_WINS);
    window.wait(1000);
    assert!(window.shows("Black wins") && window.shows("Five in a row"));
    assert!(
        ["h8", "i8", "j8", "k8", "l8"]
            .iter()
            .all(|point| has_circle_on(&window, &format!("{point}, black")))
    );
    window.click("c3");
    window.place("d4");
    assert_eq!(window.gomoku_game().moves().len(), 9);
}

#[test]
fn the_panel_follows_the_game_from_before_its_start() {
    let mut window = Window::open(Start::Home);
    window.click("Game options");
    assert!(window.shows("Black first") && !window.shows("Resign"));
    window.click("h8");
    assert!(window.shows("Black first") && !window.shows("h8, black"));
    window.clicks(["Start", "h8"]);
    assert!(window.shows("White to move") && has_circle_on(&window, "h8, black"));
}

#[test]
fn restart_asks_and_declining_changes_nothing() {
    let mut window = Window::gomoku("h8");
    window.clicks(["Restart", "Cancel"]);
    assert!(window.shows("White to move") && window.shows("h8, black"));
    window.clicks(["Restart", "Yes, restart"]);
    assert!(window.shows("Black first"));
    assert_eq!(window.moves(), "");
    assert!(!window.reopen().shows("Continue"));
}

#[test]
fn a_game_after_a_finished_one_has_a_clean_board() {
    let mut window = Window::gomoku(BLACK_WINS);
    window.clicks(["Restart", "Yes, restart", "c3"]);
    assert_eq!(window.moves(), "c3");
    assert_eq!(window.history().len(), 2);
}

#[test]
fn undo_needs_the_opponents_consent_and_works_as_often_as_it_is_given() {
    let mut window = Window::gomoku("h8 i9");
    window.click("Undo");
    assert!(window.shows("Black, do you agree?") && window.shows("White asks to take back i9."));
    window.click("Refuse");
    assert_eq!(window.moves(), "h8i9");
    window.clicks(["Undo", "Agree", "Undo", "Agree"]);
    assert_eq!(window.moves(), "");
    assert!(!window.is_enabled("Undo"));
}

#[test]
fn after_a_win_is_undone_play_goes_on_and_history_counts_one_game() {
    let mut window = Window::gomoku(BLACK_WINS);
    assert!(window.history()[0].finished);
    window.clicks(["Undo", "Agree", "c3"]);
    assert_eq!(window.gomoku_game(), Window::gomoku("h8 a1 i8 a2 j8 a3 k8 a4 c3").gomoku_game());
    assert!(matches!(&window.history()[..], [only] if !only.finished));
}

#[test]
fn the_player_to_move_may_resign_and_undo_withdraws_it() {
    let mut window = Window::gomoku("h8");
    window.clicks(["Resign", "Cancel"]);
    assert!(window.shows("White to move"));
    window.clicks(["Resign", "Yes, resign"]);
    assert!(window.shows("Black wins") && window.shows("White resigned"));
    window.clicks(["Undo", "Agree", "i9"]);
    assert_eq!(window.moves(), "h8i9");
}

#[test]
fn the_board_design_changes_in_mid_game() {
    let mut window = Window::gomoku("h8");
    for (labels, design) in
        [(["Jade", "Jade"], BoardDesign::Jade), (["Board", "Paper"], BoardDesign::Paper)]
    {
        window.clicks(labels);
        let (board, surface) = (window.rect("The board"), theme::board_look(design).surface);
        assert!(
            shapes(&window).any(
                |shape| matches!(shape, Shape::Rect(r) if r.rect == board && r.fill == surface)
            )
        );
    }
    assert_eq!(window.moves(), "h8");
}

#[test]
fn quit_asks_and_the_game_is_offered_next_time() {
    let mut window = Window::gomoku("h8 i9");
    window.clicks(["Game", "Quit", "Cancel"]);
    assert!(!window.has_quit);
    window.clicks(["Game", "Quit", "Yes, quit"]);
    assert!(window.has_quit);
    let mut window = window.reopen();
    window.clicks(["Continue: Gomoku · Freestyle", "j10"]);
    assert_eq!(window.moves(), "h8i9j10");
    assert_eq!(window.history().len(), 1);
}

#[test]
fn a_full_board_is_a_draw() {
    let mut window = Window::open(Start::Gomoku {
        rule: Default::default(),
        size: fourfive_gomoku::Size::MIN,
        computer: None,
    });
    window.place("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5");
    assert!(window.shows("Draw") && window.shows("The board is full"));
}

#[test]
fn the_cursor_keys_place_stones_and_repeat_by_our_own_timing() {
    let mut window = Window::gomoku("");
    [Code::ArrowUp, Code::ArrowLeft, Code::Enter].into_iter().for_each(|key| window.tap(key));
    window.edge(Code::ArrowRight, true);
    window.wait(2000);
    window.edge(Code::ArrowRight, false);
    window.tap(Code::Space);
    assert_eq!(window.moves(), "i11s11");
}

#[test]
fn a_typed_point_that_is_none_is_explained() {
    let mut window = Window::gomoku("t3");
    assert!(window.shows("t3 is off the 19 × 19 board"));
    window.place("h");
    assert!(window.shows("“h” is not a point"));
    assert_eq!(window.moves(), "");
}

#[test]
fn neither_a_dialog_nor_a_menu_lets_a_stone_through() {
    let mut window = Window::gomoku("h8");
    window.click("Resign");
    window.tap(Code::KeyA);
    window.tap(Code::Escape);
    window.clicks(["Game", "r2"]);
    assert_eq!(window.moves(), "h8");
    assert!(window.shows("White to move") && !window.shows("resign this game"));
}

#[test]
fn a_game_left_for_a_new_one_from_home_can_still_be_continued() {
    let mut window = Window::gomoku("h8");
    window.clicks(["← Home", "Two players", "← Home", "Continue: Gomoku · Freestyle"]);
    assert_eq!(window.moves(), "h8");
    window.clicks(["← Home", "Stop offering: Gomoku · Freestyle"]);
    assert!(!window.reopen().shows("Continue"));
}

#[test]
fn a_double_click_that_leads_to_the_board_places_no_stone() {
    let mut window = Window::gomoku("h8");
    window.click("← Home");
    window.double_click("Continue: Gomoku · Freestyle");
    assert_eq!(window.moves(), "h8");
    window.clicks(["Board", "Confirm each stone"]);
    window.double_click("c3");
    assert_eq!(window.moves(), "h8c3");
}

#[test]
fn ctrl_z_asks_for_an_undo_in_a_dialog_that_leaves_the_stones_in_view() {
    let mut window = Window::gomoku("h8");
    window.shortcut('Z');
    assert!(window.rect("Black asks to take back h8.").left() > window.rect("The board").right());
    window.click("Agree");
    assert_eq!(window.moves(), "");
}

#[test]
fn in_tournament_renju_no_point_is_marked_and_a_foul_loses() {
    let mut window = Window::open(Start::Home);
    window.clicks(["Game options", "Rule: Freestyle", "Renju"]);
    window.clicks([
        "Forbidden points: Marked, and refused",
        "Tournament: unmarked, and lose",
        "Start",
    ]);
    window.place("f8 a1 g8 a3 h9 a5 h10 a7");
    let mut window = window.reopen();
    window.tap(Code::Enter);
    assert!(!window.shows("forbidden"));
    window.click("h8");
    assert!(window.shows("White wins") && window.shows("it makes a double three"));
    assert!(window.history()[0].finished);
}

#[test]
fn a_clock_stands_still_while_the_process_is_suspended() {
    let mut window = Window::after(|folders| {
        std::fs::write(folders.settings_file(), "[gomoku]\nclock_minutes = 1").unwrap()
    });
    window.clicks(["Two players", "h8"]);
    window.stall(120_000);
    window.wait(1050);
    assert!(window.shows("White to move") && window.shows("0:59"));
}
