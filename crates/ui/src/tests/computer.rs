//! Playing the computer, watching it, outside engines, and analysis.

use std::fs;

use fourfive_gomoku::{Agent, Contest, Level, Rule, Seat, Side, Size};

use super::driver::Window;
use crate::Start;

fn against(level: u8) -> Window {
    Window::open(Start::Gomoku {
        rule: Rule::Freestyle,
        size: Size::STANDARD,
        computer: Level::new(level),
    })
}

/// A game started from the options, with these lines under `[gomoku]`.
fn with_options(lines: &str) -> Window {
    let settings = format!("[gomoku]\n{lines}");
    let mut window = Window::after(|folders| fs::write(folders.settings_file(), settings).unwrap());
    window.clicks(["Game options", "Start"]);
    window
}

fn await_moves(window: &mut Window, count: usize) {
    window.wait_until(|window| window.gomoku_game().moves().len() == count);
}

#[test]
fn one_click_starts_a_game_at_the_level_chosen_and_it_is_continued_after_a_quit() {
    let mut window = Window::open(Start::Home);
    window.clicks(["Easier", "Easier", "Harder", "Harder", "Play the computer"]);
    window.place("h8");
    assert!(window.shows("Cat, level 3 is thinking"));
    let mut window = window.reopen();
    window.click("Continue: Gomoku · Freestyle");
    await_moves(&mut window, 2);
    assert_eq!(window.contest().terms().agents[1], Agent::Computer(Level::new(3).unwrap()));
}

#[test]
fn a_stone_cannot_be_placed_for_the_computer() {
    let mut window = against(1);
    window.place("h8 a1");
    window.click("a2");
    await_moves(&mut window, 2);
    window.place("o15");
    assert!(window.moves().ends_with("o15") && !window.moves().contains('a'), "{}", window.moves());
}

#[test]
fn an_answer_that_comes_after_an_undo_or_a_restart_is_dropped() {
    for (level, labels) in [
        (1, &["Undo"][..]),
        (8, &["Undo"]),
        (1, &["Restart", "Yes, restart"]),
        (8, &["Restart", "Yes, restart"]),
    ] {
        let mut window = against(level);
        window.place("h8");
        labels.iter().for_each(|label| window.click(label));
        // The hint comes from the same thread, and so after any late answer.
        window.click("Hint");
        window.wait_until(|window| !window.shows("Looking for"));
        window.wait(2000);
        assert_eq!(window.moves(), "");
    }
}

#[test]
fn undo_needs_no_consent_and_goes_back_to_the_persons_last_move() {
    let mut window = with_options("agents = [\"level:1\", \"person\"]");
    await_moves(&mut window, 1);
    assert!(!window.is_enabled("Undo"));
    window.place("a1");
    await_moves(&mut window, 3);
    window.click("Undo");
    window.wait(2000);
    assert_eq!(window.moves(), "j10");
}

#[test]
fn a_win_that_is_undone_and_won_again_is_one_game_and_leads_to_the_next_level() {
    let mut window = Window::open(Start::Home);
    window.click("Study board");
    window.place("h8 a1 i8 a3 j8 a5 k8 a7");
    window.clicks(["File", "Play on against the computer"]);
    window.place("l8");
    window.click("Undo");
    window.place("g8");
    let contest = window.contest().clone();
    let mut replayed = Contest::new(contest.terms().clone());
    contest.steps().iter().for_each(|&(step, _)| replayed.take(step).unwrap());
    replayed.mark_helped();
    assert_eq!((contest, window.history().len()), (replayed, 1));
    window.click("Try level 3");
    assert_eq!((window.moves().as_str(), window.shows("Cat, level 3")), ("", true));
}

#[test]
fn a_hint_names_the_block_and_goes_with_the_next_move() {
    let mut window = Window::gomoku("h8 g8 i8 a1 j8 a2 k8");
    window.click("Hint");
    window.wait_until(|window| window.count("l8") == 1);
    window.place("l8");
    assert_eq!(window.count("l8"), 0);
}

