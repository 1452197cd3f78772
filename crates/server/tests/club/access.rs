//! Each question and each message, from a guest, a spectator and another player.

use fourfive_protocol::club::{Action, Question};
use fourfive_protocol::{Request, ToServer};
use serde_json::{Value, json};

use crate::harness::*;
use crate::tournaments::{act, create, join};

/// Who may ask.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Rule {
    /// Its answer must then hold nothing of another's.
    Anyone,
    /// It acts only on the asker's own.
    Account,
    /// By a secret, or as whose it is.
    Owner,
}

/// With no wildcard, so that a new question cannot be forgotten.
fn rule(question: &Question) -> Rule {
    match question {
        Question::SignUp { .. }
        | Question::Lobby
        | Question::Profile { .. }
        | Question::Ratings { .. }
        | Question::Leaderboard { .. }
        | Question::CreateTournament(_)
        | Question::ExportTournament { .. }
        | Question::Tournament { action: Action::Look | Action::Join { .. }, .. }
        | Question::Seek { rated: false, .. }
        | Question::Challenge { rated: false, .. } => Rule::Anyone,
        Question::ExportAccount { .. }
        | Question::SignOut { .. }
        | Question::Deal(_)
        | Question::Seek { .. }
        | Question::Challenge { .. }
        | Question::Accept(_) => Rule::Account,
        Question::SignIn(_)
        | Question::Recover { .. }
        | Question::ChangePassword { .. }
        | Question::DeleteAccount { .. }
        | Question::Withdraw(_)
        | Question::Submit(_)
        | Question::Game(_)
        | Question::Run { .. }
        | Question::Tournament {
            action: Action::Leave | Action::Start | Action::Finish | Action::Remove(_),
            ..
        } => Rule::Owner,
    }
}

#[test]
fn no_question_gives_or_changes_what_is_anothers() {
    let club = Club::new();
    let (wei, ana, stranger) = (club.sign_up("Wei"), club.sign_up("Ana"), guest());
    let other = club.try_sign_up(credentials("Other", "their own one"))["signed-in"]["pass"].take();
    let slow = renju(json!({ "days": 1 }));
    let room = club.arrange([&wei, &ana], slow.clone(), true);
    let challenge = |rated| json!({ "challenge": { "game": slow, "rated": rated } });
    club.ask(&wei, challenge(true));
    let key = create(&club, &wei, json!({ "system": "swiss" }));
    [&wei, &ana].into_iter().for_each(|pass| _ = act(&club, pass, &key, join("")));
    let before = club.lobby(&wei);
    let (offered, running) = (&before["challenges"][0]["id"], &before["games"][0]["id"]);
    let action = |action| json!({ "tournament": { "key": key, "action": action } });
    let seek = |rated| json!({ "seek": { "pool": "caro", "rated": rated, "bot": false } });

    let questions = [
        json!({ "sign-in": credentials("Wei", "a wrong one") }),
        json!({ "recover": { "credentials": credentials("Wei", "a wrong one"), "code": wei } }),
        json!({ "change-password": { "old": PASSWORD, "new": "a wrong one" } }),
        json!({ "delete-account": { "password": PASSWORD } }),
        json!({ "withdraw": offered }),
        json!({ "submit": "AAAA" }),
        json!({ "game": running }),
        json!({ "run": { "course": "dig", "name": "Wei" } }),
        action(json!("leave")),
        action(json!("start")),
        action(json!("finish")),
        action(json!({ "remove": 0 })),
        json!("lobby"),
        json!({ "profile": { "name": "Wei", "from": 0 } }),
        json!({ "ratings": { "pool": "renju", "bots": false } }),
        json!({ "leaderboard": { "course": "dig", "bots": false } }),
        json!({ "create-tournament": { "game": renju(json!({})), "system": "arena" } }),
        json!({ "export-tournament": { "key": key, "format": "csv", "from": 0 } }),
        action(json!("look")),
        action(join("Wei")),
        json!({ "export-account": { "from": 0 } }),
        json!({ "deal": "dig" }),
        challenge(false),
        challenge(true),
        seek(true),
        seek(false),
        json!({ "accept": offered }),
        json!({ "sign-out": { "everywhere": true } }),
    ];
    for question in questions {
        let rule = rule(&serde_json::from_value(question.clone()).unwrap());
        if question.get("accept").is_some() {
            assert_eq!(club.lobby(&wei)["challenges"][0], before["challenges"][0]);
            assert_eq!(club.ask(&wei, question.clone()), denied("not-yours"));
        }
        for (pass, is_allowed) in [(&stranger, rule == Rule::Anyone), (&other, rule != Rule::Owner)]
        {
            let answer = club.ask(pass, question.clone());
            assert_eq!(answer.get("denied").is_none(), is_allowed, "{answer} to {question}");
            let leaks = [&wei, &room]
                .iter()
                .any(|secret| answer.to_string().contains(secret.as_str().unwrap()));
            assert!(!leaks && !answer.to_string().contains("argon2"), "{answer}");
        }
    }
    let after = club.lobby(&wei);
    assert_eq!((&after["name"], &after["tournaments"]), (&before["name"], &before["tournaments"]));
    assert_eq!(
        act(&club, &ana, &key, json!("start")),
        denied("not-yours"),
        "a player is no organiser"
    );
    let table = act(&club, &wei, &key, json!("start"));
    assert_eq!(table["standings"][2]["player"]["name"], "Wei 2");
    assert!(
        table["room"].is_string() && act(&club, &guest(), &key, json!("look"))["room"].is_null()
    );
}

