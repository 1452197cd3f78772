//! The explorer against a count that uses no key and no index.

use std::collections::BTreeMap;

use fourfive_gomoku::{Ending, Move, Outcome, Point, Side, Symmetry};
use fourfive_library::{Scope, Tally};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

/// On few points, so that games often meet.
fn random_game(rng: &mut fastrand::Rng) -> Game {
    let size = Size::new(if rng.u8(..4) == 0 { 14 } else { 15 }).unwrap();
    let mut game = Game::new(Position::new([Rule::Renju, Rule::Standard][rng.usize(..2)], size));
    for _ in 0..rng.usize(..8) {
        let point = Point::new(rng.i32(6..9), rng.i32(6..9)).unwrap();
        game.play(if rng.u8(..30) == 0 { Move::Pass } else { Move::Place(point) }).ok();
    }
    let winner = [Some(Side::Black), Some(Side::White), None].get(rng.usize(..4)).copied();
    winner
        .into_iter()
        .for_each(|winner| game.conclude(Outcome { winner, ending: Ending::Unstated }));
    game
}

/// Those that lay the stones of `from` on those of `to`.
fn symmetries<'a>(from: &'a Position, to: &'a Position) -> impl Iterator<Item = Symmetry> + 'a {
    let is_alike = (from.rule(), from.size(), from.turn()) == (to.rule(), to.size(), to.turn());
    Symmetry::all().filter(move |symmetry| {
        let is_same =
            |point| from.board().stone(point) == to.board().stone(symmetry.apply(point, to.size()));
        is_alike && to.size().points().all(is_same)
    })
}

fn add(tally: &mut Tally, game: &Game) {
    let winner = game.outcome().map(|outcome| outcome.winner);
    tally.games += 1;
    tally.black_wins += usize::from(winner == Some(Some(Side::Black)));
    tally.white_wins += usize::from(winner == Some(Some(Side::White)));
    tally.draws += usize::from(winner == Some(None));
}

/// A move stands under the least of its mirror images, and a pass under none.
fn naive_count(games: &[Game], position: &Position) -> (Tally, BTreeMap<Option<Point>, Tally>) {
    let (mut all, mut moves) = Default::default();
    for game in games {
        let mut stages = (0..=game.moves().len()).map(|played| game.after(played));
        let Some(there) =
            stages.find(|stage| symmetries(stage.position(), position).next().is_some())
        else {
            continue;
        };
        add(&mut all, game);
        if let Some(next) = game.moves().get(there.moves().len()) {
            let least =
                next.point().and_then(|point| least_image(point, there.position(), position));
            add(BTreeMap::entry(&mut moves, least).or_default(), game);
        }
    }
    (all, moves)
}

fn least_image(point: Point, from: &Position, to: &Position) -> Option<Point> {
    symmetries(from, to).map(|symmetry| symmetry.apply(point, to.size())).min()
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_explorer_and_the_search_by_position_agree_with_a_naive_count(seed: u64) {
        let (rng, store) = (&mut fastrand::Rng::with_seed(seed), Memory::default());
        let games = Vec::from_iter((0..120).map(|_| random_game(rng)));
        for (file, games) in games.chunks(50).enumerate() {
            let named = |(index, game)| {
                let mut record = Record::of_game(game);
                record.set_player(Side::Black, &format!("{file}-{index}"));
                record.to_sgf()
            };
            let text = String::from_iter(games.iter().enumerate().map(named));
            prop_assert_eq!(store.import(&format!("{file}.sgf"), text).added, games.len());
        }
        let mut library = store.library();
        for game in &games[..30] {
            let game = if rng.bool() { game.after(rng.usize(..4)) } else { random_game(rng) };
            let (position, (all, moves)) = (game.position(), naive_count(&games, game.position()));
            let explored = block_on(library.explore(position, &Scope::All)).unwrap();
            let least = |mv: Move| mv.point().and_then(|point| least_image(point, position, position));
            let found = BTreeMap::from_iter(explored.continuations.iter().map(|it| (least(it.mv), it.tally)));
            prop_assert_eq!((explored.tally, explored.continuations.len(), found), (all, moves.len(), moves));
            let query = Query { position: Some(position.clone()), ..Query::default() };
            prop_assert_eq!(block_on(library.search(&query)).unwrap().total, all.games);
        }
    }
}
