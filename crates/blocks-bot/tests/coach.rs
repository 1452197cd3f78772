//! Each kind of mistake, made in a real game, and held to the board that it was made on.

use fourfive_blocks::{
    Agent, Button, Cell, Edit, FinesseInput, Game, Input, Kind, Level, Micros, Mode, PlayedPiece,
    Reach, Replay, Scene, Seat, Setup, Spin,
};
use fourfive_blocks_bot::{
    Adviser, Computer, Coverage, FinesseHabit, Grade, Help, Mistake, Move, Pilot, Reason, Sight,
    Stop, Threads, perfect_clear_beyond, play_out, retry, review,
};

fn press(game: &mut Game, keys: &str) {
    for key in keys.chars().filter(|&key| key != ' ') {
        let button = match key {
            '<' => Button::Left,
            '>' => Button::Right,
            'x' => Button::Clockwise,
            'z' => Button::Anticlockwise,
            'v' => Button::Down,
            'h' => Button::Hold,
            _ => Button::Drop,
        };
        [Input::Press(button), Input::Release(button)]
            .into_iter()
            .for_each(|input| _ = game.input(input));
    }
}

fn load(game: &mut Game, board: &str, queue: &str) {
    let mut scene = Scene::default();
    (scene.board, scene.queue) =
        (board.parse().unwrap(), queue.chars().filter_map(Kind::from_letter).collect());
    game.edit(Edit::Load(scene.into()));
}

fn loaded(board: &str, queue: &str) -> Game {
    let mut game = Game::new(Setup::new(Mode::Practice, 1));
    load(&mut game, board, queue);
    game
}

fn practice(board: &str, queue: &str, keys: &str) -> Vec<PlayedPiece> {
    let mut game = loaded(board, queue);
    press(&mut game, keys);
    pieces(&game)
}

fn pieces(game: &Game) -> Vec<PlayedPiece> {
    Replay::new(game.recording().clone()).pieces(Seat::One).collect()
}

fn mistakes(pieces: &[PlayedPiece]) -> Vec<Mistake> {
    review(pieces, Seat::One, Coverage::Worst, &Stop::default(), &Threads::default(), |_| {})
        .mistakes
}

/// That of the last piece.
#[track_caller]
fn mistake(board: &str, queue: &str, keys: &str) -> Mistake {
    let pieces = practice(board, queue, keys);
    mistakes(&pieces)
        .into_iter()
        .find(|mistake| mistake.number == pieces.len())
        .expect("it is a mistake")
}

fn cells(places: &[(i8, i8)]) -> Vec<Cell> {
    places.iter().map(|&(x, y)| Cell::new(x, y)).collect()
}

const SLOT: &str = "####....../###...####/####.#####";
/// With a well four deep on the right, and no hope of a perfect clear.
const STACK: &str = "##......../#########./#########./#########./#########.";

#[test]
fn a_hole_is_shown_with_its_cells_and_a_second_try_is_graded() {
    let board = "....#...../....#...../....#.....";
    let made = mistake(board, "IOLJSZ", "!");
    assert_eq!((&made.reason, made.cells.len()), (&Reason::Hole, 9));
    assert!(made.cells.iter().all(|cell| [3, 5, 6].contains(&cell.x) && cell.y < 3));
    let grade = |keys| retry(&made, &practice(board, "IOLJSZ", keys)[0]);
    assert_eq!([grade("!"), grade(">!")], [Grade::Same, Grade::NoBetter]);
    assert!(matches!(grade("<<<!"), Grade::Best | Grade::Better));
}

#[test]
fn a_covered_well() {
    let made = mistake(STACK, "OLJSIZ", ">>>>!");
    assert_eq!(
        (made.reason, made.cells),
        (Reason::CoveredWell(9), cells(&[(9, 0), (9, 1), (9, 2), (9, 3)]))
    );
}

#[test]
fn a_piece_with_no_clean_place_should_have_been_held() {
    let made = mistake("#.#.#.#.#./#.#.#.#.#.", "OJLTIS", "!");
    assert_eq!((made.reason, made.better.kind()), (Reason::NeededHold, Kind::J));
}

#[test]
fn a_wasted_t_and_a_spoiled_slot() {
    let wasted = mistake(SLOT, "TOLJSZ", "<<<!");
    assert_eq!((wasted.reason, wasted.better.spin), (Reason::WastedT(2), Spin::Full));
    let spoiled = mistake(SLOT, "OLTJSZ", "!");
    assert_eq!((spoiled.reason, spoiled.cells.len()), (Reason::SpoiledSlot(2), 4));
}

