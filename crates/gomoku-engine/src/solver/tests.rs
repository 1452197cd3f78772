//! The solver against the rules crate and a search that tries everything.

use fastrand::Rng;
use fourfive_gomoku::{Move, Point, Position, Rule, Size};

use crate::testing::{after, fives, game, huddle, legal_points};
use crate::{Engine, Limits, Solution};

/// Whether the side to move makes five within so many of its own moves, whatever the other does.
fn wins_within(position: &Position, moves: usize, fours_only: bool) -> bool {
    let side = position.turn();
    if position.outcome().is_some() {
        return false;
    }
    let holds_after = |point: Point| {
        let next = after(position, point);
        let is_forcing = || !fives(&next, side).is_empty();
        next.outcome().is_none()
            && (!fours_only && moves > 2 || is_forcing())
            && loses_within(&next, moves - 1, fours_only)
    };
    !fives(position, side).is_empty()
        || moves > 1 && legal_points(position).into_iter().any(holds_after)
}

fn loses_within(position: &Position, moves: usize, fours_only: bool) -> bool {
    let mut replies = legal_points(position);
    // The likeliest refutations go first, to save time.
    let blocks = fives(position, position.turn().opponent());
    replies.sort_by_key(|reply| !blocks.contains(reply));
    replies.into_iter().all(|reply| wins_within(&after(position, reply), moves, fours_only))
}

fn assert_ends_in_five(start: &Position, line: &[Move]) {
    let mut position = start.clone();
    for &mv in line {
        assert!(
            mv.point().is_none_or(|point| position.foul(point).is_none()),
            "{start:?} {line:?}"
        );
        position.play(mv).unwrap();
    }
    let winner = position.outcome().and_then(|outcome| outcome.winner);
    assert_eq!(winner, Some(start.turn()), "{start:?} {line:?}");
}

/// Small boards, on which trying everything is quick, under every rule set in turn.
fn positions(count: usize, seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(seed);
    let rules = Rule::ALL.iter().cycle();
    let all =
        rules.map(move |&rule| huddle(rule, Size::new(7).unwrap(), rng.usize(20..60), &mut rng));
    all.filter(|position| fives(position, position.turn()).is_empty()).take(count)
}

#[test]
fn wins_by_fours_are_the_shortest_that_trying_everything_finds() {
    let (engine, mut lengths) = (Engine::new(0), [0; 4]);
    for position in positions(1000, 1) {
        let expected = (1..=3).find(|fours| wins_within(&position, fours + 1, true));
        let fours = match engine.solve_by_fours(&position, &Limits::default()) {
            Solution::Win(line) => {
                assert_ends_in_five(&position, &line);
                Some(line.len() / 2)
            }
            other => {
                assert_eq!(other, Solution::None);
                None
            }
        };
        assert_eq!(fours.filter(|&fours| fours <= 3), expected, "{position:?}");
        lengths[expected.unwrap_or(0)] += 1;
    }
    assert!(lengths.iter().all(|&count| count >= 3), "too few kinds of position: {lengths:?}");
}

#[test]
fn short_wins_are_found_and_hold_against_every_reply() {
    let (mut engine, mut checked) = (Engine::new(1 << 20), 0);
    for position in positions(120, 2) {
        match engine.solve(&position, &Limits::nodes(20_000)) {
            Solution::Win(line) => {
                assert_ends_in_five(&position, &line);
                if line.len() <= 5 {
                    let next = after(&position, line[0].point().unwrap());
                    assert!(loses_within(&next, 2, false), "{position:?} {line:?}");
                    checked += 1;
                }
            }
            _ => assert!(!wins_within(&position, 3, false), "{position:?}"),
        }
    }
    assert!(checked >= 15, "only {checked} short wins");
}

#[test]
fn a_long_win_with_threes_holds_against_every_first_reply() {
    let start = game(Rule::Freestyle, "h8 h9 i9 a1 j8 a15").position().clone();
    let (mut engine, limits) = (Engine::new(1 << 22), Limits::nodes(2_000_000));
    assert_eq!(engine.solve_by_fours(&start, &limits), Solution::None);
    let Solution::Win(line) = engine.solve(&start, &limits) else { panic!("no win") };
    assert_ends_in_five(&start, &line);
    let next = after(&start, line[0].point().unwrap());
    for position in legal_points(&next).into_iter().map(|reply| after(&next, reply)) {
        let Solution::Win(line) = engine.solve(&position, &limits) else { panic!("{position:?}") };
        assert_ends_in_five(&position, &line);
    }
}

#[test]
fn white_wins_with_a_four_that_black_may_not_block() {
    // Black's h8 would be a double three.
    let game = game(Rule::Renju, "h9 e5 h10 f6 i8 g7 j8 a1 c3");
    let Solution::Win(line) = Engine::new(0).solve_by_fours(game.position(), &Limits::default())
    else {
        panic!("no win")
    };
    assert_eq!((line.len(), line[2].to_string().as_str()), (3, "h8"));
    assert_ends_in_five(game.position(), &line);
}

#[test]
fn a_lost_or_finished_game_has_no_win_and_an_open_one_is_unknown() {
    let solve = |moves| {
        Engine::new(1 << 20).solve(game(Rule::Freestyle, moves).position(), &Limits::nodes(5000))
    };
    assert_eq!(solve("h8 a1 h9 a3 h10 a15 h11"), Solution::None);
    assert_eq!(solve("h8 a1 h9 a3 h10 a15 h11 o1 h12"), Solution::None);
    assert_eq!(solve("h8 h9"), Solution::Unknown);
}
