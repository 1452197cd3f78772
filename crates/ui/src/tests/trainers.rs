//! The trainers, played with the keys.

use egui::Event;
use fourfive_blocks::{Button, Entry, Input, Mode, Seat};
use fourfive_blocks_bot::Pilot;
use keyboard_types::Code;

use super::Window;

/// With an instant soft drop, and plain SRS, whose chances are well known.
pub(super) fn with_instant_keys() -> Window {
    let settings = "[blocks]\nsoft_drop_factor = 0\narr_ms = 0\nkicks = 'srs'";
    Window::after(|folders| std::fs::write(folders.settings_file(), settings).unwrap())
}

fn trainers() -> Window {
    let mut window = with_instant_keys();
    window.click("Trainers");
    window
}

pub(super) fn place_as_advised(window: &mut Window) {
    let step = |window: &Window| window.app().blocks().unwrap().next_step();
    window.wait_until(|window| step(window).is_some());
    let mut copy = window.blocks_game().clone();
    copy.input(Input::Resume);
    let (known, mut now) = (copy.recording().entries().len(), copy.state().now());
    Pilot::place(&mut copy, Seat::One, step(window).unwrap());
    for (at, entry) in &copy.recording().entries()[known..] {
        window.stall((*at - std::mem::replace(&mut now, *at)).as_millis());
        let Entry::Input(_, edge @ (Input::Press(button) | Input::Release(button))) = entry else {
            panic!("{entry:?}")
        };
        let key = match button {
            Button::Left => Code::ArrowLeft,
            Button::Right => Code::ArrowRight,
            Button::Down => Code::ArrowDown,
            Button::Clockwise => Code::KeyX,
            Button::Anticlockwise => Code::KeyZ,
            Button::Half => Code::KeyA,
            Button::Drop => Code::Space,
            Button::Hold => Code::KeyC,
        };
        window.edge(key, matches!(edge, Input::Press(_)));
    }
    window.settle();
}

#[track_caller]
fn solve(window: &mut Window) {
    for _ in 0..12 {
        place_as_advised(window);
        if window.shows("Solved.") {
            return;
        }
    }
    panic!("it is never solved");
}

#[test]
fn each_trainer_is_solved_with_the_keys_and_its_record_is_kept() {
    let names =
        ["T-spin double", "Other pieces", "Downstack", "Four-wide", "DT Cannon", "Grace system"];
    let mut window = trainers();
    for name in names {
        window.click(name);
        solve(&mut window);
        assert!(window.shows("1 of 1 · Streak 1"), "{name}");
        window.tap(Code::Escape);
    }
    assert!(window.history().is_empty());
    let mut window = window.reopen();
    window.click("Trainers");
    assert_eq!(window.count("1 of 1 solved"), names.len());
    window.wait_until(|window| window.shows("84.6%"));
}

#[test]
fn a_fault_of_finesse_names_the_keys_and_gives_the_piece_back() {
    let mut window = trainers();
    window.click("Start");
    window.wait_until(|window| window.shows("into the outline"));
    let piece = window.blocks_game().well().active();
    [Code::KeyX, Code::KeyZ, Code::Space].into_iter().for_each(|key| window.tap(key));
    assert!(window.shows("The keys are") && window.shows("0 of 1"));
    let well = window.blocks_game().well();
    assert!(well.active() == piece && well.board().is_empty());
    assert_eq!(window.app().settings().training.weaknesses.len(), 1);
}

#[test]
fn one_key_retries_and_a_solution_that_was_shown_earns_nothing() {
    let mut window = trainers();
    window.click("Downstack");
    window.wait_until(|window| window.shows("grey rows"));
    let start = window.blocks_game().well().board().clone();
    [Code::Space, Code::KeyR, Code::Enter].into_iter().for_each(|key| window.tap(key));
    assert_eq!(window.blocks_game().well().board(), &start);
    solve(&mut window);
    assert!(window.shows("0 of 1"));
}

#[test]
fn a_solution_names_the_piece_that_spins() {
    let mut window = trainers();
    window.click("Other pieces");
    window.wait_until(|window| window.shows("Spin the"));
    window.tap(Code::Enter);
    let (piece, _) = window.blocks_game().well().active().unwrap();
    assert!(window.shows(&format!("Spin the {} into 1", piece.kind.letter())));
}

#[test]
fn a_pasted_fumen_is_drilled() {
    let mut window = trainers();
    window.event(Event::Paste("v115@RhA8IeB8HeC8GeAYJvhAAAA".into()));
    window.wait_until(|window| window.shows("Your fumen ·"));
    window.tap(Code::Escape);
    window.event(Event::Paste("v115@vhAAgH".into()));
    window.wait_until(|window| window.shows("nothing that can be played"));
}

#[test]
fn calm_goes_on_where_it_stopped_and_never_ends() {
    let mut window = trainers();
    window.click("Calm");
    (0..30).for_each(|_| window.tap(Code::Space));
    let well = window.blocks_game().well().clone();
    assert!(!well.is_over() && !well.board().is_empty());
    let mut window = window.reopen();
    window.clicks(["Trainers", "Calm"]);
    let again = window.blocks_game().well();
    assert_eq!((again.board(), again.active()), (well.board(), well.active()));
}

#[test]
fn survival_has_the_chosen_pressure_and_a_best_for_it() {
    let mut window = trainers();
    window.clicks(["Garbage: 20 rows a minute", "120 rows a minute", "Survival"]);
    assert_eq!(window.blocks_game().state().setup().mode, Mode::Survival);
    window.watch(10_000);
    window.tap(Code::Space);
    assert_eq!(window.blocks_game().well().board().grey_rows(), 8);
    while !window.blocks_game().state().is_over() {
        window.tap(Code::Space);
    }
    window.wait_until(|window| window.shows("A new best!"));
}
