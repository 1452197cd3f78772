//! Each kind of mistake, made in a real game, and held to the board that it was made on.

use fourfive_blocks::{
    Agent, Button, Cell, Edit, Game, Input, Kind, Micros, Mode, PlayedPiece, Scene, Seat, Setup,
    Skill, Spin, Stroke, Timeline,
};
use fourfive_blocks_bot::{Grade, Mistake, Reason, Review, Stop, play_out, retry, review};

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

fn practice(board: &str, queue: &str, keys: &str) -> Vec<PlayedPiece> {
    let (mut game, mut scene) = (Game::new(Setup::new(Mode::Practice, 1)), Scene::default());
    (scene.board, scene.queue) =
        (board.parse().unwrap(), queue.chars().filter_map(Kind::from_letter).collect());
    game.edit(Edit::Load(scene.into()));
    press(&mut game, keys);
    pieces(&game)
}

fn pieces(game: &Game) -> Vec<PlayedPiece> {
    Timeline::new(game.recording().clone()).pieces(Seat::One, Review::MOST_PIECES)
}

fn mistakes(pieces: &[PlayedPiece]) -> Vec<Mistake> {
    review(pieces, Seat::One, &Stop::default(), |_| {}).mistakes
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
    assert_eq!((habit.number, &habit.reason), (1, &Reason::Finesse(0, 2, vec![Stroke::HoldLeft])));
}

#[test]
fn good_play_has_no_mistakes_and_careless_play_has_in_every_mode() {
    for mode in [Mode::Marathon, Mode::Classic, Mode::Minimal] {
        let mut setup = Setup::new(mode, 2);
        setup.agents[0] = Agent::Bot(Skill::FULL);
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
        let timeline = Timeline::new(game.recording().clone());
        assert!(
            pieces
                .iter()
                .all(|piece| *timeline.game_at(piece, Default::default()).well() == piece.well)
        );
    }
}
