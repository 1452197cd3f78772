use std::{fs, thread};

use fourfive_blocks::{Kicks, Micros, Mode, Setup};
use fourfive_store::{AnyGame, Category, GameId, Leaving, Notice, SavedGame, Store};
use fourfive_text::{Describe, Language, Text};

use crate::{Home, gomoku, read_history};

fn home_with_a_game() -> Home {
    let home = Home::new();
    home.start().play("h8i9");
    home
}

#[test]
fn a_game_saved_many_times_is_counted_once() {
    let home = Home::new();
    let mut running = home.start();
    let slot = running.play("h8");
    running.store.save(slot, gomoku("h8i9"));
    running.play("a1");
    assert_eq!(home.move_lists(), ["a1", "h8i9"]);
}

#[test]
fn a_game_belongs_to_one_running_copy_at_a_time() {
    let home = Home::new();
    let (mut first, mut second, mut third) = (home.start(), home.start(), home.start());
    first.play("h8");
    assert!(second.overview().unfinished.is_empty());

    drop(first); // Without closing its game, as in a crash.
    let id = second.overview().unfinished[0].id;
    let (slot, _) = second.resume(id);
    third.store.resume(id);
    assert!(matches!(third.notices()[..], [Notice::GameElsewhere]));

    second.store.close(slot, Leaving::ForNow);
    assert_eq!(second.overview().unfinished.len(), 1);
    third.store.give_up(id);
    assert!(third.overview().unfinished.is_empty());
    assert_eq!(home.move_lists(), ["h8"]);
}

#[test]
fn copies_that_start_and_save_at_once_lose_nothing() {
    let home = Home::new();
    thread::scope(|scope| {
        for column in ['a', 'b', 'c', 'd'] {
            let home = &home;
            scope.spawn(move || {
                let mut running = home.start();
                (1..=19).for_each(|row| _ = running.play(&format!("{column}{row}")));
                assert!(running.notices().is_empty());
            });
        }
    });
    let lists: std::collections::HashSet<String> = home.move_lists().into_iter().collect();
    assert_eq!(lists.len(), 4 * 19);
}

#[test]
fn only_finished_games_set_a_best_and_only_unfinished_ones_are_offered() {
    let home = Home::new();
    let mut running = home.start();
    for (mode, millis) in
        [(Mode::Classic, u64::MAX), (Mode::Classic, u64::MAX), (Mode::Minimal, 2500)]
    {
        let mut game = fourfive_blocks::Game::new(Setup::new(mode, 1));
        game.advance(Micros::from_millis(millis));
        let slot = running.store.new_slot();
        running.store.save(slot, AnyGame::Blocks(game.into()).into());
    }
    drop(running);
    home.sql("UPDATE blocks_games SET result = 100 - id WHERE id IN (SELECT id FROM games WHERE finished)");

    let mut running = home.start();
    let overview = running.overview();
    assert_eq!(
        overview.best(Category::of(&Setup::new(Mode::Classic, 0))).map(|best| best.result),
        Some(99)
    );
    let [offer] = &overview.unfinished[..] else { panic!() };
    let (_, SavedGame { game: AnyGame::Blocks(game), .. }) = running.resume(offer.id) else {
        panic!()
    };
    assert_eq!(game.state().now(), Micros::from_millis(2500));
}

#[test]
fn a_category_is_whatever_changes_the_result_and_its_name_says_so() {
    let text = Text::new(Language::English);
    let name = |mode, level: u8, kicks| {
        let mut setup = Setup::new(mode, level.into());
        (setup.level, setup.kicks, setup.handling.das_millis) = (level, kicks, 99);
        let is_usual = Category::of(&setup) == Category::of(&Setup::new(mode, 0));
        (Category::of(&setup).describe(&text), is_usual)
    };
    assert_eq!(name(Mode::Marathon, 1, Kicks::SrsPlus), ("Marathon · 150 lines".into(), true));
    assert_eq!(name(Mode::Classic, 9, Kicks::Srs), ("Classic".into(), true));
    for (mode, level, kicks, words) in [
        (Mode::Marathon, 12, Kicks::Srs, "Marathon · 150 lines · From level 12 · SRS"),
        (Mode::Sprint, 1, Kicks::Srs, "Sprint · 40 lines · SRS"),
        (Mode::Dig, 1, Kicks::Srs, "Dig · 18 rows · SRS"),
        (Mode::Ultra, 5, Kicks::SrsPlus, "Ultra · 2:00 · From level 5"),
    ] {
        assert_eq!(name(mode, level, kicks), (words.into(), false));
    }
}

#[test]
fn one_senseless_game_is_reported_and_hides_no_other() {
    let home = home_with_a_game();
    home.start().play("a1");
    home.sql("UPDATE gomoku_games SET size = 400 WHERE id = 1");
    let mut notices = Vec::new();
    assert_eq!(read_history(&home.folders, &mut notices).unwrap().len(), 1);
    assert!(matches!(notices[..], [Notice::GameUnreadable(GameId(1))]));
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let home = home_with_a_game();
    home.sql("PRAGMA user_version = 999");
    let before = fs::read(home.folders.history_file()).unwrap();
    let mut running = home.start();
    running.play("a1");
    assert!(matches!(running.notices()[..], [Notice::Newer { .. }]));
    drop(running);
    assert!(matches!(read_history(&home.folders, &mut Vec::new()), Err(Notice::Newer { .. })));
    assert_eq!(fs::read(home.folders.history_file()).unwrap(), before);
}

#[test]
fn games_that_the_disk_refused_are_told_once_and_saved_later() {
    let home = home_with_a_game();
    let obstacle = home.refuse_writes();

    let mut running = home.start();
    let slot = running.play("a1");
    running.store.close(slot, Leaving::ForNow);
    running.play("b2");
    assert!(matches!(running.notices()[..], [Notice::CannotSave { .. }]));
    assert_eq!(running.overview().unfinished.len(), 1, "what is stored can still be read");

    fs::remove_file(obstacle).unwrap();
    drop(running);
    assert_eq!(home.move_lists(), ["b2", "a1", "h8i9"]);
}

#[test]
fn reading_an_empty_history_creates_nothing() {
    let home = Home::new();
    assert!(home.move_lists().is_empty());
    assert_eq!(fs::read_dir(home.folder.path()).unwrap().count(), 0);
}
