//! Tab reaches every control of every screen and dialog, and each shows that it has the keyboard.

use std::collections::HashSet;

use egui::accesskit::Role;
use egui::{Event, Rect, Shape};
use fourfive_blocks::Mode;
use keyboard_types::Code;

use super::driver::{Widget, Window};
use crate::Start;
use crate::theme::Palette;

/// The arrow keys step through a record, which is quicker than a stop at each of its moves.
fn is_a_move(widget: &Widget) -> bool {
    let is_numbered = widget.name.split_once(". ").is_some_and(|(number, point)| {
        number.parse::<u32>().is_ok() && fourfive_gomoku::Point::from_name(point).is_some()
    });
    is_numbered || widget.name.starts_with("In the tree")
}

/// The keyboard has the board's cursor.
fn is_a_point(widget: &Widget) -> bool {
    widget
        .name
        .split_once(", ")
        .is_some_and(|(point, _)| fourfive_gomoku::Point::from_name(point).is_some())
}

fn controls(window: &Window) -> Vec<Widget> {
    // A page scrolls as the focus moves, so its bar is no stop.
    let is_control = |widget: &Widget| {
        !matches!(widget.role, Role::Image | Role::ScrollBar)
            && !is_a_move(widget)
            && !is_a_point(widget)
    };
    window.widgets().into_iter().filter(is_control).collect()
}

fn focused(window: &Window) -> Option<Widget> {
    window.widgets().into_iter().find(|widget| widget.is_focused)
}

/// Whether the frame has an outline in the full ink around `place`, and the player can see it.
fn has_ring(window: &Window, place: Rect) -> bool {
    fn is_ring(shape: &Shape, place: Rect, ink: egui::Color32) -> bool {
        match shape {
            Shape::Vec(shapes) => shapes.iter().any(|shape| is_ring(shape, place, ink)),
            Shape::Rect(ring) => {
                (ring.stroke.color == ink && ring.stroke.width >= 1.5)
                    && ring.rect.center().distance(place.center()) < 3.0
            }
            _ => false,
        }
    }
    let ink = Palette::of(window.ctx()).text;
    let is_in_view =
        |clip: Rect| clip.intersect(window.ctx().content_rect()).contains(place.center());
    let mut shapes = window.output().shapes.iter();
    shapes.any(|clipped| is_in_view(clipped.clip_rect) && is_ring(&clipped.shape, place, ink))
}

/// Presses Tab until each of `expected` has had the keyboard.
#[track_caller]
fn visit(window: &mut Window, mut expected: Vec<Widget>) {
    assert!(!expected.is_empty());
    for _ in 0..2 * window.widgets().len() + 2 {
        window.edge(Code::Tab, true);
        window.edge(Code::Tab, false);
        window.settle();
        let Some(focused) = focused(window) else { continue };
        assert!(!focused.name.is_empty(), "{focused:?} has no name for a screen reader");
        assert!(has_ring(window, focused.rect), "{focused:?} does not show the focus");
        expected.retain(|widget| widget.id != focused.id);
        if expected.is_empty() {
            return;
        }
    }
    panic!("Tab never reaches {expected:#?}");
}

#[track_caller]
fn walk(window: &mut Window) {
    let all = controls(window);
    visit(window, all);
}

/// Walks the menu or dialog that `open` lays over the screen, and leaves it by Esc.
#[track_caller]
fn walk_over(window: &mut Window, open: impl FnOnce(&mut Window)) {
    let (screen, behind) = (window.app().bare_screen(), controls(window));
    let behind = HashSet::<_>::from_iter(behind.iter().map(|widget| widget.id));
    open(window);
    assert_eq!(window.app().bare_screen(), None);
    let new = controls(window).into_iter().filter(|widget| !behind.contains(&widget.id));
    visit(window, new.collect());
    for _ in 0..2 {
        if window.app().bare_screen().is_none() {
            window.tap(Code::Escape);
        }
    }
    assert_eq!(window.app().bare_screen(), screen);
}

/// Presses a control as the keyboard does.
#[track_caller]
fn enter(window: &mut Window, label: &str) {
    window.tab_to(label);
    window.tap(Code::Enter);
}

fn walk_menus(window: &mut Window, titles: &[&str]) {
    titles.iter().for_each(|title| walk_over(window, |window| enter(window, title)));
}

#[test]
fn home_its_dialogs_and_the_history() {
    let mut window = Window::gomoku("h8");
    enter(&mut window, "← Home");
    walk(&mut window);
    enter(&mut window, "All modes");
    walk(&mut window);
    walk_menus(&mut window, &["Game", "Help"]);
    for [menu, item] in [["Help", "About"], ["Game", "Quit"]] {
        walk_over(&mut window, |window| {
            [menu, item].into_iter().for_each(|label| enter(window, label))
        });
    }
    enter(&mut window, "Progress");
    window.wait_until(|window| window.shows("Achievements"));
    walk(&mut window);
    enter(&mut window, "History");
    walk(&mut window);
}

