//! The four rule sets, on drawn boards.

use fourfive_gomoku::Forbidden::{DoubleFour, DoubleThree, Overline};
use fourfive_gomoku::{
    Ending, Forbidden, Move, NamedOpening, Point, Position, Rule, Side, Size, Symmetry,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Rows from the top, joined by `/`: `X` is Black, `O` is White, and `*` is the move.
/// The drawing begins in column `left` of row 12.
fn drawn_at(left: i32, rule: Rule, turn: Side, drawing: &str) -> (Position, Point) {
    let marks = (0..).zip(drawing.split('/')).flat_map(|(down, row)| {
        (left..)
            .zip(row.chars())
            .map(move |(column, mark)| (Point::new(column, 11 - down).unwrap(), mark))
    });
    let stone = |mark| {
        [('X', Side::Black), ('O', Side::White)]
            .into_iter()
            .find(|&(c, _)| c == mark)
            .map(|(_, side)| side)
    };
    let position = Position::new(rule, Size::STANDARD)
        .set_up(marks.clone().map(|(point, mark)| (point, stone(mark))), turn);
    (position, marks.clone().find(|&(_, mark)| mark == '*').unwrap().0)
}

fn winner(rule: Rule, turn: Side, drawing: &str) -> Option<Side> {
    let (mut position, point) = drawn_at(0, rule, turn, drawing);
    position.play(Move::Place(point)).unwrap();
    position.outcome().and_then(|outcome| outcome.winner)
}

fn foul(drawing: &str) -> Option<Forbidden> {
    let (position, point) = drawn_at(2, Rule::Renju, Side::Black, drawing);
    position.foul(point).map(|foul| foul.kind)
}

#[test]
fn six_in_a_row_is_worth_something_different_under_each_rule() {
    let (black, white) = (Some(Side::Black), Some(Side::White));
    let winners = |turn, drawing| {
        [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro]
            .map(|rule| winner(rule, turn, drawing))
    };
    assert_eq!(winners(Side::Black, "XXX*XX"), [black, None, white, None]);
    assert_eq!(winners(Side::White, "OOO*OO"), [white, None, white, None]);
    assert_eq!(winners(Side::Black, "XX*XX"), [black; 4]);
}

#[test]
fn in_caro_two_enemy_stones_block_a_five_but_the_edge_does_not() {
    assert_eq!(winner(Rule::Caro, Side::Black, "OXX*XXO"), None);
    assert_eq!(winner(Rule::CaroOverline, Side::Black, "OXX*XXO"), None);
    assert_eq!(winner(Rule::CaroOverline, Side::Black, "OXX*XXXO"), Some(Side::Black));
    assert_eq!(winner(Rule::Caro, Side::Black, "OXX*XX.O"), Some(Side::Black));
    assert_eq!(winner(Rule::Caro, Side::Black, "XX*XXO"), Some(Side::Black));
}

#[test]
fn two_fours_may_lie_on_one_line_but_an_open_four_counts_once() {
    for drawing in ["X.X*X.X", "XX.*X.XX", "XXX.*.XXX"] {
        assert_eq!(foul(drawing), Some(DoubleFour), "{drawing}");
    }
    assert_eq!(foul(".XX*X."), None);
    assert_eq!(foul("XX.X*X.X"), None, "one side would make six");
}

#[test]
fn five_outranks_every_foul_and_six_outranks_the_rest() {
    assert_eq!(foul("XX*XXX/..X/..X/..X/..X"), None);
    assert_eq!(foul("XX*XXX/..X/..X"), Some(Overline));
}

#[test]
fn four_three_is_allowed_and_four_three_three_is_not() {
    assert_eq!(foul("XXX*/...X/...X"), None);
    assert_eq!(foul("XXX*/...XX/...X.X"), Some(DoubleThree));
}

#[test]
fn a_three_counts_only_if_it_can_really_become_an_open_four() {
    assert_eq!(foul("..XX*/....X/....X"), Some(DoubleThree));
    assert_eq!(foul("O.XX*.O/....X/....X"), None, "no room");
    assert_eq!(foul("X..XX*..X/.....X/.....X"), None, "an end would make six");
    assert_eq!(foul("..X.X*/...X.X/...X.X/...X/...X"), None, "the gap would make five");
    assert_eq!(foul("..X.X*/...X.X/...X.X/...X"), None, "the gap would be a double four");
}

#[test]
fn a_foul_names_the_rows_that_make_it_and_loses_the_game() {
    let (mut position, point) = drawn_at(2, Rule::Renju, Side::Black, "X.X*/...X/...X");
    assert_eq!(
        format!("{:?}", position.foul(point).unwrap().rows),
        "[[c12, e12, f12], [f10, f11, f12]]"
    );
    assert!(position.forbidden_points().contains(&(point, DoubleThree)));
    assert!(position.set_up([], Side::White).forbidden_points().is_empty());
    position.play(Move::Place(point)).unwrap();
    assert_eq!(position.outcome().unwrap().ending, Ending::Forbidden);
}

#[test]
fn every_start_in_the_central_squares_is_one_of_26_openings() {
    let (size, mut seen) = (Size::STANDARD, std::collections::HashSet::new());
    let near = |reach: i32| {
        size.points().filter(move |p| (p.column() - 7).abs().max((p.row() - 7).abs()) <= reach)
    };
    for second in near(1).filter(|&point| point != size.centre()) {
        for third in near(2).filter(|&point| point != size.centre() && point != second) {
            seen.insert(
                NamedOpening::of(&[size.centre(), second, third].map(Move::Place), size).unwrap(),
            );
        }
    }
    assert_eq!(seen.len(), 26);
    let named = |moves| {
        NamedOpening::of(&fourfive_gomoku::parse_moves(moves).unwrap(), size)
            .map(|o| (o.is_direct, o.number))
    };
    assert_eq!(
        [named("h8h9i9"), named("h8g7g9"), named("h8h9h11")],
        [Some((true, 4)), Some((false, 7)), None]
    );
}

/// The federation's definition, word for word and with no care for speed. `grid` has a blank border.
mod literal {
    use super::{DoubleFour, DoubleThree, Forbidden, Overline};

    pub(super) type Grid = [[char; 27]; 27];
    type At = (i32, i32);
    const LINES: [At; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

    fn along((x, y): At, (right, up): At, steps: i32) -> At {
        (x + right * steps, y + up * steps)
    }

    fn look(grid: &Grid, (x, y): At) -> char {
        grid.get(x as usize).and_then(|column| column.get(y as usize)).copied().unwrap_or(' ')
    }

    fn with(grid: &Grid, (x, y): At) -> Grid {
        let mut grid = *grid;
        grid[x as usize][y as usize] = 'X';
        grid
    }

    /// The steps from `at` that its unbroken row covers.
    fn row(grid: &Grid, at: At, line: At) -> Vec<i32> {
        let reach = |sign: i32| {
            (1..).take_while(|n| look(grid, along(at, line, sign * n)) == 'X').count() as i32
        };
        (-reach(-1)..=reach(1)).collect()
    }

    /// Each vacant point on the line, with the board and the row through `at` after a stone on it.
    fn additions(grid: &Grid, at: At, line: At) -> Vec<(i32, Grid, Vec<i32>)> {
        let vacant = (-4..=4).filter(|&n| look(grid, along(at, line, n)) == '.');
        vacant
            .map(|n| (n, with(grid, along(at, line, n))))
            .map(|(n, next)| (n, next, row(&next, at, line)))
            .collect()
    }

    fn fives(grid: &Grid, at: At, line: At) -> Vec<Vec<i32>> {
        let made = additions(grid, at, line)
            .into_iter()
            .filter(|(n, _, row)| row.len() == 5 && row.contains(n));
        made.map(|(n, _, row)| row.into_iter().filter(|&step| step != n).collect()).collect()
    }

    pub(super) fn foul(before: &Grid, at: At) -> Option<Forbidden> {
        let grid = with(before, at);
        let lengths = LINES.map(|line| row(&grid, at, line).len());
        let fours = |line| {
            fives(&grid, at, line).into_iter().collect::<std::collections::HashSet<_>>().len()
        };
        let is_three = |&line: &At| {
            additions(&grid, at, line).into_iter().any(|(n, next, four)| {
                let added = along(at, line, n);
                four.len() == 4
                    && four.contains(&n)
                    && fives(&next, at, line).len() == 2
                    && LINES.iter().all(|&other| row(&next, added, other).len() != 5)
                    && foul(&grid, added).is_none()
            })
        };
        match () {
            () if lengths.contains(&5) => None,
            () if lengths.iter().any(|&length| length > 5) => Some(Overline),
            () if LINES.map(fours).iter().sum::<usize>() >= 2 => Some(DoubleFour),
            () => (LINES.into_iter().filter(is_three).count() >= 2).then_some(DoubleThree),
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(45),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn forbidden_points_are_those_of_the_definition_in_any_orientation(
        stones in prop::collection::vec((0..9, 0..9, prop::bool::weighted(0.85)), 8..22),
        turn in 0..8usize,
    ) {
        let (size, symmetry) = (Size::STANDARD, Symmetry::all().nth(turn).unwrap());
        let placed = stones.iter().map(|&(x, y, is_black)| {
            (symmetry.apply(Point::new(x, y).unwrap(), size), Some(if is_black { Side::Black } else { Side::White }))
        });
        let position = Position::new(Rule::Renju, size).set_up(placed, Side::Black);
        prop_assume!(position.outcome().is_none());

        let at = |point: Point| (point.column() + 6, point.row() + 6);
        let mut grid = [[' '; 27]; 27];
        for point in size.points() {
            let mark = position.board().stone(point).map_or('.', |side| if side == Side::Black { 'X' } else { 'O' });
            grid[at(point).0 as usize][at(point).1 as usize] = mark;
        }
        let vacant = size.points().filter(|&point| position.board().is_vacant(point));
        let expected: Vec<_> = vacant.filter_map(|point| Some((point, literal::foul(&grid, at(point))?))).collect();
        prop_assert_eq!(position.forbidden_points(), expected);
    }
}
