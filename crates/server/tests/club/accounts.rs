//! Names, passwords, devices, recovery, and a player's own data.

use fourfive_protocol::club::Registration;
use serde_json::{Value, json};

use crate::harness::*;

#[test]
fn an_account_is_found_as_its_name_and_password_are_typed_on_any_device() {
    let club = Club::new();
    let first =
        club.try_sign_up(credentials("Zoë Li", "pa\u{df}wo\u{308}rd 123"))["signed-in"]["pass"]
            .take();
    let second =
        club.sign_in(" ＺＯE\u{308}_li ", "pa\u{df}w\u{f6}rd １２３")["signed-in"]["pass"].take();
    assert_eq!([&first, &second].map(|pass| club.lobby(pass)["name"].take()), ["Zoë Li", "Zoë Li"]);
    for name in ["李明", "a.b-c_d", "हिन्दी", "محمد"] {
        club.sign_up(name);
    }
    for (name, password, denial) in [
        ("zoë-li", PASSWORD, "name-taken"),
        ("a", PASSWORD, "bad-name"),
        ("<b>x", PASSWORD, "bad-name"),
        ("Zoë\u{200b}Li", PASSWORD, "bad-name"),
        ("\u{3164}\u{3164}", PASSWORD, "bad-name"),
        ("two  spaces", PASSWORD, "bad-name"),
        ("Wei", "short", "weak-password"),
        ("Alexandra", "alexandra", "weak-password"),
    ] {
        assert_eq!(club.try_sign_up(credentials(name, password)), denied(denial), "{name}");
    }

    assert_eq!(club.ask(&first, json!({ "sign-out": { "everywhere": false } })), "done");
    assert_eq!([&first, &second].map(|pass| club.lobby(pass)["name"].is_null()), [true, false]);
    let third = club.sign_in("zoëli", "paßwörd 123")["signed-in"]["pass"].take();
    club.ask(&third, json!({ "sign-out": { "everywhere": true } }));
    assert!(club.lobby(&second)["name"].is_null());
}

#[test]
fn a_recovery_code_works_once_and_signs_every_device_out() {
    let club = Club::new();
    let opened = club.try_sign_up(credentials("Wei", PASSWORD))["signed-in"].take();
    let recover = |code: &Value| {
        club.ask(&guest(), json!({ "recover": { "credentials": credentials("wei", "another one"), "code": code } }))
    };
    assert_eq!(recover(&guest()), denied("wrong-code"));
    let recovered = recover(&opened["recovery"])["signed-in"].take();
    assert_eq!(recover(&opened["recovery"]), denied("wrong-code"));
    assert!(
        club.lobby(&opened["pass"])["name"].is_null()
            && club.sign_in("Wei", PASSWORD) == denied("wrong-password")
    );

    let change = |old| {
        club.ask(
            &recovered["pass"],
            json!({ "change-password": { "old": old, "new": "a third one" } }),
        )
    };
    assert_eq!(change(PASSWORD), denied("wrong-password"));
    assert!(change("another one")["signed-in"]["recovery"].is_string());
    assert!(club.sign_in("Wei", "a third one")["signed-in"].is_object());
}

#[test]
fn guessing_is_slowed_for_its_address_which_only_a_trusted_proxy_can_name() {
    for is_trusted in [false, true] {
        let club = Club::with(|options| {
            options.trusted_proxies.extend(is_trusted.then(|| options.listen.ip()))
        });
        club.sign_up("Wei");
        let try_from = |address, password| {
            club.ask_from(
                Some(address),
                &guest(),
                json!({ "sign-in": credentials("Wei", password) }),
            )
        };
        let answers = Vec::from_iter((0..8).map(|_| {
            club.skip(20);
            try_from("10.0.0.1, 192.0.2.1", "a wrong one")
        }));
        assert_eq!(answers, vec![denied("wrong-password"); 8]);
        let wait = try_from("10.0.0.2, 192.0.2.1", PASSWORD)["denied"]["wait"].as_u64();
        assert!(matches!(wait, Some(1..=16)), "{wait:?}");
        assert_eq!(try_from("192.0.2.2", PASSWORD)["signed-in"].is_object(), is_trusted);
        club.skip(16);
        assert!(try_from("192.0.2.1", PASSWORD)["signed-in"].is_object());
    }
}

#[test]
fn registration_is_open_by_invitation_or_closed() {
    let mut club = Club::with(|options| options.registration = Registration::Invitation);
    let code = club.admin().invite(2).unwrap()[1];
    let sign_up = |club: &Club, name, invitation: Value| {
        club.ask(&guest(), json!({ "sign-up": { "credentials": credentials(name, PASSWORD), "invitation": invitation } }))
    };
    assert_eq!(
        [Value::Null, guest()].map(|code| sign_up(&club, "Wei", code)),
        [denied("bad-invitation"), denied("bad-invitation")]
    );
    assert_eq!(sign_up(&club, "?", json!(code)), denied("bad-name"));
    assert!(sign_up(&club, "Wei", json!(code))["signed-in"].is_object());
    assert_eq!(sign_up(&club, "Ana", json!(code)), denied("bad-invitation"));

    club.options.registration = Registration::Closed;
    club.restart();
    assert_eq!(
        sign_up(&club, "Ana", json!(club.admin().invite(1).unwrap()[0])),
        denied("registration-closed")
    );
    assert!(club.sign_in("Wei", PASSWORD)["signed-in"].is_object());
}

#[test]
fn an_export_has_the_games_and_a_deletion_leaves_no_name() {
    let club = Club::new();
    let (wei, ana) = (club.sign_up("Weiming"), club.sign_up("Ana"));
    let room = club.arrange([&wei, &ana], renju(json!({})), true);
    let delete = |password| club.ask(&wei, json!({ "delete-account": { "password": password } }));
    assert_eq!(delete(PASSWORD), denied("in-play"));
    club.beat(&room, [&wei, &ana]);
    let terms = json!({ "game": renju(json!({})), "system": "swiss" });
    let key =
        club.ask(&wei, json!({ "create-tournament": terms }))["tournament"]["card"]["key"].take();
    club.ask(
        &wei,
        json!({ "tournament": { "key": key, "action": { "join": { "name": "", "bot": false } } } }),
    );

    let file = club.ask(&wei, json!({ "export-account": { "from": 0 } }))["file"]["text"].take();
    let lines = Vec::from_iter(
        file.as_str().unwrap().lines().map(|line| serde_json::from_str::<Value>(line).unwrap()),
    );
    assert_eq!(
        (&lines[0]["name"], &lines[0]["ratings"][0]["games"], &lines[0]["tournaments"][0]["key"]),
        (&json!("Weiming"), &json!(1), &key)
    );
    assert!(
        lines[1]["sgf"].as_str().unwrap().contains("B[hh]")
            && !file.as_str().unwrap().contains("argon2")
    );

    assert_eq!(
        [delete("a wrong one"), delete(PASSWORD)],
        [denied("wrong-password"), json!("done")]
    );
    let game = club.profile("Ana")["games"][0]["id"].take();
    assert!(
        club.ask(&ana, json!({ "game": game }))["game"]["room"].is_object()
            && club.profile("Weiming").is_null()
    );
    let backup = club.folder.path().join("backup");
    club.admin().back_up(&backup).unwrap();
    let all = String::from_utf8_lossy(&std::fs::read(backup).unwrap()).to_lowercase();
    assert!(all.contains("ana") && !all.contains("weiming") && !all.contains(PASSWORD));
    club.sign_up("Weiming");
}
