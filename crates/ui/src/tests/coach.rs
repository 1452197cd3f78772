//! Reviews, second tries, and the puzzles that come of them.

use fourfive_blocks::Mode;
use keyboard_types::Code;

use super::driver::Window;
use super::puzzles::open_puzzles;
use crate::Start;

/// Black passes over a five at move 9, and White wins.
const THROWN_AWAY: &str = "h8 g8 i8 h10 j8 i10 k8 j10 a1 k10 a2 l10";

/// `}` holds the key, and any other sign than these is a hard drop.
pub(super) fn press(window: &mut Window, keys: &str) {
    for key in keys.chars() {
        let code = match key {
            '<' => Code::ArrowLeft,
            '>' | '}' => Code::ArrowRight,
            'v' => Code::ArrowDown,
            'x' => Code::KeyX,
            'z' => Code::KeyZ,
            'h' => Code::KeyC,
            _ => Code::Space,
        };
        window.edge(code, true);
        window.stall(if key == '}' { 240 } else { 0 });
        window.edge(code, false);
    }
    window.settle();
}

/// Plays the hints until the exercise has ended.
pub(super) fn follow_hints(window: &mut Window) {
    while window.app().drilled().unwrap().exercise.is_players_turn() {
        window.click("Hint");
        window.wait_until(|window| window.app().drilled().unwrap().exercise.answer().is_some());
        let point = window.app().drilled().unwrap().exercise.answer().unwrap();
        window.place(&point.to_string());
        window.wait_until(|window| !window.shows("Thinking…"));
    }
}

#[test]
fn a_gomoku_review_leads_to_a_second_try_and_the_missed_win_comes_back_as_a_puzzle() {
    let mut window = Window::gomoku(THROWN_AWAY);
    window.click("Review");
    window.wait_until(|window| window.shows("Key moments"));
    window.click("9");
    assert!(window.shows("Can you find it?") && !window.shows("l8 would"));

    window.click("Try again");
    window.place("a1");
    window.wait_until(|window| window.shows("That is the same again."));
    assert_eq!(window.app().drilled().unwrap().exercise.game().moves().len(), 10);
    window.click("Try again");
    window.place("l8");
    window.wait_until(|window| window.shows("as good as the coach’s move"));
    window.tap(Code::Escape);
    assert!(window.shows("Move 9 of 12") && window.shows("l8 would have made five."));
    window.click_at(window.rect("Black’s winning chances").left_center() + [2.0, 0.0].into());
    assert!(window.shows("Move 1 of 12"));
    window.tap(Code::Escape);
    assert!(window.shows("White wins"));

    let mut window = window.reopen();
    open_puzzles(&mut window, "Rated puzzles: Gomoku");
    assert!(window.shows("From one of your games"));
    follow_hints(&mut window);
    assert!(window.shows("Solved."));
}

#[test]
fn a_review_can_be_cancelled_and_begun_again() {
    let mut window = Window::gomoku(THROWN_AWAY);
    window.hold_engines(true);
    window.clicks(["Review", "Cancel"]);
    window.hold_engines(false);
    window.wait(200);
    assert!(window.shows("The review was cancelled.") && !window.shows("Key moments"));
    window.click("Start again");
    window.wait_until(|window| window.shows("Key moments"));
}

#[test]
fn a_game_with_no_mistake_says_so() {
    let mut window = Window::gomoku("j10 k11 k9");
    window.clicks(["Game", "Study"]);
    window.click("Review");
    window.wait_until(|window| window.shows("No mistake stood out"));
}

#[test]
fn a_blocks_review_leads_to_a_second_try_that_is_saved() {
    let mut window = Window::blocks(Mode::Sprint);
    window.wait(1600);
    while !window.blocks_game().state().is_over() {
        window.tap(Code::Space);
    }
    window.click("Review");
    window.wait_until(|window| window.shows("Key moments"));
    window.click("Try again");
    assert!(window.shows("Find a better place") && window.app().blocks().unwrap().is_paused());
    window.tap(Code::Space);
    window.wait_until(|window| window.shows("That is the same again."));
    assert!(window.after_a_kill().history()[0].is_retry);
    window.click("Back to the review");
    assert!(window.shows("Key moments"));
    assert_eq!(Vec::from_iter(window.history().iter().map(|game| game.is_retry)), [true, false]);
    assert!(!window.reopen().shows("Continue: "), "it was left on purpose");
}

