//! The modern modes, Practice, replays and fumen in the window.

use std::fs;

use egui::Event;
use fourfive_blocks::{Button, Fumen, Micros, Mode, Seat};
use keyboard_types::Code;

use super::Window;
use crate::Start;

/// A race of one row, and so a short one.
fn short_dig() -> Window {
    let mut window = Window::after(|folders| {
        fs::write(folders.settings_file(), "[blocks]\ndig_rows = 1").unwrap()
    });
    window.click("Dig");
    window
}

/// Stands the first piece in the hole.
fn dig_out(window: &mut Window, dawdling: u64) {
    window.wait(1500 + dawdling);
    let ways = (0..4).flat_map(|turns| (0..10).map(move |shifts| (turns, shifts)));
    let buttons = |(turns, shifts)| {
        [
            vec![Button::Clockwise; turns],
            vec![Button::Left; 5],
            vec![Button::Right; shifts],
            vec![Button::Drop],
        ]
        .concat()
    };
    let finishes = |buttons: &Vec<Button>| {
        let mut game = window.blocks_game().clone();
        for &button in buttons {
            game.input(fourfive_blocks::Input::Press(button));
            game.input(fourfive_blocks::Input::Release(button));
        }
        game.state().is_over()
    };
    for button in ways.map(buttons).find(finishes).unwrap() {
        let key = match button {
            Button::Clockwise => Code::KeyX,
            Button::Left => Code::ArrowLeft,
            Button::Right => Code::ArrowRight,
            _ => Code::Space,
        };
        window.edge(key, true);
        window.edge(key, false);
    }
    window.settle();
}

#[test]
fn every_mode_starts_with_one_click_and_is_drawn_in_both_languages() {
    for (name, mode) in ["Marathon", "Sprint", "Ultra", "Dig", "Practice", "Versus"]
        .into_iter()
        .zip(&Mode::ALL[3..])
    {
        let mut window = Window::open(Start::Home);
        window.click(name);
        window.wait(1600);
        assert!(window.blocks_game().state().setup().mode == *mode && window.shows("Hold: "));
        window.click("简体中文");
        assert!(window.shows("暂存"));
    }
}

#[test]
fn a_race_sets_a_best_and_the_next_is_measured_against_it() {
    let mut window = short_dig();
    dig_out(&mut window, 500);
    assert!(window.shows("0:00.500") && window.shows("A new best!"));
    window.tap(Code::KeyR);
    window.settle();
    assert!(window.shows("Pace"));
    dig_out(&mut window, 750);
    window.wait_until(|window| window.shows("+0.25"));
    assert!(window.shows("Best 0:00.500") && window.shows("2 games"));
    window.clicks(["Home", "Modes and records"]);
    assert!(window.shows("Best 0:00.500"));
}

#[test]
fn a_race_that_was_paused_sets_no_record() {
    let mut window = short_dig();
    window.wait(1600);
    window.tap(Code::KeyP);
    window.tap(Code::KeyP);
    dig_out(&mut window, 0);
    assert!(window.shows("sets no record") && !window.reopen().shows("Best"));
}

#[test]
fn a_restart_keeps_a_held_shift_and_leaves_no_trace_of_an_empty_game() {
    let mut window = Window::blocks(Mode::Sprint);
    window.edge(Code::ArrowLeft, true);
    window.tap(Code::KeyR);
    window.wait(1800);
    assert!(window.blocks_game().well().active().unwrap().1.iter().any(|cell| cell.x == 0));
    assert!(window.history().is_empty());
}

#[test]
fn each_player_of_versus_has_their_own_keys() {
    let mut window = Window::blocks(Mode::Versus);
    window.wait(1500);
    [Code::KeyW, Code::ArrowUp, Code::ArrowUp].into_iter().for_each(|key| window.tap(key));
    let pieces = Seat::BOTH
        .map(|seat| window.blocks_game().state().players()[seat as usize].well().pieces());
    assert_eq!(pieces, [1, 2]);
    while !window.blocks_game().state().is_over() {
        window.edge(Code::KeyW, true);
        window.edge(Code::KeyW, false);
        window.wait(100);
    }
    assert!(window.shows("Player 2 wins 3–0"));
    window.click("History");
    assert!(window.shows("Rounds 0–3"));

    window.click("Watch");
    window.wait(1000);
    window.tap(Code::ArrowRight);
    let second = window.app().watched().unwrap().state().players()[1].well().board().clone();
    assert_eq!(second.tiles().count(), 8);
    window.clicks(["File", "Copy player 2’s round 1 as fumen"]);
    let pages = window.clipboard.parse::<Fumen>().unwrap().pages().to_vec();
    assert_eq!((pages.len(), &pages[2].field), (3, &second));
    window.clicks(["Take over", "Player 2’s well"]);
    assert_eq!(window.blocks_game().well().board(), &second);
}