#[test]
fn a_missed_perfect_clear() {
    let made = mistake("######..../######....", "OOLJSZ", "<<<<!");
    let Reason::MissedPerfectClear(plan) = made.reason else { panic!("{made:?}") };
    assert!(plan.steps.len() == 2 && plan.steps[1].clear.unwrap().is_perfect);
}

#[test]
fn digging_that_was_needed() {
    let board = "....#...../".to_owned() + &"####.#####/".repeat(11);
    let made = mistake(&board, "IOLJSZ", "z!");
    assert_eq!((made.reason, made.cells), (Reason::BuriedHole(4), cells(&[(4, 10)])));
}

#[test]
fn a_broken_back_to_back() {
    let board = "##......../#######.../".to_owned() + &"#########./".repeat(8);
    let made = mistake(&board, "IJIOSZ", "x>>>>! xx>>>>!");
    assert_eq!(made.reason, Reason::BrokeBackToBack(2), "{made:?}");
}

#[test]
fn a_top_out_is_foreseen_under_every_rule_set_and_named() {
    for mode in [Mode::Classic, Mode::Accelerating, Mode::Minimal, Mode::Marathon] {
        let mut game = Game::new(Setup::new(mode, 2));
        game.advance(Micros::from_secs(1000));
        let pieces = pieces(&game);
        let (last, earlier) = pieces.split_last().unwrap();
        let is_fatal = |piece: &PlayedPiece| piece.well.would_top_out(piece.placement);
        assert!(is_fatal(last) && !earlier.iter().any(is_fatal), "{mode:?}");
        if mode == Mode::Marathon {
            let made = &mistakes(std::slice::from_ref(last))[0];
            assert_eq!(made.reason, Reason::ToppedOut);
            assert!(!last.well.would_top_out(made.better.placement));
        }
    }
}

#[test]
fn the_worst_habit_of_finesse() {
    let made = mistakes(&practice("", "OOOOOOOO", "<<<<! <<<<! >>>>!"));
    let habit = made.iter().find(|mistake| mistake.reason.code() == "finesse").unwrap();
    let keys = vec![FinesseInput::DasLeft];
    let due = FinesseHabit { faults: 3, pieces: 3, column: 0, times: 2, keys };
    assert_eq!((habit.number, &habit.reason), (1, &Reason::Finesse(due)));
}

/// Level 6 plays, but from piece 11 every fourth is dropped where it appears. Each piece is first
/// given the `idle` keys.
fn spoilt(mode: Mode, seed: u64, idle: &str) -> Vec<PlayedPiece> {
    let mut game = race(mode, 40, seed, |_| true);
    let mut computer = Computer::new(Level::ALL[5], 0);
    while !game.state().is_over() && game.well().pieces() < 70 {
        let number = game.well().pieces() + 1;
        press(&mut game, idle);
        match computer.choose(game.well(), &Stop::default()) {
            Some(mv) if number < 11 || number % 4 != 3 => Pilot::place(&mut game, Seat::One, mv),
            _ => press(&mut game, "!"),
        }
    }
    pieces(&game)
}

#[test]
fn blunders_are_ranked_by_what_could_still_be_saved_and_hold_is_seldom_the_lesson() {
    let (mut holds, mut all) = (0, 0);
    for seed in 1..=3 {
        let pieces = spoilt(Mode::Marathon, seed, "");
        let made = mistakes(&pieces);
        let numbers = Vec::from_iter(made.iter().map(|mistake| mistake.number));
        assert!(numbers.iter().any(|&number| number < 20), "{numbers:?}");
        assert!(!numbers.contains(&pieces.len()), "{numbers:?}");
        let holes = made.iter().filter(|mistake| mistake.reason == Reason::Hole);
        holds += holes.clone().filter(|it| it.better.kind() != it.played.kind()).count();
        all += holes.count();
    }
    assert!(all >= 6 && 4 * holds <= all, "{holds} of {all}");
}

#[test]
fn widespread_finesse_faults_are_spoken_of_whatever_else_went_wrong() {
    let made = mistakes(&spoilt(Mode::Sprint, 1, "<><>"));
    let is_told = |it: &Mistake| matches!(&it.reason, Reason::Finesse(habit) if 2 * habit.faults > habit.pieces);
    assert!(made.len() == 5 && made.iter().any(is_told), "{made:?}");
}