#[test]
fn tab_goes_along_a_line_from_the_left() {
    let mut window = Window::gomoku("h8");
    enter(&mut window, "← Home");
    for [first, next] in [["Help", "简体中文"], ["History", "Settings"], ["Lessons", "Puzzles"]]
    {
        window.tab_to(first);
        window.tap(Code::Tab);
        assert_eq!(focused(&window).unwrap().name, next);
    }
    enter(&mut window, "History");
    window.tab_to("Continue");
    window.tap(Code::Tab);
    assert_eq!(focused(&window).unwrap().name, "Open");
}

#[test]
fn the_settings() {
    let mut window = Window::open(Start::Home);
    enter(&mut window, "Settings");
    walk(&mut window);
}

#[test]
fn the_modes_and_their_lists() {
    let mut window = Window::open(Start::Home);
    enter(&mut window, "Modes and records");
    walk(&mut window);
    walk_over(&mut window, |window| enter(window, "Starting level: 1"));
}

#[test]
fn the_rules_and_the_trainers() {
    let mut window = Window::open(Start::Home);
    enter(&mut window, "Rules: Modern");
    walk(&mut window);
    enter(&mut window, "← Home");
    enter(&mut window, "Trainers");
    walk(&mut window);
    enter(&mut window, "Downstack");
    walk(&mut window);
}

#[test]
fn blocks_paused_over_replayed_and_reviewed() {
    let mut window = Window::blocks(Mode::Minimal);
    window.tap(Code::Enter);
    walk(&mut window);
    walk_menus(&mut window, &["Game", "Mode"]);

    let mut window = Window::blocks(Mode::Sprint);
    window.wait(4000);
    while !window.blocks_game().state().is_over() {
        window.tap(Code::Space);
    }
    walk(&mut window);
    enter(&mut window, "Watch replay");
    walk(&mut window);
    walk_menus(&mut window, &["File"]);
    enter(&mut window, "Review");
    window.wait_until(|window| window.shows("Key moments"));
    walk(&mut window);
}

#[test]
fn practice_and_the_lesson_of_blocks() {
    let mut window = Window::blocks(Mode::Practice);
    walk(&mut window);
    enter(&mut window, "← Home");
    enter(&mut window, "Lessons");
    walk(&mut window);
    enter(&mut window, "Begin: Blocks");
    window.wait_until(|window| window.app().blocks().unwrap().next_step().is_some());
    walk(&mut window);
}

#[test]
fn gomoku_from_its_options_to_its_review() {
    let mut window = Window::open(Start::Home);
    enter(&mut window, "Game options");
    walk(&mut window);
    enter(&mut window, "Start");
    window.place("h8 g8 i8 h10 j8 i10 k8 j10 a1 k10");
    walk(&mut window);
    walk_menus(&mut window, &["Game", "Board", "Undo", "Resign", "Offer draw", "Restart"]);
    window.place("a2 l10");
    walk(&mut window);
    enter(&mut window, "Review");
    window.wait_until(|window| window.shows("Key moments"));
    walk(&mut window);
    enter(&mut window, "Try again");
    walk(&mut window);
}

#[test]
fn a_puzzle_and_the_choices_of_an_opening() {
    let settings = "[gomoku]\nopening = 'swap2'";
    let mut window =
        Window::after(|folders| std::fs::write(folders.settings_file(), settings).unwrap());
    enter(&mut window, "Puzzles");
    walk(&mut window);
    enter(&mut window, "Rated puzzles: Gomoku");
    window.wait_until(|window| window.shows("to move"));
    walk(&mut window);
    enter(&mut window, "← Home");
    enter(&mut window, "Two players");
    window.place("h8 i9 j10");
    walk(&mut window);
}

#[test]
fn the_study_board_the_choice_of_a_game_and_a_notice() {
    let mut window = Window::open(Start::Home);
    let games = "(;GM[4]SZ[15]RU[0];B[hh](;W[ii])(;W[gg]))(;GM[4]SZ[15];B[aa])";
    walk_over(&mut window, |window| window.event(Event::Paste(games.into())));
    window.event(Event::Paste(games.into()));
    window.tap(Code::Enter);
    for tab in ["Moves", "Tree", "Info"] {
        enter(&mut window, tab);
        walk(&mut window);
    }
    walk_menus(&mut window, &["File", "Edit", "Board"]);
    window.event(Event::Paste("no game".into()));
    assert_eq!(window.count("Dismiss"), 1);
    walk(&mut window);
}

#[test]
fn the_library_the_explorer_and_a_quiz() {
    let mut window = super::library::with_games();
    enter(&mut window, "Filters");
    for tab in ["Collections", "Repertoire", "Games", "Explorer"] {
        enter(&mut window, tab);
        walk(&mut window);
    }
    walk_menus(&mut window, &["Train"]);
    ["Train", "Train my repertoire"].into_iter().for_each(|label| enter(&mut window, label));
    walk(&mut window);
}