#[test]
fn practice_is_painted_queued_undone_and_waits_for_ever() {
    let mut window = Window::blocks(Mode::Practice);
    window.wait(6000);
    window.click_at(window.rect("The well").left_bottom() + egui::vec2(5.0, -5.0));
    assert_eq!(window.blocks_game().well().board().text_rows()[19], "G.........");
    window.tap(Code::Space);
    window.tap(Code::KeyU);
    assert_eq!(window.blocks_game().well().board().tiles().count(), 1);
    window.clicks(["Redo", "Clear"]);
    assert!(window.blocks_game().well().board().is_empty() && !window.shows("Paused"));
    window.type_into("Queue", "");
    window.event(Event::Key {
        key: egui::Key::Home,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Default::default(),
    });
    window.event(Event::Text("i x iioo".into()));
    window.tap(Code::Enter);
    assert!(window.shows("Next: IIOO"));
}

#[test]
fn a_stroke_or_a_tap_that_is_quicker_than_a_frame_paints_every_cell() {
    let mut window = Window::blocks(Mode::Practice);
    let well = window.rect("The well").shrink(5.0);
    window.flick(well.left_bottom(), well.center_bottom() - egui::vec2(5.0, 0.0));
    assert_eq!(window.blocks_game().well().board().text_rows()[19], "GGGGG.....");
    window.flick(well.right_bottom(), well.right_bottom());
    assert_eq!(window.blocks_game().well().board().text_rows()[19], "GGGGG....G");
}

#[test]
fn a_finesse_fault_is_tried_again_with_the_right_keys_shown() {
    let mut window = Window::blocks(Mode::Practice);
    window.clicks(["Finesse: Count", "Retry"]);
    [Code::ArrowLeft, Code::ArrowRight, Code::ArrowRight, Code::Space]
        .into_iter()
        .for_each(|key| window.tap(key));
    assert!(window.shows("tap right, drop") && window.blocks_game().well().board().is_empty());
    [Code::ArrowRight, Code::Space].into_iter().for_each(|key| window.tap(key));
    assert!(!window.shows("tap right") && window.blocks_game().well().pieces() == 1);
}

#[test]
fn a_pasted_fumen_opens_in_practice_and_a_bad_one_changes_nothing() {
    let mut window = Window::open(Start::Home);
    window.event(Event::Paste("https://example.org/?v115@RhA8IeB8HeC8GeAYJvhAAAA".into()));
    window.tab_to("Next page");
    window.tap(Code::Enter);
    assert!(!window.is_enabled("Next page"));
    window.event(Event::Paste("v115@vhBAgHAA".into()));
    assert!(
        window.shows("cut short on page 2") && window.blocks_game().well().board().height() == 3
    );
    window.clicks(["Dismiss", "Copy"]);
    assert_eq!(
        window.clipboard.parse::<Fumen>().unwrap().scene(0),
        Some(window.blocks_game().well().scene())
    );
}

#[test]
fn a_replay_is_watched_stepped_taken_over_exported_and_opened_again() {
    let mut window = Window::blocks(Mode::Marathon);
    window.wait(1500);
    for _ in 0..3 {
        window.wait(400);
        window.tap(Code::Space);
    }
    window.clicks(["History", "Export…"]);
    window.choose_file("mine.replay");
    window.click("Watch");
    window.click("2×");
    window.wait(1000);
    let shown = |window: &Window| window.app().watched().unwrap().state().clone();
    assert_eq!(
        (shown(&window).now(), shown(&window).well().pieces()),
        (Micros::from_millis(2000), 1)
    );
    window.tap(Code::ArrowRight);
    let scene = shown(&window).well().scene();
    assert_eq!(shown(&window).well().pieces(), 2);
    window.click("Take over");
    assert_eq!(window.blocks_game().well().board(), &scene.board);
    assert!(window.blocks_game().well().scene().queue.starts_with(&scene.queue));

    let bytes = fs::read(window.path("mine.replay")).unwrap();
    fs::write(window.path("cut.replay"), &bytes[..bytes.len() - 1]).unwrap();
    window.click("← Home");
    for (file, words) in [("cut.replay", "cut short"), ("mine.replay", "Take over")] {
        window.clicks(["Game", "Open a record…"]);
        window.choose_file(file);
        assert!(window.shows(words), "{file}");
    }
}

