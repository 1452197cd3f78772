use std::collections::HashSet;

use fourfive_gomoku::{Ending, Forbidden, Game, Move, Point, Position, Rule, Side, Size, Symmetry};

use super::reason::{Case, Evaluation};
use super::{Brief, Fork, Mistake, Puzzle, Reason, Win, review};
use fourfive_common::Theme;

use crate::{Coverage, Engine, Grade, Limits, ListedPuzzle, Score, Solution, Stop, Threads};

/// Stones that are too far off to matter.
const IDLE: &str = "a1o1a15";

fn position(rule: &str, turn: &str, black: &str, white: &str) -> Position {
    Puzzle::from_text(&format!("0 {rule} 15 {turn} {black} {white}")).unwrap().position
}

fn point(name: &str) -> Point {
    Point::from_name(name).unwrap()
}

fn mistake(before: &Position, played: &str) -> Option<Mistake> {
    let (mut after, played) = (before.clone(), Move::Place(point(played)));
    after.play(played).unwrap();
    let (mut engine, limits) = (Engine::new(4 << 20), Limits::nodes(100_000));
    let evaluations = [before, &after].map(|position| engine.evaluation(position, &limits));
    let mistake = Case { number: 1, played, positions: [before, &after], evaluations }
        .judge(&mut engine, &limits)?;
    match &mistake.reason {
        Reason::Missed(win) => check(before, win),
        Reason::Allowed(win) => check(&after, win),
        _ => {}
    }
    Some(mistake)
}

/// Holds a win to the rules: its line ends in five, and its rows are what its name says.
fn check(start: &Position, win: &Win) {
    let mut game = Game::new(start.clone());
    win.line.iter().for_each(|&mv| game.play(mv).unwrap());
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.ending), (Some(start.turn()), Ending::Five));
    let lengths: &[usize] = match win.fork {
        Fork::Five => &[5],
        Fork::OpenFour => &[4],
        Fork::DoubleFour => &[4, 4],
        Fork::FourThree => &[4, 3],
        Fork::DoubleThree => &[3, 3],
        Fork::Trap(point, kind) => {
            (0..2).for_each(|_| game.undo());
            let blocks = win.forbidden_blocks(start, game.moves().len());
            assert!(matches!(&blocks[..], [(block, foul)] if (*block, foul.kind) == (point, kind)));
            let foul = game.position().foul(point).unwrap();
            assert_eq!(
                (foul.kind, &foul.rows, game.moves()),
                (kind, &win.rows, win.line_to_show())
            );
            return assert_eq!(win.line.last(), Some(&Move::Place(point)));
        }
        Fork::Later => &[],
    };
    assert_eq!(Vec::from_iter(win.rows.iter().map(Vec::len)), lengths);
    for row in &win.rows {
        assert!(row.contains(&win.first()));
        assert!(
            row.iter()
                .all(|&stone| stone == win.first()
                    || start.board().stone(stone) == Some(start.turn()))
        );
    }
}

#[test]
fn each_kind_of_win_is_named_whether_it_is_missed_or_allowed() {
    // The attacker's stones, and the defender's, which are strong enough to punish a lost move.
    for (rule, side, own, others, codes) in [
        ("freestyle", Side::Black, "h8i8j8k8", "g8h10i10", ["missed-five", "unblocked-four"]),
        ("freestyle", Side::Black, "h8i8j8", "c3d3c4d5", ["missed-open-four", "unblocked-three"]),
        (
            "freestyle",
            Side::Black,
            "h8i8j8k9k10k11",
            "g8k12c3d3c4d5",
            ["missed-double-four", "allowed-double-four"],
        ),
        (
            "freestyle",
            Side::Black,
            "h8i8j8k9k10",
            "g8j9c3d3c4d5",
            ["missed-four-three", "allowed-four-three"],
        ),
        (
            "freestyle",
            Side::Black,
            "i8j8k9k10",
            "j9c3d3c4d5",
            ["missed-double-three", "allowed-double-three"],
        ),
        ("renju", Side::White, "d4e5f6", "c3f8g8h9h10", ["missed-trap", "allowed-trap"]),
    ] {
        let [black, white] = if side == Side::Black { [own, others] } else { [others, own] };
        let missed = mistake(&position(rule, side.name(), black, white), "o15").expect(codes[0]);
        assert_eq!(missed.reason.code(), codes[0]);
        // With nothing of its own to play for, the defender has only the threat to think of.
        let quiet = others.replace("c3d3c4d5", IDLE);
        let [black, white] = if side == Side::Black { [own, &quiet] } else { [&quiet, own] };
        let allowed =
            mistake(&position(rule, side.opponent().name(), black, white), "o15").expect(codes[1]);
        assert_eq!(allowed.reason.code(), codes[1], "{allowed:?}");
    }
}