#[test]
fn no_perfect_clear_is_certain_only_with_enough_pieces() {
    let beyond = |board: &str, pieces| {
        perfect_clear_beyond(&Sight::new(&board.parse().unwrap(), &vec![Kind::S; pieces]))
    };
    assert_eq!([beyond("", 6), beyond("", 11), beyond("", 16)], [Some(10), Some(15), None]);
    assert_eq!(beyond("#.........", 3), None, "no number of pieces fills an odd number of cells");
}

#[test]
fn good_play_has_no_mistakes_and_careless_play_has_in_every_mode() {
    for mode in [Mode::Marathon, Mode::Classic, Mode::Minimal] {
        let mut setup = Setup::new(mode, 2);
        setup.agents[0] = Agent::Computer(Level::HIGHEST);
        let made = mistakes(&pieces(&play_out(setup, Micros::from_secs(8))));
        assert!(
            made.iter().all(|mistake| mistake.reason.code() == "missed-perfect-clear"),
            "{mode:?}: {made:?}"
        );
    }
    for &mode in Mode::ALL.iter().filter(|&&mode| mode != Mode::Practice) {
        let mut game = Game::new(Setup::new(mode, 2));
        game.advance(Micros::from_secs(100));
        let pieces = pieces(&game);
        let made = mistakes(&pieces);
        assert!(!made.is_empty(), "{mode:?}");
        let replay = Replay::new(game.recording().clone());
        assert!(
            pieces
                .iter()
                .all(|piece| *replay.game_at(piece, Default::default()).well() == piece.well)
        );
    }
}

/// A tower that no piece gets over at level 19, with the only clean places beyond it.
fn beyond_a_wall(gravity: u8) -> Game {
    let board = "..#......./".repeat(6) + "..##.#.#.#/..##.#.#.#";
    let mut game = loaded(&board, "OOOOOO");
    game.edit(Edit::Gravity(gravity));
    game
}

#[test]
fn no_place_is_advised_that_gravity_put_out_of_reach() {
    let advised = |gravity| {
        let mut game = beyond_a_wall(gravity);
        let hint = Adviser::default().advise(Help::BestMove, &reach(&game), &Stop::default());
        press(&mut game, "!");
        let better = mistakes(&pieces(&game)).first().map(|mistake| mistake.better);
        [hint.first(), better].map(|mv| mv.is_some_and(|mv| mv.placement.cells[0].x < 2))
    };
    assert_eq!([advised(0), advised(19)], [[true; 2], [false; 2]]);
}

fn reach(game: &Game) -> Reach {
    Reach::of(game.state(), Seat::One)
}

#[test]
fn a_perfect_clear_is_shown_in_an_order_that_gravity_allows() {
    // At level 19 an O sinks into the gap below it, so that one must be filled first.
    let steps = |board, gravity| {
        let (mut game, mut adviser) = (loaded(board, "OOOOOO"), Adviser::default());
        adviser.advise(Help::PerfectClear, &reach(&game), &Stop::default());
        game.edit(Edit::Gravity(gravity));
        let plan = adviser.advise(Help::PerfectClear, &reach(&game), &Stop::default());
        Vec::from_iter(
            plan.steps.iter().map(|step| step.cells.map(|cell| cell.x).into_iter().min().unwrap()),
        )
    };
    assert_eq!(steps("..##..####/..##..####", 0).len(), 2);
    assert_eq!(steps("..##..####/..##..####", 19), [4, 0]);
    assert_eq!(steps("####..##../####..##..", 19), [4, 8]);
}

#[test]
fn the_whole_of_a_long_game_is_reviewed_and_early_mistakes_are_heard_of_early() {
    // Three pieces fall where they appear, and then the bot plays on.
    let (mut game, mut bot) =
        (Game::new(Setup::new(Mode::Classic, 2)), Computer::new(Level::HIGHEST, 0));
    while game.well().pieces() < 3 {
        press(&mut game, "v");
    }
    while game.well().pieces() < 3100 {
        let mv = bot.choose(game.well(), &Stop::default()).unwrap();
        let route = game.well().routes().into_iter().find(|route| Move::of(route) == mv).unwrap();
        let (count, mut taps) = (game.well().pieces(), route.taps.into_iter());
        while game.well().pieces() == count {
            let button = taps.next().unwrap_or(Button::Down);
            game.input(Input::Press(button));
            game.input(Input::Release(button));
        }
    }
    let (mut heard_at, mut progress) = (None, 0.0);
    let whole = review(
        &pieces(&game),
        Seat::One,
        Coverage::Worst,
        &Stop::default(),
        &Threads::default(),
        |review| {
            assert!((progress..1.0).contains(&review.progress));
            progress = review.progress;
            if review.mistakes.iter().any(|mistake| mistake.number <= 3) {
                heard_at.get_or_insert(review.room.len());
            }
        },
    );
    assert_eq!((whole.room.len(), whole.progress, heard_at), (3100, 1.0, Some(400)));
}