#[test]
fn handling_is_tried_in_the_settings_and_a_preset_replaces_the_keys() {
    let mut window = Window::open(Start::Home);
    window.clicks(["Settings", "WASD", "Try it here"]);
    window.tap(Code::ShiftLeft);
    assert_eq!(window.count("Hold: "), 0);
    window.tap(Code::Escape);
    assert!(window.shows("Try it here") && window.history().is_empty());
}

#[test]
fn a_turn_or_a_hold_that_overlaps_a_hard_drop_acts_on_one_piece() {
    for (key, hold) in [(Code::KeyX, None), (Code::KeyC, Some(fourfive_blocks::Kind::S))] {
        let mut window = Window::blocks(Mode::Sprint);
        window.wait(1500);
        window.edge(key, true);
        window.edge(Code::Space, true);
        window.wait(10);
        window.edge(key, false);
        let well = window.blocks_game().well();
        assert_eq!(
            (well.active().unwrap().0.orientation, well.hold()),
            (fourfive_blocks::Orientation::North, hold)
        );
    }
}

#[test]
fn every_piece_that_has_locked_is_there_after_a_kill() {
    let mut window = Window::blocks(Mode::Marathon);
    window.wait(1500);
    (0..3).for_each(|_| window.tap(Code::Space));
    let mut window = window.after_a_kill();
    window.tap(Code::Enter);
    assert_eq!(window.blocks_game().well().pieces(), 3);
}

#[test]
fn a_shift_that_is_held_through_a_pause_acts_when_the_countdown_ends() {
    let mut window = Window::blocks(Mode::Marathon);
    window.wait(1500);
    window.tap(Code::KeyP);
    window.edge(Code::ArrowLeft, true);
    window.tap(Code::KeyP);
    let is_at_the_wall = |window: &Window| {
        window.blocks_game().well().active().unwrap().1.iter().any(|cell| cell.x == 0)
    };
    window.wait(1450);
    assert!(!is_at_the_wall(&window) && window.blocks_game().state().time_played() == Micros::ZERO);
    window.wait(400);
    assert!(is_at_the_wall(&window));
}

#[test]
fn the_results_count_clears_spins_and_the_longest_combo() {
    let mut window = short_dig();
    dig_out(&mut window, 0);
    assert!(["Single", "Quad", "T-spins", "Longest combo"].iter().all(|name| window.shows(name)));
    assert!(window.ctx().content_rect().contains_rect(window.rect("Play again")));
}

#[test]
fn handling_is_typed_and_each_player_has_their_own() {
    let mut window = Window::open(Start::Home);
    window.click("Settings");
    window.retype("167 ms", "83");
    window.retype("20×", "0");
    let mut window = {
        let file = window.path("settings.toml");
        window.history();
        let text = fs::read_to_string(file)
            .unwrap()
            .replace("separate_handling = false", "separate_handling = true");
        Window::after(|folders| fs::write(folders.settings_file(), text).unwrap())
    };
    window.click("Settings");
    window.retype("167 ms", "250 ms");
    let setup = window.app().settings().blocks.setup(Mode::Versus, 0);
    let hands =
        [setup.handling, setup.second_handling].map(|it| (it.das_millis, it.soft_drop_factor));
    assert_eq!(hands, [(83, 0), (250, 20)]);
}

#[test]
fn a_preset_asks_before_it_erases_keys_of_ones_own() {
    let mut window = Window::after(|folders| {
        fs::write(folders.settings_file(), "[keys]\nmodern_hold = ['KeyQ']").unwrap()
    });
    window.clicks(["Settings", "WASD", "Cancel"]);
    assert_eq!(window.app().settings().keys.preset(), None);
    window.clicks(["WASD", "Yes, replace them", "Arrows"]);
    assert_eq!(window.app().settings().keys.preset(), Some(fourfive_store::KeyPreset::Arrows));
}

#[test]
fn the_ghost_of_the_best_race_plays_beside_the_next() {
    let mut window = short_dig();
    dig_out(&mut window, 3000);
    window.tap(Code::KeyR);
    let rows_left = |window: &Window| Some(window.app().blocks()?.rival()?.rows_to_dig());
    while rows_left(&window).is_none() {
        window.frame();
    }
    window.wait(4400);
    assert_eq!(rows_left(&window), Some(1));
    window.wait(200);
    assert_eq!(rows_left(&window), Some(0));
}