#[test]
fn a_forbidden_move_is_named() {
    let made = mistake(&position("renju", "black", "f8g8h9h10", IDLE), "h8").unwrap();
    assert!(matches!(made.reason, Reason::Forbidden(foul) if foul.kind == Forbidden::DoubleThree));
}

#[test]
fn with_no_proof_only_a_large_fall_is_named_and_a_four_with_its_block() {
    let before = position("freestyle", "black", "h8i8j8", "g8h9k10");
    let reason = |played, points: i32| {
        let (mut after, played) = (before.clone(), Move::Place(point(played)));
        after.play(played).unwrap();
        let evaluation =
            Evaluation { score: Score::estimate(points), best: Some(point("i9")), nodes: 0 };
        let case =
            Case { number: 1, played, positions: [&before, &after], evaluations: [evaluation; 2] };
        case.judge(&mut Engine::new(4 << 20), &Limits::nodes(1000)).map(|mistake| mistake.reason)
    };
    let four = ["h8", "i8", "j8", "l8"].map(point).to_vec();
    assert_eq!(reason("l8", 1000), Some(Reason::WastedFour(four, point("k8"))));
    assert_eq!(reason("a1", 1000), Some(Reason::ChancesFell));
    assert_eq!([reason("l8", 10), reason("a1", 10), reason("i9", 1000)], [None, None, None]);
}

#[test]
fn a_slower_win_and_a_forced_block_are_no_mistakes() {
    assert_eq!(mistake(&position("freestyle", "black", "h8i8j8c3c4c5", "c2a15o1"), "c6"), None);
    assert_eq!(mistake(&position("freestyle", "white", "h8i8j8k8c3c4c5", "g8a15o1"), "l8"), None);
    assert_eq!(mistake(&position("freestyle", "white", "h8i8j8k8", IDLE), "c3"), None);
}

#[test]
fn a_second_try_is_graded_and_any_good_block_will_do() {
    let start = position("freestyle", "black", "g9h10f10", "h8i8j8");
    let made = mistake(&start, "o15").unwrap();
    let grade =
        |name| Engine::new(4 << 20).retry(&start, &made, point(name), &Stop::default()).grade;
    assert_eq!(
        [grade("o15"), grade("a1"), grade(&made.better.to_string())],
        [Grade::Same, Grade::NoBetter, Grade::Best]
    );
}

#[test]
fn a_review_grows_to_the_whole_game_and_a_stopped_one_says_so() {
    let mut game = Game::new(Position::new(Rule::Freestyle, Size::STANDARD));
    game.play_list("h8 i9 i8 j8 h10 h9 g9 a1 f10 a2 e11 a3 j7").unwrap();
    let mut progress = Vec::new();
    let whole = review(
        &Brief::of_game(&game, &[Side::White]),
        Coverage::Worst,
        &Stop::default(),
        &Threads::default(),
        |review| progress.push(review.progress),
    );
    assert!(progress.len() > 2 && progress.is_sorted() && whole.progress == 1.0);
    assert_eq!(whole.chances.len(), game.moves().len() + 1);
    assert!(
        !whole.mistakes.is_empty()
            && whole.mistakes.iter().all(|mistake| mistake.side == Side::White)
    );

    let stop = Stop::default();
    assert!(
        review(
            &Brief::of_game(&game, &Side::BOTH),
            Coverage::Worst,
            &stop,
            &Threads::default(),
            |_| stop.raise()
        )
        .progress
            < 1.0
    );
}

#[test]
fn the_puzzles_are_many_distinct_and_proved() {
    let (puzzles, mut seen) = (Vec::from_iter(ListedPuzzle::all()), HashSet::new());
    let mut engine = Engine::new(4 << 20);
    let mut wins = |position: &Position| {
        matches!(engine.solve_by_fours(position, &Limits::nodes(100_000)), Solution::Win(_))
            || matches!(engine.solve(position, &Limits::nodes(2_000_000)), Solution::Win(_))
    };
    for (index, listed @ ListedPuzzle { label, answers, puzzle }) in puzzles.iter().enumerate() {
        let position = &puzzle.position;
        let turned = |symmetry: Symmetry| {
            let stones = position
                .board()
                .stones()
                .map(|(point, side)| (symmetry.apply(point, position.size()), Some(side)));
            Position::new(Rule::Freestyle, position.size()).set_up(stones, position.turn())
        };
        assert!(Symmetry::all().all(|symmetry| !seen.contains(&turned(symmetry))));
        seen.extend(Symmetry::all().take(1).map(turned));
        assert!(answers.iter().all(|&point| position.check(Move::Place(point)).is_ok()));
        // All were proved when they were made. That is slow, so only some are proved again.
        if label.theme.is_defence() && index % 64 == 0 {
            for point in position.size().points().filter(|point| !answers.contains(point)) {
                let after = super::shapes::with_stone(position, position.turn(), point);
                assert!(after.is_none_or(|after| wins(&after)), "{point} in {listed}");
            }
        } else if !label.theme.is_defence() && (puzzle.moves <= 2 || index % 16 == 0) {
            assert!(wins(position), "{listed}");
        }
    }
    assert!(puzzles.len() >= 3000);
    for theme in Theme::GOMOKU {
        assert!(puzzles.iter().filter(|it| it.label.theme == theme).count() >= 40, "{theme:?}");
    }
}

