//! Keys, focus and stalls: the ways in which input goes wrong in other games.

use fourfive_blocks::{Button, Entry, Input, Micros, Mode};
use keyboard_types::Code;

use super::Window;

fn inputs(window: &Window) -> Vec<Input> {
    let input = |(_, entry): &(Micros, Entry)| {
        if let Entry::Input(_, input) = entry { Some(*input) } else { None }
    };
    window.blocks_game().recording().entries().iter().filter_map(input).collect()
}

fn presses(window: &Window) -> Vec<Button> {
    let button = |input| if let Input::Press(button) = input { Some(button) } else { None };
    inputs(window).into_iter().filter_map(button).collect()
}

#[test]
fn losing_the_focus_ends_held_keys_and_pauses() {
    let mut window = Window::blocks(Mode::Classic);
    window.edge(Code::ArrowDown, true);
    window.focus(false);
    window.focus(true);
    assert!(window.shows("Paused"));
    assert_eq!(
        inputs(&window),
        [Input::Press(Button::Down), Input::Release(Button::Down), Input::Pause]
    );
    window.tap(Code::Enter);
    assert_eq!(window.blocks_game().quiet_for(), Some(Micros::from_millis(1000)));
}

#[test]
fn presses_within_one_frame_each_act_in_order() {
    let mut window = Window::blocks(Mode::Minimal);
    let start = window.blocks_game().well().active().unwrap().1[0];
    for key in [Code::KeyS, Code::KeyA, Code::KeyA, Code::KeyD, Code::KeyA] {
        window.edge(key, true);
        window.edge(key, false);
    }
    assert_eq!(
        presses(&window),
        [Button::Down, Button::Left, Button::Left, Button::Right, Button::Left]
    );
    let end = window.blocks_game().well().active().unwrap().1[0];
    assert!(end.x == start.x - 2 && end.y < 4, "{end:?}");
}

#[test]
fn arrows_and_wasd_both_work_by_position_whatever_they_type() {
    let mut window = Window::blocks(Mode::Classic);
    let keys = [
        Code::ArrowUp,
        Code::ArrowLeft,
        Code::ArrowDown,
        Code::ArrowRight,
        Code::KeyW,
        Code::KeyA,
        Code::KeyS,
        Code::KeyD,
    ];
    for (key, typed) in keys.into_iter().zip("    Zфы的".chars()) {
        window.typed_edge(key, true, Some(typed));
        window.edge(key, false);
    }
    window.frame();
    assert_eq!(
        presses(&window),
        [Button::Clockwise, Button::Left, Button::Down, Button::Right].repeat(2)
    );
    assert!(window.output().platform_output.ime.is_none());
}

#[test]
fn a_button_with_two_keys_is_held_until_both_are_up() {
    let mut window = Window::blocks(Mode::Classic);
    window.edge(Code::KeyA, true);
    window.tap(Code::ArrowLeft);
    assert_eq!(inputs(&window).last(), Some(&Input::Press(Button::Left)));
    window.edge(Code::KeyA, false);
    assert_eq!(inputs(&window).last(), Some(&Input::Release(Button::Left)));
}

#[test]
fn modifiers_can_be_bound_and_left_differs_from_right() {
    let mut window = Window::blocks(Mode::Classic);
    window.clicks(["Settings", "Turn: W"]);
    window.tap(Code::ControlLeft);
    window.click("Left: A");
    window.tap(Code::KeyC);
    window.tap(Code::Escape);
    assert!(window.shows("↑ Left Ctrl Turn"));
    window.tap(Code::Enter);
    window.tap(Code::ControlRight);
    window.edge(Code::ControlLeft, true);
    window.tap(Code::KeyC);
    window.tap(Code::KeyW);
    assert_eq!(presses(&window), [Button::Clockwise, Button::Left]);
}

#[test]
fn a_long_stall_pauses_and_a_short_one_is_not_caught_up_on() {
    let mut window = Window::blocks(Mode::Accelerating);
    window.stall(2000);
    window.frame();
    assert_eq!(window.blocks_game().state().now(), Micros::from_millis(750));
    window.stall(30_000);
    window.frame();
    assert!(window.shows("Paused"));
    assert_eq!(window.blocks_game().state().now(), Micros::from_millis(750));
}

#[test]
fn a_point_is_typed_by_layout_or_else_by_position() {
    let mut window = Window::gomoku("");
    // A French keyboard, whose digits need Shift, and then a Russian one.
    for keys in
        [[(Code::KeyQ, 'A'), (Code::Digit1, '&')], [(Code::KeyH, 'р'), (Code::Numpad8, '8')]]
    {
        keys.into_iter().for_each(|(key, typed)| window.typed_edge(key, true, Some(typed)));
        window.tap(Code::NumpadEnter);
    }
    assert_eq!(window.moves(), "a1h8");
}

#[test]
fn the_keyboard_alone_gets_from_the_home_screen_into_a_game() {
    let mut window = Window::open(crate::Start::Home);
    window.tab_to("Minimal");
    window.tap(Code::Enter);
    window.tap(Code::ArrowLeft);
    assert_eq!(presses(&window), [Button::Left]);
}
