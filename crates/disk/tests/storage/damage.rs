//! A damaged history gives up every game that can be read, and counts the rest.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use fourfive_blocks::{Agent, Button, Game, Input, Micros, Mode, Setup};
use fourfive_disk::{Folders, read_game};
use fourfive_store::{AnyGame, Entry, GameId, Leaving, Notice, Reply, Salvage, Store};

use crate::{Home, Running, gomoku, read_history};

const PAGE: usize = 4096;
const GAMES: usize = 297;
const LAST_ID: i64 = 400;

/// A history with pages of every kind, some of the free ones still holding purged games.
struct Sample {
    bytes: Vec<u8>,
    entries: Vec<Entry>,
    /// For each page from the first: its table or index, its kind, and its number of cells.
    pages: Vec<(String, String, usize)>,
}

static SAMPLE: LazyLock<Sample> = LazyLock::new(|| {
    let home = Home::new();
    let mut running = home.start();
    running.play("h8i9j10k11a1b2c3d4e5f7");
    for (presses, agent) in [(3, Agent::Outside), (2600, Agent::Person)] {
        let mut setup = Setup::new(Mode::Classic, 1);
        setup.agents[0] = agent;
        let mut game = Game::new(setup);
        for input in [Input::Press(Button::Left), Input::Release(Button::Left)].repeat(presses) {
            game.advance(Micros::from_millis(5));
            game.input(input);
        }
        let slot = running.store.new_slot();
        running.store.save(slot, AnyGame::Blocks(game.into()).into());
    }
    drop(running);
    home.sql(&format!(
        "CREATE TEMP TABLE copies AS SELECT 4 AS id; WITH RECURSIVE n(i) AS
           (SELECT 5 UNION SELECT i + 1 FROM n WHERE i < {LAST_ID}) INSERT INTO copies SELECT i FROM n;
         INSERT INTO games SELECT id, 1700000000000 + id * 7919 % 1000, 0, 0, NULL, NULL, 'gomoku', 'freestyle', 0, NULL FROM copies;
         CREATE TEMP TABLE new AS SELECT g.* FROM gomoku_games g, copies; UPDATE new SET id = rowid + 3, player_1 = rowid;
         INSERT INTO gomoku_games SELECT * FROM new;
         DELETE FROM games WHERE id BETWEEN 150 AND 252"
    ));
    let entries = read_history(&home.folders, &mut Vec::new()).unwrap();
    assert_eq!(entries.len(), GAMES);
    let bytes = fs::read(home.folders.history_file()).unwrap();
    let database = rusqlite::Connection::open(home.folders.history_file()).unwrap();
    let describe = |page: usize| {
        let question = "SELECT name, pagetype, ncell FROM dbstat WHERE pageno = ?";
        let read =
            |row: &rusqlite::Row| Ok((row.get(0)?, row.get(1)?, row.get::<_, u16>(2)?.into()));
        database.query_row(question, [page as i64], read).unwrap_or((
            String::new(),
            "free".into(),
            0,
        ))
    };
    let pages = Vec::from_iter((1..=bytes.len() / PAGE).map(describe));
    for kind in ["leaf", "internal", "overflow", "free"] {
        assert!(pages.iter().any(|page| page.1 == kind), "{kind}");
    }
    Sample { bytes, entries, pages }
});

fn page_of(name: &str, kind: &str) -> usize {
    SAMPLE.pages.iter().position(|page| page.0 == name && page.1 == kind).unwrap()
}

fn home_with(bytes: &[u8]) -> Home {
    let home = Home::new();
    fs::write(home.folders.history_file(), bytes).unwrap();
    home
}

fn with_page(index: usize, filling: u8) -> Vec<u8> {
    let mut bytes = SAMPLE.bytes.clone();
    bytes[index * PAGE..][..PAGE].fill(filling);
    bytes
}

fn by_command(home: &Home) -> (Vec<Entry>, Vec<Notice>) {
    let mut notices = Vec::new();
    (read_history(&home.folders, &mut notices).unwrap(), notices)
}

fn in_window(home: &Home) -> (Vec<Entry>, Vec<Notice>) {
    let (running, mut entries, mut notices) = (home.start(), Vec::new(), Vec::new());
    running.store.list(crate::everything());
    for reply in running.replies() {
        match reply {
            Reply::Page(page) => entries = page.entries,
            Reply::Notice(notice) => notices.push(notice),
            _ => {}
        }
    }
    (entries, notices)
}

