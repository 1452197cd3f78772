//! Gravity, held buttons, pauses and recordings.

use fourfive_blocks::Button::{Clockwise, Down, Left, Right};
use fourfive_blocks::Input::{Pause, Press, Release, Resume};
use fourfive_blocks::{Button, Entry, Event, Game, Input, Micros, Mode, Seat, Setup};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn game(mode: Mode) -> Game {
    Game::new(Setup::new(mode, 1))
}

fn wait(game: &mut Game, millis: u64) {
    game.advance(Micros::from_millis(millis));
}

/// The leftmost column and the top row of the falling piece.
fn place(game: &Game) -> (i8, i8) {
    let cells = game.well().active().unwrap().1;
    (cells.map(|c| c.x).into_iter().min().unwrap(), cells.map(|c| c.y).into_iter().max().unwrap())
}

#[test]
fn gravity_fires_at_each_modes_interval() {
    for (mode, interval) in [(Mode::Classic, 1000), (Mode::Accelerating, 500), (Mode::Minimal, 500)]
    {
        let mut game = game(mode);
        let (_, top) = place(&game);
        wait(&mut game, interval - 1);
        assert_eq!(place(&game).1, top);
        wait(&mut game, 1);
        assert_eq!(place(&game).1, top - 1);
    }
}

#[test]
fn no_key_lock_or_pause_restarts_the_gravity_timer() {
    let mut game = game(Mode::Classic);
    wait(&mut game, 700);
    while game.well().board().is_empty() {
        game.input(Press(Down));
        game.input(Release(Down));
    }
    game.input(Pause);
    wait(&mut game, 60_000);
    game.input(Resume);
    assert_eq!(game.quiet_for(), Some(Micros::from_millis(300)));
}

#[test]
fn nothing_moves_while_paused() {
    let mut game = game(Mode::Classic);
    game.input(Pause);
    let before = game.well().clone();
    for &button in Button::ALL {
        game.input(Press(button));
        wait(&mut game, 5000);
    }
    assert_eq!(*game.well(), before);
}

#[test]
fn a_pause_ends_and_records_every_held_button() {
    let mut game = game(Mode::Classic);
    game.input(Press(Down));
    game.input(Pause);
    game.input(Resume);
    let entries = Vec::from_iter(game.recording().entries().iter().map(|(_, entry)| entry.clone()));
    assert_eq!(
        entries,
        [Press(Down), Release(Down), Pause, Resume].map(|input| Entry::Input(Seat::One, input))
    );
    let before = place(&game);
    wait(&mut game, 900);
    assert_eq!(place(&game), before);
}

#[test]
fn a_held_shift_waits_and_then_repeats() {
    let mut game = game(Mode::Classic);
    let (start, _) = place(&game);
    game.input(Press(Right));
    let moved = [166, 1, 32, 1].map(|millis| {
        wait(&mut game, millis);
        place(&game).0 - start
    });
    assert_eq!(moved, [1, 2, 2, 3]);
}

#[test]
fn the_last_direction_wins_and_the_first_takes_over_again() {
    let mut game = game(Mode::Classic);
    game.input(Press(Left));
    wait(&mut game, 400);
    game.input(Press(Right));
    wait(&mut game, 50);
    game.input(Release(Right));
    assert_eq!(place(&game).0, 1);
    wait(&mut game, 200);
    assert_eq!(place(&game).0, 0);
}

#[test]
fn with_no_repeat_gap_a_held_shift_goes_straight_to_the_wall() {
    let mut setup = Setup::new(Mode::Classic, 1);
    setup.handling.arr_millis = 0;
    let mut game = Game::new(setup);
    game.input(Press(Left));
    wait(&mut game, 166);
    assert!(place(&game).0 > 0);
    wait(&mut game, 1);
    assert_eq!(place(&game).0, 0);
}

#[test]
fn a_held_down_repeats_but_gives_a_new_piece_a_moment() {
    let mut game = game(Mode::Classic);
    game.input(Press(Down));
    while !matches!(game.advance(Micros::from_millis(1)), [(_, Event::Locked(_))]) {}
    assert!(game.state().now() < Micros::from_millis(800));
    let spawned = place(&game);
    wait(&mut game, 149);
    assert_eq!(place(&game), spawned);
    wait(&mut game, 1);
    assert_eq!(place(&game).1, spawned.1 - 1);
}

#[test]
fn a_held_turn_turns_once() {
    let mut game = game(Mode::Classic);
    game.input(Press(Clockwise));
    let turned = game.well().active();
    wait(&mut game, 900);
    assert_eq!(game.well().active(), turned);
}

#[test]
fn an_untouched_game_ends_and_its_clock_stops() {
    for &mode in Mode::ALL {
        let mut game = game(mode);
        game.advance(Micros(u64::MAX));
        assert!(game.state().is_over());
        assert_eq!(game.state().now() < Micros::from_millis(900_000), mode != Mode::Practice);
        assert_eq!(game.quiet_for(), None);
    }
}

fn inputs() -> impl Strategy<Value = Vec<(u64, Seat, Input)>> {
    let button = || prop::sample::select(Button::ALL);
    let input = prop_oneof![
        8 => button().prop_map(Press),
        8 => button().prop_map(Release),
        1 => Just(Pause),
        4 => Just(Resume),
    ];
    prop::collection::vec((0..400_000u64, prop::sample::select(&Seat::BOTH[..]), input), 0..200)
}

fn setups() -> impl Strategy<Value = Setup> {
    (prop::sample::select(Mode::ALL), any::<u64>(), 0..200u16, 0..40u16, 0..21u8, 0..3u16).prop_map(
        |(mode, seed, das, arr, level, scale)| {
            let mut setup = Setup::new(mode, seed);
            (setup.handling.das_millis, setup.handling.arr_millis) = (das, arr);
            (setup.handling.soft_drop_factor, setup.handling.das_cut_millis) =
                (20 * scale, 30 * scale);
            setup.level = level;
            setup
        },
    )
}

/// Frames of these lengths, in turn, go by whatever the inputs do.
fn play(setup: Setup, inputs: &[(u64, Seat, Input)], frames: &[u64]) -> Game {
    let (mut game, mut frames) = (Game::new(setup), frames.iter().cycle());
    let mut left_of_frame = 0;
    for &(mut gap, seat, input) in inputs {
        while gap > left_of_frame {
            game.advance(Micros(left_of_frame));
            (gap, left_of_frame) = (gap - left_of_frame, *frames.next().unwrap());
        }
        game.advance(Micros(gap));
        left_of_frame -= gap;
        game.input_from(seat, input);
    }
    game
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 128,
        rng_seed: RngSeed::Fixed(45),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_frame_rate_changes_nothing(setup in setups(), inputs in inputs(), irregular in prop::collection::vec(500..90_000u64, 1..20)) {
        let whole = play(setup, &inputs, &[u64::MAX]);
        for frames in [&[33_333][..], &[16_667], &[6944], &irregular] {
            let sliced = play(setup, &inputs, frames);
            prop_assert_eq!(sliced.state().players(), whole.state().players());
            prop_assert_eq!(sliced.to_bytes(), whole.to_bytes());
        }
    }

    #[test]
    fn a_stored_game_plays_on_as_the_live_one_does(setup in setups(), inputs in inputs()) {
        let mut live = play(setup, &inputs, &[16_667]);
        let mut stored = Game::from_bytes(&live.to_bytes()).unwrap();
        prop_assert_eq!(stored.recording(), live.recording());
        wait(&mut live, 3000);
        wait(&mut stored, 3000);
        prop_assert_eq!(stored.state().players(), live.state().players());
    }
}
