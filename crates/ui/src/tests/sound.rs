//! What is heard, and when.

use fourfive_blocks::Mode;
use fourfive_gomoku::Side::{Black, White};
use keyboard_types::Code;

use super::Window;
use crate::sound::{Cue, Tune};

fn heard(window: &mut Window) -> Vec<Cue> {
    window.sounds().into_iter().map(|(cue, _)| cue).collect()
}

#[test]
fn a_sprint_counts_down_and_each_key_that_has_an_effect_has_a_sound() {
    let (mut window, mut countdown) = (Window::blocks(Mode::Sprint), Vec::new());
    while window.blocks_game().well().active().is_none() {
        window.wait(50);
        countdown.extend(heard(&mut window));
    }
    assert_eq!(countdown, [Cue::Tick, Cue::Tick, Cue::Tick, Cue::Go]);
    for (key, cues) in [
        (Code::ArrowLeft, &[Cue::Shift][..]),
        (Code::KeyX, &[Cue::Turn]),
        (Code::KeyC, &[Cue::Hold]),
        (Code::KeyC, &[]),
        (Code::Space, &[Cue::HardDrop, Cue::Lock]),
    ] {
        window.tap(key);
        assert_eq!(heard(&mut window), cues, "{key}");
    }
    (0..5).for_each(|_| window.tap(Code::ArrowLeft));
    heard(&mut window);
    window.tap(Code::ArrowLeft);
    assert_eq!(heard(&mut window), [], "the piece is at the wall");
    while !window.blocks_game().state().is_over() {
        window.tap(Code::Space);
    }
    assert_eq!(heard(&mut window).last(), Some(&Cue::Loss));
}

#[test]
fn a_bots_clears_are_heard_but_not_its_keys() {
    let agents = [fourfive_blocks::Agent::Computer(fourfive_blocks::Level::HIGHEST); 2];
    let mut window = Window::open(crate::Start::Blocks {
        mode: Mode::Classic,
        rules: None,
        seed: Some(1),
        agents,
    });
    window.wait_until(|window| window.blocks_game().well().lines() > 0);
    let rows = window.blocks_game().well().lines() as u8;
    assert_eq!(heard(&mut window), [Cue::Lock, Cue::Clear(rows)]);
}

#[test]
fn stones_a_refusal_and_the_five_are_heard() {
    let mut window = Window::gomoku("h8 a1");
    assert_eq!(heard(&mut window), [Cue::Stone(Black), Cue::Stone(White)]);
    window.place("h8");
    assert_eq!(heard(&mut window), [Cue::Refusal]);
    window.place("i8 a2 j8 a3 k8 a4");
    heard(&mut window);
    window.place("l8");
    assert_eq!(heard(&mut window), [Cue::Stone(Black), Cue::Win]);
    window.click("Study");
    window.tap(Code::ArrowLeft);
    assert_eq!(heard(&mut window), []);
    window.tap(Code::ArrowRight);
    assert_eq!(heard(&mut window), [Cue::Stone(Black)]);
}

#[test]
fn the_volume_is_heard_as_it_is_set_and_mute_keeps_it() {
    let mut window = Window::gomoku("h8");
    let usual = window.sounds()[0].1;
    window.click("Settings");
    window.tab_to("Volume");
    window.tap(Code::ArrowLeft);
    let [(_, lower)] = window.sounds()[..] else { panic!("one sound shows the new volume") };
    assert!(0.0 < lower && lower < usual);

    window.click("Mute");
    let mut window = window.reopen();
    window.clicks(["Two players", "h8"]);
    assert_eq!(window.sounds(), []);
    window.click("Unmute");
    assert_eq!(window.sounds(), [(Cue::Tick, lower)], "and nothing was saved up");
}

#[test]
fn music_begins_with_a_press_follows_the_danger_and_rests_when_nobody_is_there() {
    let mood = |window: &Window| window.app().music().map(|(mood, _)| (mood.tune, mood.danger));
    let mut window = Window::open(crate::Start::Home);
    assert_eq!(mood(&window), None);
    window.click("Skip");
    assert_eq!(mood(&window), Some((Tune::Menu, 0)));
    window.watch(121_000);
    assert_eq!(mood(&window), None);

    window.click("Play Blocks");
    window.wait(1600);
    assert_eq!(mood(&window), Some((Tune::Blocks, 0)));
    (0..8).for_each(|_| window.tap(Code::Space));
    assert!(mood(&window).unwrap().1 > 0);
    window.focus(false);
    assert_eq!(mood(&window), None);

    let mut window = Window::gomoku("h8 a1 i8 a3");
    assert_eq!(mood(&window), Some((Tune::Gomoku, 0)));
    window.place("j8 a5 k8");
    assert_eq!(mood(&window), Some((Tune::Gomoku, 0)), "it would be a hint");

    let settings = "[gomoku]\nmark_threats = true";
    let mut window = Window::after(|it| std::fs::write(it.settings_file(), settings).unwrap());
    window.click("Two players");
    window.place("h8 a1 i8 a3 j8");
    assert_eq!(mood(&window), Some((Tune::Gomoku, 1)));
    window.place("a5 k8");
    assert_eq!(mood(&window), Some((Tune::Gomoku, 2)));
    window.click("Mute");
    assert_eq!(mood(&window), None);
}
