//! Bad files and bad disks: the player is told, and play goes on.

use std::fs;

use fourfive_blocks::Mode;

use super::Window;

fn choose_picture(window: &mut Window, name: &str) {
    window.click("Choose picture…");
    window.choose_file(name);
}

#[test]
fn damaged_files_are_told_of_until_dismissed() {
    let mut window = Window::after(|folders| {
        fs::write(folders.settings_file(), "= =").unwrap();
        fs::write(folders.history_file(), "junk").unwrap();
    });
    assert!(window.shows("Line 1 of") && window.shows("history.damaged-1.sqlite"));
    window.clicks(["Dismiss", "Dismiss"]);
    assert!(!window.shows("damaged"));
}

#[test]
fn with_no_disk_a_game_can_still_be_played_left_and_continued() {
    let mut window = Window::after(|folders| {
        fs::write(folders.history_file().with_file_name("locks"), "").unwrap()
    });
    assert!(window.shows("Cannot save"));
    window.clicks(["Dismiss", "Two players", "h8", "← Home", "Continue: Gomoku · Freestyle", "i9"]);
    assert_eq!(window.moves(), "h8i9");
    assert!(!window.shows("Cannot save"), "the player has been told already");
}

#[test]
fn a_picture_becomes_the_background_and_a_bad_one_gives_a_message() {
    let mut window = Window::blocks(Mode::Minimal);
    fs::write(window.path("good.png"), "").unwrap();
    choose_picture(&mut window, "good.png");
    assert!(window.app().has_background());
    choose_picture(&mut window, "gone.png");
    assert!(window.shows("there is no such file"));

    let window = window.reopen();
    assert!(window.app().has_background(), "the good picture stays");
    fs::remove_file(window.path("good.png")).unwrap();
    assert!(window.reopen().shows("there is no such file"));
}

#[test]
fn notices_cover_no_control_in_the_smallest_window() {
    let mut window = Window::after(|folders| {
        fs::write(folders.settings_file(), "= =").unwrap();
        fs::write(folders.history_file(), "junk").unwrap();
    });
    for way in [&["Skip", "Two players", "h8"][..], &["Study"], &["← Home", "Practice"]] {
        way.iter().for_each(|label| window.scroll_and_click(label));
        let (dismissals, others): (Vec<_>, Vec<_>) =
            window.widgets().into_iter().partition(|widget| widget.name == "Dismiss");
        assert_eq!(dismissals.len(), 2);
        let top = dismissals[0].rect.top().min(dismissals[1].rect.top());
        for name in ["The board", "Play on from here", "Paint on the well"] {
            let mut named = others.iter().filter(|widget| widget.name.starts_with(name));
            assert!(named.all(|widget| widget.rect.bottom() <= top), "{name}");
        }
    }
    // A panel that no longer fits scrolls to its last control, which takes its click.
    window.clicks(["← Home", "Continue: Gomoku · Freestyle"]);
    window.tab_to("High contrast");
    window.click("High contrast");
    assert_eq!(window.app().settings().gomoku.board, fourfive_store::BoardDesign::Contrast);
}
