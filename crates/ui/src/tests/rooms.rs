//! Two windows in one room, which one of them hosts.
#![expect(clippy::disallowed_methods, reason = "the server runs in real time")]

use std::time::{Duration, Instant};

use egui::Event;

use super::Window;
use crate::Start;

/// Draws both, with their clocks stopped, until the first shows those words.
#[track_caller]
fn hear(window: &mut Window, other: &mut Window, words: &str) {
    let began = Instant::now();
    while !window.shows(words) {
        assert!(began.elapsed() < Duration::from_secs(60), "{words} never showed");
        std::thread::sleep(Duration::from_millis(5));
        window.frame();
        other.frame();
    }
    window.settle();
}

/// The host, who is Black, and the friend who has pasted the link.
fn pair() -> (Window, Window) {
    let (mut host, mut friend) = (Window::open(Start::Home), Window::open(Start::Home));
    host.click("Play a friend");
    assert!(!host.shows("is hosting"), "nothing listens until it is asked for");
    host.type_into("Your name", "<b>李明");
    host.click("Open a room");
    hear(&mut host, &mut friend, "Waiting for a friend");
    host.click("Copy the link");
    friend.event(Event::Paste(format!("Come and play: {}!", host.clipboard)));
    hear(&mut friend, &mut host, "<b>李明");
    hear(&mut host, &mut friend, "Black first");
    (host, friend)
}

#[test]
fn a_game_with_a_friend_has_consent_and_ends_in_both_histories() {
    let (mut host, mut friend) = pair();
    friend.place("a1");
    host.place("j10");
    hear(&mut friend, &mut host, "Move 1: j10");
    assert!(!friend.shows("Hint") && !friend.shows("Study"));
    host.click("Undo");
    hear(&mut friend, &mut host, "asks to take back");
    friend.click("Agree");
    hear(&mut host, &mut friend, "Black first");
    friend.click("Allow hints");
    hear(&mut host, &mut friend, "asks to allow hints");
    host.click("Agree");
    hear(&mut host, &mut friend, "Study");
    host.place("k11");
    hear(&mut friend, &mut host, "Move 1: k11");
    friend.clicks(["Resign", "Yes, resign"]);
    hear(&mut host, &mut friend, "Black wins");
    hear(&mut friend, &mut host, "Black wins");
    for window in [&mut host, &mut friend] {
        while window.history().is_empty() {
            window.frame();
        }
        assert!(matches!(&window.history()[..], [game] if game.finished));
    }
    friend.click("Review");
    assert_eq!(friend.app().bare_screen(), Some(crate::route::Place::Review));
}

#[test]
fn a_phrase_is_heard_unless_it_is_hidden_and_a_restart_returns_to_the_seat() {
    let (mut host, mut friend) = pair();
    friend.clicks(["Room", "Hide others' phrases"]);
    host.clicks(["Say…", "Good luck!"]);
    host.place("j10");
    hear(&mut friend, &mut host, "Move 1: j10");
    hear(&mut host, &mut friend, "<b>李明: Good luck!");
    assert!(!friend.shows("Good luck!"));

    let mut friend = friend.reopen();
    host.stall(5000); // Until the phrase has gone.
    hear(&mut host, &mut friend, "has lost the connection");
    friend.clicks(["Play a friend", "Return to the last room"]);
    hear(&mut friend, &mut host, "Move 1: j10");
    friend.place("k11");
    hear(&mut host, &mut friend, "Move 2: k11");
}

#[test]
fn a_wrong_link_or_server_is_named() {
    let mut window = Window::open(Start::Home);
    window.clicks(["Play a friend", "A server", "Open a room"]);
    assert!(window.shows("Give the server's address"));
    window.type_into("The server's address", "nowhere.invalid");
    window.click("Open a room");
    assert!(window.shows("cannot be reached"));
    window.type_into("A friend's link", "http://nowhere.invalid/?room=12");
    window.click("Join");
    assert!(window.shows("no whole link"));
}
