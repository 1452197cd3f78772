//! What the study board makes of a game that was played, and undoing and saving there.

use std::fs;

use egui::Event;
use keyboard_types::Code;

use super::Window;
use crate::Start;

fn pasted(text: &str) -> Window {
    let mut window = Window::open(Start::Home);
    window.event(Event::Paste(text.into()));
    window
}

fn sgf(window: &Window) -> String {
    window.app().studied().unwrap().editor.record().to_sgf()
}

#[test]
fn moves_that_are_tried_after_a_resignation_leave_the_game_as_it_ended() {
    let mut window = Window::gomoku("h8 a1 i8 a2 j8 a3 k8 b1");
    window.clicks(["Resign", "Yes, resign", "Study", "l8"]);
    assert!(window.shows("Black wins"));
    let mut again = pasted(&sgf(&window));
    again.tap(Code::End);
    assert!(
        again.shows("Black resigned")
            && again.app().studied().unwrap().editor.game().moves().len() == 8
    );
}

#[test]
fn the_opening_the_date_and_the_clock_are_saved_and_shown() {
    let settings = "[gomoku]\nrule = 'renju'\nopening = 'soosyrv-8'\nclock_minutes = 5\nplayers = ['Ann', 'Bo']";
    let mut window = Window::after(|folders| fs::write(folders.settings_file(), settings).unwrap());
    window.clicks(["Two players", "h8", "h9", "j10", "Take Black", "i8", "2", "Take Black"]);
    assert!(
        window.shows("Ann declared 2 fifth moves.")
            && window.shows("Bo did not swap, and kept Black.")
    );
    window.clicks(["a1", "a1", "g7", "g9", "g9", "Study"]);
    let mut window = pasted(&sgf(&window));
    window.tap(Code::ArrowLeft);
    assert!(window.shows("Bo offered g7 g9.") && window.shows("5:00 – 5:00 · Bo – Ann"));
    window.click("Info");
    assert!(
        window.shows(" · Soosyrv-8 · 5:00")
            && window.shows("2026-06-1")
            && window.shows("Bo swapped, and took Black.")
    );
}

#[test]
fn every_kind_of_change_is_undone_and_done_again() {
    let mut window = pasted("(;RE[W+R];B[hh];W[ig])");
    let mut states = vec![sgf(&window)];
    for way in [
        &["a1"][..],
        &["Mark with a circle", "b2"],
        &["Board", "Rotate clockwise"],
        &["Edit", "Make this the main line"],
        &["Edit", "Delete from this move on", "Yes, delete"],
    ] {
        way.iter().for_each(|label| window.click(label));
        states.push(sgf(&window));
    }
    window.type_into("Comment", "one");
    window.event(Event::Text(" go".into()));
    window.tap(Code::Escape);
    let last = sgf(&window);
    for due in states.iter().rev() {
        window.shortcut('Z');
        assert_eq!(sgf(&window), *due);
    }
    states.iter().for_each(|_| window.shortcut('Y'));
    assert!(sgf(&window) == last && last.contains("C[one go]"));
}

#[test]
fn save_asks_for_a_file_only_the_first_time() {
    let mut window = pasted("h8");
    window.shortcut('S');
    window.choose_file("mine.sgf");
    window.click("a1");
    window.shortcut('S');
    assert!(
        !window.wants_file()
            && fs::read_to_string(window.path("mine.sgf")).unwrap().contains("W[ao]")
    );
}

#[test]
fn a_huge_comment_is_edited_a_part_at_a_time_and_a_long_name_moves_nothing() {
    let comment = String::from_iter((0..300_000).map(|line| format!("Line {line}.\n")));
    let mut window =
        pasted(&format!("(;RU[Renju]PB[{}]C[{comment}];B[hh])", "Ann ".repeat(50_000)));
    assert_eq!(window.rect("Play moves"), pasted("(;RU[Renju]C[Short];B[hh])").rect("Play moves"));
    window.click("The next part of the comment");
    window.tab_to("Comment");
    window.event(Event::Text("§".into()));
    let edited = window
        .app()
        .studied()
        .unwrap()
        .editor
        .record()
        .notes(fourfive_gomoku::NodeId::ROOT)
        .comment
        .clone();
    assert!(
        edited.replace('§', "") == comment && (8000..17_000).contains(&edited.find('§').unwrap())
    );
}
