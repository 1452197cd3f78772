//! The study board, and records on their way in and out.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Event, Modifiers, MouseWheelUnit, TouchPhase, vec2};
use keyboard_types::Code;

use super::Window;
use crate::Start;

const BRANCHING: &str = "(;B[hh](;W[ig]C[Indirect];B[jf])(;W[hg];B[aa]))";

pub(super) fn pasted(text: &str) -> Window {
    let mut window = Window::open(Start::Home);
    window.event(Event::Paste(text.into()));
    window
}

impl Window {
    pub(super) fn studied_moves(&self) -> String {
        fourfive_gomoku::spell_moves(self.app().studied().unwrap().editor.game().moves())
    }

    /// The record, less the properties that every one begins with.
    pub(super) fn studied_sgf(&self) -> String {
        let sgf = self.app().studied().unwrap().editor.record().to_sgf().replace('\n', "");
        sgf.split_once("SZ[15]").unwrap().1.replace("RU[Freestyle]", "")
    }
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the window reads by path".into())
    }
}

#[test]
fn keys_wheel_list_and_tree_all_step_through_a_game() {
    let mut window = pasted(BRANCHING);
    let after_keys =
        [Code::End, Code::ArrowDown, Code::ArrowLeft, Code::End, Code::ArrowUp, Code::Home].map(
            |key| {
                window.tap(key);
                window.studied_moves()
            },
        );
    assert_eq!(after_keys, ["h8i9j10", "h8h9", "h8", "h8h9a15", "h8i9", ""]);

    window.event(Event::PointerMoved(window.rect("c3").center()));
    let (unit, phase, modifiers) = (MouseWheelUnit::Line, TouchPhase::Move, Modifiers::NONE);
    window.event(Event::MouseWheel {
        unit,
        delta: vec2(0.0, -2.0),
        phase,
        modifiers,
        source: egui::MouseWheelSource::Unknown,
    });
    assert_eq!(window.studied_moves(), "h8i9");
    window.click("In the tree: 3. a15");
    assert_eq!(window.studied_moves(), "h8h9a15");
    window.clicks(["Moves", "1. h8", "One move on"]);
    assert_eq!(window.studied_moves(), "h8h9");
}

#[test]
fn a_new_move_branches_and_a_branch_can_be_promoted_or_deleted() {
    let mut window = pasted("h8 i9");
    window.clicks(["One move back", "i9", "One move back"]);
    window.place("g7");
    assert_eq!(window.studied_sgf(), ";B[hh](;W[ig])(;W[gi]))");
    window.clicks(["Edit", "Make this the main line"]);
    assert_eq!(window.studied_sgf(), ";B[hh](;W[gi])(;W[ig]))");
    window.clicks(["Edit", "Delete from this move on", "Yes, delete", "One move on"]);
    assert_eq!(window.studied_sgf(), ";B[hh];W[ig])");
    assert_eq!(window.studied_moves(), "h8i9");
}

#[test]
fn comments_and_marks_are_kept_and_turn_with_the_board() {
    let mut window = pasted("a15");
    window.type_into("Comment", "好棋 ]");
    window.clicks([
        "Mark with a triangle",
        "b15",
        "c15",
        "c15",
        "Mark with a letter",
        "d15",
        "e15",
    ]);
    assert_eq!(window.studied_sgf(), ";B[aa]TR[ba]LB[da:A][ea:B]C[好棋 \\]])");
    window.clicks(["Board", "Rotate clockwise", "Board", "Mirror left to right"]);
    assert_eq!(window.studied_sgf(), ";B[aa]TR[ab]LB[ae:B][ad:A]C[好棋 \\]])");
}

