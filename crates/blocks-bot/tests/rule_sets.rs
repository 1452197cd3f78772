//! The bot, its hints and the coach under each preset.

use fourfive_blocks::{
    Agent, Button, Edit, Game, Input, Kind, Level, Micros, Mode, Reach, Replay, Rules, Scene, Seat,
    Setup, Spin,
};
use fourfive_blocks_bot::{Adviser, Computer, Coverage, Help, Pilot, Stop, Threads, review};

/// Level 6 plays on the clock, for at most so many pieces.
fn played(setup: Setup, pieces: u32) -> Game {
    let level = Level::ALL[5];
    let mut game = Game::new(Setup { agents: [Agent::Computer(level); 2], ..setup });
    let (mut pilot, mut computer) =
        (Pilot::new(Seat::One, Computer::pace(level)), Computer::new(level, 0));
    while let Some(quiet) = game.quiet_for().filter(|_| game.well().pieces() < pieces) {
        game.advance(pilot.due().map_or(quiet, |due| quiet.min(due - game.state().now())));
        pilot.act(&mut game);
        if pilot.watch(game.state())
            && let Some(mv) = computer.choose(game.well(), &Stop::default())
        {
            pilot.give(mv, game.state());
        }
    }
    game
}

#[test]
fn the_bot_survives_and_scores_under_each_preset() {
    // At level 18 it plays for its life.
    for (rules, level, least) in [
        (Rules::LEAGUE, 1, 20),
        (Rules::RETRO, 9, 20),
        (Rules::RETRO, 18, 4),
        (Rules::TWENTY_G, 0, 20),
    ] {
        let game = played(Setup { level, ..Setup::new(Mode::Marathon, 1).under(rules) }, 150);
        let well = game.well();
        assert!(!well.is_over() && well.lines() >= 50, "{rules} {level}: {:?}", well.board());
        assert!(
            well.tally().quad_lines + well.attack() >= least,
            "{rules} {level}: {:?}",
            well.tally()
        );
        assert_eq!(
            Game::from_bytes(&game.to_bytes()).unwrap().state().players(),
            game.state().players()
        );
    }
}

fn practice(rules: Rules, board: &str, kinds: &[Kind], gravity: u8) -> Reach {
    let mut game = Game::new(Setup::new(Mode::Practice, 1).under(rules));
    game.edit(Edit::Gravity(gravity));
    game.edit(Edit::Load(
        Scene {
            board: board.parse().unwrap(),
            queue: kinds.to_vec(),
            hold: Some(kinds[0]),
            seed: None,
        }
        .into(),
    ));
    Reach::of(game.state(), Seat::One)
}

#[test]
fn a_hint_keeps_to_what_that_gravity_allows() {
    let board = "#########./".repeat(10);
    let lines = |level| {
        let plan = Adviser::default().advise(
            Help::BestMove,
            &practice(Rules::RETRO, &board, &[Kind::I], level),
            &Stop::default(),
        );
        plan.steps[0].clear.map_or(0, |clear| clear.lines)
    };
    assert_eq!([9, 29].map(lines), [4, 0]);
}

#[test]
fn a_hint_under_league_knows_the_spin_of_an_s() {
    let reach = practice(Rules::LEAGUE, "#####..###/####..####/#########.", &[Kind::S; 7], 0);
    let plan = Adviser::default().advise(Help::BestMove, &reach, &Stop::default());
    assert!(
        plan.steps
            .iter()
            .any(|step| step.clear.is_some_and(|it| (it.spin, it.lines) == (Spin::Mini, 2))),
        "{plan:?}"
    );
}

#[test]
fn the_coach_advises_only_what_could_be_reached() {
    for (rules, level) in [(Rules::LEAGUE, 1), (Rules::RETRO, 19), (Rules::TWENTY_G, 0)] {
        let mut game = Game::new(Setup { level, ..Setup::new(Mode::Marathon, 2).under(rules) });
        while !game.state().is_over() && game.well().pieces() < 8 {
            game.advance(Micros::from_millis(900));
            game.input(Input::Press(Button::Drop));
            game.input(Input::Release(Button::Drop));
        }
        let pieces = Vec::from_iter(Replay::new(game.recording().clone()).pieces(Seat::One));
        let mistakes = review(
            &pieces,
            Seat::One,
            Coverage::Worst,
            &Stop::default(),
            &Threads::default(),
            |_| {},
        )
        .mistakes;
        assert!(!mistakes.is_empty(), "{rules}");
        for mistake in mistakes {
            let mut ways = pieces[mistake.number - 1].reach().routes();
            assert!(
                ways.any(|way| way.placement.covers(mistake.better.placement)),
                "{rules}: {mistake:?}"
            );
        }
    }
}
