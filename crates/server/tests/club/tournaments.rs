//! A tournament from its link to its files.

use serde_json::{Value, json};

use crate::harness::*;

pub(crate) fn act(club: &Club, pass: &Value, key: &Value, action: Value) -> Value {
    let mut answer = club.ask(pass, json!({ "tournament": { "key": key, "action": action } }));
    answer.get_mut("tournament").map(Value::take).unwrap_or(answer)
}

pub(crate) fn join(name: &str) -> Value {
    json!({ "join": { "name": name, "bot": false } })
}

pub(crate) fn create(club: &Club, pass: &Value, mut terms: Value) -> Value {
    terms["game"] = renju(json!({}));
    club.ask(pass, json!({ "create-tournament": terms }))["tournament"]["card"]["key"].take()
}

/// The earlier in `passes` always wins. All the games of a round end at once.
fn play_out(club: &Club, key: &Value, passes: &[Value]) -> Value {
    loop {
        let views = Vec::from_iter(passes.iter().map(|pass| act(club, pass, key, json!("look"))));
        if views[0]["card"]["stage"] == "finished" {
            return views[0].clone();
        }
        std::thread::scope(|scope| {
            for (one, view) in views.iter().enumerate().filter(|(_, view)| view["room"].is_string())
            {
                if let Some(other) =
                    (one + 1..views.len()).find(|&other| views[other]["room"] == view["room"])
                {
                    scope.spawn(move || club.beat(&view["room"], [&passes[one], &passes[other]]));
                }
            }
        });
    }
}

#[test]
fn a_class_with_no_accounts_plays_a_round_robin_and_its_names_stay_text() {
    let (club, teacher) = (Club::new(), guest());
    let key = create(&club, &teacher, json!({ "system": "round-robin", "title": "3]B" }));
    let names = ["=1+1", "a]b", "李明", "李明", "x;@y,\"z\""];
    let passes = names.map(|_| guest());
    assert_eq!(act(&club, &teacher, &key, json!("start")), denied("too-few"));
    passes
        .iter()
        .zip(names)
        .take(4)
        .for_each(|(pass, name)| _ = act(&club, pass, &key, join(name)));
    assert_eq!(act(&club, &teacher, &key, json!("start"))["round"], json!([1, 3]));
    act(&club, &passes[4], &key, join(names[4]));
    assert_eq!(
        club.lobby(&guest())["watch"],
        json!([]),
        "its games are only for those with its link"
    );

    let table = play_out(&club, &key, &passes);
    assert_eq!(act(&club, &guest(), &key, join("late")), denied("too-late"));
    assert_eq!(
        (&table["you"], &club.lobby(&teacher)["tournaments"][0]["stage"]),
        (&json!(0), &json!("finished"))
    );
    let file = |format| {
        let answer = club.ask(
            &guest(),
            json!({ "export-tournament": { "key": key, "format": format, "from": 0 } }),
        );
        answer["file"]["text"].as_str().unwrap().to_owned()
    };
    let rows = "\u{feff}rank,name,points,games,wins,draws,buchholz,sonneborn_berger,bot\r\n\
        1,'=1+1,4.0,4,4,0,6.0,6.0,false\r\n2,a]b,3.0,4,3,0,7.0,3.0,false\r\n3,李明,2.0,4,2,0,8.0,1.0,false\r\n\
        4,李明 2,1.0,4,1,0,9.0,0.0,false\r\n5,\"x;'@y,\"\"z\"\"\",0.0,4,0,0,10.0,0.0,false\r\n";
    assert_eq!(file("csv"), rows);
    let games =
        fourfive_gomoku::RecordFile::from_text(&file("sgf"), &fourfive_gomoku::Overrides::roomy())
            .unwrap();
    assert!(games.count() == 10 && games.faults().is_empty());
    assert!(["EV[3\\]B]", "RO[1]", "[a\\]b]"].iter().all(|words| file("sgf").contains(words)));
}

#[test]
fn a_rated_swiss_starts_when_its_players_have_come() {
    let club = Club::new();
    let passes = ["Aa", "Bb", "Cc", "Dd", "Ee", "Ff", "Gg"].map(|name| club.sign_up(name));
    let key = create(&club, &guest(), json!({ "system": "swiss", "players": 7, "rated": true }));
    assert_eq!(act(&club, &guest(), &key, join("Aa")), denied("sign-in-first"));
    std::thread::scope(|scope| {
        passes.iter().for_each(|pass| _ = scope.spawn(|| act(&club, pass, &key, join("ignored"))))
    });
    let table = play_out(&club, &key, &passes);
    let sum = |field| {
        table["standings"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row[field].as_f64().unwrap())
            .sum::<f64>()
    };
    // Three rounds of three games and a bye.
    assert_eq!((sum("points"), sum("games"), &table["round"]), (12.0, 18.0, &json!([3, 3])));
    let ratings =
        club.ask(&guest(), json!({ "ratings": { "pool": "renju", "bots": false } }))["table"]
            .take();
    assert_eq!(
        ratings.as_array().unwrap().iter().map(|row| row["figure"].as_u64().unwrap()).sum::<u64>(),
        18
    );
}

#[test]
fn an_arena_pairs_until_its_time_is_up() {
    let (club, passes) = (Club::new(), [guest(), guest()]);
    let key = create(&club, &guest(), json!({ "system": "arena", "players": 2, "minutes": 10 }));
    passes.iter().for_each(|pass| _ = act(&club, pass, &key, join("")));
    club.beat(&act(&club, &passes[0], &key, json!("look"))["room"], [&passes[0], &passes[1]]);
    act(&club, &passes[1], &key, json!("leave"));
    club.beat(&act(&club, &passes[0], &key, json!("look"))["room"], [&passes[0], &passes[1]]);
    assert!(act(&club, &passes[0], &key, json!("look"))["room"].is_null());
    club.skip(600);
    let table = eventually(|| {
        Some(act(&club, &passes[0], &key, json!("look")))
            .filter(|it| it["card"]["stage"] == "finished")
    });
    assert_eq!(table["standings"][0]["points"], 2.0);
}