#[test]
fn a_position_is_set_up_and_played_on_and_survives_a_restart() {
    let mut window = Window::open(Start::Home);
    window.clicks(["Study board", "Set up white stones", "c3", "d3", "e3", "f3", "a1"]);
    window.clicks([
        "Remove stones",
        "a1, white",
        "Set up black stones",
        "b3",
        "White next",
        "Play on from here",
    ]);
    assert!(window.shows("White to move"));
    window.clicks(["h8", "i9"]);
    let mut window = window.reopen();
    window.clicks(["Continue: Gomoku · Freestyle", "g3"]);
    assert!(window.shows("White wins"));
}

#[test]
fn a_game_in_play_can_be_studied_and_gone_back_to() {
    let mut window = Window::gomoku("h8 i9");
    window.clicks(["Study", "j10"]);
    window.tap(Code::Escape);
    assert!(window.shows("Resign"));
    assert_eq!(window.moves(), "h8i9");
}

#[test]
fn a_variation_that_breaks_the_rules_is_stopped_at_and_explained() {
    let mut window = pasted("(;B[hh](;W[ig])(;W[aa];B[hh];W[bb]))");
    window.click("In the tree: 4. b14");
    assert_eq!(window.studied_moves(), "h8a15");
    assert!(window.shows("move 3: h8 is already taken"));
}

#[test]
fn a_broken_file_is_named_and_leaves_the_open_game_as_it_was() {
    let mut window = pasted("h8 i9");
    fs::write(window.path("cut.sgf"), "(;B[hh]\n;W[i").unwrap();
    window.clicks(["File", "Open a record…"]);
    window.choose_file("cut.sgf");
    assert!(window.shows("cut.sgf: line 2: it is cut short"));
    assert_eq!(window.studied_moves(), "h8i9");
}

#[test]
fn a_dropped_file_of_several_games_offers_a_choice() {
    let mut window = Window::open(Start::Home);
    fs::write(window.path("two.sgf"), "(;B[aa])(;PB[Ann]RE[W+R];B[bb];W[cc])").unwrap();
    window.drop_file(Arc::new(Dropped(window.path("two.sgf"))));
    window.click("2. Ann – White · 15 × 15 · 2 moves · White wins");
    assert_eq!(window.studied_moves(), "b14c13");
}

#[test]
fn a_broken_game_is_named_and_saving_another_spares_the_file() {
    let mut window = Window::open(Start::Home);
    let games = "(;GM[4];B[aa])(;GM[4];B[(;GM[4];B[bb];W[cc])";
    fs::write(window.path("three.sgf"), games).unwrap();
    window.drop_file(Arc::new(Dropped(window.path("three.sgf"))));
    assert!(window.shows("Game 2 of"));
    window.click("3. 15 × 15 · 2 moves");
    assert!(window.shows("names no rule"));
    window.clicks(["File", "Save as SGF…"]);
    window.choose_file("three.sgf");
    assert!(window.shows("it holds 3 games"));
    assert_eq!(fs::read_to_string(window.path("three.sgf")).unwrap(), games);
}

#[test]
fn unsaved_changes_are_lost_only_by_consent() {
    let mut window = pasted("h8");
    window.click("i9");
    window.event(Event::Paste("a1".into()));
    window.clicks(["Cancel", "← Home", "Stop offering: Study board", "Cancel", "Study board"]);
    assert_eq!(window.studied_moves(), "h8i9");

    fs::write(window.path("old.sgf"), "old").unwrap();
    window.clicks(["File", "Save as SGF…"]);
    window.choose_file("old.sgf");
    assert!(
        window.shows("Saved to")
            && fs::read_to_string(window.path("old.sgf")).unwrap().contains("W[ig]")
    );
    window.event(Event::Paste("a1".into()));
    assert_eq!(window.studied_moves(), "a1");
}

