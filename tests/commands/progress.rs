//! `progress` and `gomoku puzzle`.

use std::time::Duration;

use fourfive_disk::{DiskStore, Folders};
use fourfive_gomoku::{Contest, Game, Level, Position, Rule, Seat, Size};
use fourfive_store::{AnyGame, SavedGame, Store};
use serde_json::json;
use tempfile::TempDir;

use crate::{run, run_in};

#[test]
fn with_no_history_there_is_no_rating_and_no_file_is_made() {
    let home = TempDir::new().unwrap();
    let progress = run_in(&home, &["progress", "--json"], b"").json();
    for game in [&progress["gomoku"], &progress["blocks"]] {
        assert_eq!(
            [&game["rating"], &game["games"], &game["habits"]],
            [&json!(null), &json!(0), &json!([])]
        );
    }
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_history_gives_a_rating_and_a_habit_and_helped_games_are_not_rated() {
    let home = TempDir::new().unwrap();
    let mut store = DiskStore::open(&Folders::at(home.path()), || {}).0;
    for is_helped in [false, false, true, false, true] {
        let mut game = Game::new(Position::new(Rule::Freestyle, Size::STANDARD));
        game.play_list("a1 h8 a15 i9 o15 j10 o1 k11 c4 l12").unwrap();
        let mut contest = Contest::continuing(&game, Default::default());
        contest.seat_computer(Seat::Two, Level::ALL[2]);
        if is_helped {
            contest.mark_helped();
        }
        let slot = store.new_slot();
        store.save(slot, SavedGame::from(AnyGame::Gomoku(contest.into())));
    }
    store.flush(Duration::from_secs(30));
    let gomoku = &run_in(&home, &["progress", "--json"], b"").json()["gomoku"];
    assert_eq!([&gomoku["games"], &gomoku["rated_games"]], [5, 3]);
    assert_eq!(gomoku["bests"], json!([]));
    assert!(gomoku["rating"].as_i64().unwrap() < 700);
    assert_eq!(gomoku["habits"][0]["habit"], "unblocked-diagonal-three");
    assert_eq!(gomoku["habits"][0]["instances"][0], json!({ "game": 5, "number": 7 }));
    assert!(run_in(&home, &["progress", "--lang", "zh-CN"], b"").out.contains("斜"));
}

#[test]
fn a_days_puzzle_is_its_own_and_is_a_win() {
    let dates =
        ["0001-01-01", "1969-12-31", "2027-01-01", "2027-01-02", "2028-02-29", "9999-12-31"];
    let boards = dates.map(|date| {
        let puzzle = run(&["gomoku", "puzzle", "--date", date, "--json"]).json();
        let field = |name: &str| puzzle[name].as_str().unwrap();
        let (rule, turn, black, white) =
            (field("rule"), field("turn"), field("black"), field("white"));
        let line = format!(
            "gomoku solve --rule {rule} --turn {turn} --black {black} --white {white} --json"
        );
        let solved = run(&Vec::from_iter(line.split(' '))).json();
        assert_eq!(solved["result"], "win", "{date}");
        assert!(fourfive_gomoku::Point::from_name(field("move")).is_some());
        black.to_owned()
    });
    assert_eq!(std::collections::HashSet::from(boards).len(), dates.len());
    let refused = run(&["gomoku", "puzzle", "--date", "2027-02-29"]);
    assert!(refused.status != Some(0) && refused.err.contains("2027-02-29"));
}

#[test]
fn sprints_give_a_best_trends_and_achievements_and_a_bots_give_nothing() {
    use fourfive_blocks::{Agent, Game, Micros, Mode, Setup};
    use fourfive_blocks_bot::{Computer, Pilot};
    let home = TempDir::new().unwrap();
    let mut store = DiskStore::open(&Folders::at(home.path()), || {}).0;
    let bot = Agent::Computer(Level::LOWEST);
    for (agent, millis) in [(Agent::Person, 1400), (Agent::Person, 900), (bot, 100)] {
        let mut game = Game::new(Setup {
            agents: [agent; 2],
            countdown_millis: 0,
            ..Setup::new(Mode::Sprint, 3)
        });
        while !game.state().is_over() {
            game.advance(Micros::from_millis(millis));
            let mv = Computer::choose_at_once(game.well()).unwrap();
            Pilot::place(&mut game, Seat::One, mv);
        }
        let slot = store.new_slot();
        store.save(slot, SavedGame::from(AnyGame::Blocks(game.into())));
    }
    store.flush(Duration::from_secs(30));
    let blocks = &run_in(&home, &["progress", "--json"], b"").json()["blocks"];
    let best = blocks["bests"][0]["best"].as_f64().unwrap() / 1000.0;
    let median = blocks["trends"]["sprint_seconds"][0]["median"].as_f64().unwrap();
    assert!(90.0 < best && best < 120.0 && best <= median, "{blocks}");
    let earned =
        blocks["achievements"].as_array().unwrap().iter().filter(|it| it["name"] == "sprint");
    assert_eq!(Vec::from_iter(earned.map(|it| &it["number"])), [180, 120]);
}
