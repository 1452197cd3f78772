use std::collections::HashSet;

use fourfive_gomoku::{
    Contest, Game, Level, Move, Opening, Point, Position, Rule, Side, Size, Step, Terms,
};

use crate::testing::game;
use crate::{Computer, Limits, Stop};

fn reply(level: Level, seed: u64, game: &Game) -> Move {
    Computer::new(level, seed).choose_move(game, &Limits::nodes(3000))
}

#[test]
fn every_level_blocks_a_four_that_was_left_standing_unless_it_can_make_five() {
    let standing = "h8 g7 i9 a1 j10 a2 k11 a3 o1 o3 m1";
    for (level, seed) in
        Level::ALL.into_iter().flat_map(|level| (0..5).map(move |seed| (level, seed)))
    {
        let blocked = reply(level, seed, &game(Rule::Freestyle, standing));
        let won = reply(level, seed, &game(Rule::Freestyle, &format!("{standing} a4 m15")));
        assert_eq!([blocked.to_string(), won.to_string()], ["l12", "a5"], "level {level}");
    }
}

#[test]
fn black_plays_a_legal_move_when_its_only_block_is_forbidden() {
    let game = game(Rule::Renju, "h9 e5 h10 f6 i8 g7 j8 a1 c3 d4");
    assert!(game.position().foul(Point::from_name("h8").unwrap()).is_some());
    for level in Level::ALL {
        let point = reply(level, 0, &game).point().unwrap();
        assert!(game.position().foul(point).is_none() && game.position().board().is_vacant(point));
    }
}

#[test]
fn the_lowest_level_walks_into_a_double_three_that_the_middle_ones_prevent() {
    // Black threatens j8, with open threes across and up.
    let game = game(Rule::Freestyle, "h8 f5 i8 m13 j9 e12 j10");
    let fork = Move::Place(Point::from_name("j8").unwrap());
    let walks_in = |level, seed| {
        let mut game = game.clone();
        game.play(reply(Level::new(level).unwrap(), seed, &game)).unwrap();
        let mut engine = crate::Engine::new(1 << 16);
        let limits = Limits { only: Vec::from_iter(fork.point()), ..Limits::nodes(2000) };
        let line = engine.analyse(game.position(), &limits, |_| {});
        line.best_move() == fork && line.score().moves_to_five() == Some(5)
    };
    let count = |level| (0..40).filter(|&seed| walks_in(level, seed)).count();
    assert!(count(1) >= 15, "{}", count(1));
    assert_eq!(count(5), 0);
}

#[test]
fn low_levels_overlook_a_diagonal_three_more_often_than_a_straight_one() {
    let misses = |moves, blocks: [&str; 2]| {
        let replies =
            (0..200).map(|seed| reply(Level::LOWEST, seed, &game(Rule::Freestyle, moves)));
        replies.filter(|reply| !blocks.contains(&reply.to_string().as_str())).count()
    };
    let straight = misses("h8 h9 i8 k5 j8", ["g8", "k8"]);
    let diagonal = misses("h8 h9 i9 k5 j10", ["g7", "k11"]);
    assert!(straight < 50 && diagonal > 2 * straight, "{straight} {diagonal}");
}

#[test]
fn games_vary_with_the_seed_and_only_with_the_seed() {
    for level in Level::ALL {
        let start = game(Rule::Freestyle, "h8");
        let replies: HashSet<_> = (0..12).map(|seed| reply(level, seed, &start).point()).collect();
        assert!(replies.len() >= 3, "level {level}");
        assert_eq!(reply(level, 3, &start), reply(level, 3, &start));
    }
}

#[test]
fn every_opening_rule_is_played_through_on_every_board_even_when_stopped() {
    let stopped = Limits { stop: Stop::default(), ..Limits::default() };
    stopped.stop.raise();
    let mut seed = 0;
    for &opening in Opening::ALL {
        for (rule, lines) in
            [(Rule::Renju, 15), (Rule::Freestyle, 9), (Rule::Caro, 5), (Rule::Standard, 20)]
        {
            for limits in [&Limits::nodes(4000), &stopped] {
                seed += 1;
                let mut terms = Terms::new(Position::new(rule, Size::new(lines).unwrap()));
                terms.opening = opening;
                let mut contest = Contest::new(terms);
                let mut computer = Computer::new(Level::new(1 + seed % 7).unwrap(), seed.into());
                while contest.is_in_opening() {
                    let step = computer.step(&contest, limits);
                    contest.take(step.expect("there is always something to do")).unwrap();
                }
            }
        }
    }
}

#[test]
fn the_better_colour_is_taken() {
    for (stones, better) in [("h8 a1 i9", Side::Black), ("a1 h8 o15", Side::White)] {
        let mut terms = Terms::new(Position::new(Rule::Freestyle, Size::STANDARD));
        terms.opening = Opening::Swap2;
        let mut contest = Contest::new(terms);
        stones.split(' ').for_each(|word| contest.take(Step::from_word(word).unwrap()).unwrap());
        let step = Computer::new(Level::new(6).unwrap(), 0).step(&contest, &Limits::default());
        assert_eq!(step, Some(Step::Take(better)));
    }
}
