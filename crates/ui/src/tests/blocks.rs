//! The falling-block screen: each menu item, the pause, the end, and saving.

use fourfive_blocks::{Micros, Mode};
use keyboard_types::Code;

use super::Window;
use crate::Start;

/// Drops pieces straight down until the well is full.
fn top_out(window: &mut Window) {
    while !window.blocks_game().well().is_over() {
        window.edge(Code::ArrowDown, true);
        window.edge(Code::ArrowDown, false);
    }
    window.settle();
}

#[test]
fn one_click_on_the_home_screen_starts_each_mode() {
    for (name, mode) in [
        ("Classic", Mode::Classic),
        ("Accelerating", Mode::Accelerating),
        ("Minimal", Mode::Minimal),
    ] {
        let mut window = Window::open(Start::Home);
        window.click(name);
        window.wait(100);
        assert_eq!(window.blocks_game().recording().setup().mode, mode);
        assert_eq!(window.blocks_game().state().now(), Micros::from_millis(100));
        assert!(
            [name, "Score", "Next piece: ", "← A Left", "↑ W Turn"]
                .iter()
                .all(|words| window.shows(words))
        );
    }
}

#[test]
fn game_new_starts_afresh_in_the_same_mode() {
    let mut window = Window::blocks(Mode::Accelerating);
    window.wait(1200);
    window.clicks(["Game", "New game"]);
    window.wait(50);
    assert_eq!(window.blocks_game().state().now(), Micros::from_millis(50));
    assert_eq!(window.blocks_game().recording().setup().mode, Mode::Accelerating);
}

#[test]
fn game_pause_and_game_continue_keep_the_time_left() {
    let mut window = Window::blocks(Mode::Classic);
    window.wait(600);
    window.click("Game");
    assert!(!window.is_enabled("Continue"));
    window.click("Pause");
    assert!(window.shows("Paused"));
    let before = window.blocks_game().well().clone();
    window.tap(Code::KeyA);
    window.wait(2000);
    assert_eq!(*window.blocks_game().well(), before);
    window.click("Game");
    assert!(!window.is_enabled("Pause"));
    window.click("Continue");
    assert!(!window.shows("Paused"));
    assert_eq!(window.blocks_game().quiet_for(), Some(Micros::from_millis(400)));
}

#[test]
fn game_quit_asks_and_declining_plays_on() {
    let mut window = Window::blocks(Mode::Classic);
    window.clicks(["Game", "Quit"]);
    window.wait(3000);
    window.click("Cancel");
    window.wait(100);
    assert!(!window.has_quit);
    assert_eq!(window.blocks_game().state().now(), Micros::from_millis(100));
    window.clicks(["Game", "Quit"]);
    window.tap(Code::Enter);
    assert!(window.has_quit);
}

#[test]
fn choosing_a_mode_starts_a_new_game() {
    let mut window = Window::blocks(Mode::Classic);
    for (name, mode) in [
        ("Accelerating", Mode::Accelerating),
        ("Minimal", Mode::Minimal),
        ("Classic", Mode::Classic),
    ] {
        window.wait(100);
        window.clicks(["Mode", name]);
        assert_eq!(window.blocks_game().recording().setup().mode, mode);
        assert_eq!(window.blocks_game().state().now(), Micros::ZERO);
    }
}

#[test]
fn help_about_names_the_version_while_the_game_waits() {
    let mut window = Window::blocks(Mode::Classic);
    window.clicks(["Help", "About"]);
    window.wait(1000);
    assert!(window.shows(concat!("Fourfive ", env!("CARGO_PKG_VERSION"))));
    window.click("Close");
    assert_eq!(window.blocks_game().state().now(), Micros::ZERO);
    assert!(!window.shows("Free software"));
}

#[test]
fn enter_pauses_and_resumes_and_esc_goes_back_a_step_at_a_time() {
    let mut window = Window::blocks(Mode::Minimal);
    let paused = [Code::Enter, Code::Enter, Code::Escape].map(|key| {
        window.tap(key);
        window.shows("Paused")
    });
    assert_eq!(paused, [true, false, true]);
    window.tap(Code::Escape);
    window.click("Continue: Blocks · Minimal");
    assert!(window.shows("Paused"));
}

#[test]
fn the_end_is_announced_and_saved_and_a_new_game_starts_from_it() {
    let mut window = Window::blocks(Mode::Classic);
    top_out(&mut window);
    assert!(window.shows("Game over"));
    assert!(window.history()[0].finished);
    window.click("New game");
    assert!(window.blocks_game().well().board().is_empty() && !window.shows("Game over"));
}

#[test]
fn a_score_becomes_the_modes_best() {
    let mut window = Window::blocks(Mode::Classic);
    // With this seed, these shifts and turns complete a row.
    for keys in "W DD AA WAAAA DDDD".split(' ') {
        let locked = window.blocks_game().well().board().clone();
        let mut keys = keys.chars().filter_map(|letter| format!("Key{letter}").parse().ok());
        while *window.blocks_game().well().board() == locked {
            let key = keys.next().unwrap_or(Code::KeyS);
            window.edge(key, true);
            window.edge(key, false);
        }
    }
    top_out(&mut window);
    assert!(window.shows("A new best!"));
    let mut window = window.reopen();
    window.click("All modes");
    assert!(window.shows("Best 10"));
}

#[test]
fn a_running_game_is_saved_within_five_seconds_and_continues_exactly() {
    let mut window = Window::blocks(Mode::Accelerating);
    window.tap(Code::KeyD);
    window.wait(5000);
    assert_eq!(window.history().len(), 1);
    assert!(!window.another().shows("Continue"), "the game is still this copy's");
    window.wait(1234);
    let (well, elapsed) = (window.blocks_game().well().clone(), window.blocks_game().state().now());

    let mut window = window.reopen();
    window.click("Continue: Blocks · Accelerating");
    assert!(window.shows("Paused"));
    assert_eq!((window.blocks_game().well(), window.blocks_game().state().now()), (&well, elapsed));
}

#[test]
fn no_frame_is_asked_for_while_nothing_moves() {
    let next_frame =
        |window: &Window| window.output().viewport_output.values().next().unwrap().repaint_delay;
    let mut window = Window::blocks(Mode::Classic);
    window.wait(400);
    assert_eq!(next_frame(&window).as_millis(), 600);
    window.tap(Code::KeyP);
    window.settle();
    assert_eq!(next_frame(&window).as_secs(), 120, "which ends the music");
    window.watch(120_000);
    assert_eq!(next_frame(&window), std::time::Duration::MAX);
}
