//! Both paths of the generator, and the rules' own routes, held to a plain search that presses buttons in a real game.

use std::collections::{BTreeSet, HashSet};

use fourfive_blocks::{
    Board, Button, Cell, Edit, Event, Game, Input, Kicks, Kind, Mode, Piece, Rules, Scene, Setup,
    Spin, Tile, routes,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Field, Generator, Landings, Spins};

/// Sorted cells, and a spin.
type Landing = ([Cell; 4], u8);

fn landing(mut cells: [Cell; 4], spin: Spin) -> Landing {
    cells.sort_unstable();
    (cells, spin as u8)
}

fn tapped(game: &Game, button: Button) -> Game {
    let mut game = game.clone();
    game.input(Input::Press(button));
    game.input(Input::Release(button));
    game
}

fn searched(board: &Board, kind: Kind, kicks: Kicks) -> BTreeSet<Landing> {
    use Button::{Anticlockwise, Clockwise, Down, Drop, Half, Left, Right};
    let (mut setup, mut scene) = (Setup::new(Mode::Practice, 0), Scene::default());
    (setup.kicks, scene.board, scene.queue) = (kicks, board.clone(), vec![kind]);
    let mut start = Game::new(setup);
    start.edit(Edit::Load(scene.into()));
    let (mut todo, mut seen, mut found) = (vec![start], HashSet::new(), BTreeSet::new());
    while let Some(game) = todo.pop() {
        let position @ (_, cells) = game.well().active().unwrap();
        if game.well().ghost() == Some(cells) {
            let spin =
                game.clone().input(Input::Press(Drop)).iter().find_map(|(_, event)| match event {
                    Event::Scored(clear) => Some(clear.spin),
                    _ => None,
                });
            found.insert(landing(cells, spin.unwrap_or(Spin::None)));
        }
        if seen.insert(position) {
            todo.extend(
                [Left, Right, Down, Clockwise, Anticlockwise, Half]
                    .map(|button| tapped(&game, button)),
            );
        }
    }
    found
}

fn listed(landings: &Landings) -> Vec<Landing> {
    let mut all = Vec::new();
    landings.for_each(|placement, spin| all.push(landing(placement.cells, spin)));
    assert_eq!(all.len(), landings.len() as usize);
    all.sort_unstable();
    all
}

/// Loose cells, up to any height, but most often near one at which the generator changes its way. Half
/// of the boards have a band of garbage, whose holes are often in line.
fn boards() -> impl Strategy<Value = Board> {
    let heights = prop_oneof![1..=40usize, 11..=15usize, 16..=23usize, 27..=30usize];
    let holes = prop_oneof![Just(Vec::new()), prop::collection::vec(3..5usize, 3..12)];
    let cells = (heights, 0.1..0.45).prop_flat_map(|(height, density)| {
        prop::collection::vec(prop::bool::weighted(density), height * Board::WIDTH)
    });
    (cells, holes, 0..12usize).prop_map(|(cells, holes, band)| {
        let mut board = Board::default();
        for (index, is_loose) in cells.into_iter().enumerate() {
            let (x, y) = (index % Board::WIDTH, index / Board::WIDTH);
            let hole = y.checked_sub(band).and_then(|row| holes.get(row));
            if hole.map_or(is_loose, |&hole| hole != x) {
                board.set(Cell::new(x as i8, y as i8), Some(Tile::Grey));
            }
        }
        board
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(45),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_finds_just_what_a_player_can_reach(
        mut board in boards(),
        kind in prop_oneof![Just(Kind::T), prop::sample::select(&Kind::ALL)],
        kicks in prop::sample::select(Kicks::ALL),
        rise in 0..2i8,
    ) {
        let piece = Piece::north(kind);
        for cell in piece.about_centre() {
            board.set(cell + Rules::MODERN.spawn() + Cell::new(0, rise), None);
        }
        let (field, with_spins) = (Field::of(&board), searched(&board, kind, kicks));
        let routed = routes(Rules::MODERN, kicks, &board, piece).into_iter();
        let routed = BTreeSet::from_iter(routed.map(|route| landing(route.placement.cells, route.spin)));
        prop_assert_eq!(&routed, &with_spins);
        let without = with_spins.iter().map(|&(cells, _)| landing(cells, Spin::None)).collect();
        for (spins, expected) in [(Spins::Counted, with_spins), (Spins::Ignored, without)] {
            for find in [Generator::find, Generator::find_portably] {
                let mut landings = Landings::default();
                find(Generator { spins, ..Generator::for_play(kicks) }, &field, kind, &mut landings);
                prop_assert_eq!(listed(&landings), Vec::from_iter(expected.iter().copied()));
            }
        }
    }
}
