//! Rule sets that are no preset.

use fourfive_blocks::{
    Attack, Board, Button, Delays, Event, Game, Gravity, Input, Kicks, Levels, LockRule, Micros,
    Mode, Preset, Randomiser, Replay, Rotation, Rules, Scoring, Seat, Setup, SoftDrop, Spins,
    Timing, TopOut, simulate,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn game(mode: Mode, rules: Rules) -> Game {
    assert!(Preset::ALL.iter().all(|preset| preset.rules != rules));
    Game::new(Setup { custom_rules: Some(rules), countdown_millis: 0, ..Setup::new(mode, 1) })
}

fn tap(game: &mut Game, button: Button) {
    game.input(Input::Press(button));
    game.input(Input::Release(button));
}

#[test]
fn classic_shapes_play_with_hold_bags_hard_drop_and_are() {
    let mut game = game(
        Mode::Classic,
        Rules {
            randomiser: Randomiser::SevenBag,
            previews: 3,
            hold: true,
            hard_drop: true,
            delays: Delays { are_millis: 200, line_clear_millis: 0 },
            ..Rules::CLASSIC
        },
    );
    let coming = Vec::from_iter(game.well().previews());
    assert_eq!(coming.len(), 3);
    tap(&mut game, Button::Hold);
    assert_eq!(game.well().active().unwrap().0, coming[0]);
    // This rotation system turns only clockwise.
    tap(&mut game, Button::Anticlockwise);
    assert_eq!(game.well().active().unwrap().0, coming[0]);
    tap(&mut game, Button::Drop);
    assert_eq!((game.well().pieces(), game.well().score()), (1, 0));
    game.advance(Micros(199_999));
    assert_eq!(game.well().active(), None);
    game.advance(Micros(1));
    assert_eq!(game.well().active().unwrap().0, coming[1]);
}

#[test]
fn the_lock_delay_is_the_rule_sets_own() {
    let lock = LockRule::MoveReset { millis: 300, resets: 1 };
    let mut game = game(
        Mode::Marathon,
        Rules { gravity: Gravity::Constant { millis: 0 }, lock, ..Rules::MODERN },
    );
    for shift in [Button::Left, Button::Right] {
        game.advance(Micros::from_millis(100));
        tap(&mut game, shift);
    }
    game.advance(Micros::from_millis(199));
    assert_eq!(game.well().pieces(), 0);
    game.advance(Micros::from_millis(1));
    assert_eq!(game.well().pieces(), 1);
}

#[test]
fn spins_attack_and_score_are_chosen_apart() {
    let play = |rules: Rules| {
        let board: Board = "####....../###...####/####.#####".parse().unwrap();
        let actions = format!("cw {} cw drop", "down ".repeat(17));
        let well = simulate(rules, Kicks::Srs, board, "T", &actions).unwrap();
        (well.lines(), well.attack(), well.score())
    };
    let spinning = Rules {
        hard_drop: true,
        spins: Spins::ThreeCornerT,
        attack: Attack::Guideline,
        ..Rules::CLASSIC
    };
    assert_eq!(play(spinning), (2, 4, 40));
    assert_eq!(play(Rules { spins: Spins::None, ..spinning }), (2, 1, 40));
    assert_eq!(
        play(Rules { attack: Attack::None, scoring: Scoring::Guideline, ..spinning }),
        (2, 0, 1217)
    );
}

prop_compose! {
    fn any_rules()(
        rotation in select(&[Rotation::Classic, Rotation::Minimal, Rotation::Srs, Rotation::League, Rotation::Retro][..]),
        randomiser in select(&[Randomiser::Uniform, Randomiser::UniformTurned, Randomiser::SevenBag, Randomiser::Reroll][..]),
        soft_drop in select(&[SoftDrop::Step, SoftDrop::Sonic, SoftDrop::Factor][..]),
        gravity in select(&[Gravity::Constant { millis: 0 }, Gravity::Geometric, Gravity::Guideline, Gravity::Retro][..]),
        levels in select(&[Levels::None, Levels::ByScore, Levels::ByLines, Levels::Retro, Levels::Course][..]),
        lock in select(&[LockRule::BlockedStep, LockRule::MoveReset { millis: 0, resets: 0 }, Rules::MODERN.lock][..]),
        scoring in select(&[Scoring::Squares, Scoring::Rows, Scoring::Guideline, Scoring::Retro, Scoring::Course][..]),
        top_out in select(&[TopOut::BlockOut, TopOut::RowReached(12), TopOut::RowReached(99), TopOut::BlockOrLockOut, TopOut::Clutch, TopOut::Overlap][..]),
        (spins, attack) in (select(&[Spins::None, Spins::ThreeCornerT, Spins::AllMini][..]), select(&[Attack::None, Attack::Guideline, Attack::League][..])),
        (previews, are, line_clear_millis) in (0..9u8, 0..3u16, 0..300u16),
        [hold, ghost, hard_drop, initial_actions, keeps_colour, counts_frames, margin] in any::<[bool; 7]>(),
    ) -> Rules {
        let delays = Delays { are_millis: 100 * are, line_clear_millis };
        let timing = if counts_frames { Timing::Frames } else { Timing::Handling };
        Rules {
            rotation, randomiser, previews, hold, ghost, hard_drop, soft_drop, initial_actions,
            gravity, levels, delays, lock, spins, attack, scoring, top_out, keeps_colour, timing, margin,
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 256,
        rng_seed: RngSeed::Fixed(45),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_mix_plays_in_any_mode_and_its_replay_verifies(
        rules in any_rules(),
        mode in select(Mode::ALL),
        keys in prop::collection::vec((select(Button::ALL), any::<bool>(), 0..200_000u64), 0..150),
    ) {
        let mut game = Game::new(Setup { custom_rules: Some(rules), ..Setup::new(mode, 3) });
        for (button, is_press, gap) in keys {
            game.input(if is_press { Input::Press(button) } else { Input::Release(button) });
            game.advance(Micros(gap));
        }
        // Whatever the keys have left behind, pieces go on falling and locking.
        let is_lock = |(_, event): &(Seat, Event)| matches!(event, Event::Locked(_));
        let has_locked = game.advance(Micros::from_secs(40)).iter().any(is_lock);
        prop_assert!(has_locked || game.state().is_over() || mode == Mode::Practice);

        let stored = Game::from_bytes(&game.to_bytes()).unwrap();
        prop_assert_eq!(stored.well().rules(), rules);
        prop_assert_eq!(stored.state().players(), game.state().players());
        if let Some(piece) = Replay::new(stored.recording().clone()).pieces(Seat::One).last() {
            prop_assert!(piece.reach().routes().next().is_some());
        }
    }

    /// In one long span, many steps down are taken together.
    #[test]
    fn time_may_pass_in_any_portions(
        rules in prop_oneof![any_rules(), select(Preset::ALL).prop_map(|preset| preset.rules)],
        mode in select(Mode::ALL),
        keys in prop::collection::vec((select(Button::ALL), any::<bool>(), 0..300u64), 0..40),
    ) {
        let mut games = [(); 2].map(|()| {
            Game::new(Setup { custom_rules: Some(rules), level: 9, ..Setup::new(mode, 3) })
        });
        for (button, is_press, portions) in keys {
            for game in &mut games {
                game.input(if is_press { Input::Press(button) } else { Input::Release(button) });
            }
            games[0].advance(Micros::from_millis(2 * portions));
            (0..portions).for_each(|_| _ = games[1].advance(Micros::from_millis(2)));
            prop_assert_eq!(games[0].state().players(), games[1].state().players());
        }
    }
}
