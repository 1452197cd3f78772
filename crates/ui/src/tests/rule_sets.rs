//! Choosing, editing and sharing rule sets.

use egui::Event;
use fourfive_blocks::Rules;
use keyboard_types::Code;

use super::Window;
use crate::Start;

fn rules_page() -> Window {
    let mut window = Window::open(Start::Home);
    window.click("Rules: Modern");
    window
}

#[test]
fn each_preset_is_played_with_its_own_figures_and_kept_under_its_name() {
    for (name, rules, figure) in [
        ("League", Rules::LEAGUE, "APM"),
        ("Retro", Rules::RETRO, "Drought"),
        ("20G", Rules::TWENTY_G, "10 kyu"),
    ] {
        let mut window = rules_page();
        window.clicks([name, "Play Marathon"]);
        window.watch(30_000);
        assert!(window.blocks_game().well().rules() == rules && window.shows(figure), "{name}");
        let mut window = window.reopen();
        window.click("History");
        assert!(window.shows(name), "{name}");
    }
}

#[test]
fn a_value_out_of_range_is_named_and_cannot_be_saved() {
    let mut window = rules_page();
    window.type_into("Previews", "9");
    assert!(window.shows("Previews (previews) cannot be") && window.shows("from 0 to 6"));
    assert!(!window.is_enabled("Save and use") && !window.is_enabled("Copy link"));
}

#[test]
fn a_named_rule_set_travels_by_link_and_by_file_and_changes_nothing_unasked() {
    let own = Rules { ghost: false, ..Rules::LEAGUE };
    let mut window = rules_page();
    window.clicks(["League", "Ghost piece: On", "Off"]);
    window.type_into("Name", "盲打 & <b>");
    window.clicks(["Save and use", "Copy link", "Save file…"]);
    window.choose_file("own.rules");
    assert_eq!(window.app().settings().blocks.rules, own);

    let file = window.path("own.rules");
    let mut by_link = Window::open(Start::Home);
    by_link.event(Event::Paste(window.clipboard.clone()));
    let mut by_file = rules_page();
    std::fs::copy(file, by_file.path("given.rules")).unwrap();
    by_file.click("Open file…");
    by_file.choose_file("given.rules");
    for mut friend in [by_link, by_file] {
        assert_eq!(friend.app().settings().blocks.rules, Rules::MODERN);
        friend.click("Save and use");
        let friend = friend.reopen();
        let saved = Vec::from_iter(friend.app().settings().blocks.rule_sets());
        assert!(matches!(&saved[..], [it] if it.rules == own && it.name == "盲打 & <b>"));
    }

    window.clicks(["Delete", "Yes, delete it"]);
    let blocks = &window.app().settings().blocks;
    assert_eq!((blocks.rules, blocks.rule_sets().count()), (Rules::MODERN, 0));
}

#[test]
fn handling_is_typed_in_frames_or_milliseconds() {
    let mut window = Window::open(Start::Home);
    window.clicks(["Settings", "Frames"]);
    let das = |window: &Window| window.app().settings().blocks.handling.das_ms.get();
    window.retype("10.0 F", "6");
    assert_eq!(das(&window), 100);
    window.retype("2.0 F", "0");
    window.retype("6.0 F", "5.5");
    window.tap(Code::Escape);
    assert_eq!(window.app().settings().blocks.handling.guard_ms.get(), 92);
}
