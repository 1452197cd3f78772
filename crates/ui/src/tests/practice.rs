//! Drilling a set-up in Practice.

use egui::{Event, vec2};
use fourfive_blocks::{Kind, Mode};
use keyboard_types::Code;

use super::Window;
use crate::Start;

const TWO_PAGES: &str = "v115@RhA8IeB8HeC8GeAYJvhAAAA";

fn with_fumen() -> Window {
    let mut window = Window::open(Start::Home);
    window.event(Event::Paste(TWO_PAGES.into()));
    window
}

#[test]
fn r_retries_the_set_up_and_a_new_game_keeps_only_the_toggles() {
    let mut window = with_fumen();
    window.clicks(["Finesse: Count", "Retry", "Gravity: Off", "Level 3", "Hold: Empty", "T"]);
    let set_up = window.blocks_game().well().scene();
    assert_eq!((set_up.hold, set_up.board.height()), (Some(Kind::T), 2));
    [Code::KeyC, Code::Space, Code::Space, Code::KeyR].into_iter().for_each(|key| window.tap(key));
    assert_eq!(window.blocks_game().well().scene(), set_up);
    window.clicks(["Game", "New game"]);
    let game = window.blocks_game();
    assert!(game.well().board().is_empty() && game.state().practice_options() == Some((3, true)));
}

#[test]
fn ctrl_z_undoes_one_stroke_though_both_keys_turn_the_piece() {
    let mut window = Window::blocks(Mode::Practice);
    let well = window.rect("The well").shrink(5.0);
    window.flick(well.left_bottom(), well.center_bottom() - vec2(5.0, 0.0));
    window.click_at(well.right_bottom());
    window.shortcut('Z');
    assert_eq!(window.blocks_game().well().board().text_rows()[19], "GGGGG.....");
    window.shortcut('Y');
    assert_eq!(window.blocks_game().well().board().text_rows()[19], "GGGGG....G");
}

#[test]
fn a_page_is_gone_to_by_its_number() {
    let mut window = with_fumen();
    window.retype("1", "2");
    assert!(window.is_enabled("Previous page") && !window.is_enabled("Next page"));
}

#[test]
fn too_few_pieces_are_not_called_no_perfect_clear() {
    let mut window = Window::blocks(Mode::Practice);
    window.click("Perfect clear");
    window.wait_until(|window| window.shows("Too few pieces to tell"));
}
