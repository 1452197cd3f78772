//! Held buttons, gravity and the lock delay.

use fourfive_blocks::Button::{Anticlockwise, Clockwise, Down, Drop, Hold, Left, Right};
use fourfive_blocks::Input::{Pause, Press, Release, Resume};
use fourfive_blocks::{Edit, InitialActions, Kind, Mode, Orientation};

use crate::{corner, game, practice, taps, wait};

#[test]
fn a_tap_against_a_held_direction_moves_one_cell_and_the_piece_goes_back() {
    let mut game = practice("", "T", |_| {});
    game.input(Press(Right));
    wait(&mut game, 500);
    taps(&mut game, &[Left]);
    assert_eq!(corner(&game).0, 6);
    wait(&mut game, 200);
    assert_eq!(corner(&game).0, 7);
}

#[test]
fn a_countdown_charges_a_shift_for_only_as_long_as_it_was_held() {
    let moved = |held_before: u64| {
        let mut game = game(Mode::Sprint, |setup| {
            (setup.countdown_millis, setup.handling.das_millis, setup.handling.arr_millis) =
                (1500, 333, 0)
        });
        let mut untouched = game.clone();
        wait(&mut untouched, 1500);
        wait(&mut game, 1500 - held_before);
        game.input(Press(Left));
        wait(&mut game, held_before + 50);
        (corner(&untouched).0 - corner(&game).0, corner(&game).0 == 0)
    };
    assert_eq!([moved(0), moved(282)], [(1, false), (0, false)]);
    assert!(moved(283).1 && moved(1400).1);
}

#[test]
fn das_cut_keeps_a_new_piece_from_following_a_shift_that_is_being_released() {
    for (cut, column) in [(50, 3), (0, 7)] {
        let mut game = practice("", "TT", |setup| {
            (setup.handling.arr_millis, setup.handling.das_cut_millis) = (0, cut)
        });
        game.input(Press(Right));
        wait(&mut game, 300);
        taps(&mut game, &[Drop]);
        wait(&mut game, 20);
        game.input(Release(Right));
        wait(&mut game, 200);
        assert_eq!(corner(&game).0, column);
    }
}

#[test]
fn a_hard_drop_just_after_a_piece_locks_by_itself_is_ignored() {
    for (guard, delay, pieces) in [(100, 16, 1), (100, 100, 2), (0, 0, 1), (0, 1, 2)] {
        let mut game = practice("", "TT", |setup| {
            (setup.handling.soft_drop_factor, setup.handling.guard_millis) = (0, guard)
        });
        game.edit(Edit::Gravity(1));
        taps(&mut game, &[Down]);
        wait(&mut game, 500 + delay);
        taps(&mut game, &[Drop]);
        assert_eq!(game.well().pieces(), pieces, "{guard} {delay}");
    }
}

#[test]
fn soft_drop_is_gravity_times_its_factor_and_scores_a_point_a_row() {
    let mut game = game(Mode::Marathon, |_| {});
    game.input(Press(Down));
    wait(&mut game, 200);
    game.input(Release(Down));
    assert_eq!((corner(&game).1, game.well().score()), (14, 5));
    wait(&mut game, 1000);
    assert_eq!((corner(&game).1, game.well().score()), (13, 5));
}

#[test]
fn from_level_19_a_piece_appears_on_the_stack() {
    let row = |level| corner(&game(Mode::Marathon, |setup| setup.level = level)).1;
    assert_eq!([row(18), row(19)], [19, 0]);
}

#[test]
fn fifteen_moves_put_off_the_lock_and_a_new_lowest_row_gives_fifteen_more() {
    let mut game = practice("...###....", "OO", |setup| setup.handling.soft_drop_factor = 0);
    game.edit(Edit::Gravity(1));
    game.input(Press(Down));
    for buttons in [[Left, Right].repeat(7), vec![Right, Right], [Right, Left].repeat(8)] {
        for button in buttons {
            wait(&mut game, 499);
            assert_eq!(game.well().pieces(), 0);
            taps(&mut game, &[button]);
        }
    }
    wait(&mut game, 1);
    assert_eq!(game.well().pieces(), 1);
}

#[test]
fn no_amount_of_turning_or_sliding_keeps_a_piece_from_locking() {
    let habits =
        [&[Clockwise][..], &[Anticlockwise, Clockwise], &[Left, Clockwise], &[Left, Right]];
    for (piece, habit) in "IOTLJSZ".chars().flat_map(|piece| habits.map(|habit| (piece, habit))) {
        let mut game = practice(".###..#.../.####.##..", &piece.to_string(), |setup| {
            setup.handling.soft_drop_factor = 0
        });
        game.edit(Edit::Gravity(1));
        taps(&mut game, &[Down]);
        for &button in habit.iter().cycle().take(600) {
            taps(&mut game, &[button]);
            wait(&mut game, 100);
        }
        assert!(game.well().pieces() > 0, "{piece} {habit:?}");
    }
}

#[test]
fn a_press_acts_again_on_the_next_piece_only_by_choice() {
    for (carries, expected) in [
        (InitialActions::EveryPiece, (Kind::T, Orientation::East)),
        (InitialActions::Off, (Kind::L, Orientation::North)),
        (fourfive_blocks::Handling::default().initial_actions, (Kind::L, Orientation::North)),
    ] {
        let mut game = practice("", "TSL", |setup| setup.handling.initial_actions = carries);
        game.input(Press(Hold));
        game.input(Press(Clockwise));
        taps(&mut game, &[Drop]);
        let piece = game.well().active().unwrap().0;
        assert_eq!((piece.kind, piece.orientation), expected);
    }
}

#[test]
fn a_press_made_before_a_piece_appears_acts_on_that_piece_alone() {
    let mut game = game(Mode::Sprint, |setup| setup.countdown_millis = 1500);
    game.input(Press(Hold));
    game.input(Press(Clockwise));
    wait(&mut game, 1500);
    let seen = |game: &fourfive_blocks::Game| {
        let piece = game.well().active().unwrap().0;
        (game.well().hold(), piece.kind, piece.orientation)
    };
    assert_eq!(seen(&game), (Some(Kind::S), Kind::Z, Orientation::East));
    taps(&mut game, &[Drop]);
    assert_eq!(seen(&game), (Some(Kind::S), Kind::J, Orientation::North));
}

#[test]
fn a_pause_right_after_a_clear_changes_nothing() {
    let mut game = practice("###....###/#.########", "IT", |_| {});
    taps(&mut game, &[Drop]);
    let mut paused = game.clone();
    paused.input(Pause);
    wait(&mut paused, 5000);
    paused.input(Resume);
    assert_eq!((paused.well().lines(), paused.state().players()), (1, game.state().players()));
}

#[test]
fn finesse_passes_a_hold_to_the_wall_and_a_tuck_but_not_a_dither() {
    let faults = |board, play: fn(&mut fourfive_blocks::Game)| {
        let mut game = practice(board, "T", |setup| setup.handling.soft_drop_factor = 0);
        play(&mut game);
        taps(&mut game, &[Drop]);
        game.state().players()[0].finesse_faults()
    };
    let to_the_wall = |game: &mut fourfive_blocks::Game| {
        game.input(Press(Left));
        wait(game, 400);
    };
    assert_eq!(faults("", to_the_wall), 0);
    assert_eq!(faults("", |game| taps(game, &[Left, Right, Down])), 1);
    assert_eq!(
        faults("##......../........../..........", |game| taps(game, &[Down, Left, Left, Left])),
        0
    );
}
