//! Telling a T-slot, finished or not, from any other gap.

use fourfive_blocks::Board;

use crate::field::{FULL_ROW, Field};

/// A flat slot has 32 shapes, and an upright one 64.
pub(super) const SLOT_SHAPES: usize = 32 + 64;

/// The shape of the slot, if there is one, that has an arm in the covered cell `(x, y)` and its
/// centre in the neighbouring column `centre`.
#[inline(always)]
pub(super) fn slot_beside(field: &Field, x: usize, y: usize, centre: usize) -> Option<usize> {
    if centre >= Board::WIDTH || y == 0 {
        return None;
    }
    let &[below, level, above, second, third] = field.rows()[y - 1..].first_chunk()?;
    let (arm, stem) = (1 << x, 1 << centre);
    if (below | level | above) & stem != 0 || below & arm == 0 {
        return None;
    }
    let far = if centre > x { stem << 1 & FULL_ROW } else { stem >> 1 };
    let lacking =
        |row: u16, filled: u16| ((FULL_ROW ^ (row | filled)).count_ones() as usize).min(3);

    if far != 0 && level & far == 0 {
        // Flat, for a double:   #..
        //                       ...
        //                       #.#
        let is_open = (above | second | third) & far == 0 && (second | third) & stem == 0;
        let shape = 4 * lacking(below, stem) + lacking(level, arm | stem | far);
        return (below & far != 0).then_some(2 * shape + usize::from(is_open));
    }
    // Upright, for up to a triple, with the roof that kicks the T in:   .#
    //                                                                   ..
    //                                                                   #.
    //                                                                   ..
    //                                                                   #.
    let has_roof = third & stem != 0 && second & (stem | arm) == 0 && third & arm == 0;
    let shape =
        8 * lacking(below, stem) + 2 * lacking(level, arm | stem) + lacking(above, stem).min(1);
    Some(32 + 2 * shape + usize::from(has_roof))
}
