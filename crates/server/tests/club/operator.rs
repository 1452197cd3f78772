//! Running a server: its admin, its backups, its metrics, its limit and its leases.

use std::io::{Read, Write};
use std::net::TcpStream;

use fourfive_protocol::Name;
use fourfive_server::admin::{Admin, AdminError};
use fourfive_server::{Location, Server};
use serde_json::{Value, json};

use crate::harness::*;
use crate::socket::{Socket, stream};
use crate::tournaments::{act, create, join};

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn get(mut stream: TcpStream, path: &str) -> String {
    let mut response = String::new();
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

/// Behind the server's back.
fn tamper(club: &Club, statement: &str) {
    match &club.options.database {
        Location::File(file) => {
            rusqlite::Connection::open(file).unwrap().execute_batch(statement).unwrap()
        }
        Location::Postgres(address) => postgres::Client::connect(address, postgres::NoTls)
            .unwrap()
            .batch_execute(statement)
            .unwrap(),
    }
}

#[test]
fn a_running_server_follows_a_rename_a_ban_and_a_reset() {
    let (club, rude) = (Club::new(), name("rude"));
    let (admin, passes) = (club.admin(), [club.sign_up("Rude"), club.sign_up("Ana")]);
    club.beat(&club.arrange(passes.each_ref(), renju(json!({})), true), passes.each_ref());
    assert!(matches!(admin.rename(&rude, name("ANA")), Err(AdminError::Denied(_))));
    admin.rename(&rude, name("Kind")).unwrap();
    assert!(matches!(admin.set_banned(&rude, true), Err(AdminError::NoAccount(_))));
    let games = club.profile("Ana")["games"].to_string();
    assert!(games.contains("Kind") && !games.contains("Rude"));

    let rows = || {
        club.ask(&guest(), json!({ "ratings": { "pool": "renju", "bots": false } }))["table"]
            .as_array()
            .unwrap()
            .len()
    };
    admin.set_banned(&name("Kind"), true).unwrap();
    assert!(club.lobby(&passes[0])["name"].is_null() && club.profile("Kind").is_null());
    assert_eq!((club.sign_in("Kind", PASSWORD), rows()), (denied("banned"), 1));
    admin.set_banned(&name("Kind"), false).unwrap();
    assert_eq!(rows(), 2);

    let code = admin.reset_password(&name("Ana")).unwrap();
    assert!(club.lobby(&passes[1])["name"].is_null());
    assert_eq!(
        [PASSWORD, ""].map(|password| club.sign_in("Ana", password)),
        [denied("wrong-password"), denied("wrong-password")]
    );
    let recover =
        json!({ "recover": { "credentials": credentials("Ana", "another one"), "code": code } });
    assert!(club.ask(&guest(), recover)["signed-in"].is_object());
}

#[test]
fn a_backup_of_a_running_server_fills_an_empty_database_and_no_other() {
    let mut club = Club::new();
    let passes = [club.sign_up("Wei"), club.sign_up("Ana")];
    club.beat(&club.arrange(passes.each_ref(), renju(json!({})), true), passes.each_ref());
    let key = create(&club, &passes[0], json!({ "system": "swiss", "players": 2 }));
    passes.iter().for_each(|pass| _ = act(&club, pass, &key, join("")));
    let seen = |club: &Club| [club.profile("Wei"), act(club, &passes[0], &key, json!("look"))];
    let (before, file) = (seen(&club), club.folder.path().join("backup"));
    let rows = club.admin().back_up(&file).unwrap();
    let written = std::fs::read(&file).unwrap();
    assert!(
        club.admin().back_up(&file).is_err()
            && matches!(club.admin().restore(&file), Err(AdminError::NotEmpty(_)))
    );

    club.options.database = database(&club.folder);
    assert_eq!(
        (club.admin().restore(&file).unwrap(), std::fs::read(&file).unwrap()),
        (rows, written)
    );
    club.restart();
    assert_eq!(seen(&club), before);
    club.beat(&before[1]["room"], passes.each_ref());
}

#[test]
fn the_frozen_samples_open_whole_on_either_database() {
    let restored = |sample: &[u8]| {
        Club::with(|options| {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, sample).unwrap();
            Admin(options.database.clone()).restore(file.path()).unwrap();
        })
    };
    let first = restored(include_bytes!("../rooms/samples/server-1.sqlite"));
    assert_eq!(first.enter(&json!("1".repeat(32)), &guest()).room["seats"][1]["name"], "guest 1");

    let second = restored(include_bytes!("samples/server-2.sqlite"));
    let wei = second.sign_in("Wei", PASSWORD)["signed-in"]["pass"].take();
    let (profile, key) =
        (second.profile("Wei"), second.lobby(&wei)["tournaments"][0]["key"].take());
    assert_eq!(profile["ratings"][0]["rating"]["value"], 1662);
    assert!(second.ask(&wei, json!({ "game": profile["games"][0]["id"] }))["game"].is_object());
    let room = act(&second, &wei, &key, json!("look"))["room"].take();
    second.beat(&room, [&wei, &second.sign_in("Ana", PASSWORD)["signed-in"]["pass"]]);
    assert_eq!(act(&second, &wei, &key, json!("look"))["standings"][0]["points"], 1.0);
}

