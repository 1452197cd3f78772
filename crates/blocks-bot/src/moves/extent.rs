//! Which rows a piece can get to at all. A plane that is cut to them is so much less work.

use fourfive_blocks::{Kind, Rules};

use super::plane::Plane;
use crate::field::{FULL_ROW, Field};

const SPAWN_ROW: usize = Rules::MODERN.spawn().y as usize;

/// Whether a new piece can face any way above any column.
#[inline(always)]
pub(super) fn is_low(field: &Field, kind: Kind) -> bool {
    field.height() + if kind == Kind::I { 2 } else { 1 } <= SPAWN_ROW
}

/// The row at which a plane of this size has to begin, if one is enough.
#[inline(always)]
pub(super) fn floor_for<P: Plane>(field: &Field, kind: Kind) -> Option<usize> {
    // No kick lifts a piece's anchor further. Over a low stack, none that lifts it at all matters.
    let headroom = match kind {
        Kind::I if is_low(field, kind) => 2,
        Kind::I => 4,
        _ => 3,
    };
    let floor = (field.height() + headroom).saturating_sub(P::ROWS);
    (floor == 0 || is_sealed(field, kind, floor)).then_some(floor)
}

/// Whether the four rows from `floor` up keep a new piece above them, as garbage does. With one hole
/// in each only an upright I fits, and only if the holes are in line. No kick jumps so far.
#[inline(always)]
fn is_sealed(field: &Field, kind: Kind, floor: usize) -> bool {
    let Some(rows) = field.rows()[..SPAWN_ROW].get(floor..floor + 4) else { return false };
    let (mut second_holes, mut shaft) = (0, FULL_ROW);
    for holes in rows.iter().map(|row| row ^ FULL_ROW) {
        second_holes |= holes & holes.wrapping_sub(1);
        shaft &= holes;
    }
    second_holes == 0 && (kind != Kind::I || shaft == 0)
}
