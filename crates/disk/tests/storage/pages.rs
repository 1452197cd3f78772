//! The history a page at a time, filtered and searched.

use std::ops::Range;

use fourfive_blocks::{Game, Micros, Mode, Setup};
use fourfive_store::{
    AnyGame, Category, Entry, Filter, GameId, GameKind, Notice, Overview, Page, Query, Reply, Store,
};
use fourfive_text::{Language, Text};

use crate::{Home, Running, everything, gomoku, read_history};

/// A game of Gomoku, a finished game of Classic, and so many copies of each, played in another order
/// than that of their ids.
fn home_with(copies: usize) -> Home {
    let home = Home::new();
    let mut running = home.start();
    running.play("h8i9");
    let mut game = Game::new(Setup::new(Mode::Classic, 1));
    game.advance(Micros::from_millis(u64::MAX));
    let slot = running.store.new_slot();
    running.store.save(slot, AnyGame::Blocks(game.into()).into());
    drop(running);
    home.sql(&format!(
        "CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 3 UNION SELECT i + 1 FROM n WHERE i < {}) SELECT i FROM n;
         INSERT INTO games (id, played_at, finished, game)
           SELECT i, 1700000000000 + i * 7919 % 2003 * 36000000, i % 2 = 0, iif(i % 2, 'gomoku', 'blocks') FROM n;
         CREATE TEMP TABLE g AS SELECT gomoku_games.* FROM gomoku_games, n WHERE i % 2;
         UPDATE g SET id = 2 * rowid + 1, player_1 = 'ÄNN' || rowid, player_2 = iif(rowid % 3, '李明', '5%_o''k');
         INSERT INTO gomoku_games SELECT * FROM g;
         CREATE TEMP TABLE b AS SELECT blocks_games.* FROM blocks_games, n WHERE i % 2 = 0;
         UPDATE b SET id = 2 * rowid + 2, score = 1 + rowid * 31 % 97, result = 1 + rowid * 31 % 97;
         UPDATE b SET result_at = played_at FROM games WHERE games.id = b.id;
         INSERT INTO blocks_games SELECT * FROM b",
        2 * copies + 2
    ));
    home
}

fn seeking(words: &str, rows: Range<usize>) -> Query {
    Query { filter: Filter { words: words.into(), ..Filter::default() }, rows, ..everything() }
}

fn pages(replies: Vec<Reply>) -> Vec<Page> {
    let page = |reply| if let Reply::Page(page) = reply { Some(page) } else { None };
    replies.into_iter().filter_map(page).collect()
}

fn page(running: &Running, query: Query) -> Page {
    running.store.list(query);
    pages(running.replies()).pop().unwrap()
}

#[test]
fn a_page_holds_the_games_whose_rows_show_every_word() {
    let home = home_with(150);
    let (all, running) = (read_history(&home.folders, &mut Vec::new()).unwrap(), home.start());
    let searches =
        "| |änn1|Änn2 明|classic|五子棋 未|2024-03 ·|%|_|5%_O'K|a%n|' OR 1 --|score 4|\0|\\";
    for &language in Language::ALL {
        let text = Text::new(language);
        let rows =
            Vec::from_iter(all.iter().map(|it| (it, it.lines(&text).join(" ").to_lowercase())));
        for words in searches.split('|') {
            for (game, finished) in [
                (None, None),
                (Some(GameKind::Gomoku), None),
                (None, Some(true)),
                (Some(GameKind::Blocks), Some(false)),
            ] {
                let passes = |(entry, row): &&(&Entry, String)| {
                    game.is_none_or(|game| game == entry.summary.kind())
                        && finished.is_none_or(|finished| finished == entry.finished)
                        && words.to_lowercase().split_whitespace().all(|word| row.contains(word))
                };
                let due = Vec::from_iter(rows.iter().filter(passes).map(|row| row.0.clone()));
                let filter = Filter { game, finished, words: words.into() };
                let query = Query { filter, language, rows: 7..40 };
                let entries = due.iter().skip(7).take(33).cloned().collect();
                assert_eq!(
                    page(&running, query.clone()),
                    Page { query, total: due.len(), entries }
                );
            }
        }
    }
    assert_eq!(page(&running, seeking("%_", 0..0)).total, 50);
    let many = String::from_iter((0..5000).map(|number| format!("{number} ")));
    assert_eq!(page(&running, seeking(&many, 0..9)).total, 0);
}