#[test]
fn metrics_are_only_at_their_own_address() {
    let club = Club::with(|options| options.metrics = Some(options.listen));
    club.sign_in("Nobody", PASSWORD);
    assert!(
        get(stream(club.server()), "/metrics").contains("404")
            && get(stream(club.server()), "/health").contains("200 OK")
    );
    let metrics =
        get(TcpStream::connect(club.server().metrics_address().unwrap()).unwrap(), "/metrics");
    assert!(metrics.contains("fourfive_failed_sign_ins_total 1"), "{metrics}");
    assert_eq!(Club::new().server().metrics_address(), None);
}

#[test]
fn a_full_server_says_so_to_newcomers_and_lets_its_players_return() {
    let (club, passes) = (Club::with(|options| options.most_connections = 6), [guest(), guest()]);
    let room = club.arrange(passes.each_ref(), renju(json!({})), false);
    let _crowd = [(); 8].map(|()| Socket::open(club.server(), None).unwrap());
    for greeting in [
        json!({ "type": "enter", "room": room }),
        json!({ "type": "create", "terms": { "game": renju(json!({})), "seats": [{}, {}] } }),
        json!({ "type": "ask", "pass": guest(), "question": { "seek": { "pool": "renju", "rated": false, "bot": false } } }),
    ] {
        let (mut socket, mut greeting) = (Socket::open(club.server(), None).unwrap(), greeting);
        greeting["protocol"] = 1.into();
        socket.say(greeting);
        assert_eq!(socket.hear("error")["fault"], "busy");
    }
    assert_eq!(club.beat(&room, passes.each_ref())["stage"], "finished");
}

#[test]
fn a_server_that_has_lost_a_rooms_lease_writes_no_more() {
    for statement in ["UPDATE holders SET expires_at = 0", "UPDATE rooms SET holder = key"] {
        let (club, passes) = (Club::new(), [guest(), guest()]);
        let room = club.arrange(passes.each_ref(), renju(json!({ "days": 1 })), false);
        let mut players = passes.each_ref().map(|pass| club.enter(&room, pass));
        players.sort_by_key(|player| player.seat);
        players[0].wait_for("playing");
        tamper(&club, statement);
        let step = json!({ "type": "request", "id": 1, "turn": players[0].room["turn"], "request": { "step": "h8" } });
        players[0].socket.say(step);
        assert_eq!(players[0].socket.next("done"), None::<Value>);
        assert_eq!(club.enter(&room, &passes[0]).room["gomoku"]["steps"], "");
    }
}

#[test]
fn a_server_that_stops_hands_its_games_over_with_their_clocks() {
    let (mut club, passes) = (Club::new(), [guest(), guest()]);
    let room = club.arrange(passes.each_ref(), renju(json!({})), false);
    let mut players = passes.each_ref().map(|pass| club.enter(&room, pass));
    players.sort_by_key(|player| player.seat);
    players[0].wait_for("playing");
    players[0].request(json!({ "step": "h8" }));
    let next = Server::start(club.options.clone()).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(1200));
    club.server = Some(next);
    let state = club.enter(&room, &passes[0]).room["gomoku"].take();
    assert!(state["thinking_ms"].as_u64().unwrap() >= 600, "{state}");
}
