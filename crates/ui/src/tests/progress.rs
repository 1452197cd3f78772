//! The first start, ratings, habits and their drills, and pictures of results.

use std::time::Duration;

use fourfive_blocks::Mode;
use fourfive_disk::DiskStore;
use fourfive_gomoku::{Agent, Contest, Game, Level, Position, Rule, Seat, Size};
use fourfive_store::{AnyGame, SavedGame, Settings, Store};
use keyboard_types::Code;

use super::Window;
use crate::Start;

const WON: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
/// At move 7, Black lets a diagonal three be.
const LOST: &str = "a1 h8 a15 i9 o15 j10 o1 k11 c4 l12";

/// The home screen of one who has played these games as Black against level 3.
fn after_games(games: &[&str]) -> Window {
    Window::after(|folders| {
        let mut store = DiskStore::open(folders, || {}).0;
        for moves in games {
            let mut game = Game::new(Position::new(Rule::Freestyle, Size::STANDARD));
            game.play_list(moves).unwrap();
            let mut contest = Contest::continuing(&game, Default::default());
            contest.seat_computer(Seat::Two, Level::ALL[2]);
            let slot = store.new_slot();
            store.save(slot, SavedGame::from(AnyGame::Gomoku(contest.into())));
        }
        store.flush(Duration::from_secs(30));
    })
}

fn open_progress(window: &mut Window) {
    window.click("Progress");
    window.wait_until(|window| window.shows("Achievements"));
}

#[test]
fn the_first_question_is_asked_once_and_to_skip_it_changes_nothing() {
    let mut window = Window::open(Start::Home);
    window.click("Strong");
    let window = window.reopen();
    let settings = window.app().settings();
    assert_eq!((window.shows("Welcome"), settings.gomoku.computer_level().number()), (false, 5));
    assert!(
        settings.blocks.handling.das_ms.get() < Settings::default().blocks.handling.das_ms.get()
    );

    let mut window = Window::open(Start::Home);
    window.click("Skip");
    assert_eq!(window.app().settings(), &Settings { welcomed: true, ..Settings::default() });
}

#[test]
fn with_no_games_each_part_says_what_to_do() {
    let mut window = Window::open(Start::Home);
    open_progress(&mut window);
    assert!(window.shows("Finish 5 more games") && window.shows("0 of 12"));
    window.click("Blocks");
    window.wait_until(|window| window.shows("0 of 18"));
    assert!(window.shows("Finish a Sprint of 40 lines") && window.shows("Finish a game"));
}

#[test]
fn earlier_games_give_a_rating_achievements_and_a_matched_opponent() {
    for (games, levels) in [([WON; 8], 4..=8), ([LOST; 8], 1..=2)] {
        let mut window = after_games(&games);
        open_progress(&mut window);
        assert!(window.shows("from 8 games"));
        assert!(window.shows(if games[0] == WON { "4 of 12" } else { "0 of 12" }));
        assert_eq!(window.shows("Win a rated game"), games[0] == LOST);
        window.click("Match me: Gomoku");
        let Agent::Computer(level) = window.contest().terms().agents[1] else { panic!() };
        assert!(levels.contains(&level.number()), "{level}");
    }
}

#[test]
fn a_game_with_any_help_is_not_rated_even_after_a_restart_of_the_program() {
    let helps: [(&[&str], bool); 4] =
        [(&[], true), (&["Hint"], false), (&["Undo"], false), (&["Game", "Study"], false)];
    for (labels, is_rated) in helps {
        let mut window = Window::open(Start::Home);
        window.click("Play the computer");
        for (point, count) in [("a1", 2), ("s19", 4)] {
            window.place(point);
            window.wait_until(|window| window.gomoku_game().moves().len() == count);
        }
        labels.iter().for_each(|label| window.click(label));
        let mut window = window.reopen();
        window.clicks(["Continue: Gomoku · Freestyle", "Resign", "Yes, resign"]);
        let news = [window.shows("Your first rating is"), window.shows("Not rated")];
        assert_eq!(news, [is_rated, !is_rated], "{labels:?}");
    }
}

#[test]
fn a_habit_is_named_with_its_instances_and_leads_to_its_drill() {
    let mut window = after_games(&[LOST, WON, LOST, LOST, WON, LOST]);
    open_progress(&mut window);
    assert!(window.shows("In 4 of your last 6 games you missed a diagonal three"));
    let instance = window.widgets().into_iter().find(|it| it.name.ends_with(", move 7")).unwrap();
    window.click(&instance.name);
    window.wait_until(|window| window.shows("Key moments"));
    assert!(window.shows("Move 7 of 10"));
    window.tap(Code::Escape);
    window.click("Start the drill: Diagonal threes");
    window.wait_until(|window| window.shows("Stop the other side’s win"));
    assert!(window.shows("Diagonal three"));
    window.tap(Code::Escape);
    window.wait_until(|window| window.shows("Drilled: Diagonal threes"));
}

#[test]
fn a_result_of_either_game_is_saved_as_a_picture_that_shows_the_board() {
    let mut blocks = Window::blocks(Mode::Marathon);
    blocks.wait(1600);
    while !blocks.blocks_game().state().is_over() {
        blocks.tap(Code::Space);
    }
    blocks.wait(2000);
    for mut window in [Window::gomoku(WON), blocks] {
        window.click("Picture…");
        assert_eq!(window.suggested_name().unwrap(), "fourfive-2026-06-15.png");
        window.choose_file("result.png");
        let file = std::io::Cursor::new(std::fs::read(window.path("result.png")).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        let is_colourful = |pixel: &&[u8]| pixel[0].abs_diff(pixel[2]) > 60;
        assert!(bytes.chunks(3).filter(is_colourful).count() > 20_000);
    }
}
