//! The trainers: every task is played through in a real game, and every shape's chance is pinned.

use fourfive_blocks::{
    Board, Edit, Event, FinesseTable, Fumen, Game, Kicks, Kind, Mode, Replay, Scene, Seat, Setup,
    Spin,
};
use fourfive_blocks_bot::training::{
    Aim, Attempt, Brief, Chances, Diagram, Miss, OPENERS, Outcome, SET_UPS, Task, Trainer,
};
use fourfive_blocks_bot::{Move, Pilot};

/// Presses the keys for `line`, and judges the pieces as they really lock.
fn play(brief: &Brief, task: &Task, line: impl IntoIterator<Item = Move>) -> Outcome {
    let setup = Setup::new(Mode::Practice, 1).under(brief.trainer.rules());
    let (mut game, mut attempt) =
        (Game::new(Setup { kicks: brief.kicks, ..setup }), Attempt::new(task));
    game.edit(Edit::Load(task.scene.clone().into()));
    let mut outcome = Outcome::Open;
    for mv in line {
        assert!(matches!(outcome, Outcome::Open | Outcome::OpenAt(_)), "{outcome:?} in {task:?}");
        let (mut pilot, mut spin) = (Pilot::new(Seat::One, Default::default()), Spin::None);
        pilot.watch(game.state());
        pilot.give(mv, game.state());
        while !pilot.watch(game.state()) {
            for (_, event) in pilot.act(&mut game) {
                spin = if let Event::Scored(clear) = event { clear.spin } else { spin };
            }
        }
        outcome =
            attempt.place(task, Move { placement: game.well().last_lock().unwrap(), spin }, false);
        if let Outcome::OpenAt(scene) = &outcome {
            game.edit(Edit::Load(scene.clone()));
        }
    }
    outcome
}

fn solution(task: &Task) -> impl Iterator<Item = Move> {
    task.solution.iter().map(|plan| plan.steps[0].mv)
}

fn solves(brief: &Brief) -> Task {
    let task = brief.task().unwrap_or_else(|| panic!("{brief:?}"));
    assert_eq!(play(brief, &task, solution(&task)), Outcome::Solved, "{brief:?} {task:?}");
    task
}

#[test]
fn every_trainers_tasks_can_be_solved_with_the_keys() {
    let shapes = [false, true].into_iter().flat_map(|side| {
        let openers = (0..OPENERS.len()).map(move |index| Trainer::Opener(index, side));
        openers.chain((0..SET_UPS.len()).map(move |index| Trainer::PerfectClear(index, side)))
    });
    let others = [Trainer::Finesse, Trainer::OtherSpins, Trainer::Downstack, Trainer::FourWide];
    for trainer in shapes.chain((1..=3).map(Trainer::TSpin)).chain(others) {
        for seed in 0..12 {
            let brief = Brief::new(trainer.clone(), Kicks::ALL[seed as usize % 2], seed);
            solves(&Brief { run: seed as u32 / 2, ..brief });
        }
    }
}

#[test]
fn a_plain_drop_solves_nothing_and_is_told_why() {
    let first_miss = |trainer| {
        let brief = Brief::new(trainer, Kicks::Srs, 3);
        let task = brief.task().unwrap();
        let mut game = Game::new(Setup::new(Mode::Practice, 1));
        game.edit(Edit::Load(task.scene.clone().into()));
        let mut attempt = Attempt::new(&task);
        let outcomes = (0..9).map(|_| {
            let mv = Move::of(&game.well().routes()[0]);
            Pilot::place(&mut game, Seat::One, mv);
            attempt.place(&task, mv, true)
        });
        { outcomes }.find(|outcome| *outcome != Outcome::Open).unwrap()
    };
    assert!(matches!(first_miss(Trainer::Finesse), Outcome::Rejected(Miss::WrongKeys(_))));
    assert_eq!(first_miss(Trainer::Opener(1, false)), Outcome::Rejected(Miss::WrongPlace));
    assert_eq!(first_miss(Trainer::PerfectClear(0, false)), Outcome::Failed(Miss::TooHigh));
    assert_eq!(first_miss(Trainer::TSpin(2)), Outcome::Failed(Miss::NoSpin));
    assert!(matches!(first_miss(Trainer::Downstack), Outcome::Failed(Miss::TooFewRows(..3))));
    assert!(matches!(first_miss(Trainer::FourWide), Outcome::Failed(Miss::ComboBroken(_))));
}

#[test]
fn a_weak_placement_comes_more_often() {
    let key = |seed, weaknesses: &[_]| {
        let brief = Brief {
            weaknesses: weaknesses.to_vec(),
            ..Brief::new(Trainer::Finesse, Kicks::Srs, seed)
        };
        let Aim::Finesse(placement) = brief.task().unwrap().aim else { panic!() };
        FinesseTable::key(placement)
    };
    let weak = key(0, &[]);
    let times = |weaknesses: &[_]| (1..500).filter(|&seed| key(seed, weaknesses) == weak).count();
    assert!(times(&[]) < 10 && times(&[(weak, 2)]) > 45);
}

/// The counts are solution-finder's, by `cover` and `percent`.
#[test]
fn the_chances_are_those_of_every_bag() {
    let chances = Chances::new(Kicks::Srs);
    let counts = Vec::from_iter(chances.openers.iter().map(|all| all.map(|chance| chance.solved)));
    #[rustfmt::skip]
    assert_eq!(counts, [
        [1680, 1680, 2380], [2184, 2184, 2184], [2324, 2324, 3612], [1624, 1624, 2940],
        [2184, 2184, 3416], [1392, 1392, 2084], [848, 848, 1436], [3360, 3360, 3780],
        [2184, 2184, 2184], [1792, 1792, 2924], [3320, 3320, 4296], [3360, 3360, 5040],
        [1624, 1624, 2780],
    ]);
    let set_ups = Vec::from_iter(chances.set_ups.iter().map(|all| (all[0].solved, all[0].queues)));
    assert_eq!(set_ups, [(711, 840), (514, 840), (744, 840)]);
}

#[test]
fn any_fumen_becomes_a_task() {
    let brief =
        |fumen: Fumen| Brief::new(Trainer::Diagram(Diagram::new(&fumen, 0).into()), Kicks::Srs, 1);
    let of_scene = |board: &str, queue: &str| {
        let (board, queue): (Board, _) =
            (board.parse().unwrap(), queue.chars().filter_map(Kind::from_letter).collect());
        brief(Fumen::of_scene(&Scene { board, queue, ..Scene::default() }).unwrap())
    };
    let mut game = Game::new(Setup::new(Mode::Practice, 1));
    for index in 0..5 {
        let mv = Move::of(&game.well().routes()[index]);
        Pilot::place(&mut game, Seat::One, mv);
    }
    let pages =
        Fumen::of_game(&Replay::new(game.recording().clone()), Seat::One, None).unwrap().fumen;
    assert!(matches!(solves(&brief(pages)).aim, Aim::Follow(pages) if pages.len() == 5));
    // The upper O is cut in two by the row that the I clears.
    assert!(matches!(
        solves(&of_scene("........OO/IIII######/########OO", "")).aim,
        Aim::Build(..)
    ));
    assert!(matches!(solves(&of_scene("OOOO....../OOOOIIII##", "")).aim, Aim::Build(..)));
    assert!(matches!(solves(&of_scene("######..../######....", "LLS")).aim, Aim::PerfectClear(2)));
    assert!(matches!(solves(&of_scene("T.#####.##/###.######", "")).aim, Aim::Dig(_)));
    assert_eq!(of_scene("", "").task(), None);
}
