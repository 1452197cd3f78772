//! Two windows at one club, which one of them hosts.
#![expect(clippy::disallowed_methods, reason = "the server runs in real time")]

use std::time::{Duration, Instant};

use egui::Event;
use keyboard_types::Code;

use super::Window;
use crate::Start;

/// Lets time pass for both, about as the server's does, until the first shows those words.
#[track_caller]
fn hear(window: &mut Window, other: &mut Window, words: &str) {
    let began = Instant::now();
    while !window.shows(words) {
        assert!(began.elapsed() < Duration::from_secs(90), "{words} never showed");
        std::thread::sleep(Duration::from_millis(40));
        [&mut *window, other].into_iter().for_each(|window| window.wait(50));
    }
    window.settle();
}

fn at_one_club() -> (Window, Window) {
    let (mut host, mut guest) = (Window::open(Start::Home), Window::open(Start::Home));
    host.clicks(["Play online", "Be the server on this network"]);
    hear(&mut host, &mut guest, "Quick pairing");
    guest.click("Play online");
    guest.type_into("The server's address", &host.app().hosted().unwrap().to_string());
    guest.click("Connect");
    hear(&mut guest, &mut host, "Quick pairing");
    (host, guest)
}

fn sign_up(window: &mut Window, other: &mut Window, name: &str) {
    window.clicks(["Account", "Sign up"]);
    window.type_into("Account name", name);
    window.type_into("Password", "seven");
    window.click("Open the account");
    hear(window, other, "at least 8");
    window.type_into("Password", " more");
    window.click("Open the account");
    hear(window, other, "Write this down");
    window.click("I have written it down");
    hear(window, other, "Signed in as");
}

#[test]
fn a_challenge_is_accepted_rated_and_reviewed_from_the_profile() {
    let (mut wei, mut ana) = at_one_club();
    sign_up(&mut wei, &mut ana, "李明");
    sign_up(&mut ana, &mut wei, "Ana");
    wei.clicks(["Play", "Make a challenge", "Offer it"]);
    ana.click("Play");
    hear(&mut ana, &mut wei, "Accept: 李明 1500?");
    ana.click("Accept: 李明 1500?");
    hear(&mut wei, &mut ana, "Black first");
    hear(&mut ana, &mut wei, "Black first");
    assert!(!ana.shows("Undo") && !ana.shows("Allow hints"));
    ana.clicks(["Resign", "Yes, resign"]);
    hear(&mut wei, &mut ana, "1662? (+162)");
    wei.clicks(["Find another game", "Tables"]);
    hear(&mut wei, &mut ana, "2. Ana");
    wei.click("2. Ana, Rating 1338?, Games 1");
    hear(&mut wei, &mut ana, "Lost to 李明");
    wei.click("Review: Lost to 李明 1500?");
    hear(&mut wei, &mut ana, "There is no move to review");

    // A device stays signed in.
    let mut ana = ana.reopen();
    ana.click("Play online");
    hear(&mut ana, &mut wei, "Quick pairing");
    ana.clicks(["Account", "Save all my data…"]);
    while !ana.wants_file() {
        ana.frame();
    }
    ana.choose_file("mine.jsonl");
    assert!(std::fs::read_to_string(ana.path("mine.jsonl")).unwrap().contains("\"name\":\"Ana\""));
}

#[test]
fn a_ranked_run_is_dealt_and_judged_by_the_server_and_so_is_the_next() {
    let (mut wei, mut other) = at_one_club();
    sign_up(&mut wei, &mut other, "Wei");
    wei.clicks(["Tables", "Table: Freestyle", "Ultra", "Play a ranked run"]);
    hear(&mut wei, &mut other, "Hold");
    let (seed, began) = (wei.blocks_game().state().setup().seed, Instant::now());
    wei.wait(1500);
    while !wei.blocks_game().state().is_over() {
        // The server takes no run that was quicker than the clock.
        std::thread::sleep(Duration::from_millis(1600).saturating_sub(began.elapsed()));
        wei.edge(Code::Space, true);
        wei.edge(Code::Space, false);
    }
    hear(&mut wei, &mut other, "is number 1");
    wei.click("Play again");
    hear(&mut wei, &mut other, "Playing");
    assert!(![seed, 1].contains(&wei.blocks_game().state().setup().seed));
}

#[test]
fn a_tournament_finds_its_player_on_any_screen() {
    let (mut teacher, mut pupil) = at_one_club();
    teacher.clicks(["Tournaments", "Open the tournament"]);
    hear(&mut teacher, &mut pupil, "Nobody has come yet");
    teacher.clicks(["Copy the link", "Take part"]);
    pupil.event(Event::Paste(teacher.clipboard.clone()));
    hear(&mut pupil, &mut teacher, "1 player has come");
    pupil.type_into("Your name", "<b>Zoë");
    pupil.click("Take part");
    hear(&mut pupil, &mut teacher, "You are in");
    assert!(!pupil.shows("End the tournament"));
    pupil.tap(Code::Escape);
    hear(&mut teacher, &mut pupil, "2 players have come");
    teacher.click("Start");
    hear(&mut pupil, &mut teacher, "Black first");
    hear(&mut teacher, &mut pupil, "Black first");
    teacher.clicks(["Resign", "Yes, resign"]);
    hear(&mut pupil, &mut teacher, "You are number 1 of 2");
    pupil.click("Show on a projector");
    assert!(pupil.shows("1. <b>Zoë, Points 1") && !pupil.shows("Save the table"));
}
