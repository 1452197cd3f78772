//! A player on a clock of their own, and the copies that follow them.

use fourfive_blocks::{
    Button, Ending, Entry, Game, Input, Micros, Mode, Phase, Replay, Seat, Setup, pieces_of,
};

use crate::stacker::{place, tap};
use crate::wait;

fn setup(seed: u64) -> Setup {
    Setup { has_remote_wells: true, goal: 2, ..Setup::new(Mode::Versus, seed) }
}

/// Forty pieces and some garbage, by a player who is never told the seed, ending with a key down.
fn round(seed: u64) -> Game {
    let (mut game, mut pieces) = (Game::unseeded(setup(0)), pieces_of(seed, setup(0).rules()));
    game.deal(&Vec::from_iter(pieces.by_ref().take(14)));
    wait(&mut game, 1500);
    for piece in 0..40 {
        if piece % 7 == 0 {
            game.deal(&Vec::from_iter(pieces.by_ref().take(7)));
            game.follow(game.state().now(), Entry::Garbage { rows: 1, hole: piece % 10 }).unwrap();
        }
        place(&mut game, Seat::One, 50);
    }
    game.input(Input::Press(Button::Left));
    wait(&mut game, 200);
    game
}

#[test]
fn rounds_that_were_dealt_make_one_replay_on_the_seed() {
    let mut whole = Game::new(setup(9));
    for (index, is_won) in [false, true, true].into_iter().enumerate() {
        let live = round(9 + index as u64);
        whole.add_round(live.recording());
        assert!(live.well().lines() > 5);
        assert_eq!(whole.checksum() == live.checksum(), index < 2, "only the rounds won differ");
        assert_eq!(whole.well().scene(), live.well().scene());
        assert!(whole.well().rest_of_bag().eq(live.well().rest_of_bag()));
        whole.decide_round(is_won, index == 2);
    }
    let read = Game::from_bytes(&whole.to_bytes()).unwrap();
    assert_eq!(read.state().phase(), Phase::Over(Ending::Won(Seat::One)));
    assert_eq!((read.state().rounds_won(), read.state().players().len()), ([2, 1], 1));
    let replay = Replay::new(read.recording().clone());
    let winners = Vec::from_iter(replay.rounds().iter().filter_map(|round| round.winner));
    assert_eq!(winners, [Seat::Two, Seat::One, Seat::One]);
    assert_eq!(replay.pieces(Seat::One).count(), 120);
}

#[test]
fn an_entry_that_no_honest_copy_records_is_refused() {
    let follows = |setup, millis, entry| {
        let mut game = Game::new(setup);
        wait(&mut game, 2000);
        game.follow(Micros::from_millis(millis), entry).is_ok()
    };
    let input = |input| Entry::Input(Seat::One, input);
    assert!(follows(setup(1), 2000, input(Input::Press(Button::Left))));
    assert!(!follows(setup(1), 1999, input(Input::Press(Button::Left))));
    assert!(!follows(setup(1), 2000, input(Input::Release(Button::Left))));
    assert!(!follows(setup(1), 2000, Entry::Garbage { rows: 1, hole: 10 }));
    assert!(!follows(Setup::new(Mode::Versus, 1), 2000, Entry::Garbage { rows: 1, hole: 0 }));
}

#[test]
fn a_top_out_waits_for_its_verdict() {
    let mut game = Game::new(setup(1));
    wait(&mut game, 2000);
    while !game.well().is_over() {
        tap(&mut game, Seat::One, Button::Drop, 0);
    }
    wait(&mut game, 5000);
    assert_eq!(
        (game.state().phase(), game.state().time_played().as_millis()),
        (Phase::Playing, 500)
    );
    game.decide_round(false, true);
    assert_eq!(game.state().phase(), Phase::Over(Ending::Won(Seat::Two)));
}
