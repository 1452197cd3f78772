//! Gamepads, through the events that the shell would send.

use egui::vec2;
use fourfive_blocks::{Button, Entry, Input, Mode, Seat};
use fourfive_store::PadButton::{self, *};
use keyboard_types::Code;

use super::Window;
use crate::Start;
use crate::input::PadChange;
use crate::route::Place;

impl Window {
    fn push(&mut self, buttons: &[PadButton]) {
        buttons.iter().for_each(|&button| self.push_on(0, button));
    }

    fn push_on(&mut self, pad: usize, button: PadButton) {
        self.pad(pad, PadChange::Pressed(button));
        self.pad(pad, PadChange::Released(button));
        self.settle();
    }

    #[track_caller]
    fn push_until_on(&mut self, button: PadButton, label: &str) {
        let is_reached = (0..60).any(|_| {
            self.push(&[button]);
            self.has_focus_on(label)
        });
        assert!(is_reached, "{button:?} never reaches {label}");
    }

    fn inputs(&self) -> Vec<(Seat, Input)> {
        let entries = self.blocks_game().recording().entries().iter();
        let input = |(_, entry): &(_, Entry)| match *entry {
            Entry::Input(seat, input) => Some((seat, input)),
            _ => None,
        };
        entries.filter_map(input).collect()
    }

    fn presses(&self) -> Vec<(Seat, Button)> {
        let press = |(seat, input)| {
            if let Input::Press(button) = input { Some((seat, button)) } else { None }
        };
        self.inputs().into_iter().filter_map(press).collect()
    }
}

#[test]
fn a_game_is_chosen_played_paused_and_left_with_no_keyboard() {
    let mut window = Window::open(Start::Home);
    window.push_until_on(RightShoulder, "Play Blocks");
    window.push(&[Down]);
    window.push_until_on(Left, "Match me: Blocks");
    window.push(&[Right, South]);
    assert_eq!(window.app().blocks().unwrap().mode(), Mode::Sprint);
    window.wait(4000);
    window.push(&[Left, East, South, LeftShoulder, Up]);
    use Button::{Anticlockwise, Clockwise, Drop, Hold};
    let expected = [Button::Left, Clockwise, Anticlockwise, Hold, Drop];
    assert_eq!(window.presses(), expected.map(|button| (Seat::One, button)));
    assert!(window.shows("LB Hold"), "the legend names the buttons");

    window.push(&[Start]);
    assert!(window.shows("Paused"));
    window.push(&[Down, South]);
    window.wait(1500);
    assert!(window.app().blocks().unwrap().is_running());
    window.push(&[Start, East]);
    assert_eq!(window.app().bare_screen(), Some(Place::Home));
}

#[test]
fn the_stick_neither_flutters_nor_drops_a_piece_by_straying() {
    let mut window = Window::blocks(Mode::Practice);
    for (x, y) in [(-0.5, 0.0), (-0.7, 0.1), (-0.55, 0.0), (-0.65, 0.0), (-0.6, 0.8), (-0.1, 0.2)] {
        window.pad(0, PadChange::Tilted(vec2(x, y)));
    }
    let left = [Input::Press(Button::Left), Input::Release(Button::Left)];
    assert_eq!(window.inputs(), left.map(|input| (Seat::One, input)));
}

#[test]
fn a_button_that_a_key_also_holds_stays_down_until_both_are_up() {
    let mut window = Window::blocks(Mode::Practice);
    window.edge(Code::ArrowLeft, true);
    window.push(&[Left]);
    assert_eq!(window.inputs().last(), Some(&(Seat::One, Input::Press(Button::Left))));
    window.edge(Code::ArrowLeft, false);
    assert_eq!(window.inputs().last(), Some(&(Seat::One, Input::Release(Button::Left))));
}

