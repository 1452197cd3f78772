//! Where Esc leads, what the home screen offers, and closing the window.

use std::fs;

use egui::ViewportCommand;
use fourfive_blocks::Mode;
use keyboard_types::Code;

use super::Window;
use crate::Start;
use crate::route::Place;

#[test]
fn esc_returns_to_where_one_came_from() {
    for (way, presses, due) in [
        (&["Modes and records", "Play Marathon"][..], 2, Place::Modes),
        (&["Two players", "h8", "History"], 1, Place::Gomoku),
        (&["Two players", "h8", "← Home", "History", "Continue"], 1, Place::History),
        (&["Study board", "h8", "Play on from here"], 1, Place::Study),
    ] {
        let mut window = Window::open(Start::Home);
        way.iter().for_each(|label| window.click(label));
        (0..presses).for_each(|_| window.tap(Code::Escape));
        assert_eq!(window.app().bare_screen(), Some(due), "{way:?}");
    }
}

#[test]
fn there_is_a_way_back_to_the_replay_after_taking_over() {
    let mut window = Window::blocks(Mode::Marathon);
    window.wait(2500);
    window.tap(Code::Space);
    window.clicks(["Game", "Watch replay"]);
    window.wait(2000);
    let left_at = window.app().watched().unwrap().state().now();
    window.clicks(["Take over", "Back to the replay"]);
    window.wait(300);
    assert_eq!(window.app().bare_screen(), Some(Place::Replay));
    assert_eq!(window.app().watched().unwrap().state().now(), left_at);
}

#[test]
fn continue_shows_names_and_dates_and_empty_games_come_last() {
    let mut window = Window::after(|folders| {
        fs::write(folders.settings_file(), "[gomoku]\nplayers = ['Ann', 'Bo']").unwrap()
    });
    window.clicks(["Two players", "h8", "← Home"]);
    assert!(window.shows("Ann – Bo · 2026-06-1"));
    for _ in 0..4 {
        window.click("Classic");
        window = window.reopen();
    }
    window.clicks(["Practice", "← Home"]);
    window.tap(Code::Enter);
    assert_eq!(window.moves(), "h8");
}

#[test]
fn closing_asks_only_if_the_game_can_be_kept_nowhere_and_then_comes_to_the_front() {
    for (obstacles, asks) in [(&["locks"][..], false), (&["locks", "rescued"], true)] {
        let mut window = Window::after(|folders| {
            obstacles.iter().for_each(|name| {
                fs::write(folders.history_file().with_file_name(name), "").unwrap()
            })
        });
        window.clicks(["Two players", "h8"]);
        let commands = window.ask_to_close();
        let expected = [ViewportCommand::CancelClose, ViewportCommand::Minimized(false)];
        assert_eq!(expected.map(|command| commands.contains(&command)), [asks; 2]);
        assert_eq!(window.shows("Quit without saving?"), asks);

        fs::remove_file(window.path("locks")).unwrap();
        assert_eq!(window.history().len(), 1);
        window.settle();
        assert!(!window.shows("Cannot save"), "saving works again");
    }
}