#[test]
fn every_mistake_can_be_listed_and_each_costs_accuracy() {
    let mut game = Game::new(Position::new(Rule::Freestyle, Size::STANDARD));
    game.play_list("h8 g8 i8 a1 j8 a3 k8 a6 o1 a8 o3 a11 o6 a13 o8 c15 l8").unwrap();
    let reviewed = |coverage| {
        let brief = Brief::of_game(&game, &Side::BOTH);
        review(&brief, coverage, &Stop::default(), &Threads::default(), |_| {})
    };
    let (worst, every) = (reviewed(Coverage::Worst), reviewed(Coverage::Every));
    let numbers = Vec::from_iter(every.mistakes.iter().map(|it| it.number));
    assert!(worst.mistakes.len() <= 5 && (8..=16).all(|it| numbers.contains(&it)), "{numbers:?}");
    assert_eq!(worst.best_moves[8], Some(point("l8")));
    let [black, white] = worst.praise[..] else { panic!("both sides have moved") };
    // Black passes over a five in four moves of nine.
    assert!((0.5..0.56).contains(&black.accuracy) && white.accuracy < 0.9, "{black:?} {white:?}");
}

#[test]
fn a_fork_that_alone_wins_the_race_is_the_best_move() {
    let mut game = Game::new(position("freestyle", "black", "e8f8g8h9h10", "d8c3d3e4e5g9i11"));
    game.play_list("h8 i8 h7").unwrap();
    let brief = Brief::of_game(&game, &[Side::Black]);
    let praise =
        review(&brief, Coverage::Worst, &Stop::default(), &Threads::default(), |_| {}).praise;
    assert_eq!((praise[0].best_move, praise[0].accuracy), (Some(1), 1.0));
}

#[test]
fn a_four_and_an_open_three_are_menaces_once_each_and_a_closed_three_is_none() {
    let found = super::menaces(&position("freestyle", "white", "h8i9j10c3d3e3f3", "b3m1m2m3"));
    let found = Vec::from_iter(found.iter().map(|it| (it.side, it.stones.len(), it.is_diagonal())));
    assert_eq!(found, [(Side::Black, 4, false), (Side::Black, 3, true)]);
}

#[test]
fn the_move_that_lost_is_named_however_slim_the_chances_or_long_the_win_or_many_the_others() {
    // The game, how many of its moves are taken as given, and the number of the one that lost.
    for (moves, given, losing, code) in [
        ("m4n3o4k4m6j5i2", 6, 7, "allowed-win"),
        ("d12e10k8i10i8h9h7k10i12", 8, 9, "allowed-win"),
        (
            "j14k15i15j12i11h11i12i13k11k10j9i9j8j7i7h9h8i8k6j6g10l10f10e11e9h10d10f8j10d8j5f13h13\
             g11e12e7i4l7g5h3h6k9f4",
            4,
            40,
            "unblocked-three",
        ),
    ] {
        let mut whole = Game::new(Position::new(Rule::Freestyle, Size::STANDARD));
        whole.play_list(moves).unwrap();
        let mut start = whole.start().clone();
        whole.moves()[..given].iter().for_each(|&mv| start.play(mv).unwrap());
        let mut game = Game::new(start);
        whole.moves()[given..].iter().for_each(|&mv| game.play(mv).unwrap());
        let brief = Brief::of_game(&game, &Side::BOTH);
        let mistakes =
            review(&brief, Coverage::Worst, &Stop::default(), &Threads::default(), |_| {}).mistakes;
        let found = mistakes.iter().find(|mistake| given + mistake.number == losing);
        assert_eq!(found.map(|mistake| mistake.reason.code()), Some(code), "{moves}");
        assert!(mistakes.is_sorted_by(|a, b| a.before - a.after >= b.before - b.after));
    }
}

#[test]
fn a_move_that_loses_a_game_that_was_only_worse_is_named_with_no_proof() {
    let mut game = Game::new(Position::new(Rule::Freestyle, Size::STANDARD));
    game.play_list("d15b14c12e12e11f11g10g9f9e10g12h11i11j10h12i12g13g14f14e15c10c9a11h8").unwrap();
    let brief = Brief::of_game(&game, &[Side::Black]);
    let mistakes =
        review(&brief, Coverage::Worst, &Stop::default(), &Threads::default(), |_| {}).mistakes;
    assert!(mistakes.iter().any(|mistake| mistake.number == 23), "{mistakes:?}");
}
