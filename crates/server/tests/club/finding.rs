//! Quick pairing, challenges, slow games, and what their results do to the ratings.

use serde_json::{Value, json};

use crate::harness::*;

fn seek(club: &Club, pass: &Value, pool: &str, rated: bool, bot: bool) -> Value {
    club.ask(pass, json!({ "seek": { "pool": pool, "rated": rated, "bot": bot } }))
}

fn paired(club: &Club, [one, other]: [&Value; 2]) -> Value {
    eventually(|| {
        club.lobby(other);
        club.lobby(one)["games"].get(0).cloned()
    })
}

fn rating(club: &Club, name: &str) -> (Value, Value) {
    let mut ratings = club.profile(name)["ratings"][0].clone();
    (ratings["rating"]["value"].take(), ratings["games"].take())
}

#[test]
fn a_rated_game_counts_once_in_its_own_pool_and_can_be_watched_and_reviewed() {
    let mut club = Club::new();
    let (wei, ana, other) = (club.sign_up("Wei"), club.sign_up("Ana"), guest());
    seek(&club, &other, "standard", false, false);
    [&wei, &ana]
        .into_iter()
        .for_each(|pass| assert_eq!(seek(&club, pass, "renju", true, false), "done"));
    let game = paired(&club, [&wei, &ana]);
    assert_eq!(seek(&club, &wei, "renju", true, false), denied("in-play"));
    let lobby = club.lobby(&other);
    assert_eq!((&lobby["watch"][0]["id"], &lobby["games"]), (&game["id"], &json!([])));
    assert!(!lobby.to_string().contains(game["own"][0].as_str().unwrap()));

    club.beat(&game["own"][0], [&wei, &ana]);
    // Each return has the finished room stored again.
    club.restart();
    let mut again = club.enter(&game["own"][0], &ana);
    again.socket.say(json!({ "type": "kept", "game": 1 }));
    assert_eq!(again.request(json!("resign")), "game-over");
    // Glicko-2 between two newcomers, at 1500 and 350.
    assert_eq!(
        [rating(&club, "Wei"), rating(&club, "Ana")],
        [(json!(1662), json!(1)), (json!(1338), json!(1))]
    );
    let table = |pool| {
        club.ask(&other, json!({ "ratings": { "pool": pool, "bots": false } }))["table"].take()
    };
    assert_eq!(
        (table("renju")[0]["player"]["name"].take(), table("standard")),
        (json!("Wei"), json!([]))
    );
    let stored = club.ask(&other, json!({ "game": club.profile("Ana")["games"][0]["id"] }))["game"]
        ["room"]
        .take();
    assert_eq!(stored["seats"][stored["winner"].as_u64().unwrap() as usize]["name"], "Wei");
    assert!(stored["gomoku"]["steps"].as_str().unwrap().starts_with("h8/"));
}

#[test]
fn a_wait_offers_a_bot_and_lapses_when_its_player_leaves() {
    let (club, one, other) = (Club::new(), guest(), guest());
    seek(&club, &one, "versus", false, false);
    let offers = [0, 4, 4, 4, 4].map(|seconds| {
        club.skip(seconds);
        club.lobby(&one)["seeking"]["computer"].take()
    });
    assert_eq!((&offers[0], &offers[4]), (&Value::Null, &json!(3)));
    club.skip(11);
    seek(&club, &other, "versus", false, false);
    assert!(club.lobby(&one)["seeking"].is_null());

    seek(&club, &one, "versus", false, false);
    let game = paired(&club, [&one, &other]);
    assert_eq!((&game["rated"], &game["players"][0]["name"]), (&json!(false), &json!("")));
    club.beat(&game["own"][0], [&one, &other]);
    assert!(club.ask(&one, json!({ "game": game["id"] }))["game"]["replays"][1].is_string());
}

#[test]
fn programs_are_marked_and_rated_apart() {
    let club = Club::new();
    let (wei, bots) = (club.sign_up("Wei"), [club.sign_up("one bot"), club.sign_up("other bot")]);
    assert_eq!(
        [seek(&club, &wei, "renju", true, true), club.sign_in("one bot", PASSWORD)],
        [denied("wrong-kind"), denied("wrong-kind")]
    );
    seek(&club, &wei, "renju", true, false);
    bots.iter().for_each(|bot| _ = seek(&club, bot, "renju", true, false));
    let game = paired(&club, [&bots[0], &bots[1]]);
    let room = club.beat(&game["own"][0], [&bots[0], &bots[1]]);
    assert!(room["seats"].as_array().unwrap().iter().all(|seat| seat["bot"] == true));
    let rows = [false, true].map(|bots| {
        club.ask(&wei, json!({ "ratings": { "pool": "renju", "bots": bots } }))["table"]
            .as_array()
            .unwrap()
            .len()
    });
    assert_eq!(rows, [0, 2]);

    club.ask(&wei, json!({ "challenge": { "game": renju(json!({})), "rated": true } }));
    assert_eq!(
        club.ask(&bots[0], json!({ "accept": club.lobby(&wei)["challenges"][0]["id"] })),
        denied("wrong-kind")
    );
    let room = club.arrange([&wei, &bots[0]], renju(json!({})), false);
    let mut socket = crate::socket::Socket::open(club.server(), None).unwrap();
    socket.say(json!({ "type": "enter", "protocol": 1, "room": room, "player": { "secret": guest(), "pass": wei, "bot": true } }));
    assert!(
        socket.next("welcome").is_none_or(|welcome| welcome["seat"].is_null()),
        "a program has a person's seat"
    );
}

#[test]
fn of_many_who_accept_at_once_one_plays() {
    let (club, host) = (Club::new(), guest());
    club.ask(
        &host,
        json!({ "challenge": { "game": renju(json!({ "days": 1 })), "rated": false } }),
    );
    let accept = json!({ "accept": club.lobby(&host)["challenges"][0]["id"] });
    let answers = std::thread::scope(|scope| {
        [(); 8]
            .map(|()| scope.spawn(|| club.ask(&guest(), accept.clone())))
            .map(|asking| asking.join().unwrap())
    });
    assert_eq!(
        answers.iter().filter(|answer| **answer == denied("not-found")).count(),
        7,
        "{answers:?}"
    );
    assert_eq!(club.lobby(&host)["games"].as_array().unwrap().len(), 1);
}

#[test]
fn a_slow_game_goes_on_from_another_device_and_ends_with_nobody_there() {
    let mut club = Club::new();
    let passes = [club.sign_up("Wei"), club.sign_up("Ana")];
    let room = club.arrange([&passes[0], &passes[1]], renju(json!({ "days": 3 })), true);
    let black =
        ["Wei", "Ana"][club.lobby(&passes[0])["games"][0]["own"][1].as_u64().unwrap() as usize];
    let mut phone = club.enter(&room, &club.sign_in(black, PASSWORD)["signed-in"]["pass"]);
    phone.wait_for("playing");
    assert_eq!(phone.request(json!({ "step": "h8" })), Value::Null);
    assert_eq!(club.lobby(&passes[0])["games"][0]["deadline"]["seat"], 1);
    assert_eq!(seek(&club, &passes[0], "renju", true, false), "done", "it holds up no live game");

    club.server = None;
    club.skip(3 * 86_400 + 1);
    club.restart();
    assert_eq!(
        eventually(|| Some(rating(&club, black)).filter(|(value, _)| !value.is_null())),
        (json!(1662), json!(1))
    );
}