/// A race in which level 6 plays until `is_ready`.
fn race(mode: Mode, goal: u16, seed: u64, is_ready: impl Fn(&Game) -> bool) -> Game {
    let mut setup = Setup::new(mode, seed);
    (setup.goal, setup.countdown_millis) = (goal, 0);
    let (mut game, mut computer) = (Game::new(setup), Computer::new(Level::ALL[5], 0));
    while !is_ready(&game) {
        let mv = computer.choose(game.well(), &Stop::default()).unwrap();
        game.advance(Micros::from_millis(400));
        Pilot::place(&mut game, Seat::One, mv);
    }
    game
}

/// What is said of each plain drop of the falling piece.
fn verdicts(game: &Game) -> Vec<(Game, Option<Mistake>)> {
    let drops =
        game.well().routes().into_iter().filter(|route| !route.taps.contains(&Button::Down));
    let verdict = |route| {
        let mut game = game.clone();
        Pilot::place(&mut game, Seat::One, Move::of(&route));
        let made = mistakes(&[pieces(&game).pop().unwrap()]).pop();
        (game, made)
    };
    drops.map(verdict).collect()
}

#[test]
fn at_the_end_of_a_sprint_only_the_pieces_to_the_goal_count() {
    let count = race(Mode::Sprint, 6, 1, |game| game.state().is_over()).well().pieces();
    let verdicts = verdicts(&race(Mode::Sprint, 6, 1, |game| game.well().pieces() == count - 1));
    let mut blamed = 0;
    for (game, made) in verdicts {
        let Some(made) = made else {
            assert!(game.state().is_over());
            continue;
        };
        let Reason::SlowFinish(plan) = &made.reason else { panic!("{made:?}") };
        assert!(!game.state().is_over() && plan.steps.len() == 1);
        blamed += 1;
    }
    assert!(blamed >= 8);
}

#[test]
fn dig_is_judged_by_its_garbage() {
    let mut said = std::collections::BTreeSet::new();
    for seed in 0..3 {
        let verdicts = verdicts(&race(Mode::Dig, 18, seed, |_| true));
        assert!(verdicts.iter().any(|(_, made)| made.is_none()));
        said.extend(verdicts.into_iter().filter_map(|(_, made)| Some(made?.reason.code())));
    }
    assert!(said.contains("covered-garbage") && said.contains("missed-garbage"), "{said:?}");
}

#[test]
fn a_long_think_is_a_mistake_only_in_a_race() {
    for (mode, expected) in [(Mode::Sprint, Some(7)), (Mode::Marathon, None)] {
        let mut game = race(mode, 40, 1, |game| game.well().pieces() == 6);
        game.advance(Micros::from_secs(3));
        press(&mut game, "!");
        let slow = Reason::Hesitation(Micros::from_secs(3), Micros::from_millis(400));
        let made = mistakes(&pieces(&game)).into_iter().find(|made| made.reason == slow);
        assert_eq!(made.map(|made| made.number), expected);
    }
}

#[test]
fn a_tuck_costs_a_sprint_its_time_when_soft_drop_is_slow() {
    let slow_tucks = |soft_drop_factor| {
        let mut setup = Setup::new(Mode::Sprint, 1);
        (setup.countdown_millis, setup.handling.soft_drop_factor) = (0, soft_drop_factor);
        // An S on the floor leaves an overhang, and hold brings a J that fits under it.
        let mut game = Game::new(setup);
        press(&mut game, "! h");
        let routes = game.well().routes().into_iter();
        let tucks =
            routes.filter(|route| !game.well().board().is_open_above(route.placement.cells));
        let reasons = tucks.filter_map(|route| {
            let mut game = game.clone();
            Pilot::place(&mut game, Seat::One, Move::of(&route));
            Some(mistakes(&pieces(&game)[1..]).pop()?.reason)
        });
        reasons.filter(|reason| *reason == Reason::SlowTuck).count()
    };
    assert!(slow_tucks(5) > slow_tucks(400));
}