#[test]
fn a_second_try_at_blocks_comes_back_after_a_kill_and_sets_no_best() {
    let top_out = |window: &mut Window| {
        while !window.blocks_game().state().is_over() {
            window.tap(Code::Space);
        }
    };
    let mut window = Window::blocks(Mode::Marathon);
    window.wait(1600);
    top_out(&mut window);
    window.click("Review");
    window.wait_until(|window| window.shows("Key moments"));
    window.click("Try again");
    press(&mut window, "<<<< ");
    let pieces = window.blocks_game().well().pieces();
    let mut window = window.after_a_kill();
    window.click("Continue: Second try · Blocks · Marathon · 150 lines");
    assert_eq!(window.blocks_game().well().pieces(), pieces);
    window.click("Continue");
    window.wait(1500);
    top_out(&mut window);
    assert!(window.history()[0].is_retry && window.history()[0].finished);
    window.clicks(["← Home", "Modes and records"]);
    assert!(window.shows("Best ") && !window.shows("2 games"));
}

#[test]
fn a_second_try_at_gomoku_comes_back_after_a_kill_as_a_game_against_the_computer() {
    let mut window = Window::gomoku(THROWN_AWAY);
    window.click("Review");
    window.wait_until(|window| window.shows("Key moments"));
    window.clicks(["9", "Try again"]);
    window.place("b2");
    let mut window = window.after_a_kill();
    window.click("Continue: Second try · Gomoku · Freestyle");
    assert!(window.moves().starts_with("h8g8i8h10j8i10k8j10b2"));
    window.wait_until(|window| window.gomoku_game().moves().len() == 10);
}

fn reviewed(record: &str) -> Window {
    let mut window = Window::open(Start::Home);
    window.event(egui::Event::Paste(record.into()));
    window.click("Review");
    window.wait_until(|window| window.shows("Key moments"));
    window
}

#[test]
fn a_proof_is_stepped_through_says_why_black_cannot_block_and_opens_on_the_study_board() {
    let mut window = reviewed("(;SZ[15]RU[Renju]AB[cm][fh][gh][hg][hf]AW[dl][ek][fj]PL[W];W[oa])");
    window.click("Show the answer");
    assert!(window.shows("Black cannot block at h8: it would make a double three"));
    window.click("Open on the study board");
    let editor = &window.app().studied().unwrap().editor;
    assert_eq!(editor.record().children(editor.node()).count(), 2);

    let mut window = Window::open(Start::Home);
    open_puzzles(&mut window, "Threes (VCT)");
    window.click("Solution");
    window.wait_until(|window| window.shows("Proof: stone 1 of"));
    window.tap(Code::PageDown);
    assert!(window.shows("Proof: stone 2 of"));
    window.click("Study");
    window.tap(Code::End);
    assert!(window.app().studied().unwrap().editor.game().moves().len() >= 7);
}

#[test]
fn a_better_move_in_a_lost_game_is_said_not_to_save_it() {
    let window =
        reviewed("(;SZ[15]RU[Freestyle]AB[hh][ih][jh][kh][cm][cl][ck]AW[gh][aa][oo]PL[W];W[oa])");
    assert!(window.shows("The game was already lost. l8 only holds out longer."));
}

#[test]
fn to_make_five_only_a_five_will_do() {
    let mut window = Window::after(|folders| {
        let own = "[learning]\nmissed_wins = ['1 freestyle 15 black f8g8h8i8 a1a3a5a7']";
        std::fs::write(folders.settings_file(), own).unwrap()
    });
    open_puzzles(&mut window, "Rated puzzles: Gomoku");
    window.click("o15");
    assert!(window.shows("there is no five yet") && !window.shows("That wins"));
}

#[test]
fn a_choice_in_the_opening_is_tried_again_under_its_rule() {
    let mut window = reviewed("(;SZ[15]RU[Renju]OR[swap];B[hh];W[ao];B[hg]OD[white])");
    window.click("Try again");
    assert!(window.shows("choose your colour") && window.moves() == "h8a1h9");
}

#[test]
fn a_review_gives_accuracies_and_can_list_more_than_five_mistakes() {
    // Each side passes over a five again and again.
    let mut window = Window::gomoku("h8 h10 i8 i10 j8 j10 k8 k10 a1 a19 c2 c18 e1 e19 s1 s19 l8");
    window.click("Review");
    window
        .wait_until(|window| window.shows("Black’s accuracy") && window.shows("White’s accuracy"));
    let listed = |window: &Window| (9..=16).map(|it| window.count(&it.to_string())).sum::<usize>();
    assert!(listed(&window) <= 5);
    window.click("List every mistake");
    window.wait_until(|window| window.shows("Black’s accuracy") && listed(window) == 8);
}
