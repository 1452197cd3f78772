//! The server itself, on a free port of loopback.

use std::io::{Read, Write};

use fourfive_server::{Options, Server, StartError};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::Message;

use crate::socket::{Socket, stream};

const SAMPLE: &[u8] = include_bytes!("samples/server-1.sqlite");

/// The state of the frozen sample's room for that game.
pub(crate) fn sample(game: &str) -> String {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("rooms"), SAMPLE).unwrap();
    let select = "SELECT state FROM rooms WHERE state -> ('$.room.terms.game.' || ?1) NOT NULL";
    rusqlite::Connection::open(folder.path().join("rooms"))
        .unwrap()
        .query_one(select, [game], |row| row.get(0))
        .unwrap()
}

struct Running {
    server: Server,
    folder: TempDir,
}

impl Running {
    fn new(change: impl FnOnce(&mut Options)) -> Self {
        let folder = TempDir::new().unwrap();
        let mut options =
            Options { page: None, ..Options::on_loopback(0, folder.path().join("server.sqlite")) };
        change(&mut options);
        Self { server: Server::start(options).unwrap(), folder }
    }

    fn get(&self, path: &str) -> String {
        let (mut stream, mut response) = (stream(&self.server), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn socket_from(&self, origin: Option<&str>) -> Option<Socket> {
        Socket::open(&self.server, origin.map(|origin| ("origin", origin)))
    }

    fn greet(&self, greeting: Value) -> Socket {
        let mut socket = self.socket_from(None).unwrap();
        socket.say(greeting);
        socket
    }

    fn create(&self) -> Value {
        self.greet(json!({ "type": "create", "protocol": 1, "terms": crate::renju(0) }))
            .hear("created")
    }

    fn enter(&self, room: &Value, secret: char) -> Socket {
        self.greet(json!({ "type": "enter", "protocol": 1, "room": room, "player": { "secret": secret.to_string().repeat(32) } }))
    }
}

#[test]
fn the_page_comes_with_a_strict_policy_and_a_preview_takes_no_seat() {
    let page = TempDir::new().unwrap();
    std::fs::write(page.path().join("index.html"), "the page").unwrap();
    let running = Running::new(|options| options.page = Some(page.path().into()));
    let room = running.create()["room"].take();
    let response = running.get(&format!("/?room={}", room.as_str().unwrap()));
    for words in [
        "200 OK",
        "default-src 'self'",
        "frame-ancestors 'none'",
        "referrer-policy: no-referrer",
        "the page",
    ] {
        assert!(response.contains(words), "{response}");
    }
    assert_eq!(running.enter(&room, 'a').hear("welcome")["seat"], 0);
    let outside =
        format!("/../{}/server.sqlite", running.folder.path().file_name().unwrap().display());
    assert!(running.get(&outside).contains("404") && running.get("/health").contains("200 OK"));
    assert!(Running::new(|_| {}).get("/").contains("tools/build_web"));
}

#[test]
fn only_the_servers_own_page_may_open_its_socket() {
    let running = Running::new(|options| {
        options.public = fourfive_protocol::Address::parse("https://example.org/play")
    });
    let own = running.server.address().origin();
    for (origin, is_let_in) in [
        (own, true),
        ("https://example.org", true),
        ("http://example.org", false),
        ("https://example.org.test", false),
        ("http://127.0.0.1:1", false),
        ("null", false),
    ] {
        assert_eq!(running.socket_from(Some(origin)).is_some(), is_let_in, "{origin}");
    }
    assert_eq!(running.create()["server"], "https://example.org/play");
}

#[test]
fn a_greeting_that_cannot_be_served_is_told_why() {
    let running = Running::new(|_| {});
    let (room, secret) = (running.create()["room"].take(), "a".repeat(32));
    let marks = format!("a{}", "\u{301}".repeat(10_000));
    let one_seat = json!({ "game": { "blocks": { "mode": "versus", "goal": 1 } }, "seats": [{}] });
    for (greeting, words) in [
        (json!({ "type": "hello", "protocol": 0 }), "client-outdated"),
        (json!({ "type": "hello", "protocol": 2 }), "server-outdated"),
        (json!({ "type": "enter", "protocol": 1, "room": secret }), "unknown-room"),
        (
            json!({ "type": "enter", "protocol": 1, "room": room, "player": { "secret": secret, "name": marks } }),
            "name is too long",
        ),
        (json!({ "type": "create", "protocol": 1, "terms": one_seat }), "2 to 8 seats"),
        (json!({ "type": "idle", "idle": true }), "begins with"),
    ] {
        let fault = running.greet(greeting).hear("error")["fault"].to_string();
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn a_link_for_watching_gives_no_seat_and_no_other_key() {
    let running = Running::new(|_| {});
    let created = running.create();
    let mut socket = running.enter(&created["watch"], 'a');
    let told = [socket.hear("welcome"), socket.hear("room")];
    assert_eq!(told[0]["seat"], Value::Null);
    assert!(
        told.iter().all(|message| !message.to_string().contains(created["room"].as_str().unwrap()))
    );
}

#[test]
fn a_huge_message_or_a_flood_ends_only_its_own_connection() {
    let running = Running::new(|_| {});
    let room = running.create()["room"].take();
    let [mut huge, mut flood, mut other] =
        ['a', 'b', 'c'].map(|secret| running.enter(&room, secret));
    huge.hear("room");
    huge.say(json!({ "type": "request", "id": 1, "turn": 0, "request": "resign", "pad": "x".repeat(70_000) }));
    assert_eq!(huge.next("done"), None);
    (0..2000).for_each(|_| flood.say(json!({ "type": "idle", "idle": false })));
    assert_eq!(flood.hear("error")["fault"], "busy");
    other.say(json!({ "type": "request", "id": 1, "turn": 0, "request": "rematch" }));
    assert_eq!(other.hear("done")["id"], 1);
}

#[test]
fn a_spectator_who_reads_nothing_is_dropped_before_much_waits_for_them() {
    let running = Running::new(|_| {});
    let created = running.create();
    let mut deaf = running.enter(&created["watch"], 'c');
    deaf.hear("room");
    // Each visit has 200 states sent, of some 700 bytes. The system buffers a few megabytes itself.
    let is_dropped = (0..200).any(|_| {
        // So that it is not taken for silent.
        deaf.0.send(Message::Pong(Default::default())).ok();
        let mut player = running.enter(&created["room"], 'a');
        player.hear("room");
        (0..200).for_each(|count| player.say(json!({ "type": "idle", "idle": count % 2 == 0 })));
        (0..200).map(|_| player.hear("room")).last().is_some_and(|room| room["spectators"] == 0)
    });
    assert!(is_dropped);
}

#[test]
fn a_move_that_cannot_be_stored_is_not_acknowledged() {
    let running = Running::new(|_| {});
    let room = running.create()["room"].take();
    let mut black = running.enter(&room, 'a');
    black.hear("room");
    let mut white = running.enter(&room, 'b');
    white.hear("room");
    white.say(json!({ "type": "request", "id": 1, "turn": 0, "request": "rematch" }));
    white.hear("done");
    let database = rusqlite::Connection::open(running.folder.path().join("server.sqlite")).unwrap();
    database
        .execute_batch(
            "CREATE TRIGGER full BEFORE UPDATE ON rooms BEGIN SELECT raise(FAIL, 'full'); END",
        )
        .unwrap();
    let step = json!({ "type": "request", "id": 1, "turn": 1000, "request": { "step": "h8" } });
    black.say(step.clone());
    assert_eq!((black.next("done"), white.hear("error")["fault"].take()), (None, json!("storage")));

    database.execute_batch("DROP TRIGGER full").unwrap();
    // The room's old task may not have ended yet.
    let mut tries = std::iter::repeat_with(|| running.enter(&room, 'a')).take(100);
    let (mut black, state) =
        tries.find_map(|mut socket| socket.next("room").map(|state| (socket, state))).unwrap();
    assert_eq!(state["gomoku"]["steps"], "");
    black.say(step);
    assert_eq!(black.hear("done")["refusal"], Value::Null);
}

#[test]
fn a_database_of_version_1_opens_and_a_later_one_is_left_alone() {
    let running = Running::new(|options| {
        let fourfive_server::Location::File(file) = &options.database else { unreachable!() };
        std::fs::write(file, SAMPLE).unwrap()
    });
    let state = running.enter(&json!("1".repeat(32)), 'c').hear("room");
    assert_eq!(state["seats"][1]["name"], "guest 1");

    let later = running.folder.path().join("later.sqlite");
    rusqlite::Connection::open(&later).unwrap().pragma_update(None, "user_version", 99).unwrap();
    let before = std::fs::read(&later).unwrap();
    assert!(matches!(
        Server::start(Options::on_loopback(0, later.clone())),
        Err(StartError::Newer(_))
    ));
    assert_eq!(std::fs::read(&later).unwrap(), before);
}