#[test]
fn in_versus_a_lone_pad_is_the_second_player_and_two_take_one_each() {
    let mut window = Window::blocks(Mode::Versus);
    window.wait(4000);
    window.push_on(7, Left);
    window.tap(Code::KeyD);
    assert_eq!(window.presses(), [(Seat::Two, Button::Left), (Seat::One, Button::Right)]);
    window.pad(3, PadChange::Plugged);
    window.push_on(7, Down);
    window.push_on(3, Up);
    assert_eq!(window.presses()[2..], [(Seat::One, Button::Down), (Seat::Two, Button::Drop)]);
}

#[test]
fn unplugging_lets_go_and_pauses_but_not_for_a_pad_that_was_never_touched() {
    let mut window = Window::blocks(Mode::Classic);
    [PadChange::Plugged, PadChange::Unplugged].into_iter().for_each(|change| window.pad(1, change));
    window.pad(0, PadChange::Pressed(Down));
    window.pad(0, PadChange::Unplugged);
    window.settle();
    let expected = [Input::Press(Button::Down), Input::Release(Button::Down), Input::Pause];
    assert_eq!(window.inputs(), expected.map(|input| (Seat::One, input)));
    assert!(window.shows("Paused") && window.shows("disconnected"));
}

#[test]
fn gomoku_is_played_with_the_cursor_and_unplugging_stops_its_clock() {
    let settings = "[gomoku]\nclock_minutes = 1";
    let mut window =
        Window::after(|folders| std::fs::write(folders.settings_file(), settings).unwrap());
    window.click("Two players");
    window.push(&[Left, South, Up, South]);
    assert_eq!(window.moves(), "i10i11");
    window.pad(0, PadChange::Unplugged);
    window.wait(61_000);
    assert!(window.shows("disconnected") && window.gomoku_game().outcome().is_none());
    window.push(&[South]);
    window.wait(61_000);
    assert!(window.gomoku_game().outcome().is_some());
}

#[test]
fn a_menu_and_its_dialog_are_worked_and_dismissed() {
    let mut window = Window::gomoku("h8");
    window.push_until_on(RightShoulder, "Game");
    window.push(&[South]);
    window.push_until_on(Down, "Quit");
    window.push(&[South]);
    assert!(window.shows("Quit Fourfive?"));
    window.push(&[East]);
    assert_eq!((window.app().bare_screen(), window.has_quit), (Some(Place::Gomoku), false));
}

#[test]
fn a_held_direction_repeats_in_the_menus() {
    let mut window = Window::open(Start::Home);
    window.click("Settings");
    window.push_until_on(RightShoulder, "Volume");
    window.pad(0, PadChange::Pressed(Right));
    window.wait(1500);
    assert_eq!(window.app().settings().sound.volume.get(), 100);
}

#[test]
fn thumbs_that_go_on_after_the_end_do_not_dismiss_the_result() {
    let mut window = Window::blocks(Mode::Sprint);
    window.wait(4000);
    while !window.blocks_game().state().is_over() {
        window.push(&[Up]);
    }
    window.push(&[South, South, East, Start]);
    assert!(window.shows("Game over"));
    window.wait(1000);
    window.push(&[South, South]);
    assert!(!window.blocks_game().state().is_over());
}

#[test]
fn a_button_is_rebound_with_its_clash_shown_and_is_remembered() {
    let mut window = Window::open(Start::Home);
    window.clicks(["Settings", "Turn · Gamepad: A, B"]);
    window.push(&[Left]);
    assert!(window.shows("Clash: The gamepad’s ← is also used for “Turn”."));
    window.click("Turn · Gamepad: ←");
    window.push(&[West]);
    let mut window = window.reopen();
    window.click("Classic");
    window.push(&[South, West]);
    assert_eq!(window.presses(), [(Seat::One, Button::Clockwise)]);
}

#[test]
fn buttons_meant_for_another_window_do_nothing() {
    let mut window = Window::gomoku("");
    window.focus(false);
    window.push(&[South, South]);
    assert_eq!(window.moves(), "");
}
