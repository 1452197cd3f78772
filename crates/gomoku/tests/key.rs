//! The position key: its frozen values, what it ignores, and what it tells apart.

use std::collections::HashSet;

use fourfive_gomoku::{Game, Move, Point, Position, PositionKey, Rule, Side, Size, Symmetry};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const RULES: [Rule; 5] =
    [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];

/// Worked out from the documented definition by a separate program. Stored keys depend on them.
#[test]
fn keys_never_change() {
    for (rule, lines, moves, key) in [
        (Rule::Freestyle, 15, "", 0xe496_81d1_7021_9507),
        (Rule::Freestyle, 15, "pass", 0x04fc_9a06_5618_848a),
        (Rule::Freestyle, 15, "h8", 0x8a30_5a8d_da95_5a70),
        (Rule::Freestyle, 19, "h8", 0x547d_779a_296d_05e5),
        (Rule::Standard, 15, "h8 i9 j8", 0x381d_45ec_543d_702c),
        (Rule::Renju, 15, "h8 i9 j8", 0x02f5_f751_619a_7a5b),
        (Rule::Caro, 5, "a1 b3 e4 c3", 0x44da_00f9_3c64_b439),
        (Rule::CaroOverline, 22, "v22 a1 b20 pass k7", 0x5742_0826_4b61_9f3f),
    ] {
        let mut game = Game::new(Position::new(rule, Size::new(lines).unwrap()));
        game.play_list(moves).unwrap();
        assert_eq!(game.position().canonical().key, PositionKey(key), "{rule:?} {lines} {moves}");
    }
}

#[test]
fn rule_size_and_side_to_move_are_told_apart() {
    let mut keys = HashSet::new();
    for (rule, size) in RULES.into_iter().flat_map(|rule| (5..=22).map(move |lines| (rule, lines)))
    {
        for turn in Side::BOTH {
            let position = Position::new(rule, Size::new(size).unwrap()).set_up([], turn);
            assert!(keys.insert(position.canonical().key), "{position:?}");
        }
    }
}

/// By Burnside's lemma. Of the 25 × 24 openings, each of four mirrorings keeps 5 × 4, and no turn
/// keeps any.
#[test]
fn there_are_as_many_keys_as_different_openings() {
    let empty = Position::new(Rule::Freestyle, Size::new(5).unwrap());
    let mut keys = HashSet::new();
    for black in empty.size().points() {
        for white in empty.size().points().filter(|&white| white != black) {
            let stones = [(black, Some(Side::Black)), (white, Some(Side::White))];
            keys.insert(empty.set_up(stones, Side::Black).canonical().key);
        }
    }
    assert_eq!(keys.len(), (25 * 24 + 4 * 5 * 4) / 8);
}

fn image(position: &Position, symmetry: Symmetry) -> Position {
    let (size, stones) = (position.size(), position.board().stones());
    let stones = stones.map(|(point, side)| (symmetry.apply(point, size), Some(side)));
    Position::new(position.rule(), size).set_up(stones, position.turn())
}

fn positions() -> impl Strategy<Value = Position> {
    let stones = prop::collection::vec((0..22, 0..22, 0..2usize), 0..40);
    (0..RULES.len(), 5..=22, stones, 0..2usize).prop_map(|(rule, lines, stones, turn)| {
        let stones = stones.into_iter().map(|(column, row, side)| {
            (Point::new(column % lines, row % lines).unwrap(), Some(Side::BOTH[side]))
        });
        Position::new(RULES[rule], Size::new(lines).unwrap()).set_up(stones, Side::BOTH[turn])
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: 128, ..ProptestConfig::default() })]

    #[test]
    fn all_eight_images_lead_to_one_key_and_one_board_and_back(position in positions()) {
        let canonical = position.canonical();
        let filed = image(&position, canonical.symmetry);
        for symmetry in Symmetry::all() {
            let asked = image(&position, symmetry);
            prop_assert_eq!(asked.canonical().key, canonical.key);
            prop_assert_eq!(&image(&asked, asked.canonical().symmetry), &filed);
            prop_assert_eq!(&image(&filed, asked.canonical().symmetry.inverse()), &asked);
        }
    }

    #[test]
    fn any_change_to_one_point_changes_the_key(position in positions(), column in 0..5, row in 0..5) {
        let point = Point::new(column, row).unwrap();
        let key = |stone| position.set_up([(point, stone)], position.turn()).canonical().key;
        let keys = HashSet::from([None, Some(Side::Black), Some(Side::White)].map(key));
        prop_assert_eq!(keys.len(), 3);
    }

    /// With four stones a side, no game ends early.
    #[test]
    fn the_order_of_the_moves_does_not_matter(
        points in prop::sample::subsequence(Vec::from_iter(Size::STANDARD.points()), 8).prop_shuffle(),
        orders in [(); 2].map(|()| Just(vec![0, 1, 2, 3]).prop_shuffle()),
    ) {
        let key = |[black, white]: &[Vec<usize>; 2]| {
            let mut position = Position::new(Rule::Freestyle, Size::STANDARD);
            for (&black, &white) in black.iter().zip(white) {
                position.play(Move::Place(points[black])).unwrap();
                position.play(Move::Place(points[4 + white])).unwrap();
            }
            position.canonical().key
        };
        prop_assert_eq!(key(&orders), key(&[vec![0, 1, 2, 3], vec![0, 1, 2, 3]]));
    }
}
