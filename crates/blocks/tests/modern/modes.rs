//! How each mode ends, garbage, and Practice.

use fourfive_blocks::Button::{Drop, Left, Right};
use fourfive_blocks::{Cell, Edit, Ending, Event, Game, Input, Micros, Mode, Phase, Seat, Tile};

use crate::stacker::{place, tap};
use crate::{game, practice, taps, wait};

fn finish(game: &mut Game) {
    while !game.state().is_over() {
        place(game, Seat::One, 20);
    }
}

#[test]
fn sprint_and_marathon_end_at_their_lines_and_only_marathon_speeds_up() {
    for (mode, level) in [(Mode::Sprint, 3), (Mode::Marathon, 7)] {
        let mut game =
            game(mode, |setup| (setup.goal, setup.level, setup.countdown_millis) = (40, 3, 1500));
        finish(&mut game);
        assert_eq!(
            (game.state().phase(), game.well().level()),
            (Phase::Over(Ending::GoalReached), level)
        );
        assert!((40..44).contains(&game.well().lines()));
        assert_eq!(game.state().now() - game.state().time_played(), Micros::from_millis(1500));
    }
}

#[test]
fn ultra_lasts_two_minutes_to_the_microsecond() {
    let mut game = game(Mode::Ultra, |setup| setup.countdown_millis = 1500);
    while !game.state().is_over() {
        place(&mut game, Seat::One, 200);
    }
    assert_eq!(game.state().time_played(), Micros::from_millis(120_000));
}

#[test]
fn dig_shows_ten_rows_at_a_time_each_with_a_new_hole_until_all_are_dug() {
    let mut game = game(Mode::Dig, |_| {});
    let holes =
        Vec::from_iter(game.well().board().lowest_text_rows(10).iter().map(|row| row.find('.')));
    assert_eq!((game.well().board().height(), game.well().rows_to_dig()), (10, 18));
    assert!(holes.windows(2).all(|pair| pair[0] != pair[1]));
    finish(&mut game);
    assert_eq!(
        (game.state().phase(), game.well().rows_to_dig()),
        (Phase::Over(Ending::GoalReached), 0)
    );
}

#[test]
fn versus_deals_both_the_same_pieces_and_goes_to_whoever_first_takes_enough_rounds() {
    let mut game = game(Mode::Versus, |setup| setup.goal = 2);
    assert_eq!(game.state().players()[0].well().scene(), game.state().players()[1].well().scene());
    while !game.state().is_over() {
        tap(&mut game, Seat::One, Drop, 40);
    }
    assert_eq!(game.state().phase(), Phase::Over(Ending::Won(Seat::Two)));
    assert_eq!(game.state().players()[1].rounds_won(), 2);
}

#[test]
fn garbage_waits_its_time_rises_within_its_limit_and_no_cell_is_ever_lost() {
    let mut game = game(Mode::Versus, |setup| {
        (setup.garbage_per_lock, setup.handling.soft_drop_factor) = (2, 0)
    });
    let cells = |game: &Game| game.well().board().tiles().count() as u32;
    let (mut risen, mut rises) = (0, 0);
    while game.state().phase() == Phase::Playing {
        (0..6).for_each(|_| place(&mut game, Seat::Two, 0));
        let (before, pieces) = (game.well().clone(), game.well().pieces());
        tap(&mut game, Seat::One, fourfive_blocks::Button::Down, 0);
        // The hard drop comes at the very instant of the forced lock.
        let mut events = game.advance(Micros::from_millis(499 + u64::from(pieces > 0))).to_vec();
        events.extend(game.advance(Micros::from_millis(u64::from(pieces == 0))));
        events.extend(game.input(Input::Press(Drop)));
        game.input(Input::Release(Drop));
        assert_eq!(game.well().pieces(), pieces + 1);
        let waiting: u32 = before.incoming().map(|(rows, _)| rows).sum();
        if waiting > 0 && game.well().lines() == before.lines() {
            assert!(events.contains(&(Seat::One, Event::GarbageRose(waiting.min(2)))));
            (risen, rises) = (risen + waiting.min(2), rises + 1);
        }
        assert_eq!(cells(&game), 4 * game.well().pieces() + 9 * risen - 10 * game.well().lines());
    }
    assert!(rises > 0, "no attack was made");
}

#[test]
fn practice_undoes_and_redoes_locks_and_a_stroke_of_paint_as_one() {
    let mut game = practice("", "TSZ", |_| {});
    let start = game.well().clone();
    taps(&mut game, &[Drop]);
    let dropped = game.well().clone();
    (0..3).for_each(|x| game.edit(Edit::Paint(Cell::new(x, 0), Some(Tile::Grey))));
    assert_eq!(game.well().board().text_rows()[19], "GGGTTT....");
    assert_eq!(game.well().scene().queue[..2], dropped.scene().queue[..2]);
    let steps = [Edit::Undo, Edit::Undo, Edit::Redo].map(|edit| {
        game.edit(edit);
        game.well().clone()
    });
    assert_eq!(steps, [dropped.clone(), start, dropped]);
    taps(&mut game, &[Drop]);
    assert!(!game.state().allows(&Edit::Redo));
}

#[test]
fn practice_never_tops_out_and_stays_playable_however_it_is_undone() {
    let mut game = practice(&"....##..../".repeat(23), "O", |_| {});
    assert_eq!(game.well().board().height(), 23);
    for step in 0..200 {
        taps(&mut game, &[Drop]);
        (0..step % 3).for_each(|_| game.edit(Edit::Undo));
        wait(&mut game, 10);
        assert!(game.well().active().is_some() && !game.state().is_over());
    }
}

#[test]
fn strict_practice_gives_a_piece_back_after_a_fault() {
    let mut game = practice("", "TS", |_| {});
    game.edit(Edit::Strict(true));
    let start = game.well().clone();
    taps(&mut game, &[Left, Right, Drop]);
    assert_eq!((game.well(), game.state().players()[0].finesse_faults()), (&start, 1));
    taps(&mut game, &[Drop]);
    assert_eq!(game.well().pieces(), 1);
}

#[test]
fn without_gravity_a_resting_piece_waits_for_a_hard_drop() {
    let mut game = practice("", "TS", |setup| setup.handling.soft_drop_factor = 0);
    tap(&mut game, Seat::One, fourfive_blocks::Button::Down, 100);
    (0..40).for_each(|step| tap(&mut game, Seat::One, [Left, Right][step % 2], 2000));
    assert_eq!((game.well().pieces(), crate::corner(&game).1), (0, 0));
    game.edit(Edit::Gravity(1));
    wait(&mut game, 499);
    assert_eq!(game.well().pieces(), 0);
    wait(&mut game, 1);
    assert_eq!(game.well().pieces(), 1);
}