#[track_caller]
fn salvage(notices: &[Notice]) -> Salvage {
    let [Notice::Salvaged { salvage, .. }] = notices else { panic!("{notices:?}") };
    *salvage
}

fn beside(home: &Home, name: &str) -> PathBuf {
    home.folder.path().join(name)
}

/// Damages the file under a running copy, which is made to forget the pages that it has read.
fn damage_in_use(home: &Home, damage: impl FnOnce(&mut Vec<u8>)) {
    home.sql("UPDATE games SET given_up = 1 WHERE id = 2; PRAGMA wal_checkpoint(TRUNCATE)");
    let mut bytes = fs::read(home.folders.history_file()).unwrap();
    damage(&mut bytes);
    fs::write(home.folders.history_file(), bytes).unwrap();
}

#[test]
fn each_page_in_turn_costs_only_the_games_on_it() {
    for (index, (name, kind, cells)) in SAMPLE.pages.iter().enumerate() {
        let lost = match (name.as_str(), kind.as_str()) {
            ("gomoku_games" | "blocks_games", "leaf") => *cells,
            (_, "overflow") => 1,
            _ => 0,
        };
        for (read, filling) in
            [(by_command as fn(&Home) -> _, 0), (in_window, 0), (by_command, 0xA5)]
        {
            let what = format!("page {}, {kind} of {name}, filled with {filling}", index + 1);
            let bytes = with_page(index, filling);
            let home = home_with(&bytes);
            let (entries, notices) = read(&home);
            assert_eq!(entries.len(), GAMES - lost, "{what}");
            assert!(entries.iter().all(|entry| SAMPLE.entries.contains(entry)), "{what}");
            match &notices[..] {
                [] => assert_eq!(lost, 0, "{what}"),
                // The last page of a recording holds nothing that SQLite can check.
                [Notice::GameUnreadable(GameId(3))] if kind == "overflow" => {}
                [Notice::Salvaged { aside: Some(aside), salvage, .. }] => {
                    assert_eq!(
                        *salvage,
                        Salvage { kept: GAMES - lost, lost, is_exact: true },
                        "{what}"
                    );
                    assert!(fs::read(aside).unwrap() == bytes, "{what}");
                }
                _ => panic!("{what}: {notices:?}"),
            }
            // Damage that no list meets is met by a save, or is harmless to it.
            home.start().play("a1");
            let after = by_command(&home).0;
            assert_eq!(
                (after.len(), after[0].id),
                (GAMES - lost + 1, GameId(LAST_ID + 1)),
                "{what}"
            );
        }
    }
}

#[test]
fn salvaged_games_are_whole_and_deleted_ones_stay_deleted() {
    let home = home_with(&SAMPLE.bytes);
    home.start().store.delete(GameId(4));
    let mut bytes = fs::read(home.folders.history_file()).unwrap();
    bytes[page_of("games", "leaf") * PAGE..][..PAGE].fill(0);
    fs::write(home.folders.history_file(), bytes).unwrap();
    assert_eq!(salvage(&by_command(&home).1), Salvage { kept: GAMES - 1, lost: 0, is_exact: true });
    let sound = home_with(&SAMPLE.bytes);
    let game = |home: &Home, id| read_game(&home.folders, GameId(id), &mut Vec::new()).unwrap();
    assert!(game(&home, 4).is_none());
    home.start().store.restore(GameId(4));
    for id in 1..=4 {
        assert_eq!(
            format!("{:?}", game(&home, id).unwrap()),
            format!("{:?}", game(&sound, id).unwrap())
        );
    }
}

#[test]
fn a_file_that_is_cut_off_keeps_the_games_before_the_cut() {
    for length in (7 * PAGE..SAMPLE.bytes.len()).step_by(3 * PAGE + 512) {
        let (entries, notices) = by_command(&home_with(&SAMPLE.bytes[..length]));
        let whole_pages = SAMPLE.pages[..length / PAGE].iter();
        let on_them: usize = whole_pages
            .filter(|page| page.0 == "gomoku_games" && page.1 == "leaf")
            .map(|page| page.2)
            .sum();
        let Salvage { kept, lost, .. } = salvage(&notices);
        assert!(kept == entries.len() && kept >= on_them && kept + lost >= GAMES, "{length}");
    }
}

