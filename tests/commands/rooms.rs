//! `serve`, `room` and `join`, between processes on loopback.

use std::io::{BufRead, BufReader};
use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

use super::*;

/// It is killed when it is dropped.
pub(crate) struct Server {
    process: Child,
    pub(crate) url: String,
}

impl Server {
    pub(crate) fn start(home: &TempDir, listen: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_fourfive"));
        command.args(["serve", "--json", "--listen", listen]).env("FOURFIVE_HOME", home.path());
        let (mut process, mut line) =
            (command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap(), String::new());
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let url = serde_json::from_str::<Value>(&line).unwrap()["url"].as_str().unwrap().to_owned();
        Self { process, url }
    }

    /// The links for playing and for watching.
    fn create(&self, flags: &str) -> [String; 2] {
        let words = Vec::from_iter(
            ["room", "create", &self.url, "--json"].into_iter().chain(flags.split(' ')),
        );
        let room = run(&words).json();
        ["link", "watch"].map(|field| room[field].as_str().unwrap().to_owned())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[track_caller]
fn show_once(link: &str, is_ready: impl Fn(&Value) -> bool) -> Value {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        let room = run(&["room", "show", link, "--json"]).json();
        if is_ready(&room) {
            return room;
        }
        assert!(Instant::now() < deadline, "{room}");
        thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn two_machines_finish_a_game_through_a_kill_and_keep_it() {
    let home = TempDir::new().unwrap();
    let server = Server::start(&home, "127.0.0.1:0");
    let ([link, watch], address) =
        (server.create("--game gomoku --rule renju"), server.url.replace("http://", ""));
    let engine = format!("'{}' gomoku engine --level 1", env!("CARGO_BIN_EXE_fourfive"));
    let join = |flags: [&str; 4]| {
        run_in(&home, &[&["join", &link, "--json", "--pace", "200"], &flags[..]].concat(), b"")
            .json()
    };
    let (rooms, _server) = thread::scope(|scope| {
        let black = scope.spawn(|| join(["--computer", "5", "--name", "a]b"]));
        show_once(&watch, |room| room["players"] == json!(["a]b"]));
        let white = scope.spawn(|| join(["--engine", &engine, "--name", "=1+1"]));
        let before = show_once(&watch, |room| room["moves"].as_str().unwrap().len() > 5);
        run(&["join", &link, "--computer", "1"]).fails_naming(&["full"]);
        drop(server);
        let server = Server::start(&home, &address);
        let rooms = [black, white].map(|player| player.join().unwrap());
        assert!(rooms[0]["moves"].as_str().unwrap().starts_with(before["moves"].as_str().unwrap()));
        (rooms, server)
    });
    let shown = show_once(&link, |_| true);
    assert_eq!(rooms, [shown.clone(), shown.clone()]);
    assert_eq!(
        [&shown["players"], &shown["winner"], &shown["status"]],
        [&json!(["a]b", "=1+1"]), &json!("a]b"), &json!("black-wins")]
    );

    let games = run_in(&home, &["history", "--json"], b"").json()["games"].take();
    assert_eq!(
        [&games[0]["moves"], &games[1]["moves"], &games[2]],
        [&shown["moves"], &shown["moves"], &Value::Null]
    );
    run_in(&home, &["history", "export", &games[0]["id"].to_string(), "game.sgf", "--json"], b"")
        .json();
    let judged = run_in(&home, &["gomoku", "judge", "game.sgf", "--json"], b"").json();
    assert_eq!(judged["players"], json!({ "black": "a]b", "white": "=1+1" }));
}

#[test]
fn a_match_of_blocks_against_the_servers_bot_leaves_a_replay_that_verifies() {
    let home = TempDir::new().unwrap();
    let server = Server::start(&home, "127.0.0.1:0");
    let [link, _] = server.create("--game blocks --rounds 1 --computer 1");
    let room = run_in(&home, &["join", &link, "--computer", "7", "--json"], b"").json();
    assert_eq!([&room["winner"], &room["wins"]], [&json!("Fourfive L7"), &json!([1, 0])]);
    let game = run_in(&home, &["history", "--json"], b"").json()["games"][0].take();
    assert_eq!([&game["finished"], &game["rounds_won"]], [&json!(true), &json!([1, 0])]);
    run_in(&home, &["history", "export", &game["id"].to_string(), "game.replay", "--json"], b"")
        .json();
    assert_eq!(
        run_in(&home, &["blocks", "verify", "game.replay", "--json"], b"").json()["ok"],
        true
    );
}

#[test]
fn each_way_to_fail_has_its_own_words() {
    let home = TempDir::new().unwrap();
    let server = Server::start(&home, "127.0.0.1:0");
    let [link, watch] = server.create("--game gomoku");
    let join = |link: &str, name: &str| run(&["join", link, "--computer", "1", "--name", name]);
    join(&format!("{}/?room={}", server.url, "0".repeat(32)), "a").fails_naming(&["no room"]);
    join(&link[..link.len() - 2], "a").fails_naming(&["no whole link"]);
    join(&watch, "a").fails_naming(&["for watching"]);
    join(&link, &format!("a{}", "\u{301}".repeat(10_000))).fails_naming(&["32 characters"]);
    run(&["room", "create", &server.url, "--game", "blocks", "--size", "15"])
        .fails_naming(&["--size"]);
    run(&["room", "create", &server.url, "--game", "gomoku", "--rule", "renju", "--size", "19"])
        .fails_naming(&["size 15"]);
    run(&["serve", "--listen", &server.url.replace("http://", "")])
        .fails_naming(&["cannot listen"]);
    run(&["serve", "--web", "nowhere"]).fails_naming(&["nowhere", "index.html"]);
    drop(server);
    join(&link, "a").fails_naming(&["cannot be reached"]);
}
