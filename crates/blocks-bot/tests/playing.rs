//! The bot in real games, and the perfect-clear finder.

use fourfive_blocks::{Agent, Board, Ending, Game, Kind, Level, Micros, Mode, Phase, Seat, Setup};
use fourfive_blocks_bot::{Computer, PerfectClear, Sight, Stop, perfect_clear, play_out};

fn game(mode: Mode, levels: [u8; 2], seconds: u64) -> Game {
    let mut setup = Setup::new(mode, 3);
    setup.agents = levels.map(|level| Agent::Computer(Level::new(level).unwrap()));
    play_out(setup, Micros::from_secs(seconds))
}

#[test]
fn a_game_between_bots_is_all_in_its_replay_and_the_higher_level_wins() {
    let game = game(Mode::Versus, [2, 5], 600);
    assert_eq!(game.state().phase(), Phase::Over(Ending::Won(Seat::Two)));
    let again = Game::from_bytes(&game.to_bytes()).unwrap();
    assert_eq!(again.state().players(), game.state().players());
    assert_eq!(again.state().setup().agents[1], Agent::Computer(Level::ALL[4]));
}

#[test]
fn each_level_keeps_its_pace() {
    for level in Level::ALL {
        let pace = Computer::pace(level);
        let game = game(Mode::Sprint, [level.number(); 2], 2 + 12 * pace.as_millis() / 1000);
        let due = game.state().time_played().0 / pace.0;
        assert!((due - 1..=due).contains(&game.well().pieces().into()), "{level:?}: {due}");
    }
}

#[test]
fn two_bots_of_one_level_do_not_mirror_each_other() {
    let game = game(Mode::Versus, [4, 4], 8);
    let [first, second] = game.state().players() else { panic!() };
    assert_ne!(first.well().board(), second.well().board());
}

#[test]
fn it_survives_the_originals_and_waits_for_quads_where_they_pay() {
    for mode in [Mode::Classic, Mode::Accelerating, Mode::Minimal] {
        let game = game(mode, [8, 8], 100);
        let well = game.well();
        assert!(!well.is_over() && well.lines() > 60, "{mode:?}: {}", well.lines());
        assert!(mode == Mode::Minimal || well.score() > 20 * u64::from(well.lines()), "{mode:?}");
    }
}

#[test]
fn the_usual_opening_clears_for_514_of_840_draws() {
    let board: Board = "ILLL....SS/ILOO...SST/IJOO..ZZTT/IJJJ...ZZT".parse().unwrap();
    let draws =
        (0..7usize.pow(4)).map(|code| [1, 7, 49, 343].map(|place| Kind::ALL[code / place % 7]));
    let draws =
        Vec::from_iter(draws.filter(|draw| (1..4).all(|at| !draw[..at].contains(&draw[at]))));
    let clears = draws.iter().filter(|draw| {
        match perfect_clear(&Sight::new(&board, *draw), &Stop::default()) {
            PerfectClear::Found(plan) => plan.steps.last().unwrap().clear.unwrap().is_perfect,
            other => other != PerfectClear::None,
        }
    });
    assert_eq!((clears.count(), draws.len()), (514, 840));
}

#[test]
fn a_plan_is_drawn_on_the_board_as_it_is_before_any_row_goes() {
    let board: Board = "######..../######....".parse().unwrap();
    let sight = Sight::new(&board, &[Kind::I, Kind::I]);
    let PerfectClear::Found(plan) = perfect_clear(&sight, &Stop::default()) else { panic!() };
    let mut rows = Vec::from_iter(plan.steps.iter().map(|step| step.cells[0].y));
    rows.sort_unstable();
    assert_eq!(rows, [0, 1]);

    let stop = Stop::default();
    stop.raise();
    assert_eq!(perfect_clear(&sight, &stop), PerfectClear::Unknown);
}
