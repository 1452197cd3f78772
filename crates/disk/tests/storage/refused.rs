//! What the history refuses is kept elsewhere, closing does not wait for it, and a trouble that has
//! passed is said to have.

use std::fs;
use std::time::Duration;

use fourfive_store::{GameId, Leaving, Notice, Reply, Store, Trouble};
use rusqlite::Connection;

use crate::{Home, gomoku};

const LONG: Duration = Duration::from_secs(60);

/// As another program would, for as long as the result lives.
fn lock(home: &Home) -> Connection {
    let other = Connection::open(home.folders.history_file()).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    other
}

fn rescue_files(home: &Home) -> usize {
    fs::read_dir(home.folder.path().join("rescued")).map_or(0, Iterator::count)
}

#[test]
fn a_game_that_is_closed_while_the_history_is_locked_is_there_once_it_is_free() {
    let home = Home::new();
    let mut running = home.start();
    let (old, new) = (running.play("h8i9"), running.store.new_slot());
    let other = lock(&home);
    running.store.save(old, gomoku("h8i9a1b2"));
    running.store.refresh();
    running.store.save(new, gomoku("c3"));
    running.store.close(new, Leaving::ForGood);
    assert!(running.store.flush(LONG));
    drop((running, other));

    assert_eq!(home.move_lists(), ["c3", "h8i9a1b2"]);
    assert_eq!((home.start().overview().unfinished.len(), rescue_files(&home)), (1, 0));
}

#[test]
fn a_frozen_rescue_file_of_version_3_is_brought_in() {
    let home = Home::new();
    fs::create_dir(home.folder.path().join("rescued")).unwrap();
    fs::write(
        home.folder.path().join("rescued/1-1.sqlite"),
        include_bytes!("samples/rescue-3.sqlite"),
    )
    .unwrap();
    assert_eq!(home.move_lists(), ["h8i9a1b2"]);
}

#[test]
fn where_nothing_can_be_written_a_flush_says_so_and_the_trouble_passes_when_it_can() {
    let home = Home::new();
    let mut running = home.start();
    let slot = running.play("h8");
    let (other, obstacle) = (lock(&home), home.folder.path().join("rescued"));
    fs::write(&obstacle, "").unwrap();
    running.store.save(slot, gomoku("h8i9"));
    assert!(!running.store.flush(LONG));
    let [notice @ Notice::CannotSave { .. }] = &running.notices()[..] else { panic!() };

    drop(other);
    assert!(running.store.flush(LONG));
    let is_mended =
        |reply: &Reply| matches!(reply, Reply::Mended(it) if Some(it) == notice.trouble().as_ref());
    assert!(running.replies().iter().any(is_mended));
    assert_eq!(notice.trouble(), Some(Trouble::Saving(home.folders.history_file())));
}

#[test]
fn an_undone_deletion_is_tried_again_in_this_run_or_the_next() {
    for closes in [false, true] {
        let home = Home::new();
        let mut running = home.start();
        running.play("h8");
        running.store.delete(GameId(1));
        running.replies();
        let other = lock(&home);
        running.store.restore(GameId(1));
        assert!(running.store.flush(LONG));
        let running = Some(running).filter(|_| !closes);
        drop(other);
        if let Some(running) = &running {
            running.store.flush(LONG);
            assert!(running.replies().iter().any(|reply| matches!(reply, Reply::Restored(_))));
        }
        assert_eq!(home.move_lists(), ["h8"]);
    }
}

#[test]
fn a_game_goes_on_being_saved_when_its_folder_is_removed_or_replaced() {
    let backup = Home::new();
    backup.start().play("a1a2");
    for (replacement, due) in [(None, &["h8i9"][..]), (Some(&backup), &["h8i9", "a1a2"])] {
        let home = Home::new();
        let mut running = home.start();
        let slot = running.play("h8");
        fs::remove_dir_all(home.folder.path()).unwrap();
        if let Some(backup) = replacement {
            fs::create_dir(home.folder.path()).unwrap();
            fs::copy(backup.folders.history_file(), home.folders.history_file()).unwrap();
        }
        running.store.save(slot, gomoku("h8i9"));
        assert!(running.notices().is_empty());
        assert_eq!(home.move_lists(), due);
        assert_eq!(
            home.start().overview().unfinished.len(),
            due.len() - 1,
            "it is still open here"
        );
    }
}

#[test]
fn empty_games_push_no_real_one_off_the_offers() {
    let home = Home::new();
    let mut running = home.start();
    for moves in ["h8"].into_iter().chain([""; 12]) {
        let slot = running.play(moves);
        running.store.close(slot, Leaving::ForNow);
    }
    assert_eq!(running.overview().unfinished[0].id, GameId(1));
}