#[test]
fn a_file_with_no_game_in_it_is_set_aside_whole_and_saving_goes_on() {
    for bytes in [b"not a database, though long enough to be taken for one".repeat(9), vec![b'S']] {
        let home = home_with(&bytes);
        let mut running = home.start();
        let [Notice::SetAside { aside, .. }] = &running.notices()[..] else { panic!() };
        running.play("a1");
        assert_eq!(fs::read(aside).unwrap(), bytes);
        assert_eq!(home.move_lists(), ["a1"]);
    }
}

#[test]
fn a_missing_table_or_a_wrong_mark_counts_as_damage() {
    for (harm, lost) in [("DROP TABLE blocks_games", 2), ("PRAGMA application_id = 7", 0)] {
        let home = home_with(&SAMPLE.bytes);
        home.sql(harm);
        assert_eq!(
            salvage(&in_window(&home).1),
            Salvage { kept: GAMES - lost, lost, is_exact: true }
        );
    }
}

#[test]
fn a_released_file_is_salvaged_into_the_right_categories() {
    let sample = include_bytes!("samples/history-2-categories.sqlite");
    let due = by_command(&home_with(sample)).0;
    // Its header, its games, their count, their index, and who played.
    for index in [0, 1, 2, 3, 6] {
        let mut bytes = sample.to_vec();
        bytes[index * PAGE..][..PAGE].fill(0);
        let (entries, notices) = by_command(&home_with(&bytes));
        assert_eq!((&entries, salvage(&notices).lost), (&due, 0), "{index}");
    }
}