#[test]
fn a_search_follows_the_changes_of_this_copy_and_of_others() {
    let home = Home::new();
    let (mut running, mut other) = (home.start(), home.start());
    let slot = running.play("h8i9");
    let found = |running: &Running| page(running, seeking("moves", 0..9)).total;
    assert_eq!(found(&running), 1);
    other.play("a1b2");
    assert_eq!(found(&running), 2);
    running.store.save(slot, gomoku("h8"));
    assert_eq!(found(&running), 1);
    drop(other);
    running.store.delete(GameId(2));
    assert_eq!(found(&running), 0);
    running.store.restore(GameId(2));
    assert_eq!(found(&running), 1);
}

#[test]
fn a_move_overtakes_a_search_and_so_does_a_newer_search() {
    let home = home_with(5000);
    let mut running = home.start();
    let slot = running.play("a1");
    running.store.list(seeking("a", 0..9));
    for moves in ["a1b2", "a1b2c3"] {
        running.store.save(slot, gomoku(moves));
        running.store.wait_for_moves().unwrap();
    }
    running.store.list(seeking("änn5000", 0..9));
    let [page] = &pages(running.replies())[..] else { panic!() };
    assert_eq!((page.total, page.entries[0].id), (1, GameId(10_001)));
}

#[test]
fn a_senseless_game_is_told_once_and_leaves_no_gap() {
    let home = home_with(5);
    home.sql("UPDATE gomoku_games SET size = 400 WHERE id = 1");
    let running = home.start();
    running.store.list(seeking("", 0..4));
    let [Reply::Page(first), Reply::Notice(Notice::GameUnreadable(GameId(1)))] =
        &running.replies()[..]
    else {
        panic!()
    };
    assert_eq!((first.total, first.entries.len()), (11, 4));
    running.store.list(seeking("", 3..9));
    let [Reply::Page(next)] = &running.replies()[..] else { panic!() };
    assert_eq!(next.entries[0], first.entries[3]);
}

#[test]
fn a_history_that_takes_no_writes_is_searched_all_the_same() {
    let home = home_with(5);
    home.refuse_writes();
    assert_eq!(page(&home.start(), seeking("änn", 0..9)).total, 5);
}

#[test]
fn an_overview_keeps_the_latest_attempts_but_counts_and_ranks_them_all() {
    let home = home_with(Overview::MOST_ATTEMPTS + 100);
    home.sql("UPDATE blocks_games SET result = NULL WHERE id = 2");
    let mut due = read_history(&home.folders, &mut Vec::new()).unwrap();
    due.retain(|entry| entry.finished && entry.id.0 > 2);
    due.reverse();
    let due = Vec::from_iter(due.iter().map(|entry| entry.id));
    home.sql(&format!(
        "UPDATE blocks_games SET result = 999 WHERE id IN ({}, {})",
        due[0].0, due[1].0
    ));
    let (running, classic) = (home.start(), Category::of(&Setup::new(Mode::Classic, 0)));
    let overview = running.overview();
    assert_eq!(Vec::from_iter(overview.attempts[&classic].iter().map(|it| it.id)), due[100..]);
    assert_eq!((overview.count(classic), overview.best(classic).unwrap().id), (due.len(), due[1]));
    running.store.delete(due[1]);
    let overview = running.overview();
    assert_eq!(
        (overview.count(classic), overview.best(classic).unwrap().id),
        (due.len() - 1, due[0])
    );
}
