//! Where a piece can lock under `retro`, for fingers that press one key in every five frames.
//!
//! All the positions in one row are followed at once, frame by frame: sixteen bits for each orientation.
//! The pilot asks the real rules for the keys, and a test holds the two to each other.

use std::sync::LazyLock;

use fourfive_blocks::{Board, Cell, Kind, Orientation, Piece, Placement, Rules};

use crate::field::{FULL_ROW, Field};
use crate::moves::forms;

/// [`Hands::HYPERTAPPING`](fourfive_blocks::Hands::HYPERTAPPING), on the console's clock.
const FRAMES_PER_TAP: usize = 5;
/// A piece that falls more slowly gets nowhere new.
pub(crate) const SLOWEST: u8 = 12;
const LANE: u32 = u16::BITS;

static SHAPES: LazyLock<[[[Cell; 4]; 4]; 7]> = LazyLock::new(|| {
    Kind::ALL
        .map(|kind| Orientation::ALL.map(|it| Rules::RETRO.shape(Piece { kind, orientation: it })))
});

/// Shows `visit` each place in the well where a new piece of that kind can lock.
pub(super) fn for_each(
    field: &Field,
    kind: Kind,
    frames_per_row: u8,
    mut visit: impl FnMut(Placement),
) {
    let (shapes, spawn) = (&SHAPES[kind as usize], Rules::RETRO.spawn());
    let (mut y, mut fits) = (spawn.y, room_in_row(field, shapes, spawn.y));
    // Those whose fingers are free, and those that were tapped in each of the last frames.
    let (mut free, mut tapped) = (fits & 1 << spawn.x, [0; FRAMES_PER_TAP]);
    let mut frames = (0..FRAMES_PER_TAP).cycle();
    loop {
        // A tap in the very frame in which the piece locks is more than the pilot attempts.
        let mut in_time = 0;
        for frame in frames.by_ref().take(frames_per_row.into()) {
            free |= tapped[frame];
            in_time = tapped.into_iter().fold(free, |all, some| all | some);
            let moved = free << 1 | free >> 1 | free.rotate_left(LANE) | free.rotate_right(LANE);
            tapped[frame] = moved & fits;
        }
        if in_time == 0 {
            return;
        }
        fits = room_in_row(field, shapes, y - 1);
        let mut landed = distinct(in_time & !fits, kind);
        while landed != 0 {
            let (facing, x) = (landed.trailing_zeros() / LANE, landed.trailing_zeros() % LANE);
            let cells = shapes[facing as usize].map(|cell| cell + Cell::new(x as i8, y));
            if cells.into_iter().all(Board::is_in_well) {
                let orientation = Orientation::ALL[facing as usize];
                visit(Placement { piece: Piece { kind, orientation }, cells });
            }
            landed &= landed - 1;
        }
        (y, free, tapped) = (y - 1, free & fits, tapped.map(|some| some & fits));
    }
}

/// The positions with their centre in row `y` at which the piece fits.
fn room_in_row(field: &Field, shapes: &[[Cell; 4]; 4], y: i8) -> u64 {
    let room_for = |cell: &Cell| {
        let row = field.rows().get((y + cell.y) as usize).map_or(0, |row| FULL_ROW ^ row);
        row << 2 >> (2 + cell.x)
    };
    let room = |shape: &[Cell; 4]| shape.iter().map(room_for).fold(FULL_ROW, |a, b| a & b);
    shapes.iter().rev().fold(0, |all, shape| all << LANE | u64::from(room(shape)))
}

/// With the orientations that look alike folded into the first.
fn distinct(positions: u64, kind: Kind) -> u64 {
    let width = LANE * forms(kind) as u32;
    let folded = (0..u64::BITS).step_by(width as usize).fold(0, |all, by| all | positions >> by);
    folded & u64::MAX >> (u64::BITS - width)
}