#[test]
fn unsaved_changes_come_back_after_a_kill_until_they_are_saved_or_discarded() {
    let mut window = pasted(BRANCHING);
    window.clicks(["In the tree: 2. h9", "c3"]);
    window.type_into("Comment", "(;好");
    let sgf = window.studied_sgf();
    assert!(window.another().app().studied().is_none(), "it is open in one copy at a time");

    let mut window = window.after_a_kill();
    window.click("Continue: Study board");
    assert_eq!((window.studied_sgf(), window.studied_moves()), (sgf, "h8h9c3".into()));
    window.clicks(["File", "Quit", "Yes, quit"]);
    assert!(window.has_quit, "nothing is lost, so nothing more is asked");

    let mut window = window.reopen();
    window.clicks(["Study board", "File", "Save as SGF…"]);
    window.choose_file("kept.sgf");
    assert!(window.after_a_kill().app().studied().is_none());
    window.click("d4");
    window.clicks(["← Home", "Stop offering: Study board", "Yes, discard"]);
    assert!(window.after_a_kill().app().studied().is_none());
}

#[test]
fn quitting_asks_first_if_the_disk_has_refused_the_study_board() {
    let mut window = Window::after(|folders| {
        fs::write(folders.history_file().with_file_name("drafts"), "").unwrap()
    });
    window.clicks(["Study board", "h8", "File", "Quit", "Yes, quit"]);
    assert!(window.shows("Cannot save") && window.shows("Quit without saving?"));
    assert!(!window.has_quit);
    window.click("Quit anyway");
    assert!(window.has_quit);
}

#[test]
fn pasted_chinese_and_awkward_names_come_back_from_every_export() {
    let mut window = pasted("(;CA[gb2312]PB[黑方];B[hh])");
    window.click("Info");
    window.type_into("White", r"a]b\c <b>&");
    for (item, file) in [
        ("Save as SGF…", "a.sgf"),
        ("Export a diagram as SVG…", "a.svg"),
        ("Export a diagram as PNG…", "a.png"),
    ] {
        window.clicks(["File", item]);
        window.choose_file(file);
    }
    let svg = fs::read_to_string(window.path("a.svg")).unwrap();
    assert!(svg.contains(">黑方<") && svg.contains(r">a]b\c &lt;b&gt;&amp;<"));
    assert_eq!(image::open(window.path("a.png")).unwrap().width(), 1312);

    let mut window = window.reopen();
    window.clicks(["Game", "Open a record…"]);
    window.choose_file("a.sgf");
    assert!(window.shows(r"黑方 – a]b\c <b>&"));
}

#[test]
fn a_result_goes_when_its_line_does() {
    let mut window = pasted("(;RE[B+R];B[hh];W[ig])");
    window.clicks(["j10", "One move back"]);
    assert!(
        window.studied_sgf().contains("RE[B+R]"),
        "showing how it would go on changes no result"
    );
    window.clicks(["One move back", "a1", "Edit", "Make this the main line"]);
    assert!(!window.studied_sgf().contains("RE[") && !window.shows("wins"));
}

#[test]
fn a_record_that_could_not_be_opened_again_is_not_saved() {
    let mut window = pasted("(;RU[Standard]AB[aa:ac][ae][af];B[ad];W[hh];B[ii])");
    window.clicks(["Info", "Rule: Standard", "Freestyle", "File", "Save as SGF…"]);
    window.choose_file("v1.2.sgf");
    assert!(
        window.shows("v1.2.sgf: move 2: h8 comes after the end")
            && !window.path("v1.2.sgf").exists()
    );
}

#[test]
fn the_name_of_the_opened_file_is_suggested() {
    let mut window = Window::open(Start::Home);
    fs::write(window.path("mine.sgf"), "(;B[hh])").unwrap();
    window.drop_file(Arc::new(Dropped(window.path("mine.sgf"))));
    window.clicks(["File", "Export a diagram as SVG…"]);
    assert_eq!(window.suggested_name().as_deref(), Some("mine.svg"));
}

#[test]
fn a_pasted_list_takes_the_board_that_is_open_unless_it_begins_in_anothers_centre() {
    for (list, lines) in [("c3 d4", 19), ("h8 i9", 15)] {
        let mut window = Window::gomoku("");
        window.event(Event::Paste(list.into()));
        assert_eq!(window.app().studied().unwrap().editor.record().size().lines(), lines);
    }
}
