//! What gravity, the lock delay and the handling leave within reach.

use fourfive_blocks::{Edit, Event, Game, Kind, Micros, Mode, Reach, Seat, Spin, TimedRoute};

use crate::stacker::place;
use crate::{game, practice, wait};

fn routes(game: &Game) -> Vec<TimedRoute> {
    Reach::of(game.state(), Seat::One).routes().collect()
}

fn leftmost(game: &Game) -> i8 {
    routes(game).iter().flat_map(|way| way.placement.cells).map(|cell| cell.x).min().unwrap()
}

#[test]
fn every_way_leads_to_its_place_in_the_real_game() {
    let modes = [(Mode::Marathon, 1), (Mode::Marathon, 12), (Mode::Marathon, 20), (Mode::Dig, 1)];
    let originals = [Mode::Classic, Mode::Accelerating, Mode::Minimal].map(|mode| (mode, 1));
    for (index, (mode, level)) in modes.into_iter().chain(originals).enumerate() {
        let mut game = game(mode, |setup| {
            (setup.level, setup.handling.arr_millis) = (level, 33 * (index as u16 % 2));
        });
        let mut tried = 0;
        for _ in 0..6 {
            if !mode.is_original() {
                place(&mut game, Seat::One, 20)
            } else {
                wait(&mut game, 7100)
            }
            let ways = routes(&game);
            tried += ways.len();
            for way in ways {
                let (mut game, mut events) = (game.clone(), Vec::new());
                for &(at, input) in way.inputs() {
                    events.extend_from_slice(game.advance(at - game.state().now()));
                    events.extend_from_slice(game.input(input));
                }
                assert_eq!(events, []);
                while events.is_empty() {
                    events.extend_from_slice(game.advance(Micros::from_millis(10)));
                }
                assert_eq!(events[0].1, Event::Locked(way.placement.cells), "{mode:?} {level}");
                let spin = events.iter().find_map(|(_, event)| match event {
                    Event::Scored(clear) => Some(clear.spin),
                    _ => None,
                });
                assert_eq!(spin.unwrap_or(Spin::None), way.spin);
            }
        }
        assert!(tried >= 40, "{mode:?} {level}: {tried}");
    }
}

#[test]
fn slow_gravity_leaves_every_route_open() {
    for piece in ["TT", "II", "SS", "LL"] {
        let mut game = practice("##.......#/#.......##/####...###/#####.####", piece, |_| {});
        for level in [0, 1] {
            game.edit(Edit::Gravity(level));
            let ways = routes(&game);
            for route in game.well().routes() {
                let is_same = |way: &TimedRoute| {
                    way.spin == route.spin && way.placement.covers(route.placement)
                };
                assert!(ways.iter().any(is_same), "{route:?}");
            }
        }
    }
}

#[test]
fn a_fast_piece_gets_over_a_wall_only_with_quick_handling() {
    let leftmost_with = |level, das| {
        let mut game = practice(&"..#......./".repeat(12), "OO", |setup| {
            (setup.handling.das_millis, setup.handling.arr_millis) = (das, 0);
        });
        game.edit(Edit::Gravity(level));
        leftmost(&game)
    };
    assert_eq!(
        [(1, 167), (13, 167), (13, 10), (19, 10)].map(|(level, das)| leftmost_with(level, das)),
        [0, 3, 0, 3]
    );
}

#[test]
fn a_piece_that_is_about_to_lock_goes_nowhere_and_hold_offers_the_other() {
    let mut game = practice("", "OI", |_| {});
    game.edit(Edit::Gravity(19));
    assert!(routes(&game).iter().any(|way| way.placement.piece.kind == Kind::I));
    wait(&mut game, 450);
    assert_eq!(routes(&game).len(), 1);
}

#[test]
fn the_fewest_keys_do_not_get_past_a_wall_under_strong_gravity() {
    let mut game = practice("..#......./..#.......", "OO", |_| {});
    let at_the_wall = |way: &TimedRoute| way.placement.cells.iter().any(|cell| cell.x == 0);
    let placement = routes(&game).into_iter().find(at_the_wall).unwrap().placement;
    let leads = [1, 19].map(|level| {
        game.edit(Edit::Gravity(level));
        Reach::of(game.state(), Seat::One).leads_to(&fourfive_blocks::finesse(placement), placement)
    });
    assert_eq!(leads, [true, false]);
}
