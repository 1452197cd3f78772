//! The solver against the rules crate and a search that tries everything.

use fastrand::Rng;
use fourfive_gomoku::{Move, Point, Position, Rule, Side, Size};

use crate::testing::{RULES, after, fives, game, huddle, legal_points};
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
    let passed = (position.rule() == Rule::Renju).then(|| passed(position));
    let mut answers = replies.into_iter().map(|reply| after(position, reply)).chain(passed);
    answers.all(|next| wins_within(&next, moves, fours_only))
}

fn passed(position: &Position) -> Position {
    position.set_up([], position.turn().opponent())
}

/// Whether the side to move wins in the end. Its own pass would be answered by another, and draw.
fn wins_at_last(position: &Position, defender_may_pass: bool) -> bool {
    let side = position.turn();
    legal_points(position).into_iter().map(|point| after(position, point)).any(|next| {
        let stones = legal_points(&next).into_iter().map(|point| after(&next, point));
        let pass = (defender_may_pass || legal_points(&next).is_empty()).then(|| passed(&next));
        match next.outcome() {
            Some(outcome) => outcome.winner == Some(side),
            None => stones.chain(pass).all(|answer| {
                answer.outcome().is_none() && wins_at_last(&answer, defender_may_pass)
            }),
        }
    })
}

/// A board of Renju with a few points left, if one comes of `seed`.
fn endgame(seed: u64) -> Option<Position> {
    let (mut rng, size) = (Rng::with_seed(seed), Size::new(7)?);
    let mut points = Vec::from_iter(size.points());
    rng.shuffle(&mut points);
    let mut position = Position::new(Rule::Renju, size).set_up([], Side::BOTH[rng.usize(0..2)]);
    for &point in &points[rng.usize(4..=7)..] {
        let first = usize::from(rng.u8(0..3) == 0);
        let placed = |side| position.set_up([(point, Some(Side::BOTH[side]))], position.turn());
        position =
            [first, 1 - first].map(placed).into_iter().find(|next| next.outcome().is_none())?;
    }
    fives(&position, position.turn()).is_empty().then_some(position)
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
    let rules = RULES.iter().cycle();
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
fn endgames_of_renju_are_won_just_when_trying_everything_wins() {
    let (mut engine, mut wins) = (Engine::new(1 << 16), 0);
    for position in (0..).filter_map(endgame).take(600) {
        let solution = engine.solve(&position, &Limits::nodes(20_000));
        let is_won = matches!(solution, Solution::Win(_));
        assert_eq!(is_won, wins_at_last(&position, true), "{position:?}");
        wins += usize::from(is_won);
    }
    assert!(wins >= 5, "only {wins} wins");
}

#[test]
fn a_win_that_needs_black_to_move_is_no_win() {
    // Black may not touch the square d5-e6. After White's i1 the one stone left is g7, which makes e5 an
    // overline, so that White's four at d5 cannot be blocked. But Black can pass.
    let rows = [
        "XXOXXOOXO",
        "OOXOXOXXO",
        "OXOOXO.OX",
        "OXO..XXXO",
        "OOO..XXXO",
        "XOOXOXOXX",
        "OXXXOOOXO",
        "XOOXXOXOX",
        "XXXOOXOO.",
    ];
    let stones = (0..).zip(rows.iter().rev()).flat_map(|(row, marks)| {
        (0..).zip(marks.chars()).map(move |(column, mark)| {
            (Point::new(column, row).unwrap(), "XO".find(mark).map(|side| Side::BOTH[side]))
        })
    });
    let position = Position::new(Rule::Renju, Size::new(9).unwrap()).set_up(stones, Side::White);
    assert!(wins_at_last(&position, false) && !wins_at_last(&position, true));
    let (mut engine, limits) = (Engine::new(1 << 16), Limits::nodes(20_000));
    assert!(!matches!(engine.solve(&position, &limits), Solution::Win(_)));
    assert_eq!(engine.win_puzzle(&position), None);

    // With g7 played Black has no stone left at all, and the win is real.
    let point = |name| Point::from_name(name).unwrap();
    let cornered = after(&position, point("i1"));
    assert_eq!(engine.solve(&passed(&after(&cornered, point("g7"))), &limits), Solution::None);
    let won = after(&cornered, point("g7"));
    let Solution::Win(line) = engine.solve(&won, &limits) else { panic!("no win") };
    assert_ends_in_five(&won, &line);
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

#[test]
fn what_proof_numbers_prove_ends_in_five_and_holds_against_every_first_reply() {
    use super::vct::{Attack, ProofSearch};
    let (mut engine, limits, mut long_wins) = (Engine::new(1 << 20), Limits::nodes(100_000), 0);
    let mut rng = Rng::with_seed(7);
    for &rule in RULES.iter().cycle().take(150) {
        let position = huddle(rule, Size::new(9).unwrap(), rng.usize(14..30), &mut rng);
        let grid = crate::grid::Grid::new(&position);
        let attack =
            ProofSearch::new(grid.clone()).run(engine.network(), &Limits::nodes(500), limits.now());
        let Attack::Won(line) = attack else { continue };
        let whole = engine.finish(grid, &line, &limits);
        assert_ends_in_five(
            &position,
            &whole.unwrap_or_else(|| {
                panic!(
                    "{position:?} {:?}",
                    Vec::from_iter(line.iter().map(|it| it.point().to_string()))
                )
            }),
        );
        if line.len() >= 4 && long_wins < 12 {
            long_wins += 1;
            let next = after(&position, line[0].point());
            for position in legal_points(&next).into_iter().map(|reply| after(&next, reply)) {
                assert!(
                    matches!(engine.solve(&position, &limits), Solution::Win(_)),
                    "{position:?}"
                );
            }
        }
    }
    assert!(long_wins >= 8, "only {long_wins} long wins");
}

#[test]
fn a_win_that_the_threats_show_is_never_pruned_at_the_root() {
    let (mut engine, mut wins) = (Engine::new(1 << 16), 0);
    for position in positions(1500, 3) {
        if matches!(crate::grid::Grid::new(&position).verdict(), crate::grid::Verdict::Win(_)) {
            assert!(
                engine.analyse(&position, &Limits::nodes(3000), |_| {}).score().is_win(),
                "{position:?}"
            );
            wins += 1;
        }
    }
    assert!(wins > 100, "{wins}");
}
