//! A plain player, which stacks flat and presses keys at about a person's pace.

use fourfive_blocks::{Board, Button, Cell, Game, Input, Micros, Seat, Tile};

/// Presses and releases `button`, over `millis`.
pub(crate) fn tap(game: &mut Game, seat: Seat, button: Button, millis: u64) {
    for input in [Input::Press(button), Input::Release(button)] {
        game.input_from(seat, input);
        game.advance(Micros::from_millis(millis / 2));
    }
}

/// Places one piece, with `millis` for each key.
pub(crate) fn place(game: &mut Game, seat: Seat, millis: u64) {
    place_with(game, seat, millis, Button::Drop);
}

/// The same, where `last` is the key that sends it down.
pub(crate) fn place_with(game: &mut Game, seat: Seat, millis: u64, last: Button) {
    let well = game.state().players()[seat as usize].well();
    let Some((mut piece, _)) = well.active() else {
        game.advance(Micros::from_millis(100));
        return;
    };
    let mut best = (i32::MAX, 0, 0);
    for turns in 0..4 {
        for shift in -5..=5 {
            let cells = well.rules().shape(piece).map(|cell| cell + Cell::new(4 + shift, 30));
            if cells.iter().all(|cell| (0..10).contains(&cell.x)) {
                best = best.min((badness(well.board(), cells), turns, shift));
            }
        }
        piece.orientation = piece.orientation.clockwise();
    }
    let (_, turns, shift) = best;
    let turning =
        [None, Some(Button::Clockwise), Some(Button::Half), Some(Button::Anticlockwise)][turns];
    let shifting = std::iter::repeat_n(
        if shift < 0 { Button::Left } else { Button::Right },
        shift.unsigned_abs().into(),
    );
    turning
        .into_iter()
        .chain(shifting)
        .chain([last])
        .for_each(|button| tap(game, seat, button, millis));
}

/// After dropping `cells`: for edges between full and empty cells, for holes, and for height.
fn badness(board: &Board, mut cells: [Cell; 4]) -> i32 {
    while cells.iter().all(|cell| cell.y > 0 && board.tile(*cell + Cell::new(0, -1)).is_none()) {
        cells = cells.map(|cell| cell + Cell::new(0, -1));
    }
    let mut board = board.clone();
    cells.into_iter().for_each(|cell| board.set(cell, Some(Tile::Grey)));
    let row = |y| {
        (0..10).fold(0u32, |bits, x| bits | u32::from(board.tile(Cell::new(x, y)).is_some()) << x)
    };
    let rows = (0..board.height() as i8).map(row).filter(|&row| row != 1023);
    let (mut total, mut above, mut roof) =
        (cells.iter().map(|cell| i32::from(cell.y)).sum::<i32>(), 0, 0);
    for row in rows.rev() {
        let edges =
            ((row << 1 | 1) ^ (row | 1 << 10)).count_ones() + 3 * (row ^ above).count_ones();
        total += 3 * edges as i32 + 8 * (roof & !row).count_ones() as i32;
        (above, roof) = (row, roof | row);
    }
    total + 9 * (1023 & !above).count_ones() as i32
}