#[test]
fn the_computer_declines_an_early_draw_unless_it_is_lost() {
    let mut window = Window::open(Start::Home);
    window.click("Study board");
    window.place("a1 h8");
    window.clicks(["File", "Play on against the computer", "Offer draw"]);
    window.wait_until(|window| window.shows("declines the draw"));
    window.clicks(["Study", "Yes, discard"]);
    window.place("h10 s1 i10 s3 j10 s5");
    window.clicks(["File", "Play on against the computer", "Offer draw"]);
    window.wait_until(|window| window.shows("By agreement"));
}

#[test]
fn the_computer_takes_its_part_in_an_opening_rule() {
    let mut window = with_options("agents = [\"person\", \"level:5\"]\nopening = \"swap2\"");
    window.place("j10 a1 k11");
    assert!(!window.shows("Take Black"));
    window.wait_until(|window| window.shows("Fox, level 5 swapped, and took Black"));
    assert_eq!(window.contest().holder(Side::White), Seat::One);
}

#[test]
fn two_computers_are_watched_paused_and_left_to_finish() {
    let mut window = with_options("agents = [\"level:1\", \"level:3\"]\nsize = 7");
    await_moves(&mut window, 3);
    window.click("Undo");
    window.wait(3000);
    assert_eq!(window.gomoku_game().moves().len(), 2);
    window.click("Resume");
    window.wait_until(|window| window.gomoku_game().outcome().is_some());
}

#[cfg(unix)]
#[test]
fn each_failure_of_an_outside_engine_has_its_own_message_and_the_game_goes_on() {
    let entries = [
        ("echo ERROR confused", "answered “ERROR confused”"),
        ("exit", "exited without making a move"),
        (":", "did not answer in time"),
        ("echo 9,9", "played j10, which is taken"),
    ];
    for (entry, message) in entries {
        let script =
            format!("while read l; do case $l in START*) echo OK;; TURN*) {entry};; esac; done");
        let mut window = with_options(&format!(
            "agents = [\"person\", \"engine:sh -c '{script}'\"]\nclock_minutes = 600"
        ));
        window.place("j10");
        window.wait_until(|window| window.shows("Try again"));
        assert!(window.shows(message), "{message}");
        let clock = window.contest().clock(Seat::Two);
        window.wait(1000);
        assert_eq!(window.contest().clock(Seat::Two), clock);
        window.click("Let Fourfive play on for it");
        assert!(window.shows("Dragon, level 8"));
    }
}

#[test]
fn an_engine_is_added_from_the_options_and_removed_in_the_settings() {
    let mut window = Window::open(Start::Home);
    let program = window.path("pbrain-new engine");
    fs::write(&program, "no program").unwrap();
    window.clicks(["Game options", "White: Person", "Add an engine…"]);
    window.choose_file("pbrain-new engine");
    assert!(window.shows("White: new engine"));
    window.click("Start");
    window.place("j10");
    window.wait_until(|window| window.shows("new engine could not be started"));
    window.clicks([
        "Settings",
        &format!("Remove {}", program.display()),
        "Done",
        "New game",
        "Yes, leave it",
    ]);
    assert!(window.shows("White: Person"));
}

#[test]
fn analysis_follows_the_position_and_shows_a_forced_win() {
    let mut window = Window::open(Start::Home);
    window.click("Study board");
    window.place("h8 a1 i8 a19 j9 s1 j10");
    window.click("Engine");
    window.wait_until(|window| window.shows("Chances for White"));
    window.place("s19");
    assert!(!window.shows("Chances for White"));
    window.wait_until(|window| window.shows("Black wins by force in 3"));
    assert!(window.shows("Black 100%, White 0%"));
    window.click("Moves");
    assert!(!window.shows("by force"));
}

#[test]
fn prompts_call_the_player_what_the_panel_does_and_tell_of_the_computers_choice() {
    let settings = "version = 2\n[gomoku]\nopening = 'swap1'\nplayers = ['Friend', 'Other']";
    let mut window =
        Window::after(|folders| std::fs::write(folders.settings_file(), settings).unwrap());
    window.click("Play the computer");
    assert!(window.shows("You: place stone 1") && !window.shows("Friend"));
    window.click("j10");
    window.wait_until(|window| window.shows("Rabbit, level 2 swapped, and took Black."));
}