#[test]
fn damage_that_no_question_meets_is_found_after_the_first_answer() {
    let home = home_with(&with_page(page_of("games_by_variant", "leaf"), 0));
    let (running, began) = (home.start(), Instant::now());
    running.store.refresh();
    assert!(matches!(running.replies().first(), Some(Reply::Overview(_))));
    while !beside(&home, "history.damaged-1.sqlite").exists() {
        assert!(began.elapsed() < Duration::from_secs(60));
        thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(by_command(&home).0, SAMPLE.entries);
}

#[test]
fn a_damaged_file_that_cannot_be_replaced_still_shows_its_games() {
    let bytes = with_page(0, 0);
    let home = home_with(&bytes);
    home.refuse_writes();
    let (entries, notices) = by_command(&home);
    assert!(matches!(notices[..], [Notice::Salvaged { aside: None, .. }]));
    assert!(entries == SAMPLE.entries && fs::read(home.folders.history_file()).unwrap() == bytes);
}

/// The files as a crash leaves them after twelve games, none of which has left the log.
fn after_a_crash(damage: impl FnOnce(&mut Vec<u8>)) -> Home {
    let before = home_with(&SAMPLE.bytes);
    let mut running = before.start();
    (1..=12).for_each(|row| _ = running.play(&format!("a{row}")));
    let mut log = fs::read(beside(&before, "history.sqlite-wal")).unwrap();
    damage(&mut log);
    let home = home_with(&SAMPLE.bytes);
    fs::write(beside(&home, "history.sqlite-wal"), log).unwrap();
    home
}

#[test]
fn a_damaged_log_does_not_cost_the_commits_after_the_damage() {
    for block in [0, 1, 9, 30] {
        let home = after_a_crash(|log| log[block * PAGE..][..PAGE].fill(0));
        let (entries, notices) = by_command(&home);
        assert_eq!((entries.len(), salvage(&notices).lost), (GAMES + 12, 0), "{block}");
        assert!(beside(&home, "history.damaged-1.sqlite-wal").exists());
    }
}

#[test]
fn a_commit_that_a_crash_tore_is_no_damage() {
    let tears: [fn(&mut Vec<u8>); 2] = [
        |log| log.truncate(log.len() - 100),
        |log| log.iter_mut().rev().skip(2 * PAGE).take(PAGE).for_each(|byte| *byte = 0),
    ];
    for tear in tears {
        let (entries, notices) = by_command(&after_a_crash(tear));
        assert!(entries.len() == GAMES + 11 && notices.is_empty(), "{notices:?}");
    }
}

#[test]
fn open_games_are_neither_doubled_nor_lost_when_the_file_is_replaced() {
    let pages = [("games", "leaf"), ("gomoku_games", "leaf"), ("gomoku_games", "internal")];
    for (name, kind) in pages.into_iter().chain([("", "")]) {
        let home = home_with(&SAMPLE.bytes);
        let (mut first, mut second) = (home.start(), home.start());
        let (moving, idle) = (first.play("p1"), second.play("q1"));
        let (resumed, _) = second.resume(GameId(LAST_ID));
        let ids = Vec::from_iter(by_command(&home).0[..2].iter().map(|entry| entry.id));
        damage_in_use(&home, |bytes| {
            for (page, about) in bytes.chunks_mut(PAGE).zip(&SAMPLE.pages) {
                if name.is_empty() || (about.0 == name && about.1 == kind) {
                    page.fill(0);
                }
            }
        });
        first.store.list(crate::everything());
        first.store.save(moving, gomoku("p1p2"));
        first.replies();
        assert!(beside(&home, "history.damaged-1.sqlite").exists(), "{name}");
        [idle, resumed].into_iter().for_each(|slot| second.store.close(slot, Leaving::ForNow));
        first.store.save(moving, gomoku("p1p2p3"));
        drop::<[Running; 2]>([first, second]);

        let lists = home.move_lists();
        assert_eq!(lists[..2], ["p1p2p3", "q1"], "{name} {kind}");
        assert_eq!(lists.iter().filter(|moves| !moves.starts_with("h8")).count(), 2);
        let entries = by_command(&home).0;
        assert_eq!([entries[1].id, entries[0].id], ids[..]);
        let last = SAMPLE.entries.iter().find(|entry| entry.id.0 == LAST_ID).unwrap();
        assert!(Vec::from_iter(entries.iter().filter(|it| it.summary == last.summary)) == [last]);
    }
}

#[test]
fn an_id_that_a_new_file_gives_out_again_is_not_written_over() {
    let home = Home::new();
    let mut first = home.start();
    let slots = [first.play("a1"), first.play("b1")];
    damage_in_use(&home, |bytes| bytes.fill(0));
    let mut second = home.start();
    second.store.list(crate::everything());
    second.play("c1");
    drop(second);
    first.store.save(slots[0], gomoku("a1a2"));
    drop(first);
    assert_eq!(home.move_lists(), ["a1a2", "c1", "b1"]);
}

#[track_caller]
fn assert_comes_back_whole(home: &Home, damaged: &[u8]) {
    assert_eq!(by_command(home).0, SAMPLE.entries);
    assert!(fs::read(beside(home, "history.damaged-1.sqlite")).unwrap() == damaged);
    assert!(!beside(home, "history.damaged-2.sqlite").exists());
}

#[test]
fn a_salvage_is_finished_from_any_step_of_the_swap() {
    let damaged = with_page(0, 0);
    let report = br#"{"kept":297,"lost":0,"is_exact":true}"#;
    for [old, new] in [
        ["history.sqlite", "history.sqlite-new"],
        ["history.damaged-1.sqlite", "history.sqlite-new"],
        ["history.damaged-1.sqlite", "history.sqlite"],
    ] {
        let home = Home::new();
        fs::write(beside(&home, old), &damaged).unwrap();
        fs::write(beside(&home, new), &SAMPLE.bytes).unwrap();
        fs::write(beside(&home, "history.sqlite-salvage"), report).unwrap();
        assert_eq!(salvage(&by_command(&home).1).kept, GAMES);
        assert_comes_back_whole(&home, &damaged);
    }
}

/// The test runs itself again, as a child process, to be killed.
#[test]
fn a_kill_during_a_salvage_loses_nothing() {
    const HOME: &str = "FOURFIVE_TEST_SALVAGE_HOME";
    if let Some(folder) = env::var_os(HOME) {
        println!("starting");
        read_history(&Folders::at(Path::new(&folder)), &mut Vec::new()).unwrap();
        return;
    }
    let (damaged, began) = (with_page(0, 0), Instant::now());
    assert_comes_back_whole(&home_with(&damaged), &damaged);
    let whole = began.elapsed();
    for round in 0..16 {
        let home = home_with(&damaged);
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["--exact", "damage::a_kill_during_a_salvage_loses_nothing", "--nocapture"])
            .env(HOME, home.folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        lines.find(|line| line.ends_with("starting")).unwrap();
        thread::sleep(whole * round / 15);
        child.kill().unwrap();
        child.wait().unwrap();
        assert_comes_back_whole(&home, &damaged);
    }
}