#[test]
fn no_message_in_a_room_acts_for_anothers_seat() {
    let club = Club::new();
    let (wei, ana, other) = (club.sign_up("Wei"), club.sign_up("Ana"), club.sign_up("Other"));
    for game in [renju(json!({})), json!({ "blocks": { "mode": "versus", "goal": 9 } })] {
        let room = club.arrange([&wei, &ana], game, true);
        let watch = club.lobby(&wei)["games"][0]["id"].take();
        let mut players = [&wei, &ana].map(|pass| club.enter(&room, pass));
        players.iter_mut().for_each(|player| player.wait_for("playing"));
        // Even its own player gets no seat by the key for watching.
        for mut outsider in
            [club.enter(&room, &guest()), club.enter(&room, &other), club.enter(&watch, &wei)]
        {
            assert_eq!(outsider.seat, None);
            for message in [
                json!({ "type": "play", "round": 1, "lease": 0, "from": 0, "entries": "1#30,0", "until": 1, "check": 1 }),
                json!({ "type": "reclaim", "round": 1 }),
                json!({ "type": "idle", "idle": true }),
                json!({ "type": "kept", "game": 1 }),
            ] {
                match serde_json::from_value(message.clone()).unwrap() {
                    ToServer::Play { .. }
                    | ToServer::Reclaim { .. }
                    | ToServer::Idle { .. }
                    | ToServer::Kept { .. } => outsider.socket.say(message),
                    ToServer::Create { .. }
                    | ToServer::List { .. }
                    | ToServer::Ask { .. }
                    | ToServer::Enter { .. }
                    | ToServer::Request { .. } => unreachable!(),
                }
            }
            for request in every_request() {
                assert_eq!(outsider.request(request.clone()), "not-a-player", "{request}");
            }
            outsider
                .socket
                .say(json!({ "type": "ask", "protocol": 1, "pass": wei, "question": "lobby" }));
            assert!(outsider.socket.hear("error")["fault"]["malformed"].is_string());
        }
        let white = usize::from(players[1].seat == Some(1));
        for request in
            [json!({ "step": "h8" }), json!("accept"), json!("claim"), json!({ "offer": "undo" })]
        {
            assert!(players[white].request(request.clone()).is_string(), "{request}");
        }
        let seen = club.enter(&watch, &guest()).room;
        assert!(
            seen["seats"]
                .as_array()
                .unwrap()
                .iter()
                .all(|seat| seat["presence"] == "here" && seat["resigned"] == false)
        );
        assert!(
            seen["stage"] == "playing"
                && seen["gomoku"]["steps"].as_str().is_none_or(str::is_empty)
        );
        players[0].request(json!("resign"));
        assert!(players[1].socket.hear("keep")["game"] == 1);
    }
}

fn every_request() -> Vec<Value> {
    let all = json!([
        { "step": "h8" }, { "withdraw": "h8" }, { "offer": "draw" }, "accept", "decline", "resign", "claim", "rematch",
        { "target": "each" }, { "name": "x" }, { "handling": {} }, { "say": "hello" },
    ]);
    let place = |request: &Value| match serde_json::from_value(request.clone()).unwrap() {
        Request::Step(_) => 0,
        Request::Withdraw(_) => 1,
        Request::Offer(_) => 2,
        Request::Accept => 3,
        Request::Decline => 4,
        Request::Resign => 5,
        Request::Claim => 6,
        Request::Rematch => 7,
        Request::Target(_) => 8,
        Request::Name(_) => 9,
        Request::Handling(_) => 10,
        Request::Say(_) => 11,
    };
    assert!(all.as_array().unwrap().iter().map(place).eq(0..12));
    all.as_array().unwrap().clone()
}
