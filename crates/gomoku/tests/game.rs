//! Winning, refusing, resigning and undoing.

use fourfive_gomoku::{
    Ending, Game, IllegalMove, Move, Outcome, Overrides, Point, Position, RecordFile, Rule, Side,
    Size,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn game(lines: i32, moves: &str) -> Game {
    let mut game = Game::new(Position::new(Rule::Freestyle, Size::new(lines).unwrap()));
    game.play_list(moves).unwrap();
    game
}

fn stone(name: &str) -> Move {
    Move::Place(Point::from_name(name).unwrap())
}

const BLACK_FIVE: Option<Outcome> =
    Some(Outcome { winner: Some(Side::Black), ending: Ending::Five });
const DRAW_BY_PASSES: Option<Outcome> = Some(Outcome { winner: None, ending: Ending::Agreement });

#[test]
fn every_five_on_the_board_wins_on_its_last_stone_wherever_that_lies() {
    let mut tried = 0;
    for start in Size::GO.points() {
        for (right, up) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
            let on_board =
                |n| start.offset(right * n, up * n).filter(|&point| Size::GO.contains(point));
            let Some(five) = (0..5).map(on_board).collect::<Option<Vec<_>>>() else { continue };
            for &last in &five {
                let mut game = game(19, "");
                for &point in five.iter().filter(|&&point| point != last) {
                    game.play_list(&format!("{point} pass")).unwrap();
                }
                assert_eq!(game.outcome(), None);
                game.play(Move::Place(last)).unwrap();
                assert_eq!(game.outcome(), BLACK_FIVE);
                assert_eq!(game.position().fives_through(last), std::slice::from_ref(&five));
                assert_eq!(game.play(Move::Pass), Err(IllegalMove::GameOver));
                tried += 1;
            }
        }
    }
    assert_eq!(tried, 1020 * 5);
}

#[test]
fn six_wins_in_freestyle() {
    assert_eq!(game(15, "a1a9 b1b9 c1c9 e1e9 f1f9 d1").outcome(), BLACK_FIVE);
}

#[test]
fn a_row_does_not_wrap_round_the_edge() {
    assert_eq!(game(22, "a20h1 a21h3 a22h5 b1h7 b2").outcome(), None);
}

#[test]
fn a_full_board_is_a_draw_unless_its_last_stone_wins() {
    let drawn = game(5, "a1c1 b1d1 e1a2 c2b2 d2e2 a3c3 b3d3 e3a4 c4b4 d4e4 a5c5 b5d5 e5");
    assert_eq!(drawn.outcome(), Some(Outcome { winner: None, ending: Ending::FullBoard }));
    let won = game(5, "a1c1 b1d1 e1a2 c2b2 d2e2 a3c3 b3d3 c4e3 a5a4 b5b4 c5d4 d5e4 e5");
    assert_eq!(won.outcome(), BLACK_FIVE);
}

#[test]
fn two_passes_in_a_row_draw_in_renju_until_one_is_taken_back() {
    let mut renju = Game::new(Position::new(Rule::Renju, Size::STANDARD));
    renju.play_list("h8 i9 j10 pass k11 pass").unwrap();
    let before = renju.clone();
    assert_eq!(before.outcome(), None);
    renju.play(Move::Pass).unwrap();
    assert_eq!([renju.outcome(), renju.position().outcome()], [DRAW_BY_PASSES; 2]);
    assert_eq!(renju.play(stone("a1")), Err(IllegalMove::GameOver));
    renju.undo();
    assert_eq!(renju, before);
    assert_eq!(game(15, "h8 i9 j10 pass pass").outcome(), None);
}

#[test]
fn a_record_is_drawn_by_passes_only_if_it_writes_both_and_ends_there() {
    for (nodes, moves, outcome) in [
        (";W[];B[]", "h8passpass", DRAW_BY_PASSES),
        (";W[];W[aa]", "h8passpassa15", None),
        (";B[]", "h8passpass", None),
        (";W[];B[];W[aa];B[bb]", "h8passpassa15b14", None),
    ] {
        let sgf = format!("(;GM[4]RU[Renju];B[hh]{nodes})");
        let opened = RecordFile::from_text(&sgf, &Overrides::default()).unwrap().open(0).unwrap();
        let read = (fourfive_gomoku::spell_moves(opened.game.moves()), opened.game.outcome());
        assert_eq!(read, (moves.to_owned(), outcome), "{sgf}");
    }
}

#[test]
fn a_refused_stone_changes_nothing() {
    let before = game(15, "h8 i9");
    let mut after = before.clone();
    assert_eq!(after.play(stone("h8")), Err(IllegalMove::Taken));
    assert_eq!(after.play(stone("p1")), Err(IllegalMove::OffBoard(Size::STANDARD)));
    assert_eq!(after, before);
}

#[test]
fn undo_withdraws_a_resignation_and_leaves_the_stones() {
    let mut resigned = game(15, "h8");
    let resignation = Outcome { winner: Some(Side::Black), ending: Ending::Resignation };
    resigned.conclude(resignation);
    assert_eq!(resigned.outcome(), Some(resignation));
    assert_eq!(resigned.play(stone("a1")), Err(IllegalMove::GameOver));
    resigned.undo();
    assert_eq!(resigned, game(15, "h8"));
}

#[test]
fn the_usual_boards_have_their_usual_star_points() {
    assert_eq!(format!("{:?}", Size::STANDARD.star_points()), "[d4, d12, h8, l4, l12]");
    assert_eq!(
        format!("{:?}", Size::GO.star_points()),
        "[d4, d10, d16, j4, j10, j16, p4, p10, p16]"
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(45),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn after_any_undoing_the_game_equals_a_fresh_replay(steps in prop::collection::vec((0..6, 0..6, 0..6), 0..150)) {
        let mut played = game(6, "");
        for (choice, column, row) in steps {
            if choice == 0 {
                played.undo();
            } else {
                played.play(Move::Place(Point::new(column, row).unwrap())).ok();
            }
        }
        prop_assert_eq!(&played, &game(6, &fourfive_gomoku::spell_moves(played.moves())));
    }
}
