//! The grid against the rules crate, which is slow and obvious.

use fastrand::Rng;
use fourfive_gomoku::{Ending, Point, Position, Rule, Side, Size};
use proptest::prelude::*;

use super::*;
use crate::testing::{after, any_position, fives, seeded};

fn points(cells: impl IntoIterator<Item = Cell>) -> Vec<Point> {
    let mut points: Vec<Point> = cells.into_iter().map(Cell::point).collect();
    points.sort();
    points
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn moves_made_and_undone_leave_what_a_fresh_grid_has(start in any_position(), seed: u64) {
        let (mut rng, mut moved, mut position) = (Rng::with_seed(seed), Grid::new(&start), start.clone());
        while let Some(cell) = rng.choice(Vec::from_iter(moved.candidates())).filter(|_| moved.ply() < 12) {
            position = position.set_up([(cell.point(), Some(moved.turn))], moved.turn.opponent());
            let key = moved.key_after(cell);
            moved.play(cell);
            prop_assert_eq!(moved.key(), key);
        }
        for expected in [Grid::new(&position), Grid::new(&start)] {
            prop_assert_eq!((moved.totals, moved.vacant, moved.stones, moved.turn), (expected.totals, expected.vacant, expected.stones, expected.turn));
            for (cell, side) in moved.vacant.into_iter().flat_map(|cell| Side::BOTH.map(|side| (cell, side))) {
                prop_assert_eq!(moved.shapes(cell, side), moved.lines.shapes(cell, side));
                prop_assert_eq!(moved.threat(cell, side), expected.threat(cell, side));
            }
            (0..moved.ply()).for_each(|_| moved.undo());
        }
    }

    #[test]
    fn fives_and_their_counts_are_the_rules_own(position in any_position()) {
        let grid = Grid::new(&position);
        for side in Side::BOTH {
            let expected = fives(&position, side);
            prop_assert_eq!(grid.threats(side).has(Threat::Five), !expected.is_empty());
            prop_assert_eq!(points(grid.offering(side, Threat::Five)), expected);
            for threat in [Threat::OpenThree, Threat::DoubleThree, Threat::Four, Threat::FourThree, Threat::OpenFour] {
                let is_offered = grid.vacant.into_iter().any(|cell| grid.threat(cell, side) == threat);
                prop_assert_eq!(grid.threats(side).has(threat), is_offered);
            }
        }
    }

    #[test]
    fn a_four_is_a_stone_that_threatens_five_and_its_blocks_are_what_stop_that(position in any_position()) {
        let (mut grid, side) = (Grid::new(&position), position.turn());
        prop_assume!(Side::BOTH.iter().all(|&side| fives(&position, side).is_empty()));
        for cell in grid.candidates().into_iter().step_by(3) {
            let next = after(&position, cell.point());
            if next.outcome().is_some() {
                continue;
            }
            let threat = grid.threat(cell, side);
            prop_assert_eq!(threat >= Threat::Four, !fives(&next, side).is_empty(), "{}", cell.point());
            if threat >= Threat::Four {
                let stops = |&block: &Point| {
                    next.board().is_vacant(block)
                        && cell.point().column().abs_diff(block.column()).max(cell.point().row().abs_diff(block.row())) <= 5
                        && fives(&next.set_up([(block, Some(side.opponent()))], side), side).is_empty()
                };
                let expected: Vec<_> = position.size().points().filter(stops).collect();
                prop_assert_eq!(threat == Threat::OpenFour, expected.is_empty());
                prop_assert_eq!(points(grid.after(cell, |grid| grid.blocks())), expected);
            }
        }
    }
}

#[test]
fn forbidden_points_are_the_rules_own_on_crowded_boards() {
    let (mut rng, mut kinds) = (Rng::with_seed(4), std::collections::HashSet::new());
    let mut false_double_threes = 0;
    for _ in 0..1500 {
        let empty = Position::new(Rule::Renju, Size::new(11).unwrap());
        let stone = |point| {
            (point, [Some(Side::Black), None, None][rng.usize(0..3)].filter(|_| rng.u8(0..9) > 0))
        };
        let position = empty.set_up(empty.size().points().map(stone), Side::Black);
        let whites = (0..8)
            .filter_map(|_| Some((Point::new(rng.i32(0..11), rng.i32(0..11))?, Some(Side::White))));
        let position = position.set_up(whites, Side::Black);
        if position.outcome().is_some_and(|outcome| outcome.ending == Ending::Five) {
            continue;
        }
        let (mut grid, forbidden) = (Grid::new(&position), position.forbidden_points());
        let (legal, barred): (Vec<_>, Vec<_>) =
            grid.vacant.into_iter().partition(|&cell| grid.is_legal(cell));
        assert_eq!(
            points(barred),
            Vec::from_iter(forbidden.iter().map(|&(point, _)| point)),
            "{position:?}"
        );
        kinds.extend(forbidden.iter().map(|&(_, kind)| kind));
        false_double_threes += legal
            .iter()
            .filter(|&&cell| grid.threat(cell, Side::Black) == Threat::DoubleThree)
            .count();
    }
    assert!(kinds.len() == 3 && false_double_threes > 100, "the boards were too tame");
}

#[test]
fn shapes_are_named_as_players_name_them() {
    let shape = |rule, row: &str| {
        let stones = (0..).zip(row.chars()).map(|(column, mark)| {
            (
                Point::new(column, 7).unwrap(),
                [Side::Black, Side::White]
                    .into_iter()
                    .zip("XO".chars())
                    .find(|&(_, own)| own == mark)
                    .map(|(side, _)| side),
            )
        });
        let position = Position::new(rule, Size::STANDARD).set_up(stones, Side::Black);
        let cell = Cell::of(Point::new(row.find('*').unwrap() as i32, 7).unwrap());
        Grid::new(&position).shapes(cell, Side::Black).along(Direction::Across)
    };
    for (rule, row, expected) in [
        (Rule::Freestyle, "O.*X.O", Shape::Dead),
        (Rule::Freestyle, "....X*....", Shape::WidestOpenTwo),
        (Rule::Freestyle, "OXX*....", Shape::Three),
        (Rule::Freestyle, "...X.X*...", Shape::OpenThree),
        (Rule::Freestyle, "...XX*...", Shape::WideOpenThree),
        (Rule::Freestyle, "X.X*X.X", Shape::OpenFour),
        (Rule::Renju, "X.X*X.X", Shape::Foul),
        (Rule::Freestyle, "XXX*XX", Shape::Five),
        (Rule::Standard, "XXX*XX", Shape::Dead),
        (Rule::Standard, "X.XXX*..", Shape::Four),
        (Rule::Caro, "O.XXX*.O", Shape::Four),
        (Rule::Caro, "OXXXX*O", Shape::Dead),
        (Rule::Caro, "XXXX*O", Shape::Five),
        (Rule::Caro, "OXXX*XXO", Shape::Dead),
        (Rule::CaroOverline, "OXXX*XXO", Shape::Five),
        (Rule::CaroOverline, "OXXXX*O", Shape::Dead),
    ] {
        assert_eq!(shape(rule, row), expected, "{rule:?} {row}");
    }
}
