//! Lessons, and puzzles: the day's, the rated ones, themes and the rush.

use fourfive_blocks::Mode;
use fourfive_gomoku::Point;
use fourfive_store::GameKind;
use keyboard_types::Code;

use super::Window;
use super::coach::{follow_hints, press};
use super::trainers::{place_as_advised, with_instant_keys};
use crate::Start;

fn await_puzzle(window: &mut Window) {
    window.wait_until(|window| !window.app().drilled().unwrap().is_between_puzzles());
    window.settle();
}

pub(super) fn open_puzzles(window: &mut Window, series: &str) {
    window.clicks(["Puzzles", series]);
    await_puzzle(window);
}

/// Without a hint, which would spoil the first try.
fn answer(window: &Window) -> Point {
    let position = window.app().drilled().unwrap().exercise.game().position();
    let mut engine = fourfive_gomoku_engine::Engine::new(1 << 20);
    engine.defend(position, &Default::default()).reply.unwrap()
}

fn solve(window: &mut Window) {
    while window.app().drilled().unwrap().exercise.is_players_turn() {
        window.place(&answer(window).to_string());
        window.wait_until(|window| !window.shows("Thinking…"));
    }
}

fn rating(window: &Window, game: GameKind) -> Option<u16> {
    window.app().settings().learning.puzzles(game).rating()
}

#[test]
fn the_puzzle_rating_follows_first_tries_alone() {
    let mut window = Window::open(Start::Home);
    open_puzzles(&mut window, "Rated puzzles: Gomoku");
    solve(&mut window);
    let risen = rating(&window, GameKind::Gomoku).unwrap();
    assert!(window.shows("Solved.") && risen > 400);
    window.click("Next puzzle");
    await_puzzle(&mut window);
    follow_hints(&mut window);
    let fallen = rating(&window, GameKind::Gomoku).unwrap();
    assert!(window.shows("Solved.") && fallen < risen);
    window.click("Try again");
    solve(&mut window);
    assert_eq!(rating(&window.reopen(), GameKind::Gomoku), Some(fallen));
}

#[test]
fn a_defence_is_failed_by_a_move_elsewhere_and_a_theme_is_not_rated() {
    let mut window = Window::open(Start::Home);
    open_puzzles(&mut window, "Straight three");
    window.place("a1");
    window.wait_until(|window| window.shows("After that,"));
    window.click("Try again");
    follow_hints(&mut window);
    assert!(window.shows("Solved.") && rating(&window, GameKind::Gomoku).is_none());
}

#[test]
fn a_rush_counts_its_puzzles_stops_out_of_sight_and_ends_with_its_time() {
    let mut window = Window::open(Start::Home);
    open_puzzles(&mut window, "Rush: Gomoku");
    for _ in 0..2 {
        solve(&mut window);
        await_puzzle(&mut window);
    }
    window.click("Settings");
    window.watch(200_000);
    window.tap(Code::Escape);
    assert!(window.shows("Solved 2 · Missed 0/3"));
    window.watch(181_000);
    assert!(window.shows("Rush over. Solved 2; your best is 2."));
}

#[test]
fn three_misses_end_a_rush_of_blocks() {
    let mut window = Window::open(Start::Home);
    window.clicks(["Puzzles", "Rush: Blocks"]);
    for missed in 0..3 {
        window.wait_until(|window| window.app().blocks().unwrap().next_step().is_some());
        assert!(window.shows(&format!("Missed {missed}/3")));
        window.click("Skip");
    }
    assert!(window.shows("Rush over. Solved 0"));
}

#[test]
fn the_days_puzzles_are_ticked_off_and_its_sprint_is_the_same_each_time() {
    let mut window = with_instant_keys();
    window.click("Today’s Gomoku puzzle");
    await_puzzle(&mut window);
    follow_hints(&mut window);
    window.clicks(["← Home", "Today’s Blocks puzzle"]);
    while !window.shows("Solved.") {
        place_as_advised(&mut window);
    }
    let mut window = window.reopen();
    for &game in GameKind::ALL {
        let solved = window.app().settings().learning.puzzles(game).daily_solved;
        assert_eq!(solved.to_string(), "2026-06-15");
    }
    window.click("Today’s Sprint");
    let setup = *window.blocks_game().state().setup();
    assert!((setup.mode, setup.goal) == (Mode::Sprint, 40) && setup.seed != 1);
    window.wait(1600);
    window.tap(Code::KeyR);
    assert_eq!(window.blocks_game().state().setup().seed, setup.seed);
}

/// Does each step of the course that is open.
fn go_through(window: &mut Window, game: GameKind, step: impl Fn(&mut Window, usize)) {
    for number in 1..=30 {
        window.wait_until(|window| window.shows(&format!("step {number} of 30")));
        step(window, number);
        let (praise, onward) = match number {
            30 => ("That is the whole course.", "Play a game"),
            _ => ("Well done.", "Next step"),
        };
        assert!(window.shows(praise), "{number}");
        window.click(onward);
    }
    assert_eq!(window.app().settings().learning.steps_done(game).len(), 30);
}

#[test]
fn every_step_of_the_gomoku_course_is_done_by_its_hints() {
    let mut window = Window::open(Start::Home);
    window.clicks(["Lessons", "Begin: Gomoku"]);
    go_through(&mut window, GameKind::Gomoku, |window, number| {
        if number <= 3 {
            window.place("o15");
            window.wait_until(|window| window.shows("After that,"));
            window.click("Try again");
        }
        follow_hints(window);
    });
    assert!(window.shows("Black first"));
}

#[test]
fn every_step_of_the_blocks_course_is_done_and_with_the_keys_that_its_words_name() {
    let (mut window, fall) = (with_instant_keys(), "v".repeat(20));
    window.clicks(["Lessons", "Begin: Blocks"]);
    let spin = format!("x{fall}x!");
    let by_the_words = [
        (1, ">>>!".into()),
        (2, "xx!".into()),
        (4, "h<<<<!".into()),
        (5, format!("<<{fall}<<!<<!")),
        (7, spin.clone()),
        (8, format!("<<!{spin}")),
        (18, ">z!".into()),
        (19, "}<!".into()),
        (22, spin.clone()),
        (23, format!(">>>!>z{fall}z!")),
        (24, format!("<{fall}<<x!")),
        (25, format!("x{fall}x!")),
        (26, format!("{spin}z!")),
    ];
    go_through(&mut window, GameKind::Blocks, |window, number| {
        window.wait_until(|window| window.app().blocks().unwrap().next_step().is_some());
        if let Some((_, keys)) = by_the_words.iter().find(|(step, _)| *step == number) {
            return press(window, keys);
        }
        for _ in 0..12 {
            if !window.shows("Well done.") && !window.shows("whole course") {
                place_as_advised(window);
            }
        }
    });
    assert_eq!(window.app().blocks().unwrap().mode(), Mode::Marathon);
    assert_eq!(window.history(), []);
}

#[test]
fn a_step_of_blocks_that_is_missed_says_why_and_starts_again() {
    let mut window = Window::open(Start::Home);
    window.clicks(["Lessons", "Begin: Blocks"]);
    window.wait_until(|window| window.app().blocks().unwrap().next_step().is_some());
    let said = window.announcements();
    press(&mut window, "!");
    assert!(window.announcements() != said && !window.shows("Well done."));
    press(&mut window, ">>>!");
    assert!(window.shows("Well done."));
}
