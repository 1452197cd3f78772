//! What has shown is on the disk, however slow that is, and a disk that hangs does not hang play.

use std::fs::File;
use std::thread;
use std::time::{Duration, Instant};

use fourfive_store::{Notice, Store};

use crate::{Home, gomoku};

/// Holds up every write for as long as the result lives.
fn hold_up(home: &Home) -> File {
    let turn = File::create(home.folder.path().join("locks/history.lock")).unwrap();
    turn.lock().unwrap();
    turn
}

fn ask(home: &Home, question: &str) -> String {
    let database = rusqlite::Connection::open(home.folders.history_file()).unwrap();
    database.query_row(question, [], |row| row.get(0)).unwrap()
}

fn assert_is_waited_for(
    home: &Home,
    running: &crate::Running,
    slot: fourfive_store::Slot,
    moves: &str,
) {
    let turn = hold_up(home);
    running.store.save(slot, gomoku(moves));
    thread::spawn(move || {
        thread::sleep(Duration::from_millis(150));
        drop(turn);
    });
    running.store.wait_for_moves().unwrap();
    assert_eq!(ask(home, "SELECT moves FROM gomoku_games"), moves);
}

#[test]
fn a_slow_disk_is_waited_for_and_a_hung_one_only_once() {
    let home = Home::new();
    let mut running = home.start();
    let slot = running.play("h8");
    assert_is_waited_for(&home, &running, slot, "h8i9");

    let turn = hold_up(&home);
    running.store.save(slot, gomoku("h8i9"));
    assert!(running.store.wait_for_moves().is_ok(), "only a clock can have changed");
    running.store.save(slot, gomoku("h8i9a1"));
    assert!(matches!(running.store.wait_for_moves(), Err(Notice::SlowDisk)));
    let began = Instant::now();
    running.store.save(slot, gomoku("h8i9a1b2"));
    assert!(running.store.wait_for_moves().is_ok() && began.elapsed() < Duration::from_secs(1));

    drop(turn);
    running.replies();
    assert_eq!(home.move_lists(), ["h8i9a1b2"]);
    assert_is_waited_for(&home, &running, slot, "h8i9a1b2c3");
}

#[test]
fn saves_that_queue_up_collapse_into_the_latest() {
    let home = Home::new();
    let mut running = home.start();
    let slot = running.play("h8");
    home.sql(
        "CREATE TABLE writes (moves); CREATE TRIGGER count AFTER INSERT ON gomoku_games
         BEGIN INSERT INTO writes VALUES (new.moves); END",
    );
    let turn = hold_up(&home);
    (1..=19).for_each(|row| running.store.save(slot, gomoku(&format!("a{row}"))));
    drop(turn);
    running.replies();
    let writes = ask(&home, "SELECT group_concat(moves) FROM writes");
    assert!(writes.ends_with("a19") && writes.split(',').count() <= 2, "{writes}");
}
