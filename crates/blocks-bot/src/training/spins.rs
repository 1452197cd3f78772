//! Boards with a slot for a spin.

use fastrand::Rng;
use fourfive_blocks::{Board, Cell, Kicks, Kind, Orientation, Piece, Spin, Tile};

use super::boards::{WIDTH, cheese, fill_row};
use crate::{Move, Sight};

/// Whether `spin` is what the task asks for. A mini is no answer for a T.
pub(super) fn counts(mv: Move) -> bool {
    mv.spin == if mv.kind() == Kind::T { Spin::Full } else { Spin::Mini }
}

/// One try. Returns the board, and the moves that end in the spin: two if the slot `needs_building`.
pub(super) fn slot(
    kind: Kind,
    lines: u8,
    needs_building: bool,
    kicks: Kicks,
    random: &mut Rng,
) -> Option<(Board, Vec<Move>)> {
    let board = carve(kind, lines as i8, random)?;
    let (spins, plain): (Vec<Move>, Vec<Move>) =
        clearing(&board, kind, lines, kicks).partition(|&mv| counts(mv));
    let spin = *spins.first()?;
    // On its way into the slot of a single, a T stands where it could clear that line unspun.
    let is_only_way =
        (kind, lines) == (Kind::T, 1) || plain.iter().all(|mv| mv.placement.covers(spin.placement));
    // A piece that could be dropped there teaches nothing.
    if !is_only_way || board.is_open_above(spin.placement.cells) {
        return None;
    } else if !needs_building {
        return Some((board, vec![spin]));
    }
    let mut removals = Vec::from_iter(removable(&board, kind));
    random.shuffle(&mut removals);
    removals.into_iter().find_map(|(other, cells)| {
        let mut before = board.clone();
        cells.into_iter().for_each(|cell| before.set(cell, None));
        let is_it = |mv: &Move| mv.placement.cells.iter().all(|cell| cells.contains(cell));
        let first = sight(&before, kicks).moves_of(other).into_iter().find(is_it)?;
        let is_needed =
            before.is_open_above(cells) && !clearing(&before, kind, lines, kicks).any(counts);
        is_needed.then(|| (before, vec![first, spin]))
    })
}

fn sight(board: &Board, kicks: Kicks) -> Sight {
    Sight { kicks, has_all_spins: true, ..Sight::new(board, &[]) }
}

fn clearing(
    board: &Board,
    kind: Kind,
    lines: u8,
    kicks: Kicks,
) -> impl Iterator<Item = Move> + use<> {
    let sight = sight(board, kicks);
    let moves = sight.moves_of(kind).into_iter();
    moves.filter(move |mv| {
        sight.field.rows_filled_by(mv.placement.cells).count_ones() == lines.into()
    })
}

/// Rows that lack only such a piece, and over them a wall on either side with a ragged gap between.
fn carve(kind: Kind, lines: i8, random: &mut Rng) -> Option<Board> {
    let shape = Piece { kind, orientation: random.choice(Orientation::ALL)? }.about_centre();
    let (floor, column) = (random.i8(0..3), random.i8(0..WIDTH));
    let lowest = shape.iter().map(|cell| cell.y).min()?;
    let cells = shape.map(|cell| cell + Cell::new(column, floor - lowest));
    let top = floor + lines;
    if !cells.into_iter().all(Board::is_in_well) || cells.iter().all(|cell| cell.y < top - 1) {
        return None;
    }
    let mut board = cheese(floor, random);
    (floor..top).for_each(|y| fill_row(&mut board, y, |x| !cells.contains(&Cell::new(x, y))));
    let [left_top, right_top] = [(); 2].map(|()| top + random.i8(0..4));
    for y in top..left_top.max(right_top) {
        let own = || cells.iter().filter(|cell| cell.y == y).map(|cell| cell.x);
        let middle = column + random.i8(-1..=1);
        let left = own().min().unwrap_or(middle) - random.i8(0..3);
        let right = own().max().unwrap_or(middle) + random.i8(0..3);
        fill_row(&mut board, y, |x| x < left && y < left_top || x > right && y < right_top);
    }
    Some(board)
}

/// Each set of locked cells that a piece of another kind than `spun` could be.
fn removable(board: &Board, spun: Kind) -> impl Iterator<Item = (Kind, [Cell; 4])> {
    let kinds = Kind::ALL.into_iter().filter(move |&kind| kind != spun);
    let pieces =
        kinds.flat_map(|kind| Orientation::ALL.map(|orientation| Piece { kind, orientation }));
    let placed = pieces.flat_map(|piece| {
        board
            .tiles()
            .map(move |(centre, _)| (piece.kind, piece.about_centre().map(|it| it + centre)))
    });
    placed.filter(|(_, cells)| cells.iter().all(|&cell| board.tile(cell) == Some(Tile::Grey)))
}
