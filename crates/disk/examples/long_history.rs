//! Times the first page and a search in a generated history, beside an empty one.
//!
//! `cargo run --release -p fourfive-disk --example long_history [GAMES]`
//!
//! Each history is read by a fresh process, from the system's cache. Memory is shown on Linux only.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use fourfive_blocks::{Button, Input, Micros, Mode, Setup};
use fourfive_disk::{DiskStore, Folders};
use fourfive_gomoku::{Contest, Game, Position, Rule, Size};
use fourfive_store::{AnyGame, Filter, GameKind, Query, Reply, SavedGame, Store};
use fourfive_text::Language;

const PAGE: usize = 50;

fn main() -> Result<(), Box<dyn Error>> {
    let games = match &Vec::from_iter(env::args().skip(1))[..] {
        [flag, folder] if flag == "--read" => return read(Path::new(folder)),
        [games] => games.parse()?,
        _ => 100_000,
    };
    for games in [0, games] {
        let folder = tempfile::tempdir()?;
        let folders = Folders::at(folder.path());
        generate(&folders, games)?;
        println!("{games} games, {} MB", folders.history_file().metadata()?.len() / 1_000_000);
        if !Command::new(env::current_exe()?).arg("--read").arg(folder.path()).status()?.success() {
            return Err("the history could not be read".into());
        }
    }
    Ok(())
}

/// Two games are played. A quarter of the copies are of Gomoku, with many names. The rest are of
/// Blocks, in twelve categories, and every fifth of those was given up.
fn generate(folders: &Folders, games: u32) -> Result<(), Box<dyn Error>> {
    let (mut store, _) = DiskStore::open(folders, || {});
    for game in [gomoku(), blocks()] {
        let slot = store.new_slot();
        store.save(slot, game);
    }
    drop(store);
    Ok(rusqlite::Connection::open(folders.history_file())?.execute_batch(&format!(
        "BEGIN; CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS
           (SELECT 3 UNION ALL SELECT i + 1 FROM n LIMIT {games}) SELECT i FROM n;
         INSERT INTO games (id, played_at, finished, given_up, game, variant)
           SELECT i, 1600000000000 + i * 1800000, i % 4 AND i % 5, i % 5 = 0,
             iif(i % 4, 'blocks', 'gomoku'), iif(i % 4, 'sprint', 'freestyle') FROM n;
         INSERT INTO blocks_games SELECT i, mode, i * 7919 % 90000, 40, recording, 20 + i / 4 % 12 * 10,
             30000 + i * 7919 % 90000, iif(i % 5, 30000 + i * 7919 % 90000, NULL), 0, 0, level, kicks,
             iif(i % 5, 1600000000000 + i * 1800000, NULL), 0
           FROM n, (SELECT * FROM blocks_games LIMIT 1) WHERE i % 4;
         CREATE TEMP TABLE g AS SELECT gomoku_games.* FROM gomoku_games, n WHERE i % 4 = 0;
         UPDATE g SET id = 4 * rowid, player_1 = 'Ann' || (rowid % 1000), player_2 = '李明';
         INSERT INTO gomoku_games SELECT * FROM g;
         PRAGMA defer_foreign_keys = ON;
         DELETE FROM gomoku_games WHERE id < 3; DELETE FROM blocks_games WHERE id < 3;
         DELETE FROM games WHERE id < 3; COMMIT"
    ))?)
}

fn gomoku() -> SavedGame {
    let mut game = Game::new(Position::new(Rule::Freestyle, Size::GO));
    let rows = (1..=10).map(|row| format!("a{0}c{0}e{0}", 2 * row - 1));
    game.play_list(&String::from_iter(rows)).expect("the stones lie apart");
    AnyGame::Gomoku(Contest::continuing(&game, Default::default()).into()).into()
}

/// With about as many inputs as a Sprint takes.
fn blocks() -> SavedGame {
    let mut game = fourfive_blocks::Game::new(Setup::new(Mode::Sprint, 1));
    for input in [Input::Press(Button::Left), Input::Release(Button::Left)].repeat(400) {
        game.advance(Micros::from_millis(40));
        game.input(input);
    }
    AnyGame::Blocks(game.into()).into()
}

fn read(folder: &Path) -> Result<(), Box<dyn Error>> {
    let began = Instant::now();
    let (mut store, _) = DiskStore::open(&Folders::at(folder), || {});
    store.refresh();
    let ask = |store: &DiskStore, filter, first: usize| {
        store.list(Query { filter, language: Language::English, rows: first..first + PAGE });
    };
    let seeking = |words: &str| Filter { words: words.into(), ..Filter::default() };
    ask(&store, Filter::default(), 0);
    let total = report("open, overview and first page", &store, began)?;

    let began = Instant::now();
    ask(&store, seeking("a"), 0);
    let slot = store.new_slot();
    store.save(slot, gomoku());
    store.wait_for_moves().map_err(|notice| format!("{notice:?}"))?;
    println!("  {:32}{:8.1} ms", "a move during a search", millis(began));
    report("first search, with no head start", &store, began)?;

    let unfinished = Filter { game: Some(GameKind::Blocks), finished: Some(false), ..seeking("") };
    for (name, filter, first) in [
        ("search for `ann12`", seeking("ann12"), 0),
        ("search for `sprint 2021-03`", seeking("sprint 2021-03"), 0),
        ("search that finds nothing", seeking("zzz"), 0),
        ("unfinished games of Blocks", unfinished, 0),
        ("last page", Filter::default(), total.saturating_sub(PAGE)),
    ] {
        let began = Instant::now();
        ask(&store, filter, first);
        report(name, &store, began)?;
    }
    Ok(())
}

/// Waits for the page, and returns its total.
fn report(name: &str, store: &DiskStore, began: Instant) -> Result<usize, Box<dyn Error>> {
    store.settle(Duration::from_secs(600));
    let (took, mut total) = (millis(began), None);
    while let Some(reply) = store.reply() {
        if let Reply::Page(page) = reply {
            total = Some(page.total);
        } else if let Reply::Notice(notice) = reply {
            return Err(format!("{notice:?}").into());
        }
    }
    let total = total.ok_or("no page came")?;
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("?").trim();
    println!("  {name:32}{took:8.1} ms {total:8} games   peak memory {peak}");
    Ok(total)
}

fn millis(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}
