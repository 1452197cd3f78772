//! Language, theme and key bindings.

use egui::Theme;
use keyboard_types::Code;

use super::Window;
use crate::Start;

#[test]
fn the_language_changes_at_once_on_every_screen() {
    // A glyph that the embedded fonts lack would make the harness panic.
    let mut window = Window::gomoku("h8");
    window.click("简体中文");
    assert!(window.shows("轮到白方"));
    window.clicks(["悔棋", "拒绝", "← 主页", "全部模式", "极简", "设置"]);
    assert!(window.shows("减少动画"));
    window.click("English");
    assert!(window.shows("Reduced motion"));
}

#[test]
fn the_theme_changes_at_once_and_is_remembered() {
    let mut window = Window::open(Start::Home);
    assert_eq!(window.ctx().theme(), Theme::Dark);
    window.clicks(["Settings", "Light"]);
    assert_eq!(window.ctx().theme(), Theme::Light);
    assert_eq!(window.reopen().ctx().theme(), Theme::Light);
}

#[test]
fn a_clash_is_shown_until_it_is_mended() {
    let mut window = Window::open(Start::Home);
    window.clicks(["Settings", "Turn: W"]);
    window.tap(Code::KeyA);
    assert!(
        window.shows("Clash: A is also used for “Left”.")
            && window.shows("Clash: A is also used for “Turn”.")
    );
    window.click("Left: A");
    window.tap(Code::Delete);
    assert!(!window.shows("Clash") && window.shows("Left: —"));

    window.click("Cursor up: —");
    window.tap(Code::KeyK);
    assert!(window.shows("Clash: K is also used for “Typing a point”."));
    window.clicks(["Restore default keys", "Yes, replace them"]);
    assert!(!window.shows("Clash"));

    let mut window = window.reopen();
    window.click("Settings");
    assert!(window.shows("Turn: A"));
}

#[test]
fn esc_cancels_a_rebinding_before_it_leaves_the_settings() {
    let mut window = Window::open(Start::Home);
    window.clicks(["Settings", "Turn: W"]);
    window.tap(Code::Escape);
    assert!(window.shows("Turn: W"));
    window.tap(Code::Escape);
    assert!(window.shows("Two players"));
}
