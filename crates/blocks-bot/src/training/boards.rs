//! Random boards. Search has yet to show that anything can be done with one.

use fastrand::Rng;
use fourfive_blocks::{Board, Cell, Kind, Tile};

use crate::Sight;

pub(super) const WIDTH: i8 = Board::WIDTH as i8;

pub(super) fn bag(random: &mut Rng) -> [Kind; 7] {
    let mut bag = Kind::ALL;
    random.shuffle(&mut bag);
    bag
}

/// In grey.
pub(super) fn fill_row(board: &mut Board, y: i8, is_filled: impl Fn(i8) -> bool) {
    (0..WIDTH).filter(|&x| is_filled(x)).for_each(|x| board.set(Cell::new(x, y), Some(Tile::Grey)));
}

/// Rows of garbage, no two neighbours with the same hole.
pub(super) fn cheese(rows: i8, random: &mut Rng) -> Board {
    let (mut board, mut hole) = (Board::default(), random.i8(0..WIDTH));
    for y in 0..rows {
        hole = (hole + random.i8(1..WIDTH)) % WIDTH;
        fill_row(&mut board, y, |x| x != hole);
    }
    board
}

/// Cheese with two pieces left lying on it.
pub(super) fn littered_cheese(random: &mut Rng) -> Option<Board> {
    const ROWS: i8 = 6;
    let mut board = cheese(ROWS, random);
    for kind in bag(random).into_iter().take(2) {
        let mut moves = Sight::new(&board, &[]).moves_of(kind);
        moves.retain(|mv| mv.placement.cells.iter().all(|cell| (ROWS..ROWS + 3).contains(&cell.y)));
        board.fill(random.choice(moves)?.placement.cells, Tile::Piece(kind));
    }
    Some(board)
}

/// A well four cells wide, with the three cells left in it that keep a combo going.
pub(super) fn four_wide(random: &mut Rng) -> Board {
    const RESIDUALS: [[(i8, i8); 3]; 3] =
        [[(0, 0), (1, 0), (2, 0)], [(0, 0), (1, 0), (0, 1)], [(0, 0), (0, 1), (1, 1)]];
    let (mut board, left) = (Board::default(), 3 * random.i8(0..3));
    (0..10).for_each(|y| fill_row(&mut board, y, |x| !(left..left + 4).contains(&x)));
    for (x, y) in RESIDUALS[random.usize(..RESIDUALS.len())] {
        board.set(Cell::new(left + x, y), Some(Tile::Grey));
    }
    if random.bool() { board.mirrored() } else { board }
}
