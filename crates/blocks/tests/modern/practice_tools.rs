//! Strokes of paint, retries, and taking a game over.

use fourfive_blocks::{Button, Cell, Edit, Game, Mode, Replay, Seat, Tile};

use crate::{game, practice, taps, wait};

fn paint(game: &mut Game, columns: std::ops::Range<i8>) {
    game.edit(Edit::LiftBrush);
    columns.for_each(|x| game.edit(Edit::Paint(Cell::new(x, 0), Some(Tile::Grey))));
}

#[test]
fn each_stroke_is_undone_by_itself() {
    let mut game = practice("", "T", |_| {});
    paint(&mut game, 0..3);
    paint(&mut game, 5..7);
    game.edit(Edit::Undo);
    assert_eq!(game.well().board().tiles().count(), 3);
    assert_eq!(Game::from_bytes(&game.to_bytes()).unwrap().well(), game.well());
}

#[test]
fn a_retry_goes_back_to_the_last_set_up_that_was_not_undone() {
    assert!(!game(Mode::Practice, |_| {}).state().allows(&Edit::Retry));
    let mut game = practice("##......##", "TSZ", |_| {});
    let set_up = game.well().scene();
    paint(&mut game, 3..5);
    game.edit(Edit::Undo);
    taps(&mut game, &[Button::Hold, Button::Drop, Button::Drop]);
    let played = game.well().scene();
    game.edit(Edit::Retry);
    assert_eq!(game.well().scene(), set_up);
    game.edit(Edit::Undo);
    assert_eq!(game.well().scene(), played);
    assert_eq!(Game::from_bytes(&game.to_bytes()).unwrap().well(), game.well());
}

/// The next so many.
fn pieces_dealt(game: &mut Game, count: usize) -> String {
    let deal = |_| {
        let kind = game.well().active().unwrap().0.kind;
        taps(game, &[Button::Drop]);
        kind.letter()
    };
    (0..count).map(deal).collect()
}

#[test]
fn a_game_that_is_taken_over_deals_its_own_pieces() {
    let take_over = |source: &Game| {
        let mut taken = game(Mode::Practice, |_| {});
        taken.edit(Edit::Load(source.well().continuation().into()));
        Game::from_bytes(&taken.to_bytes()).unwrap()
    };
    // Practice never tops out, and has the pieces of any game with its seed.
    let all = pieces_dealt(&mut game(Mode::Practice, |setup| setup.seed = 5), 40);
    assert!(all[3..].starts_with("OZJLZTJSILO"), "{all}");
    for played in 0..9 {
        let mut sprint = game(Mode::Sprint, |setup| setup.seed = 5);
        pieces_dealt(&mut sprint, played);
        assert_eq!(pieces_dealt(&mut take_over(&sprint), 40 - played), all[played..]);
    }
    assert_eq!(pieces_dealt(&mut take_over(&game(Mode::Classic, |_| {})), 8), "TOSIOOIL");
}

#[test]
fn clears_are_counted_by_kind() {
    let mut game = practice(&["####..####"; 4].join("/"), "OO", |_| {});
    taps(&mut game, &[Button::Drop, Button::Drop]);
    let clears = Replay::new(game.recording().clone()).clears(Seat::One);
    assert_eq!(clears.by_lines, [0, 2, 0, 0]);
    assert_eq!((clears.spins, clears.perfect_clears, clears.longest_combo), (0, 1, 1));
}

#[test]
fn a_split_is_the_same_after_a_game_is_taken_up_again() {
    let mut game = game(Mode::Sprint, |_| {});
    while game.well().lines() == 0 {
        crate::stacker::place(&mut game, Seat::One, 20);
    }
    let split = game.state().players()[0].split().unwrap();
    wait(&mut game, 700);
    assert!(split.0 == 40 - game.well().lines() && split.1 < game.state().time_played());
    assert_eq!(
        Game::from_bytes(&game.to_bytes()).unwrap().state().players()[0].split(),
        Some(split)
    );
}
