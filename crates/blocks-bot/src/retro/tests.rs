use std::collections::BTreeSet;

use fourfive_blocks::{
    Board, Cell, Edit, Game, Hands, Kind, Micros, Mode, Placement, Reach, Rules, Scene, Seat,
    Setup, Tile,
};

use super::{Stacker, moves};
use crate::field::Field;

fn game(board: Board, kinds: &[Kind], level: u8) -> Game {
    let mut game = Game::new(Setup::new(Mode::Practice, 1).under(Rules::RETRO));
    game.edit(Edit::Gravity(level));
    // The first piece of a game hangs for a while, and no other does.
    while game.well().pieces() == 0 || game.well().active().is_none() {
        game.advance(game.quiet_for().unwrap_or(Micros::ZERO));
    }
    game.edit(Edit::Load(Scene { board, queue: kinds.to_vec(), hold: None, seed: None }.into()));
    game
}

fn sorted(Placement { mut cells, .. }: Placement) -> [Cell; 4] {
    cells.sort_unstable();
    cells
}

#[test]
fn the_generator_finds_what_those_fingers_can_do_under_the_real_rules() {
    let mut random = fastrand::Rng::with_seed(18);
    for (level, frames_per_row) in [(29, 1), (19, 2), (18, 3), (12, 5)].repeat(20) {
        let (mut board, tallest) = (Board::default(), random.i8(2..17));
        for x in 0..Board::WIDTH as i8 {
            for y in (0..random.i8(..=tallest).max(0)).filter(|_| random.u8(..10) > 1) {
                board.set(Cell::new(x, y), Some(Tile::Grey));
            }
        }
        let (kind, mut found) = (Kind::ALL[random.usize(..7)], Vec::new());
        moves::for_each(&Field::of(&board), kind, frames_per_row, |it| found.push(sorted(it)));
        found.sort_unstable();
        let game = game(board.clone(), &[kind], level);
        let real = Reach::of(game.state(), Seat::One).with_hands(Hands::HYPERTAPPING).routes();
        let real = BTreeSet::from_iter(real.map(|route| sorted(route.placement)));
        assert_eq!(found, Vec::from_iter(real), "{kind:?} at level {level} on {board:?}");
    }
}

#[test]
fn it_takes_a_quad_and_leaves_the_well_open_until_then() {
    let choice = |kind| {
        let game = game("#########./".repeat(4).parse().unwrap(), &[kind, Kind::T], 18);
        Stacker::at(game.well()).unwrap().choose(game.well()).unwrap().placement.cells
    };
    assert!(choice(Kind::I).iter().all(|cell| cell.x == 9));
    assert!(choice(Kind::O).iter().all(|cell| cell.x < 9));
}
